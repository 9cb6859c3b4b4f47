import { useState } from 'preact/hooks';
import type { Edition } from '../../core/creature';
import { counted, listed } from '../../core/words';
import type { AnyBattle } from '../../engine/rules';
import { showBattle } from '../battle/file';
import { issue } from '../battle/issue';
import { askWhenSaved } from '../battle/queue';
import { battle } from '../battle/store';
import type { Mustered } from '../edition';
import { Button, Form, Notice, Row } from '../kit/parts';
import { TaskProblem, useTask } from '../kit/task';
import { page } from '../page';
import { ask } from '../server';

/** Sends recruits to the battle, their stat blocks to the sheet, or both. */
export function Enlist(props: {
  readonly rules: Edition;
  readonly mustered: readonly Mustered<AnyBattle>[];
}) {
  const { rules, mustered } = props;
  const task = useTask();
  const [done, setDone] = useState({ joined: '', written: '' });
  const units = mustered.map(({ unit }) => unit);
  const blocks = mustered.flatMap(({ block }) => block ?? []);
  const underway = battle.value?.rules === rules;

  const join = async () => {
    const command = { kind: 'join', units } as const;
    if (underway) return issue(command);
    const name = 'Battle';
    const created = await task.run(
      askWhenSaved('createBattle', { name, rules, commands: [command] }),
    );
    if (created) showBattle(created);
    return created !== null;
  };
  const send = async (joining: boolean, writing: boolean) => {
    setDone({ joined: '', written: '' });
    if (joining && !(await join())) return;
    const joined = joining ? `${listed(units.map(({ name }) => name))} joined the battle.` : '';
    setDone({ joined, written: '' });
    if (writing && (await task.run(ask('writeStatBlocks', { blocks }))) !== null) {
      setDone({ joined, written: `Wrote ${counted(blocks.length, 'stat block')}.` });
    }
  };

  const unwritable = task.busy || blocks.length === 0;
  return (
    <Form label="Muster" onSubmit={() => send(true, false)}>
      <Button look="primary" disabled={task.busy}>
        {underway ? 'Add to battle' : `Add to a new ${rules} battle`}
      </Button>
      <Row>
        <Button grow disabled={unwritable} onClick={() => send(false, true)}>
          {blocks.length > 1 ? 'Write stat blocks' : 'Write stat block'}
        </Button>
        <Button disabled={unwritable} onClick={() => send(true, true)}>
          Do both
        </Button>
      </Row>
      <TaskProblem task={task} />
      {task.busy && <Notice>Writing to the sheet…</Notice>}
      {!task.busy && (done.joined || done.written) && (
        <Notice>
          <p>{`${done.joined} ${done.written}`.trim()}</p>
          {done.joined && <Button onClick={() => page.go('Battle')}>Go to the battle</Button>}
        </Notice>
      )}
    </Form>
  );
}
