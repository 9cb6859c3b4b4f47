import type { Entry } from '../../bestiary/read';
import { counted } from '../../core/words';
import { Disclosure } from '../kit/parts';
import { TaskProblem, useTask } from '../kit/task';
import { ask } from '../server';

/** Goes to a cell of the bestiary. */
export function CellLink(props: {
  readonly tab: number;
  readonly cell: string;
  readonly text: string;
}) {
  const task = useTask();
  const show = () => task.run(ask('showCell', { sheetId: props.tab, cell: props.cell }));
  return (
    <>
      <button type="button" class="cell-link" title={`Go to ${props.cell}`} onClick={show}>
        {props.text}
      </button>
      <TaskProblem task={task} />
    </>
  );
}

/** What was assumed or unreadable in the rows just picked. The muster asks for what is missing. */
export function RowNotes({
  tab,
  entries,
}: {
  readonly tab: number;
  readonly entries: readonly Entry[];
}) {
  const notes = entries.flatMap(({ creature, notes }) =>
    notes
      .filter(({ kind }) => kind !== 'missing')
      .map(({ text, cell }) => ({
        cell,
        text: entries.length > 1 ? `${creature.name}, ${text}` : text,
      })),
  );
  if (notes.length === 0) return null;
  return (
    <Disclosure
      summary={`${counted(notes.length, 'note')} from the bestiary`}
      open={notes.length <= 2}
    >
      <ul class="plain-list findings">
        {notes.map((note) => (
          <li key={note.cell + note.text}>
            {note.text} <CellLink tab={tab} cell={note.cell} text={note.cell} />
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}
