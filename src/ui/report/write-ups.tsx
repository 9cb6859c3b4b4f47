import { useState } from 'preact/hooks';
import type { Printout } from '../../app/sheets/printout';
import { type Battle, sidesOf } from '../../core/battle';
import { counted, grouped } from '../../core/words';
import type { SideReport } from '../../engine/report';
import { makeOnce } from '../battle/queue';
import { pageOf } from '../edition-page';
import { NumberField, SelectField } from '../kit/fields';
import { Button, Form, Hint, Notice, Row, Stack } from '../kit/parts';
import { TaskProblem, useTask } from '../kit/task';
import { cardsTab, unitsWithCards } from './cards';
import { experienceIn, partyLevelOf, shareOf } from './experience';
import { reportTab } from './report-tab';

interface Props {
  readonly battle: Battle;
  /** The battle's. */
  readonly name: string;
}

const TOP_LEVEL = 40;

/** Writes a tab, and says which. */
function usePrinter() {
  const task = useTask();
  const [written, setWritten] = useState<string>();
  return {
    busy: task.busy,
    async print(printout: Printout) {
      setWritten(undefined);
      setWritten((await task.run(makeOnce('writePrintout', printout)))?.tab);
    },
    outcome: written ? <Notice>Written to the tab {written}.</Notice> : <TaskProblem task={task} />,
  };
}

export function Awards({ battle, name, sides }: Props & { readonly sides: readonly SideReport[] }) {
  const { busy, print, outcome } = usePrinter();
  const [typed, setTyped] = useState<number>();
  const usual = partyLevelOf(battle);
  const experience = experienceIn(battle, sides, Math.max(1, Math.round(typed ?? usual)));
  return (
    <Form label="Experience" onSubmit={() => print(reportTab(name, battle, sides, experience))}>
      <h3>Experience</h3>
      <ul class="awards">
        {experience.awards.map((award) => (
          <li key={award.side}>
            {award.side}: <b>{grouped(award.total)} XP</b>
            {award.pcs > 1 &&
              `, or ${grouped(shareOf(award))} for each of ${counted(award.pcs, 'PC')}`}
          </li>
        ))}
      </ul>
      <Hint>{experience.method}</Hint>
      <Row>
        {pageOf(battle).reckoning.goesByLevel && (
          <NumberField
            label="Party level"
            narrow
            value={typed}
            placeholder={`${usual}`}
            min={1}
            max={TOP_LEVEL}
            onChange={setTyped}
          />
        )}
        <Button grow disabled={busy}>
          Write the report to a tab
        </Button>
      </Row>
      {outcome}
    </Form>
  );
}

export function Cards({ battle, name }: Props) {
  const { busy, print, outcome } = usePrinter();
  const [chosen, setChosen] = useState('');
  const sides = sidesOf(battle).filter((side) => unitsWithCards(battle, side).length > 0);
  const side = sides.includes(chosen) ? chosen : sides[0];
  if (side === undefined) return null;
  return (
    <Stack>
      <h3>Cards to print</h3>
      <Row>
        <SelectField label="Side" value={side} options={sides} onChange={setChosen} />
        <Button disabled={busy} onClick={() => print(cardsTab(name, battle, side))}>
          Cards for this side
        </Button>
      </Row>
      {outcome}
    </Stack>
  );
}
