import { makeDamage } from '../../../core/attack';
import { type Story, storyOf } from '../../../core/story';
import { capitalized, counted, grouped, listed, signed } from '../../../core/words';
import { TAKINGS } from './command';
import { defenderOf } from './conditions';
import { hasTaking } from './damage';
import type { Attacked, Swing } from './event';
import { blowOf } from './hit';
import type { AttackPlan } from './plan';
import { typesIn } from './swing';
import { tellCheck, tellContest, tellEndured, tellFaces, tellHarm, tellScores } from './tell-harm';
import { verb } from './wording';

function tellSwing(swing: Swing): string {
  const { strike, attack, defence, rolled, damage } = swing;
  const edge = strike.edge ? ` (${strike.edge})` : '';
  const contest = `${strike.by.name}, ${strike.attack.name}: ${tellContest(swing, edge)}`;
  if (attack <= defence) return `${contest}, miss`;
  const taken = damage === rolled ? '' : `, taken as ${damage}`;
  const riders = swing.ridden.map(({ rider, faces, check }) =>
    [
      rider.damage && `${makeDamage(rider.damage)}: ${tellFaces(faces)}`,
      check?.faces.length && `${capitalized(rider.save ?? '')} save ${tellCheck(check)}`,
    ]
      .filter(Boolean)
      .map((it) => `; ${it}`)
      .join(''),
  );
  const weapon = `${contest}, hit; ${makeDamage(swing.terms)}: ${tellFaces(swing.damageFaces)}`;
  return `${weapon}${riders.length > 0 ? `${riders.join('')}; in all` : ' ='} ${rolled}${taken}`;
}

const SPOILED = {
  none: '',
  cancelled: 'Reach weapons cancel the charge. ',
  uphill: 'A charge onto high ground gains nothing. ',
};

/** The form of a verb that agrees with whoever attacks. */
type Agree = (plural: string, singular?: string) => string;

/** "Orcs charge Guards (+2)", down to the hits. */
function tellOpening(plan: AttackPlan, agree: Agree): string {
  const { attacker, target, separate, joined, charge, strikes, command } = plan;
  const name = separate?.creature.name ?? attacker.name;
  const who = joined
    ? `${name}, joined by ${joined.creature.name} (${signed(joined.creature.proficiency)}),`
    : name;
  if (charge === 'made') {
    const bonuses = [...new Set(strikes.map((strike) => signed(strike.charge)))];
    return `${who} ${agree('charge')} ${target.name} (${listed(bonuses)})`;
  }
  const cancelled = SPOILED[charge];
  if (!command.ranged) return `${cancelled}${who} ${agree('attack')} ${target.name}`;
  const far = strikes.some(({ range }) => range !== 'normal') ? ' at long range' : '';
  return `${who} ${agree('shoot')} at ${target.name}${far}`;
}

/** Why the damage taken is not the damage rolled. */
function tellTaking({ plan, before, after, doubled, rolled, struck: damage }: Attacked): string {
  if (rolled === 0) return 'the roll comes to 0';
  const scaled = doubled ? 2 * rolled : rolled;
  const doubling = doubled ? [`${grouped(rolled)} doubled when alone`] : [];
  if (damage === scaled) return doubling.join('');
  const threshold = before.object?.hardness ? [`damage threshold ${before.object.hardness}`] : [];
  const defenders = [defenderOf(before), defenderOf(before, after.hp)];
  const takings = TAKINGS.flatMap((taking) => {
    const met = new Set(
      plan.strikes
        .flatMap((strike) =>
          defenders.flatMap((it) =>
            typesIn(strike, it).filter((type) =>
              hasTaking(it, type, blowOf(plan, strike), taking, strike.attack),
            ),
          ),
        )
        .map((type) => type || 'weapons'),
    );
    if (met.size === 0) return [];
    return plan.takes ? taking : `${taking} to ${listed([...met])}`;
  });
  return [doubled ? doubling : `${grouped(rolled)} rolled`, ...takings, ...threshold].join(', ');
}

const aside = (notes: readonly string[]): string =>
  notes.length > 0 ? ` (${notes.join(', ')})` : '';

function tellMiss({ swings, rolls }: Attacked, notes: readonly string[]): string {
  if (rolls > 3) return `with all ${grouped(rolls)} attacks${aside(notes)}.`;
  return `${tellScores(swings, notes)}.`;
}

export function tellAttack(event: Attacked): Story {
  const { plan, before, rolls, hits, swings } = event;
  const first = before === plan.target;
  const agree: Agree = (plural, singular = `${plural}s`) =>
    first && !plan.separate ? verb(plan.attacker, plural, singular) : singular;
  const opening = first ? tellOpening(plan, agree) : `The attack goes on against ${before.name}`;
  const notes = [...new Set(plan.strikes.flatMap(({ extras }) => extras?.notes ?? []))];
  const endured = tellEndured(event.endured, event.struck, event.damage);
  const dice = swings.map(tellSwing);
  if (rolls > swings.length) dice.push(`… and ${counted(rolls - swings.length, 'more roll')}`);
  dice.push(...endured.dice);
  if (hits === 0)
    return storyOf(`${opening} and ${agree('miss', 'misses')} ${tellMiss(event, notes)}`, dice);
  const score =
    rolls === 1
      ? tellScores(swings, notes)
      : `with ${grouped(hits)} of ${grouped(rolls)} attacks${aside(notes)}`;
  const harm = tellHarm(
    event,
    [event.added.length > 0 && `with ${listed(event.added)}`, tellTaking(event), ...endured.notes]
      .filter(Boolean)
      .join(', '),
  );
  return storyOf(`${opening} and ${agree('hit')} ${score} for ${harm}`, dice);
}
