import { amend } from '../../../core/amend';
import { areAllies, byId, unitOf } from '../../../core/battle';
import type { Save35 } from '../../../core/creature';
import type { Roll } from '../../../core/dice/dice';
import { type DiceExpression, makeDice, requireDice } from '../../../core/dice/notation';
import { rollDice } from '../../../core/dice/roll';
import { bonusOf, isIn } from '../../../core/effects/effect';
import { putEffect } from '../../../core/effects/lasting';
import { forbid } from '../../../core/play';
import { refuse } from '../../../core/problem';
import { checkVantage, isSo } from '../../../core/vantage';
import { capitalized, counted, grouped, signed } from '../../../core/words';
import { actorOf, isDazzled, requireTargets, spend, targetOf } from './attack';
import type { Battle35, Unit35 } from './battle';
import type { CommandOf, SpellForm, SpellTarget } from './command';
import { DEATH, isImmune, makeWard, SLEEP, throughWard, wardOf } from './defence';
import { effectOf, tellEffect } from './effects';
import type { Play35 } from './event';
import { COVER } from './ground';
import { type Cause, exert, leastHpOf, wound } from './losses';
import { BLOCK_MEMBERS } from './regiment';
import { splitOff } from './split';
import { rollTimes, succeeds, threatAgainst } from './strike';
import { acOf, aliveOf, factorOf, isRegiment, piecesOf } from './unit';
import { does, hitTimes, is, makeFaces } from './wording';

export type Spell = CommandOf<'spell'>;

interface Casting {
  readonly play: Play35;
  readonly spell: Spell;
  readonly caster: Unit35 | null;
  readonly victims: readonly Victim[];
}

export interface Victim extends SpellTarget {
  readonly unit: Unit35;
  readonly cover: boolean;
}

function say({ play }: Casting, line: string, dice: readonly string[] = []): void {
  play.events.push({ kind: 'told', line, dice });
}

const rollBy = ({ caster, spell }: Casting, purpose: Roll['purpose'], against?: Unit35): Roll => ({
  purpose,
  by: caster ?? { id: '', name: spell.name },
  against,
});

export const saveBonusOf = ({ unit, cover }: Victim, kind: Save35): number =>
  unit.base.saves[kind] +
  bonusOf(unit, 'saves') +
  (kind === 'ref' ? (cover ? COVER.ref : 0) - Number(isIn(unit, 'enlarged')) : 0);

export const touchAcOf = ({ unit, cover }: Victim): number =>
  acOf(unit, true) + (cover ? COVER.ac : 0);

/** One save for a whole target, told as it is rolled. With no DC there is none. */
function saves(casting: Casting, victim: Victim): boolean {
  const { unit, saved: verdict } = victim;
  const { play, spell } = casting;
  const outcome = (saved: boolean) =>
    saved ? does(unit, 'save') : `${does(unit, 'fail')} to save`;
  if (verdict !== undefined) say(casting, `${outcome(verdict)}.`);
  if (verdict !== undefined || !spell.save) return verdict ?? false;
  const { kind, dc } = spell.save;
  const bonus = saveBonusOf(victim, kind);
  if (victim.cover && kind === 'ref')
    say(casting, `${does(unit, 'have', 'has')} cover (+${COVER.ref} to save).`);
  const face = play.dice.roll(20, { purpose: 'save', by: unit });
  const saved = succeeds(face, bonus, dc);
  const total = face === 1 || face === 20 ? `natural ${face}` : face + bonus;
  say(casting, `${outcome(saved)} (${capitalized(kind)} ${total} v DC ${dc}).`, [
    `${unit.name}: d20 ${face} ${signed(bonus)}`,
  ]);
  return saved;
}

function harm({ play, caster }: Casting, unit: Unit35, amount: number, cause?: Cause): void {
  // A caster caught in the spell has been credited since it was planned.
  const taken = wound(play, unitOf(play.battle, unit.id), amount, cause);
  if (caster && !areAllies(caster, unit)) amend(play, caster).dealt += taken;
}

export const damageOf = (spell: Spell): DiceExpression =>
  requireDice(spell.damage ?? '', `The damage of ${spell.name}`);

const typeOf = (spell: Spell): string => spell.damageType?.trim().toLowerCase() ?? '';

