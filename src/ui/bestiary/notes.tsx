import type { Entry } from '../../bestiary/read';
import type { Creature } from '../../core/creature';
import { counted } from '../../core/words';
import { Disclosure } from '../kit/parts';
import { TaskProblem, useTask } from '../kit/task';
import { ask } from '../server';
import { EditionSwitch } from './edition-switch';
import { pickOf } from './picks';
import { listing } from './store';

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

/** The notes on picked creatures as their rows now stand, and a way to put a guessed edition right. */
export function PickNotes({ creatures }: { readonly creatures: readonly Creature[] }) {
  const picks = creatures.flatMap((creature) => pickOf(creature) ?? []);
  const [first] = picks;
  if (!first) return null;
  const entries = picks.map(({ entry }) => entry);
  const shelf = listing.value?.shelves.find(({ tab }) => tab === first.tab);
  const isGuessed = entries.some(({ notes }) =>
    notes.some(({ text }) => text.startsWith('Edition:')),
  );
  return (
    <>
      <RowNotes tab={first.tab} entries={entries} />
      {shelf && (isGuessed || shelf.edition?.basis === 'chosen') && <EditionSwitch shelf={shelf} />}
    </>
  );
}
