import { signal } from '@preact/signals';
import type { Creature } from '../../core/creature';
import { keepPicks, selections } from '../bestiary';
import { forgetMuster } from './enlist';

/** What is being mustered: creatures of the bestiary, a typed PC or an army list. */
type Choice = readonly Creature[] | 'pc' | 'list';

/** Outlives a look at another page. */
export const picked = signal<Choice>([]);

export function pick(choice: Choice): void {
  picked.value = choice;
  keepPicks(typeof choice === 'string' ? [] : choice);
  if (typeof choice === 'string') selections.value++;
  forgetMuster();
}
