import type { Edition } from '../core/creature';
import type { RuleSet } from '../core/rule-set';
import type { Battle5e } from '../rules5e/battle';
import type { Command5e } from '../rules5e/command';
import type { Event5e } from '../rules5e/event';
import { rules5e } from '../rules5e/rules';
import type { Battle35 } from '../rules35/battle';
import type { Command35 } from '../rules35/command';
import type { Event35 } from '../rules35/event';
import { rules35 } from '../rules35/rules';

export type AnyBattle = Battle35 | Battle5e;
export type AnyUnit = AnyBattle['units'][number];
export type RulesCommand = Command35 | Command5e;
export type RulesEvent = Event35 | Event5e;

/** A battle meets only its own edition's commands and events, which the types cannot say. */
export const rulesOf = (edition: Edition): RuleSet<AnyBattle, RulesCommand, RulesEvent> =>
  (edition === '3.5e' ? rules35 : rules5e) as RuleSet<AnyBattle, RulesCommand, RulesEvent>;
