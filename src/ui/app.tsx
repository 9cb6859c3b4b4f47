import { useEffect } from 'preact/hooks';
import { isProblem } from '../core/problem';
import { BattleView } from './battle/battle-view';
import { Dock } from './battle/dock';
import { battles, openFile } from './battle/file';
import { Log } from './battle/log';
import { ProblemNotice } from './battle/problem-notice';
import { battle, view } from './battle/store';
import { Tracker } from './battle/tracker';
import { ForecastView } from './forecast';
import { Header } from './header';
import { Button, classes, Notice } from './kit/parts';
import { useTask, Working } from './kit/task';
import { BattleMap } from './map';
import { MusterView } from './muster/muster-view';
import { page } from './page';
import { ReportView } from './report/report-view';
import { SetupView } from './setup/setup-view';
import { Welcome } from './welcome';
import './app.css';

/** One app: narrow in the sidebar, and wide in the dialog with the map beside it. */
export function App({ wide, sheetId }: { readonly wide: boolean; readonly sheetId?: number }) {
  const current = page.current.value;
  return (
    <div class={classes('app', wide && 'wide')}>
      {wide && (
        <section class="map-pane" aria-label="Battle map">
          <BattleMap key={view.value?.sheetId} />
        </section>
      )}
      <div class="panel">
        <Header wide={wide} />
        <main key={current} class="page stack">
          <h2 class="unseen">{current}</h2>
          <Working />
          {battles.value ? <Page /> : <Opening sheetId={sheetId} />}
        </main>
        <Dock withResult={current === 'Battle'} />
      </div>
    </div>
  );
}

function Opening({ sheetId }: { readonly sheetId?: number }) {
  const task = useTask();
  const open = () => void task.run(openFile(sheetId));
  useEffect(open, []);
  if (!task.problem) return <Notice>Reading the spreadsheet…</Notice>;
  return (
    <Notice tone="error">
      <p>{task.problem.problem}</p>
      <Button onClick={open}>Try again</Button>
    </Notice>
  );
}

function Page() {
  const [current, shown, now] = [page.current.value, view.value, battle.value];
  if (current === 'Muster') return <MusterView />;
  if (current === 'Setup') return <SetupView key={shown?.sheetId} />;
  if (!shown) return <Welcome />;
  if (!now) {
    return isProblem(shown.battle) && <ProblemNotice problem={shown.battle} tone="error" />;
  }
  if (current === 'Forecast') return <ForecastView key={shown.sheetId} battle={now} />;
  if (current === 'Report' && now.units.length > 0)
    return <ReportView key={shown.sheetId} battle={now} view={shown} />;
  if (shown.readOnly) {
    return (
      <>
        <Notice tone="warning">A newer Regiments saved this battle. Update to play it.</Notice>
        <Tracker battle={now} />
        <Log />
      </>
    );
  }
  return (
    <>
      {shown.warnings.map((warning) => (
        <ProblemNotice key={warning.problem} problem={warning} tone="warning" />
      ))}
      <BattleView key={shown.sheetId} battle={now} />
    </>
  );
}
