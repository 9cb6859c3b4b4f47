import { useEffect, useState } from 'preact/hooks';
import { SelectField } from '../kit/fields';
import { Disclosure, Hint, Notice, Stack } from '../kit/parts';
import { TaskProblem, useTask } from '../kit/task';
import { ask } from '../server';
import { CheckBestiary } from './check';
import { EditionSwitch } from './edition-switch';
import { MatchColumns } from './match-columns';
import { PasteStatBlock } from './paste';
import { SpellsTabLink } from './spells-tab';
import { listing, refreshBestiary, relist } from './store';

export function BestiaryView() {
  const task = useTask();
  const [preferred, setPreferred] = useState<string>();
  useEffect(refreshBestiary, []);
  if (!listing.value) return <Hint>The bestiary has not been read yet.</Hint>;
  const { tabs, chosen, shelves } = listing.value;
  const shelf = shelves.find(({ tab }) => `${tab}` === preferred) ?? shelves[0];
  const found = chosen === null ? ` (${shelves.map(({ name }) => name).join(', ') || 'none'})` : '';
  return (
    <Stack>
      <SelectField
        label="Bestiary tab"
        value={`${chosen ?? ''}`}
        options={[
          { value: '', label: `Every one found${found}` },
          ...tabs.map(({ id, name }) => ({ value: `${id}`, label: name })),
        ]}
        hint={shelf ? undefined : 'If yours was not found, choose its tab and match its columns.'}
        onChange={(id) =>
          task.run(relist(ask('chooseBestiary', { tab: id ? Number(id) : undefined })))
        }
      />
      {task.busy && <Hint>Reading the tab…</Hint>}
      <TaskProblem task={task} />
      {shelf && shelves.length > 1 && (
        <SelectField
          label="Check or match"
          value={`${shelf.tab}`}
          options={shelves.map(({ tab, name }) => ({ value: `${tab}`, label: name }))}
          onChange={setPreferred}
        />
      )}
      {shelf?.problem && <Notice tone="warning">{shelf.problem}</Notice>}
      {shelf && <EditionSwitch shelf={shelf} />}
      {shelf && !shelf.problem && <CheckBestiary key={shelf.tab} tab={shelf.tab} />}
      {shelf && (
        <MatchColumns
          key={`match ${shelf.tab}`}
          tab={shelf.tab}
          isNeeded={Boolean(shelf.problem)}
        />
      )}
      <Disclosure summary="Paste a stat block">
        <PasteStatBlock shelves={shelves.filter(({ problem }) => !problem)} />
      </Disclosure>
      <SpellsTabLink />
    </Stack>
  );
}
