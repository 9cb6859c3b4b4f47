// The forms of spell that take hit points.

import { amend } from '../../../core/amend';
import { areAllies, unitOf } from '../../../core/battle';
import type { Roll } from '../../../core/dice/dice';
import type { Rolled } from '../../../core/dice/roll';
import { effectOf } from '../../../core/effects/effect';
import { putEffect } from '../../../core/effects/lasting';
import { NO_REGENERATION } from '../../../core/powers/kit';
import { counted, grouped, signed } from '../../../core/words';
import { afflict, effectFrom, immunityTo, jolt, roundsOf, scorch } from './afflict';
import type { Unit35 } from './battle';
import {
  type Casting,
  capOf,
  deathToll,
  evasionOf,
  isSwarmed,
  rayOf,
  saveOf,
  slainOf,
  termDealt,
  totalDealt,
  type Victim,
} from './casting';
import { makeWard, wardOf } from './defence';
import { COVER } from './ground';
import { traitThat } from './kit';
import { type Cause, heal, wound } from './losses';
import { rollSave, savesOrFails, succeeds } from './saves';
import { rollTimes, threatAgainst } from './strike';
import { isRegiment, piecesOf } from './unit';
import { does, hitTimes, makeRoll } from './wording';

export function say({ play }: Casting, line: string, dice: readonly string[] = []): void {
  play.events.push({ kind: 'told', line, dice });
}

export const rollBy = (
  { caster, spell }: Casting,
  purpose: Roll['purpose'],
  against?: Unit35,
): Roll => ({ purpose, by: caster ?? { id: '', name: spell.name }, against });

/** One save for a whole target, told as it is rolled. With no DC there is none. */
export function saves(casting: Casting, victim: Victim): boolean {
  const { unit, saved: verdict } = victim;
  const save = saveOf(casting, victim);
  if (verdict !== undefined) say(casting, `${savesOrFails(unit, verdict)}.`);
  if (verdict !== undefined || !save) return verdict ?? false;
  if (victim.cover && save.kind === 'ref')
    say(casting, `${does(unit, 'have', 'has')} cover (+${COVER.ref} to save).`);
  return rollSave(casting.play, unit, save, 'save');
}

export function effectIn(casting: Casting, rounds?: number) {
  const { play, power, caster } = casting;
  const { by } = rollBy(casting, 'duration');
  return effectFrom(play, power, caster, rounds ?? roundsOf(play, power, by));
}

function harm(casting: Casting, unit: Unit35, amount: number, cause?: Cause): void {
  const { play, caster, power } = casting;
  // A caster caught in the spell has been credited since it was planned.
  const taken = wound(play, unitOf(play.battle, unit.id), amount, cause);
  if (caster && !areAllies(caster, unit)) amend(play, caster).dealt += taken;
  if (amount > 0) scorch(play, unit, power.damage ?? []);
  jolt(play, unit, amount);
  if (caster && power.drains && taken > 1)
    heal(play, unitOf(play.battle, caster.id), Math.floor(taken / 2), power.name);
}

/** An effect that comes with damage takes a lone creature, or a regiment that is wholly covered. */
function linger(casting: Casting, victim: Victim): void {
  const { play, power } = casting;
  const unit = unitOf(play.battle, victim.unit.id);
  if (!power.effect || unit.hp <= 0 || unit.object || immunityTo(unit, power.effect)) return;
  const isCovered = power.area && (victim.blocks ?? Infinity) >= piecesOf(victim.unit);
  if (!isRegiment(unit) || isCovered) afflict(play, unit, effectIn(casting));
}

function workings(casting: Casting, unit: Unit35, saved: boolean, first: readonly string[]) {
  const { damage = [], onSave } = casting.power;
  const bySave = { half: 'halved by the save', partial: '', none: 'negated by the save' };
  const notes = [
    ...first,
    isSwarmed(casting, unit) && 'half as much again on a swarm',
    evasionOf(casting, unit, saved)?.name ?? (saved && bySave[onSave ?? 'none']),
    ...damage.map(({ type }) => {
      const ward = wardOf(unit, type);
      return ward && makeWard(type, ward);
    }),
    unit.object?.hardness && `hardness ${unit.object.hardness}`,
  ].filter(Boolean);
  return notes.length > 0 ? ` (${notes.join(', ')})` : '';
}

function rollDamage(casting: Casting, times: number, against?: Unit35) {
  const { damage = [] } = casting.power;
  const roll = rollBy(casting, 'damage', against);
  const rolls = damage.map((term): Rolled => rollTimes(casting.play.dice, term, roll, times));
  const sumOf = (each: (roll: Rolled, type: string) => number) =>
    rolls.reduce((sum, it, index) => sum + each(it, damage[index]?.type ?? ''), 0);
  return {
    rolled: sumOf(({ total }) => total),
    text: damage.map((term, i) => makeRoll(term, rolls[i] ?? { total: 0, faces: [] })).join('; '),
    on: (unit: Unit35, saved: boolean) =>
      sumOf(({ total }, type) => termDealt(casting, unit, type, total, saved)),
  };
}

