import type { Shelf } from '../../app/bestiary/listing';
import { EDITION_NAMES } from '../../engine/edition';
import { SelectField } from '../kit/fields';
import { TaskProblem, useTask } from '../kit/task';
import { ask } from '../server';
import { doubtPicks, rereadPicks } from './picks';
import { relist } from './store';

/** Says which edition a tab's rows are, where they do not say so themselves. */
export function EditionSwitch({ shelf: { tab, name, edition } }: { readonly shelf: Shelf }) {
  const task = useTask();
  if (!edition) return null;
  const isChosen = edition.basis === 'chosen';
  const isSigned = !isChosen && edition.basis !== 'none';
  const choose = async (rules: string) => {
    if (!(await task.run(relist(ask('chooseEdition', { tab, edition: rules || undefined })))))
      return;
    doubtPicks();
    await task.run(rereadPicks());
  };
  return (
    <>
      <SelectField
        label={`Edition of ${name}`}
        value={isChosen ? edition.name : ''}
        options={[
          { value: '', label: isSigned ? `Go by its cells (${edition.name})` : 'Go by its cells' },
          ...EDITION_NAMES,
        ]}
        hint={isChosen ? 'For formulas to agree, add an Edition column.' : undefined}
        disabled={task.busy}
        onChange={choose}
      />
      <TaskProblem task={task} />
    </>
  );
}
