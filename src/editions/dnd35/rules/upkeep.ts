// What happens by itself as a unit's turn starts.

import { amend, amendThisTurn } from '../../../core/amend';
import { areAllies, findUnit, isFighter, unitOf } from '../../../core/battle';
import { rollDice } from '../../../core/dice/roll';
import { type Effect, isCalled, isIn } from '../../../core/effects/effect';
import { dropEffects } from '../../../core/effects/lasting';
import { remark } from '../../../core/play';
import {
  isBurnt,
  isTouchedBy,
  NO_REGENERATION,
  recharge,
  wouldBeNext,
} from '../../../core/powers/kit';
import { timesSpent, withSpent } from '../../../core/powers/uses';
import { FEET_A_SQUARE } from '../../../map/squares';
import { afflict, effectFrom, immunityTo, roundsOf, scorch } from './afflict';
import type { Unit35 } from './battle';
import { throughWard, wardOf } from './defence';
import type { Play35 } from './event';
import { dcOf, type Played, playedOf, traitThat } from './kit';
import { heal, healingCapOf, wound } from './losses';
import { unitsAround } from './nearness';
import { waysOf35 } from './powers';
import { BLOCK_MEMBERS } from './regiment';
import { rollSave, saveBonusOf } from './saves';
import { canAct, fullHpOf, isRegiment, speedOf } from './unit';
import { does, makeRoll } from './wording';

function tally(play: Play35, unit: Unit35, name: string, times: number): void {
  const counted = amend(play, unit);
  counted.spent = withSpent(counted.spent, name, times);
}

/** A19 */
function mend(play: Play35, unit: Unit35, { name, amount = 0 }: Played): void {
  if (timesSpent(unit.spent, name) > 0) tally(play, unit, name, 0);
  else if (isBurnt(unit)) {
    amend(play, unit).effects = unit.effects.filter((it) => !isCalled(it, NO_REGENERATION));
    remark(play, () => `${does(unit, 'go', 'goes')} without ${name} this turn.`);
  } else if (unit.hp < healingCapOf(unit)) {
    heal(play, unit, amount * (isRegiment(unit) ? BLOCK_MEMBERS : 1), name);
  }
}

/** A19: a lone regenerator at 0 hp gets up as its turn comes. That is its mending for the turn. */
export function raiseFallen(play: Play35): void {
  for (const unit of play.battle.units) {
    if (unit.hp > 0 || unit.role !== 'lone' || unit.withdrawn) continue;
    const trait = traitThat(unit, 'mends');
    if (trait?.does.mends !== 'regenerates' || isBurnt(unit) || !wouldBeNext(play.battle, unit))
      continue;
    if (!play.battle.units.some((other) => isFighter(other) && areAllies(unit, other))) continue;
    heal(play, unit, trait.amount ?? 0, trait.name);
    tally(play, unit, trait.name, 1);
  }
}

/** A26 */
function radiate(play: Play35, by: Unit35, trait: Played): void {
  const { name, save: kind = 'will', area, effect, hitDice = Infinity } = trait;
  for (const unit of unitsAround(play.battle, by, area?.feet ?? FEET_A_SQUARE)) {
    const met = `${name} on ${unit.id}`;
    if (areAllies(by, unit) || timesSpent(by.spent, met) > 0) continue;
    if ((unit.base.hitDice ?? 0) > hitDice) continue;
    if (!isTouchedBy(trait, unit.base) || immunityTo(unit, effect)) continue;
    tally(play, by, met, 1);
    const save = { kind, bonus: saveBonusOf(unit, kind), dc: dcOf(trait, by) };
    if (!rollSave(play, unit, save, 'save', name))
      afflict(play, unit, effectFrom(play, trait, by, roundsOf(play, trait, by)));
  }
}

function suffer(play: Play35, unit: Unit35, { name, ongoing }: Effect): void {
  if (!ongoing || !isFighter(unit)) return;
  const dice: string[] = [];
  const dealt = ongoing.reduce((sum, term) => {
    const roll = rollDice(play.dice, term, {
      purpose: 'rider',
      by: { id: '', name },
      against: unit,
    });
    dice.push(`${name}: ${makeRoll(term, roll)}`);
    return sum + throughWard(Math.max(0, roll.total), wardOf(unit, term.type));
  }, 0);
  play.events.push({ kind: 'told', line: `${name} deals ${dealt}.`, dice });
  wound(play, unit, dealt);
  if (dealt > 0) scorch(play, unit, ongoing);
}

function shakeOff(play: Play35, unit: Unit35): void {
  // A caster or a grappler may have fallen, withdrawn or been removed.
  dropEffects(play, unit, ({ heldBy, ends }) => {
    if (heldBy === undefined) return false;
    const holder = findUnit(play.battle, heldBy);
    return !(holder && isFighter(holder) && (!ends || canAct(holder)));
  });
  const now = () => unitOf(play.battle, unit.id);
  for (const effect of now().effects) {
    const { name, ends } = effect;
    suffer(play, now(), effect);
    if (!ends || !isFighter(now())) continue;
    const save = { kind: ends.save, bonus: saveBonusOf(unit, ends.save), dc: ends.dc };
    if (rollSave(play, unit, save, 'save to end an effect', name))
      dropEffects(play, now(), (it) => isCalled(it, name));
  }
}

/** Getting up takes its move. */
function standUp(play: Play35, unit: Unit35): void {
  if (!isIn(unit, 'prone') || !canAct(unit) || speedOf(unit) === 0) return;
  dropEffects(play, unit, ({ states }) => states?.includes('prone') ?? false);
  amendThisTurn(play, amend(play, unit)).moved += Math.floor(speedOf(unit) / FEET_A_SQUARE);
}

export function openTurn(play: Play35, unit: Unit35): void {
  const now = () => unitOf(play.battle, unit.id);
  if (unit.spent.length > 0) recharge(play, unit, waysOf35(unit));
  for (const trait of playedOf(unit)) {
    const { mends, rages, radiates } = trait.does;
    if (rages && unit.hp < fullHpOf(unit) && !unit.effects.some((it) => isCalled(it, trait.name))) {
      remark(play, `${trait.name}:`);
      afflict(play, unit, effectFrom(play, trait, unit, null));
    }
    if (mends && trait === traitThat(unit, 'mends')) mend(play, now(), trait);
    if (radiates && canAct(unit)) radiate(play, now(), trait);
  }
  if (unit.effects.length === 0) return;
  shakeOff(play, now());
  standUp(play, now());
}
