import { classes, Disclosure } from '../kit/parts';
import { lines } from './store';
import { StoryDice } from './story';

export const Log = () =>
  lines.value.length === 0 ? null : (
    <Disclosure summary="Recent log">
      <ol class="plain-list log">
        {[...lines.value].reverse().map(({ key, round, story, undone }) => (
          <li key={key}>
            <p class={classes('story-line', undone && 'undone')}>
              {round > 0 && <span class="hint">Round {round} · </span>}
              {undone && <span class="unseen">Undone: </span>}
              {story.line}
            </p>
            <StoryDice story={story} />
          </li>
        ))}
      </ol>
    </Disclosure>
  );
