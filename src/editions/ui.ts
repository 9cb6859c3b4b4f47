import { ui5e } from './dnd5e/ui';
import { ui35 } from './dnd35/ui';

export const UIS = [ui35, ui5e] as const;
