import { server5e } from './dnd5e/server';
import { server35 } from './dnd35/server';

export const SERVERS = [server35, server5e] as const;
