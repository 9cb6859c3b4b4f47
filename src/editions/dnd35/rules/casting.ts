// All that is settled about a spell or a power before any die is rolled. Rolling and exact odds both work from it.

import { byId } from '../../../core/battle';
import { meanOf } from '../../../core/dice/notation';
import { isOpenTo } from '../../../core/effects/effect';
import { isOnSide, isTouchedBy } from '../../../core/powers/kit';
import type { Power } from '../../../core/powers/power';
import { refuse } from '../../../core/problem';
import { checkVantage, isSo } from '../../../core/vantage';
import { immunityTo } from './afflict';
import { actorOf, isDazzled, requireTargets, targetOf } from './attack';
import type { Unit35 } from './battle';
import type { SpellTarget } from './command';
import { burdenOf } from './conditions';
import { DEATH, isImmune, throughWard, wardOf } from './defence';
import type { Play35 } from './event';
import { COVER } from './ground';
import { type Played, traitThat } from './kit';
import { leastHpOf } from './losses';
import { BLOCK_MEMBERS, spaceOf } from './regiment';
import { type Save, saveBonusOf } from './saves';
import { isFriendly, powerOf, type Spell } from './spell-power';
import { acOf, aliveOf, factorOf, isHelpless, isRegiment, sizeOf } from './unit';

export interface Victim extends SpellTarget {
  readonly unit: Unit35;
  readonly cover: boolean;
}

export interface Casting {
  readonly play: Play35;
  readonly spell: Spell;
  readonly power: Power;
  readonly caster: Unit35 | null;
  readonly victims: readonly Victim[];
}

export function planSpell(play: Play35, spell: Spell): Casting {
  const caster = spell.unit === undefined ? null : actorOf(play, spell.unit);
  requireTargets(spell.targets);
  const victims = spell.targets.map((target) => {
    const unit = targetOf(play.battle, target.id);
    checkVantage(play, spell, unit);
    // T5: an object makes no save.
    const saved = target.saved ?? (unit.object && spell.save ? false : undefined);
    return { ...target, unit, saved, cover: isSo(spell, unit, 'cover') };
  });
  return { play, spell, power: powerOf(spell), caster, victims };
}

export function saveOf({ spell: { save } }: Casting, { unit, cover }: Victim): Save | undefined {
  if (!save) return undefined;
  const bonus = saveBonusOf(unit, save.kind) + (cover && save.kind === 'ref' ? COVER.ref : 0);
  return { kind: save.kind, bonus, dc: save.dc };
}

/** Undefined for a spell that needs no touch attack. */
export function rayOf({ play, spell, caster }: Casting, { unit, cover }: Victim) {
  if (spell.touch === undefined) return undefined;
  const own = caster ? burdenOf(caster).attack - Number(isDazzled(play.battle, caster)) : 0;
  return { bonus: spell.touch + own, ac: acOf(unit, true) + (cover ? COVER.ac : 0) };
}

/** A20: the resistance that a hostile spell must get past. With no amount, none does. */
export function resistanceOf({ spell, power }: Casting, unit: Unit35): Played | undefined {
  const applies = power.casterLevel && !power.ignoresResistance && !isFriendly(spell.form);
  return applies ? traitThat(unit, 'resistsSpells') : undefined;
}

/** Why it cannot touch this unit at all, to follow "Orcs are". */
export function barOf(casting: Casting, unit: Unit35): string | null {
  const { spell, power, caster } = casting;
  const { hp, hitDice } = unit.base;
  if (caster && !isOnSide(power.only, caster, unit)) return 'spared';
  if (!isTouchedBy(power, unit.base)) return 'not of a kind that it affects';
  if (!isOpenTo(power.only, unit)) return `not ${power.only?.join(' and ')}`;
  if (isFriendly(spell.form)) return null;
  const resistance = resistanceOf(casting, unit);
  if (resistance && resistance.amount === undefined) return 'immune to magic';
  if (!power.area && traitThat(unit, 'swarms')) return 'a swarm, and no single target';
  if (power.pool && Math.min(hp, unit.hp) > meanOf(power.pool)) return 'too strong for it';
  if (spell.form !== 'area' && (hitDice ?? 0) > (power.hitDice ?? Infinity))
    return 'too strong for it';
  if (power.slays && isImmune(unit, DEATH)) return `immune to ${DEATH}`;
  const immunity = power.damage ? null : immunityTo(unit, power.effect);
  return immunity && `immune to ${immunity}`;
}

