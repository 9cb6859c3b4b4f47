import { areAllies, isAfield, unitOf } from '../../../core/battle';
import {
  certain,
  chanceThat,
  type Distribution,
  distributionOf,
  mapped,
  mean,
  mixture,
  mostOf,
  outcomesOf,
  repeated,
  sum,
  weighted,
} from '../../../core/dice/distribution';
import { ifFeasible, type Odds, type TargetOdds } from '../../../core/odds';
import { refuse } from '../../../core/problem';
import { barOf } from '../../../core/vantage';
import { defenceAgainst } from './attack';
import type { Battle5e, Unit5e } from './battle';
import type { Command5e, CommandOf } from './command';
import { countsUnits, damageTaken, hpAfter, isDoubled } from './damage';
import { overThreshold } from './ground';
import { forcesTest } from './harm';
import { chanceOfFace, opposedChance, rerolledDie } from './hit-chance';
import { planRoutTest } from './morale';
import { type AttackPlan, planAttack, type Strike } from './plan';
import type { Profile } from './profile';
import { afterSave, defenceOf, planSpell, saveOf, spellDamage, targetsOf } from './spell';
import { frontOf, livingTroops, unitsAt, unitsLeft } from './strength';

/** Steps of arithmetic that a preview may spend on a regiment of two kinds. */
const MAX_WORK = 3e6;

const taking = (target: Unit5e, damage: Distribution): Distribution =>
  target.object ? mapped(damage, (dealt) => overThreshold(target, dealt)) : damage;

/** The damage of one opposed roll, a miss being 0. */
function swingOdds(plan: AttackPlan, strike: Strike, defender: Profile): Distribution {
  const reroll = strike.charge / 2;
  const doubled = isDoubled(plan.target, plan.fromRegiment);
  const hit = opposedChance(strike.modifier - defenceAgainst(plan, defender), reroll, strike.edge);
  const damage = strike.damage
    .map((term) =>
      mapped(
        distributionOf(term, (sides) => rerolledDie(sides, reroll)),
        (rolled) => damageTaken(rolled, term.type, defender, plan, doubled, strike.attack),
      ),
    )
    .reduce((total, term) => sum(total, term));
  return mixture([
    [hit, taking(plan.target, damage)],
    [1 - hit, certain(0)],
  ]);
}

/** Roll by roll, since the defence changes when the front kind falls (B6). */
function againstTwoKinds(plan: AttackPlan, inUnits: boolean, most: number): Distribution {
  const { target } = plan;
  let total = certain(0);
  let work = 0;
  for (const strike of plan.strikes) {
    const swings = target.troops.map(({ creature }) =>
      outcomesOf(swingOdds(plan, strike, creature)),
    );
    const widest = Math.max(...swings.map((swing) => swing[swing.length - 1]?.[0] ?? 0));
    for (let roll = 0; roll < strike.rolls; roll++) {
      work += total.chances.length * Math.max(...swings.map(({ length }) => length));
      if (work > MAX_WORK) refuse('That is too many rolls to work out exactly.');
      const next = new Float64Array(Math.min(most, mostOf(total) + widest) + 1);
      for (const [dealt, chance] of outcomesOf(total)) {
        const front = frontOf(target, hpAfter(target, target.hp, dealt, inUnits));
        for (const [more, share] of swings[front === target.troops[0] ? 0 : 1] ?? []) {
          const after = Math.min(most, dealt + more);
          next[after] = (next[after] ?? 0) + chance * share;
        }
      }
      total = { least: 0, chances: next };
    }
  }
  return weighted(outcomesOf(total));
}

function targetOdds(
  battle: Battle5e,
  by: Unit5e,
  target: Unit5e,
  damageOf: (inUnits: boolean, most: number) => Distribution,
): TargetOdds {
  const { id, name, hp, lone } = target;
  const measure = lone ? 'damage' : 'units lost';
  const inUnits = countsUnits(target, battle.settings.everyCreature);
  const damage = ifFeasible(() => damageOf(inUnits, inUnits ? unitsLeft(target) : hp));
  if (!damage) return { id, name, expected: null, measure, chances: [] };
  const left = (dealt: number) => hpAfter(target, hp, dealt, inUnits);
  const expected = mean(damage, (dealt) =>
    lone ? hp - left(dealt) : unitsLeft(target) - unitsAt(target, left(dealt)),
  );
  const chances = [
    { label: 'hurt it', chance: chanceThat(damage, (dealt) => dealt > 0) },
    {
      label: 'force a rout test',
      chance: areAllies(by, target)
        ? 0
        : chanceThat(damage, (dealt) => forcesTest(target, left(dealt))),
    },
    { label: 'destroy it', chance: chanceThat(damage, (dealt) => left(dealt) === 0) },
  ];
  return { id, name, expected, measure, chances };
}

function attackOdds(battle: Battle5e, command: CommandOf<'attack'>): Odds {
  const plan = planAttack(battle, command);
  const { target, strikes } = plan;
  if (!strikes[0] || strikes[0].range === 'out' || !isAfield(target)) return [];
  if (barOf(command, target, command.ranged ? undefined : plan.attacker)) return [];
  const defender = frontOf(target).creature;
  const damageOf = (inUnits: boolean, most: number) =>
    livingTroops(target).length > 1
      ? againstTwoKinds(plan, inUnits, most)
      : strikes
          .map((strike) => repeated(swingOdds(plan, strike, defender), strike.rolls, most))
          .reduce((total, next) => sum(total, next, most));
  return [targetOdds(battle, plan.attacker, target, damageOf)];
}

function spellOdds(battle: Battle5e, command: CommandOf<'spell'>): Odds {
  const plan = planSpell(battle, command);
  return targetsOf(battle, command).map((target) =>
    targetOdds(battle, plan.caster, target, () => {
      const save = saveOf(plan, target);
      const saves = save ? chanceOfFace(save.dc - save.modifier, command.edge) : 0;
      const taken = (saved: boolean) =>
        plan.damage
          .map((term) =>
            mapped(distributionOf(term), (total) =>
              spellDamage(plan, target, term.type, afterSave(plan, total, saved)),
            ),
          )
          .reduce((total, term) => sum(total, term));
      const defence = defenceOf(command, target);
      const { toHit, edge } = command;
      const hits = toHit === undefined ? 1 : opposedChance(toHit - defence, 0, edge);
      return mixture([
        [saves, taking(target, taken(true))],
        [hits - saves, taking(target, taken(false))],
        [1 - hits, certain(0)],
      ]);
    }),
  );
}

function routOdds(battle: Battle5e, command: CommandOf<'routTest'>): Odds {
  const { id, name } = unitOf(battle, command.unit);
  const { dc, modifier } = planRoutTest(battle, command);
  const holds = chanceOfFace(dc - modifier, command.edge);
  const chances = [
    { label: 'hold firm', chance: holds },
    { label: 'rout', chance: 1 - holds },
  ];
  return [{ id, name, expected: null, measure: 'units lost', chances }];
}

/** Exact odds, from the same plan that is rolled. Empty for an action with none. */
export function odds5e(battle: Battle5e, command: Command5e): Odds {
  if (command.kind === 'attack') return attackOdds(battle, command);
  if (command.kind === 'spell') return spellOdds(battle, command);
  return command.kind === 'routTest' ? routOdds(battle, command) : [];
}
