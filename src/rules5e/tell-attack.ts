import { makeDamage } from '../core/attack';
import { type Story, storyOf } from '../core/story';
import { counted, grouped, listed, signed } from '../core/words';
import { TAKINGS } from './command';
import { hasTaking } from './damage';
import type { Attacked, Swing } from './event';
import type { AttackPlan } from './plan';
import { frontOf } from './strength';
import { tellFaces, tellHarm } from './tell-harm';

function tellSwing(swing: Swing): string {
  const { strike, attack, defence, defenceFace, rolled, damage } = swing;
  const edge = strike.edge ? ` (${strike.edge})` : '';
  const contest =
    `${strike.by.name}, ${strike.attack.name}: d20 ${tellFaces(swing.attackFaces)}${edge} ` +
    `${signed(strike.modifier)} = ${attack} v d20 ${defenceFace} ${signed(defence - defenceFace)} = ${defence}`;
  if (attack <= defence) return `${contest}, miss`;
  const taken = damage === rolled ? '' : `, taken as ${damage}`;
  return `${contest}, hit; ${makeDamage(strike.damage)}: ${tellFaces(swing.damageFaces)} = ${rolled}${taken}`;
}

/** "Orcs charged Guards (+2)", down to the hits. */
function tellOpening({ attacker, target, separate, joined, charge, strikes, command }: AttackPlan) {
  const name = separate?.creature.name ?? attacker.name;
  const who = joined
    ? `${name}, joined by ${joined.creature.name} (${signed(joined.creature.proficiency)}),`
    : name;
  if (charge === 'made') {
    const bonuses = [...new Set(strikes.map((strike) => signed(strike.charge)))];
    return `${who} charged ${target.name} (${listed(bonuses)}) and`;
  }
  if (charge === 'cancelled') {
    return `Reach weapons cancelled the charge. ${who} attacked ${target.name} and`;
  }
  if (!command.ranged) return `${who} attacked ${target.name} and`;
  const far = strikes.some(({ range }) => range !== 'normal') ? ' at long range' : '';
  return `${who} shot at ${target.name}${far} and`;
}

/** Why the damage taken is not the damage rolled. */
function tellTaking({ plan, before, after, doubled, rolled, damage }: Attacked): string {
  if (rolled === 0) return 'the roll came to 0';
  const scaled = doubled ? 2 * rolled : rolled;
  const doubling = doubled ? [`${grouped(rolled)} doubled when alone`] : [];
  if (damage === scaled) return doubling.join('');
  const types = new Set(plan.strikes.flatMap((strike) => strike.damage.map(({ type }) => type)));
  const defenders = [frontOf(before), frontOf(after)].map(({ creature }) => creature);
  const takings = TAKINGS.flatMap((taking) => {
    const met = [...types].filter((type) =>
      defenders.some((it) => hasTaking(it, type, plan, taking)),
    );
    if (met.length === 0) return [];
    return plan.takes ? taking : `${taking} to ${listed(met)}`;
  });
  return [doubled ? doubling : `${grouped(rolled)} rolled`, ...takings].join(', ');
}

function tellMiss({ swings, rolls }: Attacked): string {
  if (rolls > 3)
    return `missed with all ${grouped(rolls)} attacks: the defence matched or beat each.`;
  const scores = swings.map(({ attack, defence }) => `${attack} v ${defence}`);
  const tie = swings.some(({ attack, defence }) => attack === defence);
  return `missed (${scores.join(', ')}${tie ? '; the defender wins ties' : ''}).`;
}

export function tellAttack(event: Attacked): Story {
  const { plan, before, rolls, hits, swings } = event;
  const opening =
    before === plan.target ? tellOpening(plan) : `The attack went on against ${before.name} and`;
  const dice = swings.map(tellSwing);
  if (rolls > swings.length) dice.push(`… and ${counted(rolls - swings.length, 'more roll')}`);
  if (hits === 0) return storyOf(`${opening} ${tellMiss(event)}`, dice);
  const [only] = swings;
  const score =
    rolls === 1 && only
      ? `(${only.attack} v ${only.defence})`
      : `with ${grouped(hits)} of ${grouped(rolls)} attacks`;
  return storyOf(`${opening} hit ${score} for ${tellHarm(event, tellTaking(event))}`, dice);
}
