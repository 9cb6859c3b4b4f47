// What happens by itself as a unit's turn starts and ends.

import { amend, amendThisTurn } from '../../../core/amend';
import { findUnit, isAfield, unitOf } from '../../../core/battle';
import { type Effect, isCalled, isIn } from '../../../core/effects/effect';
import { dropEffects } from '../../../core/effects/lasting';
import { remark } from '../../../core/play';
import { isBurnt, NO_REGENERATION, recharge, wouldBeNext } from '../../../core/powers/kit';
import type { Power } from '../../../core/powers/power';
import { timesSpent, withSpent } from '../../../core/powers/uses';
import { afflict, aftermath, newToll } from './afflict';
import type { Play5e, Unit5e } from './battle';
import { defenderOf } from './conditions';
import { countsUnits, damageTaken, hpAfter, isDoubled } from './damage';
import { releaseSurvivors, restore, wound } from './harm';
import { defendsByTraits, traitThat } from './kit';
import { radiate } from './landing';
import { hexesOf } from './march';
import { LEGENDARY, waysOf5e } from './powers';
import { rollDamage } from './rolls';
import { planSave, rollSave, threatsOf } from './saves';
import { frontOf, fullHp, hpOfUnits, unitsLeft } from './strength';
import { does } from './wording';

/** B20 */
function regenerate(play: Play5e, unit: Unit5e): void {
  const trait = traitThat(frontOf(unit).creature, 'regenerates');
  if (!trait) return;
  const { name, amount = 0 } = trait;
  if (isBurnt(unit)) {
    amend(play, unit).effects = unit.effects.filter((effect) => !isCalled(effect, NO_REGENERATION));
    remark(play, () => `${does(unit, 'go', 'goes')} without ${name} this turn.`);
    return;
  }
  const perUnit = play.battle.settings.everyCreature && !unit.lone;
  const most = perUnit ? hpOfUnits(unit, unitsLeft(unit)) : fullHp(unit);
  if (unit.hp < most) restore(play, unit, perUnit ? amount * unitsLeft(unit) : amount, name, most);
}

/** It gets up unless it was burnt. That is its regeneration for the turn, so it is marked as spent. */
function raise(play: Play5e, unit: Unit5e, inOrder: boolean): void {
  const trait = traitThat(unit.troops[0].creature, 'regenerates');
  if (
    !trait?.amount ||
    trait.only?.includes('standing') ||
    isBurnt(unit) ||
    isIn(unit, 'no healing')
  )
    return;
  if (inOrder && !wouldBeNext(play.battle, unit)) return;
  restore(play, unit, trait.amount, trait.name);
  const risen = amend(play, unit);
  risen.spent = withSpent(risen.spent, trait.name, 1);
}

/** Getting up takes half of its movement, and one that has none stays down. */
function standUp(play: Play5e, unit: Unit5e): void {
  if (!isIn(unit, 'prone') || hexesOf(unit) === 0) return;
  const risen = amend(play, unit);
  risen.effects = risen.effects.flatMap((effect) => {
    const states = effect.states?.filter((state) => state !== 'prone');
    if (!states || states.length === effect.states?.length) return [effect];
    return states.length > 0 ? [{ ...effect, states }] : [];
  });
  amendThisTurn(play, risen).moved += Math.floor(hexesOf(unit) / 2);
  remark(play, () => `${does(unit, 'get')} up.`);
}

