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
  weighted,
} from '../../../core/dice/distribution';
import { type Chance, ifFeasible, type Odds, type TargetOdds } from '../../../core/odds';
import { barOf } from '../../../core/vantage';
import type { Battle35, Unit35 } from './battle';
import type { Command35, Covered } from './command';
import { isAction, isMelee } from './command';
import type { Play35 } from './event';
import type { Salvo, SalvoAim } from './hit';
import { planSalvo } from './hit';
import { planDistribution } from './hit-odds';
import { planMelee, planReach } from './melee';
import { rangeBandsOf } from './range';
import {
  damageOf,
  deathToll,
  immunityTo,
  planSpell,
  type Spell,
  saveBonusOf,
  spellDamage,
  touchAcOf,
  touchBonusOf,
  type Victim,
} from './spell';
import { planStrike, type SwingPlan, succeeds, termDamage, threatAgainst } from './strike';
import { TURNS_35 } from './turn';
import { blockHpOf, factorOf, isRegiment } from './unit';
import { aimVolley, planVolley } from './volley';
import { isAutomatic } from './weapons';

/** Odds follow each keystroke, and the work grows with the square of the damage in question. */
const WIDEST_PREVIEW = 1500;

/** The damage that it takes to do each thing to a target, mildest first. */
function thresholdsOf(target: Unit35): [label: string, damage: number][] {
  const all = Math.max(1, target.hp + target.tempHp);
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
    const hit = planDistribution(planSalvo(play, aim, target, 1));
    const hits = chances.reduce((sum, chance, count) => sum + chance * count, 0);
    return oddsOn(target, hits * mean(hit), (ceiling) => {
      if ((chances.length - 1) * mostOf(hit) < ceiling) return certain(0);
      if (ceiling > WIDEST_PREVIEW) return null;
      let [total, reached] = [certain(0), 0];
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
  return isAutomatic(plan.weapon)
    ? deals(1)
    : attackDistribution(plan, { ...plan.weapon, threat: plan.threat }, deals);
}

function spellDistribution(
  battle: Battle35,
  spell: Spell,
  caster: Unit35 | null,
  victim: Victim,
  saved: boolean,
): Distribution {
  const { unit, missiles = 1 } = victim;
  if (spell.form === 'death')
    return certain(saved || immunityTo(spell, unit) ? 0 : deathToll(unit));
  const deals = (times: number) =>
    mapped(repeated(distributionOf(damageOf(spell)), times), (rolled) =>
      spellDamage(spell, unit, rolled, saved),
    );
  if (spell.form === 'blast') return deals(1);
  if (spell.touch === undefined) return repeated(deals(1), missiles);
  const ray = { bonus: touchBonusOf(battle, caster, spell.touch), ac: touchAcOf(victim) };
  return repeated(
    attackDistribution(ray, { threat: threatAgainst(unit, 20), multiplier: 2 }, deals),
    missiles,
  );
}

function spellOdds(play: Play35, spell: Spell): Odds {
  if (!['missile', 'blast', 'death'].includes(spell.form)) return [];
  const { caster, victims } = planSpell(play, spell);
  return victims.map((victim) => {
    const { unit, saved } = victim;
    const { save } = spell;
    const rolled = save ? chanceOf(saveBonusOf(victim, save.kind), save.dc) : 0;
    const saves = saved === undefined ? rolled : Number(saved);
    const total = mixture([
      [saves, spellDistribution(play.battle, spell, caster, victim, true)],
      [1 - saves, spellDistribution(play.battle, spell, caster, victim, false)],
    ]);
    return plainOddsOn(spell.form === 'death' ? { ...unit, tempHp: 0 } : unit, total);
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
export function odds35(battle: Battle35, command: Command35, under?: UnderScatter): Odds {
  const play: Play35 = { battle, dice: NO_DICE, events: [], overrule: true, rules: TURNS_35 };
  const odds = oddsIn(play, command, under);
  if (odds.length === 0 || !isAction(command)) return odds;
  const striker = isMelee(command) ? findUnit(battle, command.unit ?? null) : undefined;
  return odds.filter(({ id }) => !barOf(command, unitOf(battle, id), striker));
}
