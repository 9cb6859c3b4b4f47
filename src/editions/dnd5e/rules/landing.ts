// Rolls a power, or a trait that works like one, against its targets.

import { amend } from '../../../core/amend';
import { areAllies, byId, isAfield, unitOf } from '../../../core/battle';
import type { Roll } from '../../../core/dice/dice';
import { remark } from '../../../core/play';
import { timesSpent, withSpent } from '../../../core/powers/uses';
import { afflict, aftermath, effectOn, newToll, roundsOf } from './afflict';
import type { Battle5e, Play5e, Unit5e } from './battle';
import { defenderOf, idledBy } from './conditions';
import { countsUnits, hpAfter, isDoubled } from './damage';
import type { Check, Contest } from './event';
import { overThreshold, tellCover } from './ground';
import { releaseSurvivors, restore, wither, wound } from './harm';
import { enduranceOf, endure } from './hit';
import { playedOf, traitThat } from './kit';
import { unitsAround } from './nearness';
import { FEET_PER_HEX } from './plan';
import { rollBoon, rollD20, rollDamage } from './rolls';
import { rollSave } from './saves';
import {
  aimOf,
  barTo,
  missilesAt,
  planTrait,
  poolCost,
  type SpellPlan,
  type SpellSave,
  saveOf,
  spellDamage,
  takesWhole,
} from './spell-plan';
import { frontOf, unitsLeft } from './strength';
import { does } from './wording';

/** How one target met the power, before any damage was rolled. */
interface Meeting {
  readonly target: Unit5e;
  readonly save: SpellSave;
  readonly check: Check | null;
  readonly contests: readonly Contest[];
  readonly notes: readonly string[];
  readonly hits: number;
}

interface Total {
  readonly type: string;
  readonly total: number;
}

function rollCheckOf(play: Play5e, plan: SpellPlan, target: Unit5e, save: SpellSave): Check | null {
  if (!save) return null;
  const check = rollSave(
    play.dice,
    { purpose: 'save', by: target, against: plan.caster },
    save.plan,
    plan.dc,
  );
  if (check.passed || !save.legend) return check;
  const { name } = save.legend;
  const saver = amend(play, target);
  saver.spent = withSpent(saver.spent, name, timesSpent(saver.spent, name) + 1);
  return { ...check, passed: true, notes: [...(check.notes ?? []), name] };
}

function meet(play: Play5e, plan: SpellPlan, target: Unit5e): Meeting {
  const { dice } = play;
  const save = saveOf(plan, target);
  const check = rollCheckOf(play, plan, target, save);
  const aim = aimOf(plan, target);
  const missiles = missilesAt(plan, target);
  if (!aim) return { target, save, check, contests: [], notes: [], hits: missiles };
  const roll: Roll = { purpose: 'attack', by: plan.caster, against: target };
  const contests = Array.from({ length: missiles }, (): Contest => {
    const attackFaces: number[] = [];
    const face = rollD20(dice, roll, aim.edge, 0, attackFaces);
    const modifier = aim.modifier + rollBoon(dice, roll, aim.dice);
    const defenceFace = dice.roll(20, { purpose: 'defence', by: target, against: plan.caster });
    return {
      attackFaces,
      modifier,
      attack: face + modifier,
      defenceFace,
      defence: defenceFace + aim.defence,
    };
  });
  const hits = contests.filter(({ attack, defence }) => attack > defence).length;
  return { target, save, check, contests, notes: aim.notes, hits };
}

function rollTerms(
  { dice }: Play5e,
  { power, caster, terms, isTrait }: SpellPlan,
  faces: number[],
): Total[] {
  const purpose = isTrait ? 'retaliation' : power.damage || power.pool ? 'damage' : 'healing';
  return terms.map((term) => ({
    type: term.type,
    total: rollDamage(dice, term, { purpose, by: caster }, 0, faces),
  }));
}

