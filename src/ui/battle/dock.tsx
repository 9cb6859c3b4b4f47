import { subjectOf } from '../../engine/command';
import { Button } from '../kit/parts';
import { repeat, reroll } from './dispatch';
import { refresh } from './file';
import { pendingPrompt } from './pending-prompt';
import { ProblemNotice } from './problem-notice';
import { Prompt } from './prompt';
import { save } from './queue';
import type { Surprise } from './state';
import {
  battle,
  discardUnsaved,
  dismissSurprise,
  latest,
  lines,
  surprises,
  trouble,
  unsaved,
  view,
} from './store';
import { StoryDice } from './story';
import { canUndo, undo } from './submit';

/** Always in view at the foot of the panel: what just happened, or what is needed next. */
export function Dock({ withResult }: { readonly withResult: boolean }) {
  const prompt = pendingPrompt.value;
  const last = withResult ? lines.value.at(-1) : undefined;
  const empty = !prompt && !last && !trouble.value && surprises.value.length === 0;
  return (
    <aside class={empty ? 'unseen' : 'dock stack'} aria-label="Result">
      <Trouble />
      <Surprises />
      {prompt && <Prompt prompt={prompt} />}
      {/* A live region must be on the page before its text changes. */}
      <div
        role="status"
        class={prompt || !last ? 'unseen' : 'result'}
        tabIndex={last && !prompt ? 0 : -1}
      >
        <p key={last?.key} class="story-line">
          {last?.story.line}
        </p>
        {last && !prompt && <StoryDice story={last.story} />}
      </div>
      {last && <Afterthoughts aside={prompt !== null} />}
    </aside>
  );
}

/** Put aside for a prompt, but kept, so that the keyboard can come back to Repeat or Reroll. */
function Afterthoughts({ aside }: { readonly aside: boolean }) {
  const action = latest.value;
  const [command] = action?.asked ?? [];
  // Auto-play asks for no command: each of its steps followed from the dice before it.
  const rolled = command !== undefined && action !== null && action.story.dice.length > 0;
  const byUnit = command && battle.value?.units.some(({ id }) => id === subjectOf(command));
  return (
    <div class="row afterthoughts" hidden={aside}>
      <Button look="quiet" shortcut="Z" disabled={!canUndo.value} onClick={() => undo()}>
        Undo
      </Button>
      <Button
        look="quiet"
        shortcut="R"
        title="Take the same action again"
        disabled={!rolled || !byUnit}
        onClick={repeat}
      >
        Repeat
      </Button>
      <Button
        look="quiet"
        title="Replace that result with new dice. The log keeps both."
        disabled={!rolled}
        onClick={reroll}
      >
        Reroll
      </Button>
    </div>
  );
}

function Trouble() {
  const problem = trouble.value;
  if (!problem) return null;
  const stuck = unsaved.value.length > 0;
  const discard = () => {
    discardUnsaved();
    void refresh();
  };
  return (
    <ProblemNotice problem={problem} tone="error">
      <Button onClick={stuck ? save : refresh}>Try again</Button>
      {stuck && (
        <Button look="quiet" onClick={discard}>
          Discard unsaved
        </Button>
      )}
    </ProblemNotice>
  );
}

/** Once anyone has acted, "Undo anyway" would take back another entry than the one it lists. */
const isStillNext = ({ conflict }: Surprise): boolean =>
  conflict !== undefined && conflict.entry === view.value?.undo && unsaved.value.length === 0;

const Surprises = () => (
  <>
    {surprises.value.map((surprise) => (
      <ProblemNotice
        key={surprise}
        problem={{ problem: surprise.text, cell: surprise.cell }}
        details={surprise.conflict?.edits}
        tone="warning"
      >
        {isStillNext(surprise) && <Button onClick={() => undo(true)}>Undo anyway</Button>}
        <Button look="quiet" onClick={() => dismissSurprise(surprise)}>
          Dismiss
        </Button>
      </ProblemNotice>
    ))}
  </>
);
