import { useState } from 'preact/hooks';
import type { OutputOf } from '../../app/api';
import type { Creature } from '../../core/creature';
import { Button, Row } from '../kit/parts';
import { TaskProblem, useTask } from '../kit/task';
import { ask } from '../server';
import { RowNotes } from './notes';
import { hasBestiary, selections } from './store';

export function SelectedRows(props: { readonly onPick: (creatures: readonly Creature[]) => void }) {
  const task = useTask();
  const [selected, setSelected] = useState<OutputOf<'readSelection'> | null>(null);
  const read = async () => {
    const reply = await task.run(ask('readSelection', {}));
    setSelected(reply);
    if (!reply) return;
    selections.value++;
    props.onPick(reply.entries.map(({ creature }) => creature));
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
      {selected && <RowNotes {...selected} />}
    </>
  );
}
