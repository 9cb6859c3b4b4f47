import type { Edition } from '../core/creature';
import type { Command } from '../engine/command';
import type { AnyBattle } from '../engine/rules';
import type { EditionUi } from './edition';
import { ui5e } from './rules5e';
import { ui35 } from './rules35';

/** A panel meets only its own edition's battles and commands, which the types cannot say. */
export const uiOf = (edition: Edition) =>
  (edition === '3.5e' ? ui35 : ui5e) as unknown as EditionUi<AnyBattle, Command>;
