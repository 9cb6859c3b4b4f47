import { counted } from '../../core/words';
import { Button, Hint, Notice, Row } from '../kit/parts';
import { TaskProblem, useTask } from '../kit/task';
import { ask } from '../server';
import { spellsTab } from './spells';
import { relist } from './store';

export function SpellsTabLink() {
  const task = useTask();
  const tab = spellsTab.value;
  return (
    <>
      <Row middle>
        <div class="grow">
          <Hint>
            {tab
              ? `${counted(tab.spells.length, 'spell')} of your own.`
              : "Add spells, or change the SRD's."}
          </Hint>
        </div>
        <Button disabled={task.busy} onClick={() => task.run(relist(ask('openSpells', {})))}>
          Spells tab
        </Button>
      </Row>
      <TaskProblem task={task} />
    </>
  );
}

const MOST_SHOWN = 3;

/** Rows of the Spells tab that are left out. */
export function SpellProblems() {
  const problems = spellsTab.value?.problems ?? [];
  if (problems.length === 0) return null;
  return (
    <Notice tone="warning">
      {problems.slice(0, MOST_SHOWN).map(({ problem }) => (
        <p key={problem}>{problem}</p>
      ))}
      {problems.length > MOST_SHOWN && <p>And {problems.length - MOST_SHOWN} more.</p>}
    </Notice>
  );
}
