import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { answerRoll, type DueRoll, takesTotal } from '../../core/dice/physical';
import { attempt, isProblem, type Problem } from '../../core/problem';
import { uiOf } from '../editions';
import { TextField } from '../kit/fields';
import { Button, Form, Notice, Row } from '../kit/parts';
import { cancelHold, type Hold, type Intent } from './hold';
import { pursue } from './issue';
import { battle } from './store';

/** Whatever the last click is waiting for. It takes the keyboard, and gives it back after. */
export function Prompt({ held }: { readonly held: Hold }) {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    // The opener may be out of sight until this render is over.
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }, []);
  useLayoutEffect(() => {
    box.current?.querySelector<HTMLElement>('input, select, button')?.focus();
  }, [held]);
  return (
    <section
      ref={box}
      aria-label="Waiting for you"
      onKeyDown={(event) => event.key === 'Escape' && cancelHold()}
    >
      {'due' in held ? (
        <DicePrompt key={held.due.key + held.due.count} intent={held.intent} due={held.due} />
      ) : (
        <RefusalPrompt intent={held.intent} refusal={held.refusal} />
      )}
    </section>
  );
}

function DicePrompt({ intent, due }: { readonly intent: Intent; readonly due: DueRoll }) {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<Problem | null>(null);
  const { count, sides, purpose, by, against, key } = due;
  const enter = () => {
    const automatic = { ...intent.rolls, [key]: intent.rolls[key] ?? 'auto' } as const;
    if (text.trim() === '') {
      // Faces already typed for this roll must stand, so the rest of the action goes automatic.
      pursue({ ...intent, rolls: automatic, physical: !(key in intent.rolls) });
      return;
    }
    const rolls = attempt(() => answerRoll(intent.rolls, due, text));
    if (isProblem(rolls)) return setProblem(rolls);
    setText('');
    setProblem(null);
    pursue({ ...intent, rolls });
  };
  const dice = `${count}d${sides}`;
  const whose = against ? `${by.name} v ${against.name}` : by.name;
  return (
    <div class="notice">
      <Form label="Your dice" onSubmit={enter}>
        <TextField
          label={`Roll ${dice} for ${purpose === 'bonus' ? 'bonus damage' : purpose}: ${whose}`}
          hint={hintFor(due)}
          value={text}
          maxLength={5 * count + 20}
          onChange={setText}
        />
        {problem && <Notice tone="error">{problem.problem}</Notice>}
        <Row wrap>
          <Button look="primary">Enter</Button>
          <Button look="quiet" onClick={() => pursue({ ...intent, physical: false })}>
            Roll the rest
          </Button>
          <Button look="quiet" onClick={cancelHold}>
            Cancel
          </Button>
        </Row>
      </Form>
    </div>
  );
}

function hintFor(due: DueRoll): string {
  const faces = due.count === 1 ? 'The face, with no modifiers' : 'The faces, with spaces between';
  const extras = due.purpose === 'damage' ? ' with any bonus dice or rerolls' : '';
  const total = takesTotal(due) ? `, or their total${extras}` : '';
  return `${faces}${total}. Blank rolls it for you.`;
}

function RefusalPrompt({
  intent,
  refusal,
}: {
  readonly intent: Intent;
  readonly refusal: Problem;
}) {
  const now = battle.value;
  const [command, ...others] = intent.commands;
  const Question = now && uiOf(now.rules).Question;
  if (refusal.question && Question && command) {
    return (
      <div class="notice stack">
        <p role="status">{refusal.problem}</p>
        <Question
          key={refusal.question.kind}
          battle={now}
          command={command}
          question={refusal.question}
          answer={(answered) => pursue({ ...intent, commands: [answered, ...others] })}
        />
        <Button look="quiet" onClick={cancelHold}>
          Cancel
        </Button>
      </div>
    );
  }
  return (
    <Notice tone={refusal.rule ? 'warning' : 'error'}>
      <p>
        {refusal.problem} {refusal.rule && `(Ruling ${refusal.rule})`}
      </p>
      <Row>
        <Button onClick={cancelHold}>{refusal.rule ? 'Cancel' : 'OK'}</Button>
        {refusal.rule && (
          <Button onClick={() => pursue({ ...intent, overrule: true })}>Overrule</Button>
        )}
      </Row>
    </Notice>
  );
}
