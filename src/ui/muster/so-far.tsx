import { useState } from 'preact/hooks';
import type { Battle } from '../../core/battle';
import { makeOnce } from '../battle/queue';
import { lines, view } from '../battle/store';
import { canUndo, undo } from '../battle/submit';
import { reloadBestiary } from '../bestiary';
import { Button, Notice, Row } from '../kit/parts';
import { TaskProblem, useTask } from '../kit/task';
import { Armies } from './armies';
import { forgetMuster } from './enlist';

/** The armies of the open battle, with Undo and a way to write them out. */
export function SoFar({ battle }: { readonly battle: Battle }) {
  const task = useTask();
  const [written, setWritten] = useState('');
  const write = async (fresh: boolean) => {
    const sheetId = view.value?.sheetId ?? 0;
    const made = await task.run(makeOnce('writeArmyList', { sheetId, fresh }));
    setWritten(made?.name ?? '');
    if (made) void reloadBestiary();
  };
  const last = lines.value.filter(({ undone }) => !undone).at(-1);
  if (battle.units.length === 0) return null;
  return (
    <section class="card stack" aria-label="Armies so far">
      <Row middle>
        <h3 class="grow">Armies so far</h3>
        <Button
          look="quiet"
          shortcut="Z"
          title={last?.story.line}
          disabled={!canUndo.value}
          onClick={() => {
            forgetMuster();
            undo();
          }}
        >
          Undo
        </Button>
      </Row>
      <Armies battle={battle} />
      <Row wrap>
        <Button look="quiet" disabled={task.busy} onClick={() => write(false)}>
          Write out as a list
        </Button>
        {battle.round > 0 && (
          <Button look="quiet" disabled={task.busy} onClick={() => write(true)}>
            Write out as it began
          </Button>
        )}
      </Row>
      <TaskProblem task={task} />
      {written && !task.busy && <Notice>Wrote the tab {written}.</Notice>}
    </section>
  );
}
