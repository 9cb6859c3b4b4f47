import type { InitiativeRolled } from './initiative';
import { byInitiative, shownInitiative } from './initiative';
import { beside, signed } from './words';

/** What happened, in words: sentences to read aloud, and the dice that unfold beneath them. */
export interface Story {
  readonly line: string;
  readonly dice: readonly string[];
  /** Of a whole click: the lines that the players may read. */
  readonly results?: readonly string[];
}

export const storyOf = (line: string, dice: readonly string[] = []): Story => ({ line, dice });

export const joinStories = (stories: readonly Story[], between = ' '): Story => ({
  line: stories
    .map((story) => story.line)
    .filter(Boolean)
    .join(between),
  dice: stories.flatMap((story) => story.dice),
});

export function tellInitiative({ rolls }: InitiativeRolled): Story {
  const order = [...rolls].sort((a, b) => byInitiative(a.unit, b.unit));
  return storyOf(
    `Initiative: ${order.map(({ unit }) => beside(unit.name, `${shownInitiative(unit)}`, ' on ')).join(', ')}.`,
    order.map(({ unit, face }) => `${unit.name}: d20 ${face} ${signed(unit.initiativeBonus)}`),
  );
}

const MAX_QUOTE = 300;

/** An undo names an action by its first line. */
export function undoneLine(line: string): string {
  const [first = ''] = line.split('\n');
  const quote = [...first].slice(0, MAX_QUOTE).join('');
  return `Undone: ${quote}${quote === line ? '' : ' …'}`;
}
