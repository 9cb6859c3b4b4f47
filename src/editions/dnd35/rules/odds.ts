import type { Attack } from '../../../core/attack';
import { findUnit, unitOf } from '../../../core/battle';
import { NO_DICE } from '../../../core/dice/dice';
import {
  atLeast,
  certain,
  type Distribution,
  die,
  distributionOf,
  mapped,
  mean,
  mixture,
  mostOf,
  outcomesOf,
  repeated,
  sum,
  sumOf,
  weighted,
} from '../../../core/dice/distribution';
import { type Chance, ifFeasible, type Odds, type TargetOdds } from '../../../core/odds';
import { ridesOn } from '../../../core/powers/power';
import { barOf } from '../../../core/vantage';
import type { Battle35, Unit35 } from './battle';
import { catchOf, planSpell } from './casting';
import { unlessCaught } from './catching';
import type { Command35, Covered } from './command';
import { isAction, isMelee } from './command';
import type { Play35 } from './event';
import type { Salvo, SalvoAim } from './hit';
import { planSalvo } from './hit';
import { hitOf, planDistribution } from './hit-odds';
import { reserveOf } from './losses';
import { planMelee, planReach } from './melee';
import { rangeBandsOf } from './range';
import { isDue, riderDistribution } from './riders';
import { chanceToArrive, chanceToSave, spellDistribution } from './spell-odds';
import { isFriendly, type Spell } from './spell-power';
import { planStrike, type SwingPlan, termDamage } from './strike';
import { TURNS_35 } from './turn';
import { blockHpOf, factorOf, isRegiment } from './unit';
import { aimVolley, planVolley } from './volley';
import { isAutomatic } from './weapons';

/** Odds follow each keystroke, and the work grows with the square of the damage in question. */
const WIDEST_PREVIEW = 1500;

/** The damage that it takes to do each thing to a target, mildest first. */
function thresholdsOf(target: Unit35): [label: string, damage: number][] {
  const all = Math.max(1, target.hp + target.tempHp + reserveOf(target));
  if (!isRegiment(target)) return [['bring it down', all]];
  const factor = factorOf(target);
  return [
    factor > 1
      ? ['remove a block', all - (factor - 1) * blockHpOf(target)]
      : ['break it up', all - 2 * target.base.hp],
    ['destroy it', all],
  ];
}

/** `total` works out the damage, and may count all that passes a ceiling as the ceiling. */
function oddsOn(
  target: Unit35,
  expected: number,
  total: (ceiling: number) => Distribution | null,
): TargetOdds {
  const chances = thresholdsOf(target).flatMap(([label, damage]): Chance[] => {
    const odds = ifFeasible(() => total(Math.max(1, damage)));
    return odds ? [{ label, chance: atLeast(odds, damage) }] : [];
  });
  return { id: target.id, name: target.name, expected, measure: 'damage', chances };
}

const plainOddsOn = (target: Unit35, total: Distribution): TargetOdds =>
  oddsOn(target, mean(total), () => total);

const salvoHit = (salvo: Salvo): Distribution =>
  unlessCaught(salvo.catching, planDistribution(salvo));

function salvoOdds(salvo: Salvo, mayScatter = false): TargetOdds {
  const hit = salvoHit(salvo);
  const after = riderDistribution(salvo.riders, salvo.target);
  const odds = oddsOn(salvo.target, salvo.hits * mean(hit) + mean(after), (ceiling) => {
    const most = salvo.hits * mostOf(hit) + mostOf(after);
    if (most < ceiling) return certain(0);
    return ceiling > WIDEST_PREVIEW
      ? null
      : sum(repeated(hit, salvo.hits, ceiling), after, ceiling);
  });
  return mayScatter ? { ...odds, name: `${odds.name}, unless it scatters off them` } : odds;
}

/** What lies under a volley that is off by so many squares, in the direction of a d8. */
export type UnderScatter = (squares: number, direction: number) => readonly Covered[];

/** A13: everyone whom a volley may hit, over every way that it can scatter. */
function scatterOdds(
  play: Play35,
  aim: SalvoAim,
  dice: number,
  meant: readonly Covered[],
  under: UnderScatter,
): Odds {
  const drift = mapped(repeated(die(4), dice), (rolled) => rolled - dice);
  const chancesOf = new Map(meant.map(({ id }): [string, number[]] => [id, []]));
  for (const [squares, chance] of outcomesOf(drift)) {
    for (let direction = 1; direction <= 8; direction++) {
      for (const { id, squares: hits } of squares === 0 ? meant : under(squares, direction)) {
        const chances = chancesOf.get(id) ?? [];
        chances[hits] = (chances[hits] ?? 0) + chance / 8;
        chancesOf.set(id, chances);
      }
    }
  }
  return [...chancesOf].map(([id, chances]) => {
    const target = unitOf(play.battle, id);
    const salvo = planSalvo(play, aim, target, 1);
    const [hit, after] = [salvoHit(salvo), riderDistribution(salvo.riders, target)];
    const struck = chances.reduce((sum, chance, count) => sum + (count > 0 ? chance : 0), 0);
    const hits = chances.reduce((sum, chance, count) => sum + chance * count, 0);
    return oddsOn(target, hits * mean(hit) + struck * mean(after), (ceiling) => {
      if ((chances.length - 1) * mostOf(hit) + mostOf(after) < ceiling) return certain(0);
      if (ceiling > WIDEST_PREVIEW) return null;
      let [total, reached] = [after, 0];
      for (let count = 1; count < chances.length; count++) {
        total = sum(total, hit, ceiling);
        reached += (chances[count] ?? 0) * atLeast(total, ceiling);
      }
      return weighted([
        [0, 1 - reached],
        [ceiling, reached],
      ]);
    });
  });
}

