import { subjectOf } from '../../engine/command';
import { Button, Row } from '../kit/parts';
import { refresh } from './file';
import { hold, repeat, reroll } from './issue';
import { ProblemNotice } from './problem-notice';
import { Prompt } from './prompt';
import { discardUnsaved, save } from './queue';
import { battle, latest, lines, surprises, trouble, unsaved } from './store';
import { StoryDice } from './story';
import { canUndo, undo } from './submit';

/** Always in view at the foot of the panel: what just happened, or what is needed next. */
export function Dock({ withResult }: { readonly withResult: boolean }) {
  const held = hold.value;
  const last = withResult ? lines.value.at(-1) : undefined;
  const empty = !held && !last && !trouble.value && surprises.value.length === 0;
  return (
    <aside class={empty ? 'unseen' : 'dock stack'} aria-label="Result">
      <Trouble />
      <Surprises />
      {held && <Prompt held={held} />}
      {/* A live region must be on the page before its text changes. */}
      <div
        role="status"
        class={held || !last ? 'unseen' : 'result'}
        tabIndex={last && !held ? 0 : -1}
      >
        <p key={last?.key} class="story-line">
          {last?.story.line}
        </p>
        {last && !held && <StoryDice story={last.story} />}
      </div>
      {last && !held && <Afterthoughts />}
    </aside>
  );
}

function Afterthoughts() {
  const deed = latest.value;
  const [command] = deed?.asked ?? [];
  // Auto-play asks for no command: each of its steps followed from the dice before it.
  const rolled = command !== undefined && deed !== null && deed.story.dice.length > 0;
  const byUnit = command && battle.value?.units.some(({ id }) => id === subjectOf(command));
  return (
    <Row>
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
    </Row>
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

const Surprises = () => (
  <>
    {surprises.value.map((surprise) => (
      <ProblemNotice
        key={surprise}
        problem={{ problem: surprise.text, cell: surprise.cell }}
        details={surprise.edits}
        tone="warning"
      >
        {surprise.edits && <Button onClick={() => undo(true)}>Undo anyway</Button>}
        <Button
          look="quiet"
          onClick={() => {
            surprises.value = surprises.value.filter((other) => other !== surprise);
          }}
        >
          Dismiss
        </Button>
      </ProblemNotice>
    ))}
  </>
);
