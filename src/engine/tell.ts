import type { Edition } from '../core/creature';
import { joinStories, type Story, storyOf } from '../core/story';
import { rulesOf } from './rules';
import type { BattleEvent } from './step';

/** Words one step's events. Kept apart from the rules so that a forecast can skip it. */
export const tell = (edition: Edition, events: readonly BattleEvent[]): Story =>
  joinStories(
    events.map((event) => {
      if (event.kind !== 'remark') return rulesOf(edition).tell(event);
      return storyOf(typeof event.text === 'string' ? event.text : event.text());
    }),
  );
