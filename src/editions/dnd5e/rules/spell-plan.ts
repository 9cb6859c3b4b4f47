// All of a spell or other power but its dice, so that rolling it and its exact odds cannot disagree.

import type { DamageTerm } from '../../../core/attack';
import { unitOf } from '../../../core/battle';
import { requireDamage } from '../../../core/damage-notation';
import { bonusOf, isOpenTo } from '../../../core/effects/effect';
import { isOnSide, isTouchedBy } from '../../../core/powers/kit';
import { isHelpful, type Power } from '../../../core/powers/power';
import { chosenWay, timesSpent } from '../../../core/powers/uses';
import { refuse } from '../../../core/problem';
import { boonsOf, swaysOf } from './advantage';
import type { Battle5e, Unit5e } from './battle';
import type { CommandOf } from './command';
import { defenderOf, diceOf, edgeOf, namesOf } from './conditions';
import { type Blow, countsUnits, damageTaken, isDoubled } from './damage';
import { coverOf } from './ground';
import { traitThat } from './kit';
import { learnerOf, type Way, waysOf5e } from './powers';
import { defenceModifier, type Profile } from './profile';
import { abilityOf, afterSave, planSave, threatsOf } from './saves';
import { spellDcOfOne, spellModifierOf } from './spellcraft';
import { isInRanks, livingTroops, unitsLeft } from './strength';

/** The DM's own say in a casting. */
type Given = Pick<CommandOf<'spell'>, 'edge' | 'modifier' | 'takes' | 'vantage'>;

export interface SpellPlan extends Blow {
  readonly battle: Battle5e;
  readonly caster: Unit5e;
  readonly user: Profile;
  readonly isLeader: boolean;
  readonly power: Power;
  /** Null for figures entered by hand, and for a trait. */
  readonly way: Way | null;
  readonly isSpell: boolean;
  readonly isTrait: boolean;
  readonly given: Given;
  readonly targets: readonly Unit5e[];
  readonly dc: number;
  /** What its attack rolls add, if it makes any. */
  readonly toHit: number | null;
  /** Its damage, or else its healing or its pool of hit points. */
  readonly terms: readonly DamageTerm[];
}

export const hasCaster = (unit: Unit5e): boolean =>
  livingTroops(unit).some(({ creature, mount }) => creature.caster || mount?.creature.caster) ||
  unit.leaders.some((leader) => isInRanks(leader) && leader.creature.caster);

export const spellDcOf = (unit: Unit5e): number => spellDcOfOne(learnerOf(unit).user);

/** B8: the ability modifier inside a printed to-hit, or under the house rule all of it. */
const bare = ({ settings }: Battle5e, user: Profile, printed: number): number =>
  printed - (settings.printedToHit ? 0 : user.proficiency);

export const spellToHitOf = (battle: Battle5e, unit: Unit5e): number =>
  bare(battle, learnerOf(unit).user, spellDcOf(unit) - 8);

/** The figures of the form, as the row will remember them. */
function typedPower(battle: Battle5e, user: Profile, command: CommandOf<'spell'>): Power {
  const { save, dc, negates, toHit, area, range } = command;
  const { damage } = requireDamage(command.damage ?? '', 'Damage');
  if (save && dc === undefined) refuse('Give the DC of the save.');
  return {
    name: command.name?.trim() ?? '',
    damage,
    ...(area && { area }),
    ...(range && range < 10_000 && { range }),
    ...(toHit === undefined
      ? save && { save, dc, ...(!negates && { onSave: 'half' as const }) }
      : { attack: true, toHit: toHit - bare(battle, user, 0) }),
  };
}

function termsOf(power: Power, user: Profile): readonly DamageTerm[] {
  const dice = power.healing ?? power.tempHp ?? power.pool;
  const [first, ...rest] = power.damage ?? (dice ? [{ ...dice, type: '' }] : []);
  if (!first) return [];
  const ability = power.dc === undefined ? spellModifierOf(user) : power.dc - 8 - user.proficiency;
  return [power.plusAbility ? { ...first, bonus: first.bonus + ability } : first, ...rest];
}

export const wayOf = (unit: Unit5e, { power, slot, owner }: CommandOf<'spell'>): Way | null =>
  power === undefined ? null : chosenWay(waysOf5e(unit), { power, slot, owner }, unit.name);