function keepUp(play: Play5e, { id, spent }: Unit5e): void {
  const now = () => unitOf(play.battle, id);
  // A caster may have been removed, withdrawn or typed down to nothing.
  dropEffects(play, now(), ({ heldBy }) => {
    const holder = heldBy && findUnit(play.battle, heldBy);
    return heldBy !== undefined && !(holder && isAfield(holder));
  });
  const regeneration = traitThat(frontOf(now()).creature, 'regenerates')?.name ?? '';
  if (timesSpent(now().spent, regeneration) > 0)
    amend(play, now()).spent = withSpent(now().spent, regeneration, 0);
  else regenerate(play, now());
  const parry = traitThat(frontOf(now()).creature, 'parries');
  if (parry && spent.length > 0) amend(play, now()).spent = withSpent(now().spent, parry.name, 0);
  for (const { name } of spent)
    if (name.endsWith(LEGENDARY)) amend(play, now()).spent = withSpent(now().spent, name, 0);
  if (spent.length > 0) recharge(play, now(), waysOf5e(now()));
  standUp(play, now());
  radiate(play, now());
}

const LINGERING = { fromRegiment: false, magical: true, takes: undefined };

function suffer(play: Play5e, before: Unit5e, { name, ongoing, heldBy }: Effect): void {
  const holder = heldBy && findUnit(play.battle, heldBy);
  if (!ongoing || !isAfield(before) || (heldBy && !(holder && isAfield(holder)))) return;
  const inUnits = countsUnits(before, play.battle.settings.everyCreature);
  const doubled = isDoubled(before, false);
  const terms = ongoing.map(({ type, ...dice }) => {
    const roll = { purpose: 'rider', by: { id: '', name }, against: before } as const;
    const rolled = rollDamage(play.dice, dice, roll, 0, []);
    return {
      type,
      rolled,
      taken: damageTaken(rolled, type, defenderOf(before), LINGERING, doubled),
    };
  });
  const damage = terms.reduce((sum, { taken }) => sum + taken, 0);
  const after = wound(play, before, hpAfter(before, before.hp, damage, inUnits), true);
  remark(play, `${name}:`);
  play.events.push({ kind: 'damaged', before, after, damage, doubled, inUnits });
  aftermath(play, before.id, { ...newToll(), terms, hits: [damage] });
  releaseSurvivors(play, after);
}

const PETRIFIED: Power = { name: 'Petrified', effect: { states: ['petrified'] } };

/** The damage that effects deal, and the saves that may throw them off. */
function shakeOff(play: Play5e, unit: Unit5e): void {
  for (const effect of unit.effects) {
    const { ends, name } = effect;
    suffer(play, unitOf(play.battle, unit.id), effect);
    if (!ends || !isAfield(unitOf(play.battle, unit.id))) continue;
    const threats = threatsOf({ effect, level: effect.heldBy ? 1 : undefined });
    const save = { ...planSave(unit, defenderOf(unit), ends.save, threats), fails: false };
    const check = rollSave(
      play.dice,
      { purpose: 'save to end an effect', by: unit },
      save,
      ends.dc,
    );
    play.events.push({
      kind: 'saved',
      unit,
      check,
      deeds: ['shake', 'fail'],
      what: `${check.passed ? '' : 'to shake '}off ${name}`,
    });
    if (!check.passed && !effect.states?.includes('turning to stone')) continue;
    const freed = amend(play, unit);
    freed.effects = freed.effects.filter((other) => !isCalled(other, name));
    if (!check.passed) afflict(play, unit, unit, PETRIFIED, ends.dc, null);
  }
}

// A forecast calls these on every turn, so each only looks, and leaves the work to a function of its own.

export function openTurn(play: Play5e, unit: Unit5e): void {
  const { effects, spent, troops } = unit;
  if (effects.length + spent.length > 0 || troops.length > 1 || defendsByTraits(troops[0].creature))
    keepUp(play, unit);
}

export function closeTurn(play: Play5e, id: string | null): void {
  for (const unit of play.battle.units)
    if (unit.effects.length > 0 && unit.id === id && isAfield(unit)) shakeOff(play, unit);
}

/** Lone regenerators at 0 hp. With `inOrder`, only one whose turn is next. */
export function raiseFallen(play: Play5e, inOrder: boolean): void {
  for (const unit of play.battle.units)
    if (unit.lone && unit.hp <= 0 && !unit.withdrawn) raise(play, unit, inOrder);
}