function swingOf(plan: SwingPlan): [chance: number, damage: Distribution] {
  const deals = (times: number) =>
    sumOf(
      plan.weapon.damage.map((term, index) =>
        mapped(repeated(distributionOf(term), index === 0 ? times : 1), (rolled) =>
          termDamage(plan, index, rolled, times),
        ),
      ),
    );
  return isAutomatic(plan.weapon)
    ? [1, deals(1)]
    : hitOf(plan, { ...plan.weapon, threat: plan.threat }, deals);
}

/** The swings so far, of all the ways that they can go and bring the riders equally near. */
interface Branch {
  readonly hits: readonly Attack[];
  readonly chance: number;
  readonly damage: Distribution;
}

function strikeDistribution({
  target,
  plans,
  riders,
}: ReturnType<typeof planStrike>): Distribution {
  const keyOf = (hits: readonly Attack[]) =>
    riders
      .map(({ trait, needs }) =>
        Math.min(needs, hits.filter(({ name }) => ridesOn(trait, name)).length),
      )
      .join();
  let branches: Branch[] = [{ hits: [], chance: 1, damage: certain(0) }];
  for (const plan of plans) {
    const [hit, dealt] = swingOf(plan);
    const joined = new Map<string, Branch>();
    const add = ({ hits, chance, damage }: Branch) => {
      const twin = joined.get(keyOf(hits));
      const both = twin
        ? mixture([
            [twin.chance, twin.damage],
            [chance, damage],
          ])
        : damage;
      joined.set(keyOf(hits), { hits, chance: chance + (twin?.chance ?? 0), damage: both });
    };
    for (const { hits, chance, damage } of branches) {
      add({
        hits: [...hits, plan.weapon],
        chance: chance * hit,
        damage: sum(damage, unlessCaught(plan.catching, dealt)),
      });
      if (hit < 1) add({ hits, chance: chance * (1 - hit), damage });
    }
    branches = [...joined.values()];
  }
  return mixture(
    branches.map(({ hits, chance, damage }) => {
      const due = riders.filter((rider) => isDue(rider, hits));
      return [chance, sum(damage, riderDistribution(due, target))] as const;
    }),
  );
}

function spellOdds(play: Play35, spell: Spell): Odds {
  if (isFriendly(spell.form)) return [];
  const casting = planSpell(play, spell);
  const caught = spell.form === 'area' ? catchOf(casting) : [];
  return casting.victims.map((victim): TargetOdds => {
    const { unit } = victim;
    if (spell.form !== 'area' && spell.form !== 'hold') {
      const bare =
        spell.form === 'death' ? { ...unit, tempHp: 0, base: { ...unit.base, traits: [] } } : unit;
      return plainOddsOn(bare, spellDistribution(casting, victim));
    }
    const fits =
      spell.form === 'hold'
        ? !isRegiment(unit)
        : caught.some((it) => it.victim === victim && it.caught > 0);
    const chance =
      Number(fits) * chanceToArrive(casting, victim) * (1 - chanceToSave(casting, victim));
    return {
      id: unit.id,
      name: unit.name,
      expected: null,
      measure: 'damage',
      chances: [{ label: 'take hold', chance }],
    };
  });
}

/** An attack that cannot arrive has no odds. */
function cannotReach({ battle }: Play35, command: Command35): boolean {
  if ((command.kind === 'reach' || command.kind === 'strike') && command.outOfReach) return true;
  if (command.kind !== 'volley' && command.kind !== 'strike') return false;
  const longest = rangeBandsOf(unitOf(battle, command.unit), command.weapon)?.longest ?? Infinity;
  return (command.distance ?? 0) > longest;
}

function oddsIn(play: Play35, command: Command35, under?: UnderScatter): Odds {
  if (cannotReach(play, command)) return [];
  switch (command.kind) {
    case 'melee':
      return planMelee(play, command).map((salvo) => salvoOdds(salvo));
    case 'reach':
      return planReach(play, command).map((salvo) => salvoOdds(salvo));
    case 'volley': {
      const { aim, scatterDice } = aimVolley(play, command);
      if (under && scatterDice > 0 && !command.landed)
        return scatterOdds(play, aim, scatterDice, command.targets, under);
      const salvos = planVolley(play, aim, command.landed ?? command.targets);
      return salvos.map((salvo) => salvoOdds(salvo, scatterDice > 0 && !command.landed));
    }
    case 'strike': {
      const planned = planStrike(play, command);
      return [plainOddsOn(planned.target, strikeDistribution(planned))];
    }
    case 'spell':
      return spellOdds(play, command);
    default:
      return [];
  }
}

/** Exact odds, as if the DM let the action stand. Empty for one that is harmless. */
export function odds35(battle: Battle35, command: Command35, under?: UnderScatter): Odds {
  const play: Play35 = { battle, dice: NO_DICE, events: [], overrule: true, rules: TURNS_35 };
  const odds = oddsIn(play, command, under);
  if (odds.length === 0 || !isAction(command)) return odds;
  const striker = isMelee(command) ? findUnit(battle, command.unit ?? null) : undefined;
  return odds.filter(({ id }) => !barOf(command, unitOf(battle, id), striker));
}
