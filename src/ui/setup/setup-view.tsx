import { useState } from 'preact/hooks';
import type { EditionName } from '../../core/creature';
import { EDITION_NAMES, FIRST_EDITION } from '../../engine/edition';
import { makeBattle } from '../battle/file';
import { ObjectiveField } from '../battle/objective';
import { battle, view } from '../battle/store';
import { uiOf } from '../edition-ui';
import { SelectField, TextField } from '../kit/fields';
import { Button, Disclosure, Form, Hint, Row, Stack } from '../kit/parts';
import { TaskProblem, useTask } from '../kit/task';
import { page } from '../page';
import { Samples } from '../samples';
import { PlayersTab } from './players-tab';

const TAB_NAME_LENGTH = 80;

export function SetupView() {
  const now = battle.value;
  const Settings = now && uiOf(now.rules).Settings;
  return (
    <Stack>
      {Settings && view.value && (
        <>
          <section class="card stack">
            <h3>{now.rules} rules for this battle</h3>
            <Settings battle={now} />
            <ObjectiveField battle={now} />
          </section>
          <PlayersTab battle={now} view={view.value} />
        </>
      )}
      <NewBattle />
    </Stack>
  );
}

function NewBattle() {
  const task = useTask();
  const [name, setName] = useState('');
  const [rules, setRules] = useState<EditionName>(battle.value?.rules ?? FIRST_EDITION);
  const [opening, setOpening] = useState('');
  const { openings = [] } = uiOf(rules);
  const chosen = openings.find(({ name }) => name === opening) ?? openings[0];
  const create = async () => {
    const request = {
      name: name.trim() || 'Battle',
      rules,
      commands: [...(chosen?.commands ?? [])],
    };
    if (await task.run(makeBattle('createBattle', request))) page.go('Muster');
  };
  return (
    <section class="card stack">
      <h3>New battle</h3>
      <Form label="New battle" onSubmit={create}>
        <Row>
          <TextField
            label="Name"
            value={name}
            placeholder="Battle"
            maxLength={TAB_NAME_LENGTH}
            onChange={setName}
          />
          <SelectField
            label="Rules"
            narrow
            value={rules}
            options={EDITION_NAMES}
            onChange={setRules}
          />
        </Row>
        {openings.map((each) => (
          <div key={each.name}>
            <label class="check">
              <input
                type="radio"
                name="opening"
                checked={each === chosen}
                onChange={() => setOpening(each.name)}
              />
              {each.name}
            </label>
            <Hint>{each.sentence}</Hint>
          </div>
        ))}
        <Button disabled={task.busy}>{task.busy ? 'Adding the tabs…' : 'Create battle'}</Button>
        <TaskProblem task={task} />
      </Form>
      <Disclosure summary="Or a sample">
        <Samples />
      </Disclosure>
    </section>
  );
}
