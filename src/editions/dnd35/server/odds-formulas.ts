import { armorClass, MODIFIER, optional, whole } from '../../../app/formulas/arguments';
import {
  type Formula,
  formula,
  type Rows,
  remembered,
  spillingFormula,
} from '../../../app/formulas/formula';
import { type Distribution, mean, outcomesOf, repeated } from '../../../core/dice/distribution';
import {
  type DiceExpression,
  diceCount,
  type Handful,
  makeDice,
} from '../../../core/dice/notation';
import { hitDistribution } from '../rules/hit-odds';
import { armorPenalty } from '../rules/regiment';
import { type Hit, hit } from './hit-argument';

const attackParameters = [
  hit(
    'damage',
    'The damage of one hit, such as "2d4+4", or an attack line, such as "2 claws +9 (1d6+6) and bite +4 (1d6+3)".',
  ),
  optional(
    whole('armor_piercing', '10 plus the attack bonus, as ARMOR_PIERCING gives it.', MODIFIER),
    null,
    "the attack line's own, and dice alone need one",
  ),
  armorClass,
  optional(whole('attacks', 'How many hits.', { least: 1, most: 1_000_000 }), 1),
] as const;

/** Dice with no Armor Piercing lack a required argument, and so give a `blank`. */
const answering =
  <T>(
    blank: T,
    body: (damage: DiceExpression, piercing: number, ac: number, attacks: number) => T,
  ) =>
  ({ damage, piercing: own }: Hit, given: number | null, ac: number, attacks: number): T => {
    const piercing = given ?? own;
    return piercing === null ? blank : body(damage, piercing, ac, attacks);
  };

const tables = new Map<string, Distribution>();
const means = new Map<number, number>();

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

export const oddsFormulas35: readonly Formula[] = [
  formula({
    name: 'REGIMENT_DAMAGE',
    help: "A 3.5e regiment's exact mean damage, with Regiment Criticals and the armor penalty.",
    parameters: attackParameters,
    example: ['2d4+4', 14, 16, 8],
    body: answering<number | ''>(
      '',
      (damage, piercing, ac, attacks) => attacks * meanHit(damage, armorPenalty(ac, piercing)),
    ),
  }),
  spillingFormula({
    name: 'REGIMENT_ODDS',
    help: 'Each total that a 3.5e regiment can deal, its chance, and the chance of at least that.',
    parameters: attackParameters,
    example: ['2d4+4', 14, 16],
    body: answering([], (damage, piercing, ac, attacks) =>
      rowsOf(repeated(hitDistribution(damage, piercing, ac), attacks)),
    ),
  }),
];
