import { type Distribution, mean, outcomesOf, repeated } from '../../core/dice/distribution';
import { type DiceExpression, diceCount, type Handful, makeDice } from '../../core/dice/notation';
import { hitChance } from '../../rules5e/hit-chance';
import { hitDistribution } from '../../rules35/hit-odds';
import { armorPenalty } from '../../rules35/regiment';
import { parseNumber } from '../../tables/figures';
import { dice, kind, optional, whole } from './arguments';
import { type Formula, formula, type Rows, spillingFormula } from './formula';

const MODIFIER = { least: -1000, most: 1000 };

const ac = whole('ac', "The target's Armor Class.", MODIFIER);

const attackParameters = [
  dice('damage', 'The damage of one hit, such as "2d4+4".'),
  whole('armor_piercing', '10 plus the attack bonus, as ARMOR_PIERCING gives it.', MODIFIER),
  ac,
  optional(whole('attacks', 'How many hits.', { least: 1, most: 1_000_000 }), 1),
] as const;

const charge = kind('number', '0, 2 or 4', (cell) => {
  const bonus = parseNumber(cell);
  return bonus === 0 || bonus === 2 || bonus === 4 ? bonus : null;
});

/** A long range repeats a few questions, so each is answered once. */
function remembered<K, T>(known: Map<K, T>, key: K, work: () => T): T {
  const answer = known.get(key) ?? work();
  known.set(key, answer);
  return answer;
}

const tables = new Map<string, Distribution>();
const means = new Map<number, number>();
const chances = new Map<number, number>();

/** The dice alone, with their bonus rolls. */
function tableOf(handfuls: readonly Handful[]): Distribution {
  const bare = { handfuls, bonus: 0 };
  return remembered(tables, makeDice(bare), () => hitDistribution(bare, 0, 0));
}

function meanHit(damage: DiceExpression, penalty: number): number {
  const { handfuls, bonus } = damage;
  // Where no roll can fall to the floor, means simply add, however many dice there are.
  if (diceCount(damage) + bonus >= penalty) {
    const meanDie = (sides: number) =>
      remembered(means, sides, () => mean(tableOf([{ count: 1, sides }])));
    return handfuls.reduce(
      (sum, { count, sides }) => sum + count * meanDie(sides),
      bonus - penalty,
    );
  }
  return mean(tableOf(handfuls), (rolled) => Math.max(0, rolled + bonus - penalty));
}

/** The tail is summed from its rare end, which keeps the smallest chances accurate. */
function rowsOf(odds: Distribution): Rows {
  let tail = 0;
  const rows = outcomesOf(odds)
    .reverse()
    .map(([total, chance]) => {
      tail += chance;
      return [total, chance, total === odds.least ? 1 : Math.min(1, tail)];
    });
  return [['Total', 'Chance', 'At Least'], ...rows.reverse()];
}

export const oddsFormulas: readonly Formula[] = [
  formula({
    name: 'REGIMENT_DAMAGE',
    help: "A 3.5e regiment's exact mean damage, with Regiment Criticals and the armor penalty.",
    parameters: attackParameters,
    example: ['2d4+4', 14, 16, 8],
    body: (damage, piercing, ac, attacks) => attacks * meanHit(damage, armorPenalty(ac, piercing)),
  }),
  spillingFormula({
    name: 'REGIMENT_ODDS',
    help: 'Each total that a 3.5e regiment can deal, its chance, and the chance of at least that.',
    parameters: attackParameters,
    example: ['2d4+4', 14, 16],
    body: (damage, piercing, ac, attacks) =>
      rowsOf(repeated(hitDistribution(damage, piercing, ac), attacks)),
  }),
  formula({
    name: 'REGIMENT_HIT_CHANCE',
    help: 'The chance, from 0 to 1, that a 5e attack beats the opposed defence roll.',
    parameters: [
      whole('attack_modifier', 'What is added to the d20, without the charge.', MODIFIER),
      ac,
      optional(charge('charge', '2 for a charge, or 4 for mounts with a free seat.'), 0),
    ],
    example: [1, 16],
    body: (modifier, ac, bonus) =>
      remembered(chances, (modifier * 4096 + ac) * 8 + bonus, () => hitChance(modifier, ac, bonus)),
  }),
];
