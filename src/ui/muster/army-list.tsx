import { useEffect, useMemo, useState } from 'preact/hooks';
import type { InputOf, OutputOf } from '../../app/api';
import type { Unit } from '../../core/battle';
import type { EditionName } from '../../core/creature';
import { NO_DICE } from '../../core/dice/dice';
import { isProblem } from '../../core/problem';
import { counted, listed } from '../../core/words';
import { EDITION_NAMES, editionOf, FIRST_EDITION } from '../../engine/edition';
import { step } from '../../engine/step';
import { dispatch } from '../battle/dispatch';
import { makeBattle } from '../battle/file';
import { askWhenSaved, makeOnce } from '../battle/queue';
import { battle, view } from '../battle/store';
import { uiOf } from '../edition-ui';
import { Chips, SelectField } from '../kit/fields';
import { Button, Hint, Notice, Row } from '../kit/parts';
import { TaskProblem, useTask } from '../kit/task';
import { page } from '../page';
import { ask } from '../server';
import { Armies } from './armies';
import { pick } from './picked';

type List = NonNullable<OutputOf<'readArmyList'>['list']>;

const MOST_PROBLEMS = 10;

const recruitsOf = ({ rows }: List): Unit[] =>
  rows.flatMap((row) => (isProblem(row) ? [] : row.recruits));
const badRowsOf = ({ rows }: List) => rows.flatMap((row) => (isProblem(row) ? row : []));

/** Previews a list in the sheet, and makes a battle of it or adds it to one. */
export function ArmyList() {
  const task = useTask();
  // Null in a file with no list.
  const [list, setList] = useState<List | null>();
  const [chosen, choose] = useState<EditionName>();
  const rules = chosen ?? list?.rules ?? battle.value?.rules ?? FIRST_EDITION;
  const read = async (input: InputOf<'readArmyList'> = {}) => {
    const wanted = { tab: list?.tab, rules: chosen, likely: battle.value?.rules, ...input };
    const reply = await task.run(askWhenSaved('readArmyList', wanted));
    if (reply) setList(reply.list);
    return reply?.list;
  };
  useEffect(() => void read(), []);

  const field = async (shown: List, adding: boolean) => {
    // The list may have been edited since, and a row that has gone bad must be seen first.
    const now = await read({
      rules: shown.rules,
      battle: adding ? view.value?.sheetId : undefined,
    });
    const known = new Set(badRowsOf(shown).map(({ problem }) => problem));
    if (!now || badRowsOf(now).some(({ problem }) => !known.has(problem))) return;
    const command = { kind: 'join', units: recruitsOf(now) } as const;
    const title = now.tabs.find(({ id }) => id === now.tab)?.name ?? '';
    const name = title.replace(/\s*\b(army )?list\b.*/i, '') || 'Battle';
    const request = { name, rules: now.rules, commands: [command] };
    if (adding ? dispatch(command) : await task.run(makeBattle('createBattle', request))) {
      pick([]);
      page.go('Battle');
    }
  };
  const start = async () => {
    const rows = uiOf(rules).exampleList.map((row) => [...row]);
    const made = await task.run(makeOnce('newArmyList', { rows }));
    if (made) await read({ tab: made.tab, likely: rules });
  };

  return (
    <section class="card stack" aria-label="Army list">
      {list && (
        <Row>
          <SelectField
            label="Army list"
            value={String(list.tab)}
            options={list.tabs.map(({ id, name }) => ({ value: String(id), label: name }))}
            onChange={(tab) => read({ tab: Number(tab) })}
          />
          <Button disabled={task.busy} onClick={() => read()}>
            Read again
          </Button>
        </Row>
      )}
      {list === undefined && task.busy && <Hint>Reading the list…</Hint>}
      {list === null && (
        <p>No tab has the headers Side, Creature and Members. Start one from our examples.</p>
      )}
      {list !== undefined && (
        <Chips
          label="Rules"
          value={rules}
          options={EDITION_NAMES}
          onChange={(edition) => {
            choose(edition);
            if (list) void read({ rules: edition });
          }}
        />
      )}
      <TaskProblem task={task} />
      {list && <Preview list={list} busy={task.busy} onField={(adding) => field(list, adding)} />}
      <Row wrap>
        <Button look={list === null ? 'primary' : 'quiet'} disabled={task.busy} onClick={start}>
          New army list
        </Button>
        {(!list || task.problem) && (
          <Button look="quiet" disabled={task.busy} onClick={() => read({ tab: undefined })}>
            Look again
          </Button>
        )}
      </Row>
    </section>
  );
}

function Preview(props: {
  readonly list: List;
  readonly busy: boolean;
  readonly onField: (adding: boolean) => void;
}) {
  const { list, busy, onField } = props;
  const bad = badRowsOf(list);
  const joined = useMemo(() => {
    const units = recruitsOf(list);
    return units.length === 0
      ? { problem: 'No row makes a unit yet.' }
      : step(editionOf(list).newBattle(0), { kind: 'join', units }, NO_DICE);
  }, [list]);
  return (
    <>
      {bad.length > 0 && (
        <Notice tone="warning">
          <b>{counted(bad.length, 'row')} will be left out.</b>
          {bad.slice(0, MOST_PROBLEMS).map(({ row, problem, cell = `A${row}` }) => (
            <Row key={row} middle>
              <p class="grow">
                Row {row}: {problem}
              </p>
              <Button
                label={`Go to ${cell}`}
                onClick={() => ask('showCell', { sheetId: list.tab, cell })}
              >
                {cell}
              </Button>
            </Row>
          ))}
          {bad.length > MOST_PROBLEMS && (
            <p>Also rows {listed(bad.slice(MOST_PROBLEMS).map(({ row }) => String(row)))}.</p>
          )}
        </Notice>
      )}
      {list.unread.length > 0 && <Hint>Columns that are not read: {listed(list.unread)}.</Hint>}
      {isProblem(joined) ? (
        <Notice tone="warning">{joined.problem}</Notice>
      ) : (
        <>
          <Button look="primary" disabled={busy} onClick={() => onField(false)}>
            Start a battle from this list
          </Button>
          {battle.value?.rules === list.rules && (
            <Button disabled={busy} onClick={() => onField(true)}>
              Add to this battle
            </Button>
          )}
          <Armies battle={joined.battle} />
        </>
      )}
    </>
  );
}
