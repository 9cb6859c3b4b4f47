import { useState } from 'preact/hooks';
import type { Shelf } from '../../app/bestiary/listing';
import type { Pasted } from '../../app/bestiary/paste';
import { listed } from '../../core/words';
import { SelectField, TextArea } from '../kit/fields';
import { Button, Form, Hint, Notice, Row } from '../kit/parts';
import { TaskProblem, useTask } from '../kit/task';
import { ask } from '../server';
import { RowNotes } from './notes';
import { reloadBestiary } from './store';

export function PasteStatBlock({ shelves }: { readonly shelves: readonly Shelf[] }) {
  const task = useTask();
  const [text, setText] = useState('');
  const [chosen, choose] = useState('');
  /** The creatures of a text that has several. */
  const [names, setNames] = useState<readonly string[]>([]);
  const [pasted, setPasted] = useState<Pasted | null>(null);
  const tab = shelves.find((shelf) => `${shelf.tab}` === chosen)?.tab;
  const edit = (typed: string) => {
    setText(typed);
    setNames([]);
  };
  const add = async (which?: number) => {
    setPasted(null);
    const reply = await task.run(ask('pasteStatBlock', { text, tab, which }));
    if (!reply) return;
    if ('names' in reply) return setNames(reply.names);
    setPasted(reply);
    if (which === undefined) edit('');
    void reloadBestiary();
  };
  return (
    <Form label="Paste a stat block" onSubmit={() => add()}>
      <TextArea
        label="Stat block"
        placeholder="A whole stat block, from its name down: 3.5e, Pathfinder or 5e."
        value={text}
        onChange={edit}
      />
      {shelves.length > 1 && (
        <SelectField
          label="Add to"
          value={`${tab ?? ''}`}
          options={[
            { value: '', label: 'The tab of its edition' },
            ...shelves.map((shelf) => ({ value: `${shelf.tab}`, label: shelf.name })),
          ]}
          onChange={choose}
        />
      )}
      {names.length > 0 && (
        <Hint>This holds {names.length} creatures. Add each that you want, and check its row.</Hint>
      )}
      <Row wrap>
        {names.length === 0 && (
          <Button disabled={task.busy}>
            {shelves.length === 0 ? 'Start a bestiary with it' : 'Add to the bestiary'}
          </Button>
        )}
        {names.map((name, which) => (
          <Button key={which} disabled={task.busy} onClick={() => add(which)}>
            Add {name}
          </Button>
        ))}
      </Row>
      <TaskProblem task={task} />
      {pasted && (
        <Notice>
          <p>
            {pasted.entry.creature.name} is in row {pasted.entry.row + 1} of {pasted.tabName}.
            {pasted.added.length > 0 && ` New columns keep the rest: ${listed(pasted.added)}.`}
          </p>
          <RowNotes tab={pasted.tab} entries={[pasted.entry]} />
        </Notice>
      )}
    </Form>
  );
}
