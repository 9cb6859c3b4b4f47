import { signal } from '@preact/signals';
import { type ComponentChildren, createContext } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import type { Battle, Unit } from '../../core/battle';
import type { EditionName } from '../../core/creature';
import { isProblem } from '../../core/problem';
import { counted, listed } from '../../core/words';
import type { Mustered } from '../../editions/edition-ui';
import { dispatch } from '../battle/dispatch';
import { battles, makeBattle, openFile } from '../battle/file';
import { makeOnce } from '../battle/queue';
import { battle, surprise, view } from '../battle/store';
import { arePicksInDoubt, reloadBestiary, rereadPicks } from '../bestiary';
import { pageOf } from '../edition-page';
import { CheckField } from '../kit/fields';
import { Button, Form, Notice, Row } from '../kit/parts';
import { TaskProblem, useTask } from '../kit/task';
import { page } from '../page';
import { ask } from '../server';

const NOTHING = { joined: '', written: '', saved: '' };

/** What the last muster came to. It outlives a PC's form, which is emptied for the next PC. */
const done = signal(NOTHING);

/** Outlives this form, which goes while a field is half typed, since an ambush must not show. */
const hidden = signal(false);

export function forgetMuster(): void {
  done.value = NOTHING;
}

/** Saves PCs to the Party tab, behind the muster, so that the next can be typed meanwhile. */
async function keepPcs(rules: EditionName, recruits: readonly Unit[], typed: boolean) {
  const units = recruits.filter((unit) => pageOf({ rules }).pcsIn(unit).length > 0);
  if (units.length === 0) return;
  const reply = await ask('savePcs', { rules, units, typed });
  if (isProblem(reply)) surprise({ text: `The Party tab was not written. ${reply.problem}` });
  else if (reply.saved.length > 0) {
    done.value = { ...done.value, saved: `Saved ${listed(reply.saved)} to the Party tab.` };
    void reloadBestiary();
  }
}

const newSubmission = () => ({
  send(_joining: boolean, _writing: boolean) {},
  submit() {},
  joined() {},
  typed: false,
});
const Submission = createContext(newSubmission());

/** Holds the fields and the `Enlist` below them, so that Enter adds and bounds are checked. */
export function MusterForm(props: {
  /** The form is a character sheet, which takes the place of any of its name on the Party tab. */
  readonly typed?: boolean;
  readonly onJoined?: () => void;
  readonly children: ComponentChildren;
}) {
  const submission = useRef(newSubmission()).current;
  submission.joined = () => props.onJoined?.();
  submission.typed = props.typed ?? false;
  return (
    <Form label="Muster" onSubmit={() => submission.submit()}>
      <Submission.Provider value={submission}>{props.children}</Submission.Provider>
    </Form>
  );
}

/** Sends recruits to the battle, their stat blocks to the sheet, or both. */
export function Enlist(props: {
  readonly rules: EditionName;
  readonly mustered: readonly Mustered<Battle>[];
}) {
  const { rules, mustered } = props;
  const task = useTask();
  const submission = useContext(Submission);
  const blocks = mustered.flatMap(({ block }) => block ?? []);
  const warnings = mustered.flatMap(({ unit, warning }) =>
    warning ? `${unit.name}. ${warning}` : [],
  );
  const underway = battle.value?.rules === rules;
  const waiting = underway
    ? undefined
    : battles.value?.filter((other) => other.rules === rules).pop();
  const watched = underway && Boolean(view.value?.players ?? view.value?.mapTab);
  const units = mustered.map(({ unit }) => ({ ...unit, hidden: hidden.value }));

  const join = async () => {
    const command = { kind: 'join', units } as const;
    if (waiting) await task.run(openFile(waiting.sheetId));
    if (underway || waiting) return battle.value?.rules === rules && dispatch(command);
    const request = { name: 'Battle', rules, commands: [command] };
    return (await task.run(makeBattle('createBattle', request))) !== null;
  };
  const send = async (joining: boolean, writing: boolean) => {
    forgetMuster();
    if (joining && !(await join())) return;
    const joined = joining ? `${listed(units.map(({ name }) => name))} joined the battle.` : '';
    done.value = { ...NOTHING, joined };
    if (joining) submission.joined();
    if (joining) void keepPcs(rules, units, submission.typed);
    if (writing && (await task.run(makeOnce('writeStatBlocks', { blocks }))) !== null) {
      done.value = { ...done.value, written: `Wrote ${counted(blocks.length, 'stat block')}.` };
    }
  };

  const press = async (joining: boolean, writing: boolean) => {
    if (arePicksInDoubt()) {
      const problem = rereadPicks();
      await task.run(problem);
      if (await problem) return;
      // The form takes in the mended rows first, and may then have nothing to send.
      await new Promise((drawn) => setTimeout(drawn));
    }
    submission.send(joining, writing);
  };

  // Enter in a lone field submits a form even after its button has gone.
  useLayoutEffect(() => {
    submission.send = send;
    submission.submit = () => void (task.busy || press(true, false));
    return () => {
      submission.send = submission.submit = () => {};
    };
  });

  return (
    <>
      {[...new Set(warnings)].map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      {(watched || hidden.value) && (
        <CheckField
          label="Hidden from the players"
          value={hidden.value}
          onChange={(ticked) => {
            hidden.value = ticked;
          }}
        />
      )}
      <Button look="primary" disabled={task.busy}>
        {underway
          ? 'Add to battle'
          : `Add to ${waiting ? `${waiting.name} (${rules})` : `a new ${rules} battle`}`}
      </Button>
      {blocks.length > 0 && (
        <Row>
          <Button grow disabled={task.busy} onClick={() => press(false, true)}>
            {blocks.length > 1 ? 'Write stat blocks' : 'Write stat block'}
          </Button>
          <Button disabled={task.busy} onClick={() => press(true, true)}>
            Do both
          </Button>
        </Row>
      )}
      <TaskProblem task={task} />
      {task.busy ? <Notice>Writing to the sheet…</Notice> : <Enlisted />}
    </>
  );
}

export function Enlisted() {
  const { joined, written, saved } = done.value;
  return joined || written ? (
    <Notice>
      <Row middle>
        <p class="grow">{[joined, written, saved].filter(Boolean).join(' ')}</p>
        {joined && <Button onClick={() => page.go('Battle')}>Go to the battle</Button>}
      </Row>
    </Notice>
  ) : null;
}
