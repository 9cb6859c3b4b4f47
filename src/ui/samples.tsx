import type { EditionName } from '../core/creature';
import { EDITION_NAMES } from '../engine/edition';
import { makeBattle } from './battle/file';
import { reloadBestiary } from './bestiary';
import { Button, Hint, Stack } from './kit/parts';
import { TaskProblem, useTask } from './kit/task';
import { page } from './page';

/** One click to a starter bestiary and a battle that is ready to roll. */
export function Samples() {
  const task = useTask();
  const make = async (rules: EditionName) => {
    if (!(await task.run(makeBattle('makeSample', { rules })))) return;
    page.go('Battle');
    void reloadBestiary();
  };
  return (
    <Stack>
      {EDITION_NAMES.map((rules) => (
        <Button key={rules} look="primary" disabled={task.busy} onClick={() => make(rules)}>
          Start a {rules} sample battle
        </Button>
      ))}
      {task.busy && <Hint>Adding the tabs…</Hint>}
      <TaskProblem task={task} />
    </Stack>
  );
}
