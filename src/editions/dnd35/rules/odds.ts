import { NO_DICE } from '../../../core/dice/dice';
import {
  atLeast,
  certain,
  type Distribution,
  distributionOf,
  mapped,
  mean,
  mixture,
  mostOf,
  repeated,
  sum,
} from '../../../core/dice/distribution';
import { type Chance, ifFeasible, type Odds, type TargetOdds } from '../../../core/odds';
import type { Battle35, Unit35 } from './battle';
import type { Command35 } from './command';
import type { Play35 } from './event';
import type { Salvo } from './hit';
import { planDistribution } from './hit-odds';
import { planMelee, planReach } from './melee';
import {
  damageOf,
  deathToll,
  immunityTo,
  planSpell,
  type Spell,
  saveBonusOf,
  spellDamage,
  touchBonusOf,
  type Victim,
} from './spell';
import { planStrike, type SwingPlan, succeeds, termDamage } from './strike';
import { TURNS_35 } from './turn';
import { acOf, blockHpOf, factorOf, isRegiment } from './unit';
import { aimVolley, planVolley } from './volley';
import { isAutomatic } from './weapons';

/** Odds follow each keystroke, and the work grows with the square of the damage in question. */
const WIDEST_PREVIEW = 1500;

/** The damage that it takes to do each thing to a target, mildest first. */
function thresholdsOf(target: Unit35): [label: string, damage: number][] {
  const all = target.hp + target.tempHp;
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

function salvoOdds(salvo: Salvo, mayScatter = false): TargetOdds {
  const hit = planDistribution(salvo);
  const odds = oddsOn(salvo.target, salvo.hits * mean(hit), (ceiling) => {
    const most = salvo.hits * mostOf(hit);
    if (most < ceiling) return certain(0);
    return ceiling > WIDEST_PREVIEW ? null : repeated(hit, salvo.hits, ceiling);
  });
  return mayScatter ? { ...odds, name: `${odds.name}, unless it scatters off them` } : odds;
}

/** The chance that a d20 of at least `least` succeeds. */
function chanceOf(bonus: number, needed: number, least = 1): number {
  let faces = 0;
  for (let face = least; face <= 20; face++) faces += Number(succeeds(face, bonus, needed));
  return faces / 20;
}

/** An attack roll's damage, given what it deals when its dice are rolled so many times. */
function attackDistribution(
  { bonus, ac }: Pick<SwingPlan, 'bonus' | 'ac'>,
  { threat, multiplier }: { readonly threat: number; readonly multiplier: number },
  deals: (times: number) => Distribution,
): Distribution {
  const hit = chanceOf(bonus, ac);
  const critical = chanceOf(bonus, ac, threat) * hit;
  return mixture([
    [1 - hit, certain(0)],
    [hit - critical, deals(1)],
    [critical, deals(multiplier)],
  ]);
}

const sumOf = (parts: readonly Distribution[]): Distribution =>
  parts.reduce((a, b) => sum(a, b), certain(0));

function swingDistribution(plan: SwingPlan): Distribution {
  const deals = (times: number) =>
    sumOf(
      plan.weapon.damage.map((term, index) =>
        mapped(repeated(distributionOf(term), index === 0 ? times : 1), (rolled) =>
          termDamage(plan, index, rolled, times),
        ),
      ),
    );
  return isAutomatic(plan.weapon) ? deals(1) : attackDistribution(plan, plan.weapon, deals);
}

function spellDistribution(
  battle: Battle35,
  spell: Spell,
  caster: Unit35 | null,
  { unit, missiles = 1 }: Victim,
  saved: boolean,
): Distribution {
  if (spell.form === 'death')
    return certain(saved || immunityTo(spell, unit) ? 0 : deathToll(unit));
  const deals = (times: number) =>
    mapped(repeated(distributionOf(damageOf(spell)), times), (rolled) =>
      spellDamage(spell, unit, rolled, saved),
    );
  if (spell.form === 'blast') return deals(1);
  if (spell.touch === undefined) return repeated(deals(1), missiles);
  const ray = { bonus: touchBonusOf(battle, caster, spell.touch), ac: acOf(unit, true) };
  return repeated(attackDistribution(ray, { threat: 20, multiplier: 2 }, deals), missiles);
}

function spellOdds(play: Play35, spell: Spell): Odds {
  if (!['missile', 'blast', 'death'].includes(spell.form)) return [];
  const { caster, victims } = planSpell(play, spell);
  return victims.map((victim) => {
    const { unit, saved } = victim;
    const { save } = spell;
    const rolled = save ? chanceOf(saveBonusOf(unit, save.kind), save.dc) : 0;
    const saves = saved === undefined ? rolled : Number(saved);
    const total = mixture([
      [saves, spellDistribution(play.battle, spell, caster, victim, true)],
      [1 - saves, spellDistribution(play.battle, spell, caster, victim, false)],
    ]);
    return plainOddsOn(spell.form === 'death' ? { ...unit, tempHp: 0 } : unit, total);
  });
}

function oddsIn(play: Play35, command: Command35): Odds {
  switch (command.kind) {
    case 'melee':
      return planMelee(play, command).map((salvo) => salvoOdds(salvo));
    case 'reach':
      return planReach(play, command).map((salvo) => salvoOdds(salvo));
    case 'volley': {
      const { aim, scatterDice } = aimVolley(play, command);
      const salvos = planVolley(play, aim, command.landed ?? command.targets);
      return salvos.map((salvo) => salvoOdds(salvo, scatterDice > 0 && !command.landed));
    }
    case 'strike': {
      const { target, plans } = planStrike(play, command);
      return [plainOddsOn(target, sumOf(plans.map(swingDistribution)))];
    }
    case 'spell':
      return spellOdds(play, command);
    default:
      return [];
  }
}

/** Exact odds, as if the DM let the action stand. Empty for one that is harmless. */
export function odds35(battle: Battle35, command: Command35): Odds {
  const play: Play35 = { battle, dice: NO_DICE, events: [], overrule: true, rules: TURNS_35 };
  return oddsIn(play, command);
}