/** How many times a missile's dice are rolled: 0 for a ray that misses, 2 for a critical. */
function aim(casting: Casting, victim: Victim, dice: string[], mayCrit: boolean): number {
  const [{ unit }, { play }, ray] = [victim, casting, rayOf(casting, victim)];
  if (!ray) return 1;
  const { bonus, ac } = ray;
  const face = play.dice.roll(20, rollBy(casting, 'attack', unit));
  let times = Number(succeeds(face, bonus, ac));
  if (mayCrit && face >= threatAgainst(unit, 20)) {
    times += Number(succeeds(play.dice.roll(20, rollBy(casting, 'confirmation', unit)), bonus, ac));
  }
  const outcome = ['miss', 'hit', 'critical'][times];
  dice.push(`Ray: d20 ${face} ${signed(bonus)} v touch AC ${ac}, ${outcome}`);
  return times;
}

/** For a spell that has no dice to multiply. True if it needs no touch attack. */
export function touches(casting: Casting, victim: Victim): boolean {
  const dice: string[] = [];
  const hit = aim(casting, victim, dice, false) > 0;
  if (dice.length > 0) say(casting, `It ${hit ? 'hits' : 'misses'} ${victim.unit.name}.`, dice);
  return hit;
}

export function missile(casting: Casting): void {
  for (const victim of casting.victims) {
    const { unit, missiles = 1 } = victim;
    const saved = saves(casting, victim);
    if (victim.cover && casting.spell.touch !== undefined)
      say(casting, `${does(unit, 'have', 'has')} cover (+${COVER.ac} AC).`);
    const dice: string[] = [];
    let [hits, total, capped] = [0, 0, false];
    for (let i = 0; i < missiles; i++) {
      const times = aim(casting, victim, dice, true);
      if (times === 0) continue;
      const { rolled, text, on } = rollDamage(casting, times, unit);
      const dealt = totalDealt(casting, victim, on(unit, saved));
      capped ||= isRegiment(unit) && dealt === unit.base.hp && rolled > dealt;
      dice.push(`${text}${dealt === rolled ? '' : `, deals ${dealt}`}`);
      hits++;
      total += dealt;
    }
    const cap = capped ? [`at most one creature's ${unit.base.hp} hp a hit`] : [];
    const whom = missiles > 1 ? hitTimes(unit.name, hits) : unit.name;
    const hit = `It hits ${whom} for ${grouped(total)}${workings(casting, unit, saved, cap)}.`;
    say(casting, hits > 0 ? hit : `It misses ${unit.name}.`, dice);
    harm(casting, unit, total);
    if (hits > 0 && !saved) linger(casting, victim);
  }
}

export function blast(casting: Casting): void {
  const { rolled, text, on } = rollDamage(casting, 1);
  say(casting, '', [text]);
  for (const victim of casting.victims) {
    const { unit } = victim;
    const saved = saves(casting, victim);
    const whole = on(unit, saved);
    const dealt = totalDealt(casting, victim, whole);
    const covered = `at most the ${counted(capOf(casting, victim), 'creature')} covered`;
    const notes = isRegiment(unit)
      ? [`${rolled} doubled`, ...(dealt < whole ? [covered] : [])]
      : [];
    say(casting, `It deals ${grouped(dealt)}${workings(casting, unit, saved, notes)}.`);
    harm(casting, unit, dealt);
    if (!saved) linger(casting, victim);
  }
}

export function death(casting: Casting): void {
  const { play, power } = casting;
  for (const victim of casting.victims) {
    const { unit } = victim;
    if (!touches(casting, victim)) continue;
    if (!saves(casting, victim)) {
      const slain = slainOf(casting, victim);
      if (isRegiment(unit))
        say(casting, slain === 1 ? 'One of them dies.' : `${slain} of them die.`);
      // The slain do not get up again.
      else if (traitThat(unit, 'mends')) putEffect(play, unit, effectOf(NO_REGENERATION, {}, null));
      harm(casting, unit, deathToll(casting, victim), 'death');
    } else if (power.damage && power.onSave) {
      const { text, on } = rollDamage(casting, 1, unit);
      const dealt = totalDealt(casting, victim, on(unit, true));
      say(casting, `It deals ${grouped(dealt)}${workings(casting, unit, true, [])}.`, [text]);
      harm(casting, unit, dealt);
    }
  }
}
