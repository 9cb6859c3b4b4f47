import { amend } from '../../../core/amend';
import { unitOf } from '../../../core/battle';
import { rollDice } from '../../../core/dice/roll';
import { forbid } from '../../../core/play';
import { capitalized, counted, grouped, signed } from '../../../core/words';
import { afflict, loseFocus } from './afflict';
import { reveal, spend } from './attack';
import type { Unit35 } from './battle';
import { barOf, type Casting, catchOf, planSpell, resistanceOf, type Victim } from './casting';
import type { SpellForm } from './command';
import type { Play35 } from './event';
import { exert, heal, setTempHp } from './losses';
import { remember, spendWay, wayOf } from './powers';
import { BLOCK_MEMBERS } from './regiment';
import { blast, death, effectIn, missile, rollBy, saves, say, touches } from './spell-harm';
import { isFriendly, type Spell } from './spell-power';
import { splitOff } from './split';
import { aliveOf, isRegiment, piecesOf } from './unit';
import { does, is, makeRoll } from './wording';

export type { Spell };

function hold(casting: Casting): void {
  for (const victim of casting.victims) {
    const { unit } = victim;
    if (isRegiment(unit)) {
      say(casting, `${is(unit)} unaffected: stopping one creature does not stop a regiment (A14).`);
    } else if (touches(casting, victim) && !saves(casting, victim)) {
      afflict(casting.play, unit, effectIn(casting));
    }
  }
}

function area(casting: Casting): void {
  const { play, power } = casting;
  for (const { victim, caught, left } of catchOf(casting)) {
    const { unit } = victim;
    if (caught === 0) {
      const whole = isRegiment(unit) ? 'a whole block' : 'it';
      const [short, long] = power.hitDice ? ['HD', 'Hit Dice'] : ['targets', 'targets'];
      const few =
        left > 0 ? `${left} ${short} are too few for ${whole}` : `the spell's ${long} are used up`;
      const why = victim.blocks === 0 ? `the area does not cover ${whole}` : few;
      say(casting, `${is(unit)} unaffected: ${why} (A16).`);
      continue;
    }
    const all = caught === aliveOf(unit);
    const blocks = caught / BLOCK_MEMBERS;
    if (!all) say(casting, `It catches ${counted(blocks, 'block')} of ${unit.name}.`);
    if (saves(casting, victim)) continue;
    if (all) {
      afflict(play, unit, effectIn(casting));
    } else {
      const at = victim.at?.slice(0, blocks) ?? [];
      splitOff(play, unitOf(play.battle, unit.id), blocks, effectIn(casting), at);
    }
  }
}

/** Temporary hit points do not stack. */
function fortify(casting: Casting, unit: Unit35): void {
  const { play, power } = casting;
  if (!power.tempHp) return;
  const { total } = rollDice(play.dice, power.tempHp, rollBy(casting, 'healing', unit));
  setTempHp(play, unit, Math.max(unit.tempHp, total));
}

/** A18: a spell of several targets heals as many as four of a regiment, its wounded block. */
function cure(casting: Casting): void {
  const { play, power } = casting;
  let left = power.targets ?? (power.area ? Infinity : 1);
  for (const { unit } of casting.victims) {
    if (left < 1) forbid(play, 'A18', `${power.name} has no target to spare for ${unit.name}.`);
    const members = Math.max(1, Math.min(left, isRegiment(unit) ? BLOCK_MEMBERS : 1));
    left -= members;
    if (power.healing) {
      const roll = rollDice(play.dice, power.healing, rollBy(casting, 'healing', unit));
      if (roll.faces.length > 0) say(casting, '', [makeRoll(power.healing, roll)]);
      heal(play, unitOf(play.battle, unit.id), Math.max(0, roll.total) * members);
    }
    fortify(casting, unit);
  }
}

export const reachOfCastings = (castings: NonNullable<Spell['castings']>): number =>
  castings.reduce((sum, { creatures, times = 1 }) => sum + creatures * times, 0);

/** A17: the castings must reach everyone, and the shortest sets the duration. */
function buff(casting: Casting): void {
  const { play, spell } = casting;
  const victims = casting.victims.filter(({ unit, blocks = Infinity }) => {
    if (blocks >= piecesOf(unit)) return true;
    const covered = `${blocks} of ${counted(piecesOf(unit), 'block')}`;
    say(
      casting,
      `${does(unit, 'get')} nothing: it covers ${covered}, and a buff must reach all (A17).`,
    );
    return false;
  });
  let rounds = spell.effect?.rounds;
  if (spell.castings) {
    const reached = reachOfCastings(spell.castings);
    const living = victims.reduce((sum, { unit }) => sum + aliveOf(unit), 0);
    if (reached < living) {
      const short = `${spell.name} reaches ${grouped(reached)} of ${counted(living, 'creature')}`;
      forbid(play, 'A17', `${short}, and a buff must reach them all. Add castings.`);
    }
    const shortest = Math.min(...spell.castings.map((one) => one.rounds ?? rounds ?? Infinity));
    if (shortest < Infinity) rounds = shortest;
  }
  for (const { unit } of victims) {
    afflict(play, unit, effectIn(casting, rounds));
    fortify(casting, unit);
  }
}

const FORMS: Record<SpellForm, (casting: Casting) => void> = {
  missile,
  death,
  blast,
  area,
  hold,
  buff,
  heal: cure,
};

/** A20: past immunities, and one caster level check for each unit. */
function reaches(casting: Casting, { unit }: Victim): boolean {
  const bar = barOf(casting, unit);
  if (bar) say(casting, `${is(unit)} ${bar}.`);
  const resistance = bar ? undefined : resistanceOf(casting, unit);
  if (!resistance) return !bar;
  const [{ name, amount = 0 }, { casterLevel = 0 }] = [resistance, casting.power];
  const face = casting.play.dice.roll(20, rollBy(casting, 'resistance', unit));
  const passes = face + casterLevel >= amount;
  const outcome = passes
    ? `It gets past the ${name} of ${unit.name}`
    : `${name} shields ${unit.name}`;
  say(casting, `${outcome} (${face + casterLevel} v ${amount}).`, [
    `Caster level check: d20 ${face} ${signed(casterLevel)}`,
  ]);
  return passes;
}

export function cast(play: Play35, spell: Spell): void {
  const casting = planSpell(play, spell);
  const { caster, power } = casting;
  const way = caster && wayOf(caster, spell);
  const isSpell = way ? power.casterLevel !== undefined : !/\bbreath\b/i.test(spell.name);
  say(
    casting,
    caster
      ? `${does(caster, isSpell ? 'cast' : 'use')} ${spell.name}.`
      : `${capitalized(spell.name)}.`,
  );
  if (caster) {
    if (!power.quick) spend(play, amend(play, caster), 'cast');
    if (!power.quick) loseFocus(play, caster, way?.isRepeat ? power.name : undefined);
    if (!isFriendly(spell.form)) reveal(play, caster);
    if (way) spendWay(play, caster, way);
    else remember(play, caster, spell, power);
  }
  const victims = casting.victims.filter((victim) => reaches(casting, victim));
  if (victims.length > 0) FORMS[spell.form]({ ...casting, victims });
  if (caster) exert(play, caster);
}
