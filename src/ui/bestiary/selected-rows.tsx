import { useState } from 'preact/hooks';
import type { Creature } from '../../core/creature';
import { Button, Row } from '../kit/parts';
import { TaskProblem, useTask } from '../kit/task';
import { ask } from '../server';
import { PickNotes } from './notes';
import { addPicks } from './picks';
import { hasBestiary, selections } from './store';

export function SelectedRows(props: { readonly onPick: (creatures: readonly Creature[]) => void }) {
  const task = useTask();
  const [selected, setSelected] = useState<readonly Creature[]>([]);
  const read = async () => {
    const reply = await task.run(ask('readSelection', {}));
    if (!reply) return;
    const creatures = reply.entries.map(({ creature }) => creature);
    addPicks(reply.tab, reply.entries);
    setSelected(creatures);
    selections.value++;
    props.onPick(creatures);
  };
  if (!hasBestiary.value) return null;
  return (
    <>
      <Row>
        <Button look="quiet" disabled={task.busy} onClick={read}>
          Use the rows selected in the sheet
        </Button>
      </Row>
      <TaskProblem task={task} />
      <PickNotes creatures={selected} />
    </>
  );
}
