import * as v from 'valibot';
import { MAX_ACTION_DICE } from '../limits';
import { refuse } from '../problem';
import { type Dice, PURPOSES, type Purpose, type Roll } from './dice';

const positive = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(1e9));

/** What the table said of one roll: its faces, their total, or "roll it for me". */
const answerSchema = v.union([
  v.object({ faces: v.pipe(v.array(positive), v.maxLength(MAX_ACTION_DICE)) }),
  v.object({ total: positive, count: positive }),
  v.literal('auto'),
]);

export const typedRollsSchema = v.record(v.string(), answerSchema);

export type Answer = v.InferOutput<typeof answerSchema>;
/** Answers by the key of the DueRoll that each one answers. */
export type TypedRolls = v.InferOutput<typeof typedRollsSchema>;

/** Dice that the table has yet to throw. */
export interface DueRoll extends Roll {
  readonly key: string;
  readonly sides: number;
  readonly count: number;
}

const keyOf = (sides: number, { purpose, by, against }: Roll): string =>
  `${purpose}/${by.id}/${against?.id ?? ''}/d${sides}`;

/** Wraps automatic dice. One Table serves a whole action, whose commands each have a stream. */
export type DiceSource = (automatic: Dice) => Dice;

function sourceOf(
  typed: TypedRolls,
  unanswered: (sides: number, roll: Roll) => number | null,
): DiceSource {
  const used = new Map<string, number>();
  return (automatic) => ({
    roll(sides, roll) {
      // Always drawn, so that typing one roll leaves the automatic ones around it as they were.
      const drawn = automatic.roll(sides, roll);
      const key = keyOf(sides, roll);
      const answer = typed[key];
      if (answer === 'auto') return drawn;
      const index = used.get(key) ?? 0;
      used.set(key, index + 1);
      return (answer && faceOf(answer, index, sides, roll)) ?? unanswered(sides, roll) ?? drawn;
    },
    isTotal(sides, roll) {
      const answer = typed[keyOf(sides, roll)];
      return typeof answer === 'object' && 'total' in answer;
    },
  });
}

function faceOf(
  answer: Exclude<Answer, 'auto'>,
  index: number,
  sides: number,
  roll: Roll,
): number | undefined {
  if ('faces' in answer) {
    const face = answer.faces[index];
    if (face !== undefined && face > sides) refuse(`A d${sides} cannot show ${face}.`);
    return face;
  }
  const { total, count } = answer;
  if (index >= count) return undefined;
  requirePossible(total, count, sides, roll);
  // A total hides its faces, so each die takes an even share.
  return Math.floor(total / count) + (index < total % count ? 1 : 0);
}

/** How many times its faces a die can come to. A chain has no ceiling, but past this it is a slip. */
const MOST_TIMES = { bonus: 2, chain: 4, reroll: 1 };

function requirePossible(total: number, count: number, sides: number, { extras }: Roll): void {
  const most = count * sides * (extras ? MOST_TIMES[extras] : 1);
  if (total < count || total > most) refuse(`${count}d${sides} cannot total ${total}.`);
}

/** Typed answers first, and automatic dice for the rest. */
export const withTypedRolls = (typed: TypedRolls): DiceSource => sourceOf(typed, () => null);

/** Rehearses an action to learn what the table must throw next. Null when all is answered. */
export function nextDueRoll(
  typed: TypedRolls,
  rehearse: (source: DiceSource) => void,
  isAsked: (roll: Roll) => boolean = () => true,
): DueRoll | null {
  const due = new Map<string, DueRoll>();
  let standIns = 0;
  rehearse(
    sourceOf(typed, (sides, roll) => {
      if (!isAsked(roll)) return null;
      const key = keyOf(sides, roll);
      due.set(key, { ...roll, key, sides, count: (due.get(key)?.count ?? 0) + 1 });
      // Never a maximum and never twice the same, or stand-ins would call for dice of their own.
      return sides > 2 ? 2 + (standIns++ % (sides - 2)) : 1;
    }),
  );
  const stage = ({ purpose }: DueRoll) => PURPOSES.indexOf(purpose);
  return [...due.values()].sort((a, b) => stage(a) - stage(b))[0] ?? null;
}

const SUMMED: readonly Purpose[] = [
  'damage',
  'bonus',
  'scatter',
  'rider',
  'retaliation',
  'healing',
];

/** Whether only the sum of these dice matters, so that a total will do. */
export const takesTotal = ({ purpose, count }: DueRoll): boolean =>
  count > 1 && SUMMED.includes(purpose);

/** Reads "3 4 1 2" as faces and a lone number as their total, and adds it to the answers. */
export function answerRoll(typed: TypedRolls, due: DueRoll, text: string): TypedRolls {
  const { key, count, sides } = due;
  const numbers = text
    .split(/[\s,;+]+/)
    .filter(Boolean)
    .map(Number);
  const earlier = typed[key];
  const earlierFaces = typeof earlier === 'object' && 'faces' in earlier ? earlier.faces : [];
  const [total] = numbers;
  if (total === undefined || !numbers.every(Number.isSafeInteger)) {
    refuse('Type whole numbers with spaces between them.');
  }
  if (numbers.length === 1 && takesTotal(due)) {
    requirePossible(total, count, sides, due);
    const sum = earlierFaces.reduce((a, b) => a + b, total);
    return { ...typed, [key]: { total: sum, count: count + earlierFaces.length } };
  }
  if (numbers.length !== count) refuse(`That is ${numbers.length} of the ${count} dice needed.`);
  const impossible = numbers.find((face) => face < 1 || face > sides);
  if (impossible !== undefined) refuse(`A d${sides} cannot show ${impossible}.`);
  return { ...typed, [key]: { faces: [...earlierFaces, ...numbers] } };
}
