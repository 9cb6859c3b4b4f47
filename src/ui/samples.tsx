import { EDITIONS, type Edition } from '../core/creature';
import { makeBattle } from './battle/file';
import { reloadBestiary } from './bestiary';
import { Button, Hint, Stack } from './kit/parts';
import { TaskProblem, useTask } from './kit/task';
import { page } from './page';

/** One click to a starter bestiary and a battle that is ready to roll. */
export function Samples() {
  const task = useTask();
  const make = async (rules: Edition) => {
    if (!(await task.run(makeBattle('makeSample', { rules })))) return;
    page.go('Battle');
    void reloadBestiary();
  };
  return (
    <Stack>
      {EDITIONS.map((rules) => (
        <Button key={rules} look="primary" disabled={task.busy} onClick={() => make(rules)}>
          Start a {rules} sample battle
        </Button>
      ))}
      {task.busy && <Hint>Adding the tabs…</Hint>}
      <TaskProblem task={task} />
    </Stack>
  );
}
