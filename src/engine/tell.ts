import type { Battle } from '../core/battle';
import { joinStories, type Story, storyOf } from '../core/story';
import { editionOf } from './edition';
import type { BattleEvent } from './step';

/** Words one step's events. Kept apart from the rules so that a forecast can skip it. */
export const tell = (battle: Battle, events: readonly BattleEvent[]): Story =>
  joinStories(
    events.map((event) => {
      if (event.kind !== 'remark') return editionOf(battle).tell(event);
      return storyOf(typeof event.text === 'string' ? event.text : event.text());
    }),
  );
