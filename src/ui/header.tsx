import { battles, openFile, relistBattles } from './battle/file';
import { atRisk } from './battle/queue';
import { battle, onErrand, trouble, unsaved, view } from './battle/store';
import { Button, classes } from './kit/parts';
import { TaskProblem, useTask } from './kit/task';
import { PAGES, page } from './page';
import { switchTo } from './panels';

export function Header({ wide }: { readonly wide: boolean }) {
  const task = useTask();
  const sheetId = view.value?.sheetId;
  const panel = wide ? 'sidebar' : 'map';
  return (
    <header class="header">
      <h1 class="unseen">Regiments</h1>
      {sheetId !== undefined && (
        <div class="row middle header-bar">
          {atRisk.value && (
            <p class="grow keep-open" role="alert">
              Keep this panel open until it says Saved.
            </p>
          )}
          <select
            hidden={atRisk.value}
            class="grow battle-name"
            aria-label="Open battle"
            value={sheetId}
            disabled={task.busy}
            onFocus={relistBattles}
            onChange={(event) => task.run(openFile(Number(event.currentTarget.value)))}
          >
            {battles.value?.map((summary) => (
              <option key={summary.sheetId} value={summary.sheetId}>
                {summary.name}
              </option>
            ))}
          </select>
          <SaveMark />
          <Button
            look="quiet"
            disabled={task.busy || (!wide && !battle.value)}
            onClick={() => task.run(switchTo(panel, sheetId))}
          >
            {wide ? 'Sidebar' : 'Map'}
          </Button>
        </div>
      )}
      <Working />
      <TaskProblem task={task} />
      <nav class="pages" aria-label="Pages">
        {PAGES.map((name) => (
          <button
            key={name}
            type="button"
            aria-current={name === page.current.value ? 'page' : undefined}
            onClick={() => page.go(name)}
          >
            {name}
          </button>
        ))}
      </nav>
    </header>
  );
}

function SaveMark() {
  const behind = unsaved.value.length > 0;
  const failed = behind && trouble.value !== null;
  const saving = behind ? 'Saving…' : onErrand.value ? 'Working…' : 'Saved';
  return (
    <span class={classes('save-mark hint', failed && 'failed')}>
      {failed ? 'Not saved' : saving}
    </span>
  );
}

/** A bar that moves while Google is at work. */
const Working = () =>
  (onErrand.value || (unsaved.value.length > 0 && !trouble.value)) && <div class="working" />;
