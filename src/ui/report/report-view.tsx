import { useState } from 'preact/hooks';
import type { BattleView } from '../../app/battle/view';
import type { Battle } from '../../core/battle';
import { liveriesOf } from '../../core/colours';
import { makeCr } from '../../core/creature';
import { grouped } from '../../core/words';
import { makeReport, reportOf, type Tally } from '../../engine/report';
import { askWhenSaved } from '../battle/queue';
import { CheckField, TextArea } from '../kit/fields';
import { Button, Row, Stack } from '../kit/parts';
import { TaskProblem, useTask } from '../kit/task';
import { NextBattle } from './next-battle';
import { outcomeOf } from './report-tab';
import { Awards, Cards } from './write-ups';
import './report.css';

interface Props {
  readonly battle: Battle;
  readonly view: BattleView;
}

export function ReportView({ battle, view }: Props) {
  const liveryOf = liveriesOf(battle);
  const sides = reportOf(battle);
  return (
    <Stack>
      <h3>{outcomeOf(battle)}</h3>
      <table class="report">
        <thead>
          <tr>
            {['Unit', 'CR', 'Left', 'Lost', 'Dealt'].map((header) => (
              <th key={header} scope="col">
                {header}
              </th>
            ))}
          </tr>
        </thead>
        {sides.map((side) => {
          const { ink, wash, mark } = liveryOf(side.name);
          return (
            <tbody key={side.name}>
              <tr class="report-side" style={{ color: ink, background: wash }}>
                <Figures tally={{ ...side, name: `${mark} ${side.name}` }} cr={null} />
              </tr>
              {side.units.map((unit) => (
                <tr key={unit.id}>
                  <Figures tally={unit} cr={unit.cr} />
                </tr>
              ))}
            </tbody>
          );
        })}
      </table>
      <LogText battle={battle} view={view} />
      <Awards battle={battle} name={view.name} sides={sides} />
      <Cards battle={battle} name={view.name} />
      <NextBattle key={view.sheetId} battle={battle} view={view} />
    </Stack>
  );
}

const Figures = ({ tally, cr }: { readonly tally: Tally; readonly cr: number | null }) => (
  <>
    <th scope="row">{tally.name}</th>
    <td>{cr === null ? '' : makeCr(cr)}</td>
    <td>{grouped(tally.survivors)}</td>
    <td>{grouped(tally.losses)}</td>
    <td>{grouped(tally.dealt)}</td>
  </>
);

function LogText({ battle, view }: Props) {
  const task = useTask();
  const [dice, setDice] = useState(false);
  const [text, setText] = useState<string | null>(null);
  const read = async () => {
    const log = await task.run(askWhenSaved('readLog', { sheetId: view.sheetId, dice }));
    if (log) setText(`${log.text}\n\n${makeReport(reportOf(battle))}`);
  };
  return (
    <Stack>
      <Row middle>
        <Button grow disabled={task.busy} onClick={read}>
          Log as text
        </Button>
        <CheckField label="With the dice" value={dice} onChange={setDice} />
      </Row>
      <TaskProblem task={task} />
      {text !== null && <TextArea label="Click, then copy" value={text} rows={10} />}
    </Stack>
  );
}
