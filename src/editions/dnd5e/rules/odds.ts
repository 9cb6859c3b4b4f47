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
import { isHelpful } from '../../../core/powers/power';
import { barOf } from '../../../core/vantage';
import { attackDamage, either, hitChanceOf } from './attack-odds';
import type { Battle5e, Unit5e } from './battle';
import type { Command5e, CommandOf } from './command';
import { defenderOf } from './conditions';
import { countsUnits, hpAfter } from './damage';
import { forcesTest } from './harm';
import { chanceOfFace } from './hit-chance';
import { retaliationOf } from './landing';
import { planRoutTest } from './morale';
import { type AttackPlan, planAttack } from './plan';
import { hitDamage, spellDamageOdds, takingChance } from './spell-odds';
import { planSpell } from './spell-plan';
import { livingTroops, unitsAt, unitsLeft } from './strength';

export const measureOf = ({ lone }: Unit5e) => (lone ? 'damage' : 'units lost');

function targetOdds(
  battle: Battle5e,
  by: Unit5e,
  target: Unit5e,
  damageOf: (inUnits: boolean, most: number) => Distribution,
): TargetOdds {
  const { id, name, hp, lone } = target;
  const measure = measureOf(target);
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

export function attackOdds(battle: Battle5e, command: CommandOf<'attack'>): Odds {
  const plan = planAttack(battle, command);
  const { target, strikes } = plan;
  if (!strikes[0] || strikes[0].range === 'out' || !isAfield(target)) return [];
  if (barOf(command, target, command.ranged ? undefined : plan.attacker)) return [];
  const dealt = targetOdds(battle, plan.attacker, target, (inUnits, most) =>
    attackDamage(plan, inUnits, most),
  );
  return [dealt, ...retaliationOdds(battle, plan)];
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
    targetOdds(battle, target, attacker, (_, most) => {
      const each = hitDamage(back, attacker, false);
      const costs = strikes.map((strike) =>
        repeated(
          either(hitChanceOf(plan, strike, defenderOf(target)), each, certain(0)),
          strike.rolls,
          most,
        ),
      );
      return sumOf(costs, most);
    }),
  ];
}

function spellOdds(battle: Battle5e, command: CommandOf<'spell'>): Odds {
  const plan = planSpell(battle, command);
  const { power, caster } = plan;
  if (isHelpful(power)) return [];
  return plan.targets.map((target) => {
    const odds = targetOdds(battle, caster, target, () => spellDamageOdds(plan, target));
    if (!power.effect) return odds;
    const [state] = power.effect.states ?? [];
    const label = state && !/ |advantage/.test(state) ? `leave it ${state}` : 'take hold';
    const taking = { label, chance: takingChance(plan, target) };
    return power.damage || power.slays
      ? { ...odds, chances: [...odds.chances, taking] }
      : { ...odds, expected: null, chances: [taking] };
  });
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
