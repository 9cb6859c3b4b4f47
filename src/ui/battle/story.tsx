import type { Story } from '../../core/story';
import { Disclosure } from '../kit/parts';

/** The dice that unfold beneath a line. */
export const StoryDice = ({ story }: { readonly story: Story }) =>
  story.dice.length === 0 ? null : (
    <Disclosure summary="Dice">
      <p class="story-dice">{story.dice.join('\n')}</p>
    </Disclosure>
  );
