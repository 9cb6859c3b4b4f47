import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { answerRoll, type DueRoll, takesTotal } from '../../core/dice/physical';
import { attempt, isProblem, type Problem } from '../../core/problem';
import { uiOf } from '../edition-ui';
import { CheckField, TextField } from '../kit/fields';
import { Button, Form, Notice, Row } from '../kit/parts';
import { resume } from './dispatch';
import { hasPcs, isInitiative, pcsAlone } from './pcs-alone';
import { cancelPrompt, type Intent, type PendingPrompt } from './pending-prompt';
import { battle } from './store';

/** Whatever the last click is waiting for. It takes the keyboard, and gives it back after. */
export function Prompt({ prompt }: { readonly prompt: PendingPrompt }) {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    // The opener may be out of sight until this render is over.
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }, []);
  useLayoutEffect(() => {
    box.current?.querySelector<HTMLElement>('input, select, button')?.focus();
  }, [prompt]);
  return (
    <section
      ref={box}
      aria-label="Waiting for you"
      onKeyDown={(event) => event.key === 'Escape' && cancelPrompt()}
    >
      {'due' in prompt ? (
        <DicePrompt
          key={prompt.due.key + prompt.due.count}
          intent={prompt.intent}
          due={prompt.due}
        />
      ) : (
        <RefusalPrompt intent={prompt.intent} refusal={prompt.refusal} />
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
      resume({ ...intent, rolls: automatic, physical: !(key in intent.rolls) });
      return;
    }
    const rolls = attempt(() => answerRoll(intent.rolls, due, text));
    if (isProblem(rolls)) return setProblem(rolls);
    setText('');
    setProblem(null);
    resume({ ...intent, rolls });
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
        {isInitiative(due) && battle.value && hasPcs(battle.value) && (
          <CheckField
            label="Ask initiative of the PCs alone"
            value={pcsAlone.value}
            onChange={(ticked) => {
              pcsAlone.value = ticked;
              resume(intent);
            }}
          />
        )}
        {problem && <Notice tone="error">{problem.problem}</Notice>}
        <Row wrap>
          <Button look="primary">Enter</Button>
          <Button look="quiet" onClick={() => resume({ ...intent, physical: false })}>
            Roll the rest
          </Button>
          <Button look="quiet" onClick={cancelPrompt}>
            Cancel
          </Button>
        </Row>
      </Form>
    </div>
  );
}

const EXTRAS = {
  bonus: ' with any bonus dice',
  chain: ' with any bonus dice',
  reroll: ' after any rerolls',
};

function hintFor(due: DueRoll): string {
  const faces = due.count === 1 ? 'The face, with no modifiers' : 'The faces, with spaces between';
  const extras = due.extras ? EXTRAS[due.extras] : '';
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
          answer={(answered) => resume({ ...intent, commands: [answered, ...others] })}
        />
        <Button look="quiet" onClick={cancelPrompt}>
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
        <Button onClick={cancelPrompt}>{refusal.rule ? 'Cancel' : 'OK'}</Button>
        {refusal.rule && (
          <Button onClick={() => resume({ ...intent, overrule: true })}>Overrule</Button>
        )}
      </Row>
    </Notice>
  );
}