/** A20 */
export function evasionOf({ power }: Casting, unit: Unit35, saved: boolean): Played | undefined {
  if (power.save !== 'ref' || power.onSave !== 'half' || isHelpless(unit)) return undefined;
  const trait = traitThat(unit, 'evades');
  return saved || trait?.does.evades === 'always' ? trait : undefined;
}

export const isSwarmed = ({ spell }: Casting, unit: Unit35): boolean =>
  spell.form === 'blast' && traitThat(unit, 'swarms') !== undefined;

/** A15: what the roll of one type of damage comes to. A blast is doubled on a regiment. */
export function termDealt(
  casting: Casting,
  unit: Unit35,
  type: string,
  rolled: number,
  saved: boolean,
): number {
  const { spell, power } = casting;
  const evaded = evasionOf(casting, unit, saved) !== undefined;
  if (saved && (evaded || !power.onSave)) return 0;
  const times = spell.form === 'blast' && isRegiment(unit) ? 2 : isSwarmed(casting, unit) ? 1.5 : 1;
  const halved = evaded || (saved && power.onSave === 'half');
  const whole = Math.floor((Math.max(0, rolled) * times) / (halved ? 2 : 1));
  return throughWard(whole, wardOf(unit, type));
}

/** How many of a unit's creatures an area covers. */
export function membersUnder({ unit, squares, blocks }: Victim): number {
  const inSquares =
    squares === undefined ? Infinity : Math.ceil(squares / spaceOf(sizeOf(unit)) ** 2);
  return Math.min(
    aliveOf(unit),
    squares === undefined ? BLOCK_MEMBERS * (blocks ?? Infinity) : inSquares,
  );
}

/** The most creatures of a regiment that one roll can kill: A14, and the house rule of A15. */
export function capOf({ play, spell }: Casting, victim: Victim): number {
  if (!isRegiment(victim.unit)) return Infinity;
  if (spell.form !== 'blast') return 1;
  return play.battle.capAreas ? membersUnder(victim) : Infinity;
}

/** What the sum of a roll's terms deals. */
export function totalDealt(casting: Casting, victim: Victim, total: number): number {
  const { object, base } = victim.unit;
  if (object) return Math.max(0, total - object.hardness);
  return Math.min(total, capOf(casting, victim) * base.hp);
}

/** A14: a death spell takes one of a regiment, or as many as it has room for. */
export function slainOf({ power }: Casting, victim: Victim): number {
  const { area, targets = area ? Infinity : 1, hitDice = Infinity } = power;
  const room = Math.floor(hitDice / (victim.unit.base.hitDice || 1));
  return Math.min(targets, Math.max(1, room), area ? membersUnder(victim) : aliveOf(victim.unit));
}

export function deathToll(casting: Casting, victim: Victim): number {
  const { unit } = victim;
  return isRegiment(unit) ? unit.base.hp * slainOf(casting, victim) : unit.hp - leastHpOf(unit);
}

/** A16: how many of the covered creatures fit a Hit Dice budget, as all of them or as full blocks. */
function caughtOf({ unit, blocks }: Victim, room: number): number {
  const pieces = isRegiment(unit) ? factorOf(unit) : 1;
  const covered = Math.min(blocks ?? pieces, pieces);
  if (covered === pieces && aliveOf(unit) <= room) return aliveOf(unit);
  return BLOCK_MEMBERS * Math.min(covered, pieces - 1, Math.floor(room / BLOCK_MEMBERS));
}

const hitDiceOf = (unit: Unit35): number =>
  unit.base.hitDice ??
  refuse(`This spell counts Hit Dice. Fill in the HD of ${unit.name} on the battle tab.`);

/** Whom an area effect catches. Its Hit Dice, or its count of targets, go on the weakest first. */
export function catchOf(casting: Casting) {
  const { hitDice, targets } = casting.power;
  const cost = (unit: Unit35) =>
    hitDice === undefined ? Number(targets !== undefined) : hitDiceOf(unit);
  let budget = hitDice ?? targets ?? Infinity;
  return casting.victims
    .filter(({ unit }) => !barOf(casting, unit))
    .sort((a, b) => cost(a.unit) - cost(b.unit) || byId(a.unit, b.unit))
    .map((victim) => {
      const [each, left] = [cost(victim.unit), budget];
      const caught = caughtOf(victim, each > 0 ? left / each : Infinity);
      budget -= caught * each;
      return { victim, caught, left };
    });
}
