import { amend } from '../../../core/amend';
import { areAllies, unitOf } from '../../../core/battle';
import { remark } from '../../../core/play';
import { withSpent } from '../../../core/powers/uses';
import { counted } from '../../../core/words';
import { afflict, aftermath, roundsOf, type Toll } from './afflict';
import type { Play5e, Unit5e } from './battle';
import { defenderOf } from './conditions';
import { countsUnits, hpAfter, isDoubled } from './damage';
import type { Swing } from './event';
import { releaseSurvivors, wither, wound } from './harm';
import { enduranceOf, endurancePerAction, endure, parryOf } from './hit';
import { defendsByTraits, type Played } from './kit';
import { burstOnDeath, retaliate } from './landing';
import type { AttackPlan } from './plan';
import type { Profile } from './profile';
import { spellDcOfOne } from './spellcraft';
import { isInRanks } from './strength';
import { type Rolls, swing, typesIn } from './swing';

/** Rolls past this many are only counted. */
const SWINGS_KEPT = 24;

/** What the traits and effects of both sides made of the hits on one unit. */
interface Tally extends Toll {
  readonly added: Set<string>;
  /** Riders that it did not save against, with their DCs. */
  readonly stuck: Map<Played, number>;
  /** Damage that comes off its hit point maximum too. */
  withered: number;
}

/** Notes a hit, and gives its damage once the defender has had its chance to endure it (B21). */
function noteHit(
  play: Play5e,
  tally: Tally,
  hit: Swing,
  target: Unit5e,
  defender: Profile,
  hp: number,
  perHit: boolean,
): number {
  const { strike, terms, ridden, damage } = hit;
  if (terms === strike.firstDamage)
    for (const { name } of strike.extras?.once ?? []) tally.added.add(name);
  for (const name of strike.extras?.damageNotes ?? []) tally.added.add(name);
  for (const { rider, check, damage } of ridden) {
    if (damage > 0 || (rider.does.catches && check?.passed)) tally.added.add(riderLabel(rider));
    if (!target.lone || check?.passed) continue;
    if (rider.effect ?? rider.push) tally.stuck.set(rider, rider.dc ?? spellDcOfOne(strike.by));
    if (rider.withers) tally.withered += hit.damage;
  }
  const trait =
    perHit &&
    defender.traits.length > 0 &&
    enduranceOf(target, defender, typesIn(strike, defender));
  const isSpent = tally.endured.some(({ check }) => !check);
  const endured = trait && !isSpent ? endure(play.dice, trait, target, defender, hp, damage) : null;
  if (endured) tally.endured.push(endured);
  tally.hits.push(endured?.damage ?? damage);
  return endured?.damage ?? damage;
}

const riderLabel = ({ name, damage }: Played): string => damage?.[0]?.type || name;

const hasTraits = ({ troops }: Unit5e): boolean =>
  defendsByTraits(troops[0].creature) ||
  (troops[1] !== undefined && defendsByTraits(troops[1].creature));

const NONE: readonly never[] = [];

/**
 * Makes the plan's rolls from the `made`th on, and returns the hit points that they removed.
 * Once the last of the troops falls, the rest go against the first survivor (B15).
 */
export function rollAgainst(
  play: Play5e,
  plan: AttackPlan,
  rolls: Rolls,
  before: Unit5e,
  made: number,
  hasHit = false,
) {
  const inUnits = countsUnits(before, plan.everyCreature);
  const doubled = isDoubled(before, plan.fromRegiment);
  const isPlain = !before.lone && !hasTraits(before) && !plan.hasExtras;
  const tally: Tally | null = isPlain
    ? null
    : {
        hits: [],
        terms: [],
        endured: [],
        parried: 0,
        added: new Set(),
        stuck: new Map(),
        withered: 0,
      };
  const perAction = tally && endurancePerAction(plan, before, defenderOf(before));
  const shielding = before.leaders.some(isInRanks) && !perAction;
  const swings: Swing[] = [];
  let { hp } = before;
  let count = 0;
  let hits = 0;
  let rolled = 0;
  let struck = 0;
  let damage = 0;
  let due = 0;
  let isFirst = !hasHit;
  for (const strike of plan.strikes) {
    if (strike.opens && made + count === due && (hp > 0 || !shielding)) isFirst = true;
    due += strike.rolls;
    for (; made + count < due && (hp > 0 || !shielding); count++) {
      const defender = defenderOf(before, hp);
      const result = swing(play.dice, rolls, plan, strike, before, defender, isFirst, tally);
      if (count < SWINGS_KEPT) swings.push(result);
      if (result.attack <= result.defence) continue;
      const dealt = tally
        ? noteHit(play, tally, result, before, defender, hp, inUnits || before.lone !== null)
        : result.damage;
      if (strike.firstDamage) isFirst = false;
      hits++;
      rolled += result.rolled;
      struck += result.damage;
      damage += dealt;
      hp = hpAfter(before, hp, dealt, inUnits);
    }
  }
  const endured =
    perAction &&
    endure(play.dice, perAction.trait, before, defenderOf(before), before.hp, damage, perAction.dc);
  if (endured) {
    tally.endured.push(endured);
    damage = endured.damage;
    hp = hpAfter(before, before.hp, damage, inUnits);
  }
  const after = wound(play, before, hp, hp < before.hp && !areAllies(plan.attacker, before));
  play.events.push({
    kind: 'attacked',
    plan,
    rolls: count,
    hits,
    rolled,
    swings,
    added: tally ? [...tally.added] : NONE,
    endured: tally?.endured ?? NONE,
    struck,
    before,
    after,
    damage,
    doubled,
    inUnits,
  });
  if (tally?.parried) noteParries(play, plan, before, tally.parried);
  if (tally && hits > 0) followHits(play, plan, before, tally);
  const survivor = releaseSurvivors(play, after);
  const further: number =
    survivor && made + count < due
      ? rollAgainst(play, plan, rolls, survivor, made + count, !isFirst)
      : 0;
  return before.hp - hp + further;
}

function noteParries(play: Play5e, plan: AttackPlan, before: Unit5e, times: number): void {
  const [parry] = before.troops.flatMap(({ creature }) => parryOf(plan, before, creature) ?? []);
  if (!parry) return;
  remark(play, `${parry.name} turns ${counted(times, 'hit')}.`);
  if (!parry.once) return;
  const parrier = amend(play, unitOf(play.battle, before.id));
  parrier.spent = withSpent(parrier.spent, parry.name, 1);
}

/** Conditions take hold once all the rolls are made, so that the plan holds for every one. */
function followHits(
  play: Play5e,
  { attacker, command }: AttackPlan,
  before: Unit5e,
  tally: Tally,
): void {
  aftermath(play, before.id, tally);
  wither(play, unitOf(play.battle, before.id), tally.withered);
  for (const [rider, dc] of tally.stuck)
    afflict(play, attacker, before, rider, dc, roundsOf(play, rider, attacker));
  if (!command.ranged) retaliate(play, before, attacker, tally.hits.length);
  burstOnDeath(play, before, command.ranged ? undefined : attacker);
}
