import { areAllies, isAfield, unitOf } from '../../../core/battle';
import {
  certain,
  chanceThat,
  type Distribution,
  mean,
  repeated,
  sumOf,
} from '../../../core/dice/distribution';
import { ifFeasible, type Odds, type TargetOdds } from '../../../core/odds';
import { isHelpful, type Power } from '../../../core/powers/power';
import { barOf } from '../../../core/vantage';
import { attackDamage, either, hitChanceOf } from './attack-odds';
import type { Battle5e, Unit5e } from './battle';
import type { Command5e, CommandOf } from './command';
import { defenderOf } from './conditions';
import { countsUnits, hpAfter } from './damage';
import { forcesTest } from './harm';
import { chanceOfFace } from './hit-chance';
import { burstOf, retaliationOf } from './landing';
import { planRoutTest } from './morale';
import { type AttackPlan, planAttack } from './plan';
import { hitDamage, spellDamageOdds, takingChance } from './spell-odds';
import { planSpell, type SpellPlan } from './spell-plan';
import { livingTroops, unitsAt, unitsLeft } from './strength';

export const measureOf = ({ lone }: Unit5e) => (lone ? 'damage' : 'units lost');

/** The odds on a target, and the chance that any of its creatures dies. */
function reckon(
  battle: Battle5e,
  by: Unit5e,
  target: Unit5e,
  damageOf: (inUnits: boolean, most: number) => Distribution,
): [odds: TargetOdds, kills: number] {
  const { id, name, hp, lone } = target;
  const measure = measureOf(target);
  const inUnits = countsUnits(target, battle.settings.everyCreature);
  const damage = ifFeasible(() => damageOf(inUnits, inUnits ? unitsLeft(target) : hp));
  if (!damage) return [{ id, name, expected: null, measure, chances: [] }, 0];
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
  const kills = chanceThat(damage, (dealt) => unitsAt(target, left(dealt)) < unitsLeft(target));
  return [{ id, name, expected, measure, chances }, kills];
}

/** What a death would cost each of those around, weighed by the chance of one. */
function burstOdds(battle: Battle5e, unit: Unit5e, kills: number, attacker?: Unit5e): Odds {
  const burst = kills > 0 && burstOf(battle, unit, attacker);
  if (!burst) return [];
  return burst.targets.map((target) => ({
    ...powerOdds(burst, target, kills)[0],
    name: `${target.name}, by ${burst.power.name}`,
  }));
}

export function attackOdds(battle: Battle5e, command: CommandOf<'attack'>): Odds {
  const plan = planAttack(battle, command);
  const { target, strikes } = plan;
  if (!strikes[0] || strikes[0].range === 'out' || !isAfield(target)) return [];
  if (barOf(command, target, command.ranged ? undefined : plan.attacker)) return [];
  const [dealt, kills] = reckon(battle, plan.attacker, target, (inUnits, most) =>
    attackDamage(plan, inUnits, most),
  );
  const beside = command.ranged ? undefined : plan.attacker;
  return [dealt, ...retaliationOdds(battle, plan), ...burstOdds(battle, target, kills, beside)];
}

/** What its hits would cost the attacker. With two kinds in the target, their number is not worked out. */
function retaliationOdds(battle: Battle5e, plan: AttackPlan): Odds {
  const { attacker, target, strikes, command } = plan;
  const back =
    !command.ranged &&
    livingTroops(target).length === 1 &&
    retaliationOf(battle, target, attacker, 1);
  if (!back) return [];
  return [
    reckon(battle, target, attacker, (_, most) => {
      const each = hitDamage(back, attacker, false);
      const costs = strikes.map((strike) =>
        repeated(
          either(hitChanceOf(plan, strike, defenderOf(target)), each, certain(0)),
          strike.rolls,
          most,
        ),
      );
      return sumOf(costs, most);
    })[0],
  ];
}

function takingLabel({ effect, push = 0 }: Power): string {
  const [state] = effect?.states ?? [];
  if (!effect) return push < 0 ? 'pull it in' : 'push it back';
  return state && !/ |advantage/.test(state) ? `leave it ${state}` : 'take hold';
}

/** `likely` is the chance that the power goes off at all. */
function powerOdds(plan: SpellPlan, target: Unit5e, likely = 1): ReturnType<typeof reckon> {
  const { battle, power, caster } = plan;
  const [odds, kills] = reckon(battle, caster, target, () => {
    const damage = spellDamageOdds(plan, target);
    return likely < 1 ? either(likely, damage, certain(0)) : damage;
  });
  if (!(power.effect ?? power.push)) return [odds, kills];
  const taking = { label: takingLabel(power), chance: likely * takingChance(plan, target) };
  return power.damage || power.slays
    ? [{ ...odds, chances: [...odds.chances, taking] }, kills]
    : [{ ...odds, expected: null, chances: [taking] }, kills];
}

function spellOdds(battle: Battle5e, command: CommandOf<'spell'>): Odds {
  const plan = planSpell(battle, command);
  if (isHelpful(plan.power)) return [];
  const bursts: TargetOdds[] = [];
  const struck = plan.targets.map((target) => {
    const [odds, kills] = powerOdds(plan, target);
    bursts.push(...burstOdds(battle, target, kills));
    return odds;
  });
  return [...struck, ...bursts];
}

function routOdds(battle: Battle5e, command: CommandOf<'routTest'>): Odds {
  const { id, name } = unitOf(battle, command.unit);
  const { dc, modifier, edge } = planRoutTest(battle, command);
  const holds = chanceOfFace(dc - modifier, edge);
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
