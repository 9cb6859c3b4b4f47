import { dnd5e } from './dnd5e';
import { dnd35 } from './dnd35';

/** The first is the one that is offered first. */
export const EDITIONS = [dnd35, dnd5e] as const;
