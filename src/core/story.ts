import type { InitiativeRolled } from './initiative';
import { byInitiative } from './initiative';
import { signed } from './words';

/** What happened, in words: sentences to read aloud, and the dice that unfold beneath them. */
export interface Story {
  readonly line: string;
  readonly dice: readonly string[];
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
    `Initiative: ${order.map(({ unit }) => `${unit.name} ${unit.initiative}`).join(', ')}.`,
    order.map(({ unit, face }) => `${unit.name}: d20 ${face} ${signed(unit.initiativeBonus)}`),
  );
}
