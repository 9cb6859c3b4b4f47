import { MAX_DICE, MAX_SIDES } from '../limits';
import { refuse } from '../problem';
import { grouped, signed } from '../words';

/** So many dice of one shape. */
export interface Handful {
  readonly count: number;
  readonly sides: number;
}

/** Such as 2d4+4. Flat damage has no handfuls. */
export interface DiceExpression {
  readonly handfuls: readonly Handful[];
  readonly bonus: number;
}

const TERM = /([+-]?)(?:(\d{0,9})d(\d{1,9}|%)|(\d{1,9}))/y;
const CRITICAL = /(\/(\d\d-20|20|[x×]\d))+$/;

/** Reads "2d4+4", "1D4 − 1", "d6+1d8", "3" or "1d8+1/19-20". Gives null for anything else. */
export function parseDice(text: string): DiceExpression | null {
  if (text.length > 200 || /\d\s+[\dd]/i.test(text)) return null;
  const plain = text
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(/[−–—‑]/g, '-')
    .replace(CRITICAL, '');
  if (plain === '') return null;
  const handfuls: Handful[] = [];
  let bonus = 0;
  for (let at = 0; at < plain.length; at = TERM.lastIndex) {
    TERM.lastIndex = at;
    const [term, sign, count, sides, flat] = TERM.exec(plain) ?? [];
    if (!term || (at > 0 && !sign)) return null;
    if (flat) bonus += sign === '-' ? -Number(flat) : Number(flat);
    else if (sign === '-' || Number(sides) === 0 || (count && Number(count) === 0)) return null;
    else handfuls.push({ count: Number(count || 1), sides: sides === '%' ? 100 : Number(sides) });
  }
  return { handfuls, bonus };
}

export function makeDice({ handfuls, bonus }: DiceExpression): string {
  const dice = handfuls.map(({ count, sides }) => `${count}d${sides}`).join('+');
  if (dice === '') return String(bonus);
  return bonus === 0 ? dice : dice + signed(bonus);
}

export const diceCount = ({ handfuls }: DiceExpression): number =>
  handfuls.reduce((sum, { count }) => sum + count, 0);

export const meanOf = ({ handfuls, bonus }: DiceExpression): number =>
  handfuls.reduce((sum, { count, sides }) => sum + (count * (sides + 1)) / 2, bonus);

export const withinDiceLimits = (dice: DiceExpression): boolean =>
  diceCount(dice) <= MAX_DICE && dice.handfuls.every(({ sides }) => sides <= MAX_SIDES);

/** Reads dice that a person typed into the field or argument called `name`, or refuses. */
export function requireDice(text: string, name: string): DiceExpression {
  const dice = parseDice(text);
  if (!dice) refuse(`${name} must be dice such as 2d4+4, or a number, not "${text.slice(0, 40)}".`);
  if (!withinDiceLimits(dice)) {
    refuse(
      `${name} can have at most ${grouped(MAX_DICE)} dice of up to ${grouped(MAX_SIDES)} sides.`,
    );
  }
  return dice;
}
