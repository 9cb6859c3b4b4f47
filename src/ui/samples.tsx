import type { EditionName } from '../core/creature';
import { EDITION_NAMES, editionOf } from '../engine/edition';
import { makeBattle } from './battle/file';
import { reloadBestiary } from './bestiary';
import { Button, Hint, Stack } from './kit/parts';
import { TaskProblem, useTask } from './kit/task';
import { page } from './page';
import { switchTo } from './panels';

/** One click to a starter bestiary and a battle that is ready to roll. */
export function Samples() {
  const task = useTask();
  const make = async (rules: EditionName, onField?: boolean) => {
    const made = await task.run(makeBattle('makeSample', { rules, onField }));
    if (!made) return;
    page.go('Battle');
    void reloadBestiary();
    if (onField) await task.run(switchTo('map', made.sheetId));
  };
  return (
    <Stack>
      {EDITION_NAMES.map((rules) => (
        <Button key={rules} look="primary" disabled={task.busy} onClick={() => make(rules)}>
          Start a {rules} sample battle
        </Button>
      ))}
      {EDITION_NAMES.map((rules) => {
        const { sample } = editionOf({ rules }).map;
        return (
          sample && (
            <Button key={sample} disabled={task.busy} onClick={() => make(rules, true)}>
              Start a {rules} {sample} on the map
            </Button>
          )
        );
      })}
      {task.busy && <Hint>Adding the tabs…</Hint>}
      <TaskProblem task={task} />
    </Stack>
  );
}