/** Deals the damage, and gives the hit points that it removed. */
function harm(
  play: Play5e,
  plan: SpellPlan,
  meeting: Meeting,
  shared: readonly Total[],
  slays: boolean,
): number {
  const { save, check, contests, notes, hits } = meeting;
  const before = unitOf(play.battle, meeting.target.id);
  const inUnits = countsUnits(before, play.battle.settings.everyCreature);
  const toll = newToll();
  const faces: number[] = [];
  let struck = 0;
  for (let hit = 0; hit < hits && plan.power.damage; hit++) {
    const totals = plan.power.missiles ? rollTerms(play, plan, faces) : shared;
    const dealt = totals.map(({ type, total }) =>
      spellDamage(plan, before, save, check?.passed ?? false, type, total),
    );
    toll.terms.push(...dealt);
    struck += overThreshold(
      before,
      dealt.reduce((sum, { taken }) => sum + taken, 0),
    );
  }
  const defender = defenderOf(before);
  const trait = enduranceOf(
    before,
    defender,
    plan.terms.map(({ type }) => type),
  );
  const endured = trait && endure(play.dice, trait, before, defender, before.hp, struck);
  if (endured) toll.endured.push(endured);
  const damage = slays ? poolCost(plan, before) : (endured?.damage ?? struck);
  toll.hits.push(damage);
  if (contests.length > 0 || save?.isDex)
    tellCover(play, plan.given, before, contests.length > 0 ? 'AC' : 'to save');
  const hp = hpAfter(before, before.hp, damage, inUnits);
  const after = wound(play, before, hp, !areAllies(plan.caster, before));
  play.events.push({
    kind: 'spellLanded',
    plan,
    save: check,
    contests,
    notes,
    damageNotes: save?.evasion ? [save.evasion.name] : [],
    faces,
    endured: toll.endured,
    rolled: toll.terms.reduce((sum, { rolled }) => sum + rolled, 0),
    struck,
    before,
    after,
    damage,
    doubled: isDoubled(before, plan.fromRegiment),
    inUnits,
  });
  aftermath(play, before.id, toll);
  // One burst sets off no other, or a regiment of them would never stop.
  if (!plan.isTrait) burstOnDeath(play, before);
  releaseSurvivors(play, after);
  return before.hp - hp;
}

/** Why a target is passed over before anything is rolled, if it is. */
export function passedOver(plan: SpellPlan, target: Unit5e): string | null {
  const { damage, effect, slays, healing, tempHp } = plan.power;
  const bar = barTo(plan, target);
  if (bar || damage || healing || tempHp) return bar;
  if (!takesWhole(plan, target)) return "one creature's spell does not stop a regiment (B24)";
  return !slays && effect && !effectOn(target, effect)
    ? `immune to being ${effect.states?.[0] ?? 'affected'}`
    : null;
}

/** Those whom it can touch, in the order in which it takes them. */
export function reachedBy(plan: SpellPlan): Unit5e[] {
  const reached = plan.targets.filter(
    (target) => !passedOver(plan, target) && missilesAt(plan, target) > 0,
  );
  return plan.power.pool
    ? reached.sort((a, b) => poolCost(plan, a) - poolCost(plan, b) || byId(a, b))
    : reached;
}