export function planSpell(battle: Battle5e, command: CommandOf<'spell'>): SpellPlan {
  const caster = unitOf(battle, command.unit);
  const way = wayOf(caster, command);
  const { user, isLeader } = way ?? learnerOf(caster);
  const power = way?.power ?? typedPower(battle, user, command);
  const ids = [...new Set([command.target, ...(command.others ?? [])])];
  const printed = power.toHit ?? (power.attack ? spellDcOfOne(user) - 8 : null);
  return {
    battle,
    caster,
    user,
    isLeader,
    power,
    way,
    isSpell: way ? power.level !== undefined : hasCaster(caster),
    isTrait: false,
    given: command,
    targets: ids.map((id) => unitOf(battle, id)),
    dc: power.dc ?? spellDcOfOne(user),
    toHit: printed === null ? null : bare(battle, user, printed),
    terms: termsOf(power, user),
    fromRegiment: !caster.lone && !(way && isLeader),
    magical: !power.weapon || traitThat(user, 'magicWeapons') !== undefined,
    takes: command.takes,
  };
}

/** A trait that falls on others, as a power would. */
export const planTrait = (
  battle: Battle5e,
  caster: Unit5e,
  user: Profile,
  power: Power,
  targets: readonly Unit5e[],
): SpellPlan => ({
  battle,
  caster,
  user,
  isLeader: false,
  power,
  way: null,
  isSpell: false,
  isTrait: true,
  given: {},
  targets,
  dc: power.dc ?? spellDcOfOne(user),
  toHit: null,
  terms: power.damage ?? [],
  fromRegiment: !caster.lone,
  magical: false,
  takes: undefined,
});

/** Why the power does nothing at all to a target, if it does not. */
export function barTo({ power, caster, way }: SpellPlan, target: Unit5e): string | null {
  const defender = defenderOf(target);
  if (!isOnSide(power.only, caster, target) || !isOpenTo(power.only, target))
    return `it touches only ${power.only?.join(' and ')}`;
  if (!isTouchedBy(power, defender)) return 'it does not work on their kind';
  const shrugs = traitThat(defender, 'shrugsSpells');
  const level = way?.slot ?? power.level ?? Infinity;
  return shrugs && !isHelpful(power) && level <= (shrugs.amount ?? 0) ? shrugs.name : null;
}

/** B24: whether anything but its damage can take the target. */
export const takesWhole = ({ power, fromRegiment, isTrait }: SpellPlan, target: Unit5e): boolean =>
  target.lone !== null || fromRegiment || isTrait || power.area !== undefined || isHelpful(power);

/** What a target takes from a pool of hit points: as with damage, its units if those are counted (B1). */
export const poolCost = ({ battle }: SpellPlan, target: Unit5e): number =>
  countsUnits(target, battle.settings.everyCreature) ? unitsLeft(target) : target.hp;

/** Missiles are dealt out among the targets in turn. */
export function missilesAt({ power, targets }: SpellPlan, target: Unit5e): number {
  if (!power.missiles) return 1;
  return Math.max(0, Math.ceil((power.missiles - targets.indexOf(target)) / targets.length));
}

/** The one save that a target makes, with its front kind (B17), and the trait that would make a failure good. */
export function saveOf({ power, given, isSpell }: SpellPlan, target: Unit5e) {
  // T5: an object makes no save.
  if (!power.save || target.object) return null;
  const defender = defenderOf(target);
  const isDex = abilityOf(power.save) === 'dex';
  const modifier = (given.modifier ?? 0) + (isDex ? coverOf(given, target) : 0);
  const threats = threatsOf({ ...power, level: isSpell ? 1 : undefined });
  const legend = power.level === 0 ? undefined : traitThat(defender, 'legendary');
  const uses = legend?.uses ?? legend?.amount ?? 0;
  return {
    plan: planSave(target, defender, power.save, threats, { edge: given.edge, modifier }),
    isDex,
    legend: legend && timesSpent(target.spent, legend.name) < uses ? legend : undefined,
    evasion: isDex && power.onSave === 'half' ? traitThat(defender, 'evades') : undefined,
  };
}

export type SpellSave = ReturnType<typeof saveOf>;

export function aimOf({ battle, caster, user, power, given, toHit }: SpellPlan, target: Unit5e) {
  if (toHit === null) return null;
  const command = { ranged: (power.range ?? Infinity) > 5, cautious: true };
  const scene = { battle, attacker: caster, target, command, charges: false };
  const sways = [{ edge: given.edge, name: '' }, ...swaysOf(scene, user)];
  return {
    modifier: toHit + bonusOf(caster, 'attack'),
    edge: edgeOf(sways),
    dice: diceOf(caster),
    defence: defenceModifier(defenderOf(target).ac + coverOf(given, target)),
    notes: [...namesOf(sways), ...boonsOf(scene)],
  };
}

/** What is left of one term's roll after the save, and what the target takes of that. */
export function spellDamage(
  plan: SpellPlan,
  target: Unit5e,
  save: SpellSave,
  saved: boolean,
  type: string,
  total: number,
) {
  const rolled = afterSave(plan.power, total, saved, save?.evasion !== undefined);
  return {
    type,
    rolled,
    taken: damageTaken(
      rolled,
      type,
      defenderOf(target),
      plan,
      isDoubled(target, plan.fromRegiment),
    ),
  };
}