/** A14, A15: what a roll deals. A missile is capped on a regiment, and a blast doubled. */
export function spellDamage(spell: Spell, unit: Unit35, rolled: number, saved: boolean): number {
  if (saved && spell.save?.negates) return 0;
  const blast = spell.form === 'blast';
  const whole = Math.max(0, rolled) * (blast && isRegiment(unit) ? 2 : 1);
  const damage = throughWard(saved ? Math.floor(whole / 2) : whole, wardOf(unit, typeOf(spell)));
  if (unit.object) return Math.max(0, damage - unit.object.hardness);
  return !blast && isRegiment(unit) ? Math.min(damage, unit.base.hp) : damage;
}

function workings(spell: Spell, unit: Unit35, saved: boolean, first: readonly string[]): string {
  const ward = wardOf(unit, typeOf(spell));
  const notes = [
    ...first,
    ...(saved ? [spell.save?.negates ? 'negated by the save' : 'halved by the save'] : []),
    ...(ward === null ? [] : [makeWard(typeOf(spell), ward)]),
    ...(unit.object?.hardness ? [`hardness ${unit.object.hardness}`] : []),
  ];
  return notes.length > 0 ? ` (${notes.join(', ')})` : '';
}

export const touchBonusOf = (battle: Battle35, caster: Unit35 | null, touch: number): number =>
  touch + (caster ? bonusOf(caster, 'attack') - Number(isDazzled(battle, caster)) : 0);

/** How many times a missile's dice are rolled: 0 for a ray that misses, 2 for a critical. */
function aimMissile(casting: Casting, victim: Victim, dice: string[]): number {
  const { unit } = victim;
  const { play, spell, caster } = casting;
  if (spell.touch === undefined) return 1;
  const [bonus, ac] = [touchBonusOf(play.battle, caster, spell.touch), touchAcOf(victim)];
  const face = play.dice.roll(20, rollBy(casting, 'attack', unit));
  let times = Number(succeeds(face, bonus, ac));
  if (face >= threatAgainst(unit, 20)) {
    times += Number(succeeds(play.dice.roll(20, rollBy(casting, 'confirmation', unit)), bonus, ac));
  }
  const outcome = ['miss', 'hit', 'critical'][times];
  dice.push(`Ray: d20 ${face} ${signed(bonus)} v touch AC ${ac}, ${outcome}`);
  return times;
}

function missile(casting: Casting): void {
  const { play, spell } = casting;
  const damage = damageOf(spell);
  for (const victim of casting.victims) {
    const { unit, missiles = 1 } = victim;
    const saved = saves(casting, victim);
    if (victim.cover && spell.touch !== undefined)
      say(casting, `${does(unit, 'have', 'has')} cover (+${COVER.ac} AC).`);
    const dice: string[] = [];
    let [hits, total, capped] = [0, 0, false];
    for (let i = 0; i < missiles; i++) {
      const times = aimMissile(casting, victim, dice);
      if (times === 0) continue;
      const roll = rollBy(casting, 'damage', unit);
      const { total: rolled, faces } = rollTimes(play.dice, damage, roll, times);
      const dealt = spellDamage(spell, unit, rolled, saved);
      capped ||= isRegiment(unit) && dealt === unit.base.hp && rolled > dealt;
      dice.push(`${makeRoll(damage, faces, rolled)}${dealt === rolled ? '' : `, deals ${dealt}`}`);
      hits++;
      total += dealt;
    }
    const cap = capped ? [`at most one creature's ${unit.base.hp} hp a hit`] : [];
    const whom = missiles > 1 ? hitTimes(unit.name, hits) : unit.name;
    const hit = `It hits ${whom} for ${grouped(total)}${workings(spell, unit, saved, cap)}.`;
    say(casting, hits > 0 ? hit : `It misses ${unit.name}.`, dice);
    harm(casting, unit, total);
  }
}

const makeRoll = (damage: DiceExpression, faces: readonly number[], rolled: number): string =>
  faces.length > 0 ? `${makeDice(damage)}: ${makeFaces(faces)} = ${rolled}` : `Damage: ${rolled}`;