/** Gives the IDs of those who saved, and the rounds that it lasts. */
export function land(play: Play5e, plan: SpellPlan): { saved: string[]; rounds: number | null } {
  const { power, caster, terms } = plan;
  const meetings = reachedBy(plan).map((target) => meet(play, plan, target));
  const faces: number[] = [];
  const isRolled = !power.missiles && meetings.some(({ hits }) => hits > 0);
  const shared = isRolled ? rollTerms(play, plan, faces) : [];
  const rolled = shared.reduce((sum, { total }) => sum + total, 0);
  play.events.push({ kind: 'spellCast', plan, terms: isRolled ? terms : [], faces, rolled });
  const spare = (unit: Unit5e, why: string) =>
    remark(play, () => `${does(unit, 'are', 'is')} untouched: ${why}.`);
  for (const target of plan.targets) {
    const why = passedOver(plan, target);
    if (why) spare(target, why);
  }
  const rounds = roundsOf(play, power, caster);
  let pool = power.pool && !power.damage ? rolled : Infinity;
  let dealt = 0;
  for (const meeting of meetings) {
    const { target, check, contests, hits } = meeting;
    pool -= poolCost(plan, target);
    if (pool < 0) {
      spare(target, 'too strong for it');
      continue;
    }
    const takes = hits > 0 && !check?.passed && takesWhole(plan, target);
    const slays = takes && power.slays === true;
    if (power.damage || slays || check || contests.length > 0) {
      const lost = harm(play, plan, meeting, shared, slays);
      if (power.withers) wither(play, unitOf(play.battle, target.id), lost);
      dealt += lost;
    } else if (power.healing || power.tempHp)
      restore(play, unitOf(play.battle, target.id), rolled, power.name);
    if (takes) afflict(play, caster, target, power, plan.dc, rounds);
  }
  if (dealt > 0) amend(play, caster).dealt += dealt;
  const drained = power.drains && caster.lone ? Math.floor(dealt / 2) : 0;
  if (drained > 0) restore(play, unitOf(play.battle, caster.id), drained, power.name);
  return {
    saved: meetings.filter(({ check }) => check?.passed).map(({ target }) => target.id),
    rounds,
  };
}

const hexesOf = (feet = 5): number => Math.max(1, Math.floor(feet / FEET_PER_HEX));

/** What so many melee hits on a unit cost the attacker, as a plan. Null if they cost nothing. */
export function retaliationOf(
  battle: Battle5e,
  unit: Unit5e,
  attacker: Unit5e,
  hits: number,
): SpellPlan | null {
  const { creature } = frontOf(unit);
  const { name = '', damage } = traitThat(creature, 'retaliates') ?? {};
  return damage && isAfield(attacker)
    ? planTrait(battle, unit, creature, { name, damage, missiles: hits }, [attacker])
    : null;
}

export function retaliate(play: Play5e, unit: Unit5e, attacker: Unit5e, hits: number): void {
  const plan = retaliationOf(play.battle, unit, unitOf(play.battle, attacker.id), hits);
  if (plan) land(play, plan);
}

/** What a death in the unit would set off. Its `attacker` in melee is beside it, whatever else is known. */
export function burstOf(battle: Battle5e, unit: Unit5e, attacker?: Unit5e): SpellPlan | null {
  const { creature } = frontOf(unit);
  const trait = playedOf(creature).find(({ does }) => does.strikesAround === 'death');
  if (!trait) return null;
  const around = unitsAround(battle, unit, hexesOf(trait.area?.feet));
  const targets = battle.units.filter(
    (other) => around.includes(other) || (other.id === attacker?.id && isAfield(other)),
  );
  return targets.length > 0 ? planTrait(battle, unit, creature, trait, targets.sort(byId)) : null;
}

/** `before` is the unit before the action. */
export function burstOnDeath(play: Play5e, before: Unit5e, attacker?: Unit5e): void {
  if (unitsLeft(unitOf(play.battle, before.id)) >= unitsLeft(before)) return;
  const plan = burstOf(play.battle, before, attacker);
  if (plan) land(play, plan);
}

/** Auras fall on the enemies around a unit as its turn starts. */
export function radiate(play: Play5e, unit: Unit5e): void {
  const { creature } = frontOf(unit);
  for (const trait of playedOf(creature)) {
    const { strikesAround } = trait.does;
    if (!strikesAround || strikesAround === 'death' || idledBy(unit)) continue;
    const mark = `saved against ${trait.name}`;
    const near = unitsAround(play.battle, unit, hexesOf(trait.area?.feet)).filter(
      (other) => !areAllies(unit, other) && timesSpent(other.spent, mark) === 0,
    );
    const targets = reachedBy(planTrait(play.battle, unit, creature, trait, near));
    if (targets.length === 0) continue;
    const { saved } = land(play, planTrait(play.battle, unit, creature, trait, targets));
    for (const id of strikesAround === 'until saved' ? saved : []) {
      const hardened = amend(play, unitOf(play.battle, id));
      hardened.spent = withSpent(hardened.spent, mark, 1);
    }
  }
}
