import { useEffect, useState } from 'preact/hooks';
import type { Columns } from '../../app/bestiary/check';
import { counted } from '../../core/words';
import { SelectField } from '../kit/fields';
import { Button, Form, Hint, Notice, Row } from '../kit/parts';
import { TaskProblem, useTask } from '../kit/task';
import { ask } from '../server';
import { relist } from './store';

/** Stands for a column that is read as something that the list does not offer. */
const AS_FOUND = 'As found';

export function MatchColumns({
  tab,
  isNeeded,
}: {
  readonly tab: number;
  readonly isNeeded: boolean;
}) {
  const task = useTask();
  const [described, setDescribed] = useState<Columns | null>(null);
  const [changes, setChanges] = useState<ReadonlyMap<string, string>>(new Map());
  const [outcome, setOutcome] = useState('');
  const open = async () => {
    setChanges(new Map());
    setOutcome('');
    setDescribed(await task.run(ask('describeColumns', { tab })));
  };
  const save = async (match: [string, string][] | null) => {
    const listing = await task.run(relist(ask('matchColumns', { tab, match })));
    const shelf = listing?.shelves.find((each) => each.tab === tab);
    if (!shelf || shelf.problem) return match ? undefined : open();
    setDescribed(null);
    setOutcome(`Saved. ${counted(shelf.listed.length, 'creature')} can be searched.`);
  };
  useEffect(() => {
    if (isNeeded) void open();
  }, [isNeeded]);
  if (!described) {
    return (
      <>
        <Row>
          <Button disabled={task.busy} onClick={open}>
            Match columns
          </Button>
        </Row>
        <TaskProblem task={task} />
        {outcome && <Notice>{outcome}</Notice>}
      </>
    );
  }
  return (
    <Form
      label="Match columns"
      onSubmit={() => save([...changes].filter(([, ours]) => ours !== AS_FOUND))}
    >
      <h3>What each column holds</h3>
      <Hint>
        {described.columns.length > 0
          ? 'Match Name and at least HP or AC. The sidebar remembers this; formulas go by the headers.'
          : 'This tab has no headers. Add a row that names each column.'}
      </Hint>
      {described.columns.map(({ header, example, readAs }) => (
        <SelectField
          key={header}
          label={example ? `${header}, such as ${example}` : header}
          value={changes.get(header) ?? readAs ?? AS_FOUND}
          options={[
            { value: '', label: 'Not used' },
            ...(readAs && described.choices.includes(readAs)
              ? []
              : readAs === ''
                ? []
                : [readAs ?? AS_FOUND]),
            ...described.choices,
          ]}
          onChange={(ours) => setChanges(new Map([...changes, [header, ours]]))}
        />
      ))}
      <TaskProblem task={task} />
      <Row wrap>
        <Button look="primary" disabled={task.busy}>
          Save
        </Button>
        <Button look="quiet" disabled={task.busy} onClick={() => save(null)}>
          Forget matches
        </Button>
        <Button look="quiet" onClick={() => setDescribed(null)}>
          Cancel
        </Button>
      </Row>
    </Form>
  );
}