function blast(casting: Casting): void {
  const { play, spell } = casting;
  const damage = damageOf(spell);
  const { total: rolled, faces } = rollDice(play.dice, damage, rollBy(casting, 'damage'));
  say(casting, '', [makeRoll(damage, faces, rolled)]);
  for (const victim of casting.victims) {
    const { unit } = victim;
    const saved = saves(casting, victim);
    const dealt = spellDamage(spell, unit, rolled, saved);
    const doubled = isRegiment(unit) ? [`${rolled} doubled`] : [];
    say(casting, `It deals ${grouped(dealt)}${workings(spell, unit, saved, doubled)}.`);
    harm(casting, unit, dealt);
  }
}

/** A14: a regiment loses one creature. */
export const deathToll = (unit: Unit35): number =>
  isRegiment(unit) ? unit.base.hp : unit.hp - leastHpOf(unit);

function death(casting: Casting): void {
  for (const victim of casting.victims) {
    const { unit } = victim;
    if (saves(casting, victim)) continue;
    if (isRegiment(unit)) say(casting, 'One of them dies.');
    harm(casting, unit, deathToll(unit), 'death');
  }
}

function affect(casting: Casting, unit: Unit35, rounds = casting.spell.effect?.rounds): void {
  const { play, spell } = casting;
  const effect = effectOf(spell.name, { ...spell.effect, rounds }, play.battle.count);
  putEffect(play, unit, effect);
  say(casting, tellEffect(unit, effect));
}

function hold(casting: Casting): void {
  for (const victim of casting.victims) {
    const { unit } = victim;
    if (isRegiment(unit)) {
      say(casting, `${is(unit)} unaffected: stopping one creature does not stop a regiment (A14).`);
    } else if (!saves(casting, victim)) {
      affect(casting, unit);
    }
  }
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

function area(casting: Casting): void {
  const { play, spell } = casting;
  const cost = (unit: Unit35) => (spell.hitDice === undefined ? 0 : hitDiceOf(unit));
  let budget = spell.hitDice ?? Infinity;
  // A budget is spent on the weakest first.
  const victims = [...casting.victims].sort(
    (a, b) => cost(a.unit) - cost(b.unit) || byId(a.unit, b.unit),
  );
  for (const victim of victims) {
    const { unit } = victim;
    const caught = caughtOf(victim, cost(unit) > 0 ? budget / cost(unit) : Infinity);
    if (caught === 0) {
      const whole = isRegiment(unit) ? 'a whole block' : 'it';
      const few =
        budget > 0 ? `${budget} HD are too few for ${whole}` : "the spell's Hit Dice are used up";
      const why = victim.blocks === 0 ? `the area does not cover ${whole}` : few;
      say(casting, `${is(unit)} unaffected: ${why} (A16).`);
      continue;
    }
    budget -= caught * cost(unit);
    const all = caught === aliveOf(unit);
    const blocks = caught / BLOCK_MEMBERS;
    if (!all) say(casting, `It catches ${counted(blocks, 'block')} of ${unit.name}.`);
    if (saves(casting, victim)) continue;
    if (all) {
      affect(casting, unit);
    } else {
      const effect = effectOf(spell.name, spell.effect ?? {}, play.battle.count);
      const at = victim.at?.slice(0, blocks) ?? [];
      splitOff(play, unitOf(play.battle, unit.id), blocks, effect, at);
    }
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
  for (const { unit } of victims) affect(casting, unit, rounds);
}

const FORMS: Record<SpellForm, (casting: Casting) => void> = {
  missile,
  death,
  blast,
  area,
  hold,
  buff,
};

/** What the spell does that this unit is immune to, if anything. */
export function immunityTo({ form, effect }: Spell, unit: Unit35): string | null {
  const harm = form === 'death' ? DEATH : effect?.state === 'asleep' ? SLEEP : null;
  return harm !== null && isImmune(unit, harm) ? harm : null;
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
  return { play, spell, caster, victims };
}

export function cast(play: Play35, spell: Spell): void {
  const casting = planSpell(play, spell);
  const { caster } = casting;
  if (caster) spend(play, amend(play, caster), 'cast');
  const uses = /\bbreath\b/i.test(spell.name) ? 'use' : 'cast';
  say(casting, caster ? `${does(caster, uses)} ${spell.name}.` : `${capitalized(spell.name)}.`);
  const victims = casting.victims.filter(({ unit }) => {
    const immunity = immunityTo(spell, unit);
    if (immunity) say(casting, `${is(unit)} immune to ${immunity}.`);
    return !immunity;
  });
  FORMS[spell.form]({ ...casting, victims });
  if (caster) exert(play, caster);
}
