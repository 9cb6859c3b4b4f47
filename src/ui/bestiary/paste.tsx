import { useState } from 'preact/hooks';
import type { Pasted } from '../../app/bestiary/paste';
import { listed } from '../../core/words';
import { TextArea } from '../kit/fields';
import { Button, Form, Notice, Row } from '../kit/parts';
import { TaskProblem, useTask } from '../kit/task';
import { ask } from '../server';
import { RowNotes } from './notes';
import { reloadBestiary } from './store';

export function PasteStatBlock({ tab }: { readonly tab: number | undefined }) {
  const task = useTask();
  const [text, setText] = useState('');
  const [pasted, setPasted] = useState<Pasted | null>(null);
  const add = async () => {
    const reply = await task.run(ask('pasteStatBlock', { text, tab }));
    setPasted(reply);
    if (!reply) return;
    setText('');
    void reloadBestiary();
  };
  return (
    <Form label="Paste a stat block" onSubmit={add}>
      <TextArea
        label="Stat block"
        placeholder="One whole stat block, from its name down: 3.5e, Pathfinder or 5e."
        value={text}
        onChange={setText}
      />
      <Row>
        <Button disabled={task.busy}>
          {tab === undefined ? 'Start a bestiary with it' : 'Add to the bestiary'}
        </Button>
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
