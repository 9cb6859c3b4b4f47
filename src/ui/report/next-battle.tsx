import { useEffect, useRef, useState } from 'preact/hooks';
import type { InputOf } from '../../app/api';
import type { BattleView } from '../../app/battle/view';
import { type Battle, isSameSide, sidesOf, type Unit } from '../../core/battle';
import { counted, grouped } from '../../core/words';
import { editionOf, standingOf } from '../../engine/edition';
import { marchingOn, sequelName } from '../../engine/sequel';
import { makeBattle } from '../battle/file';
import { CheckField, NumberField, TextField } from '../kit/fields';
import { Button, Form, Hint, Row } from '../kit/parts';
import { TaskProblem, useTask } from '../kit/task';
import { page } from '../page';

type Terms = Omit<InputOf<'nextBattle'>, 'sheetId'>;

interface Props {
  readonly battle: Battle;
  readonly view: BattleView;
}

export function NextBattle({ battle, view }: Props) {
  const task = useTask();
  const [isAsking, setAsking] = useState(false);
  const section = useRef<HTMLDivElement>(null);
  // The form takes the place of the button that had the focus, and runs on below the fold.
  useEffect(() => {
    if (!isAsking) return;
    section.current?.querySelector('input')?.focus();
    section.current?.scrollIntoView({ block: 'nearest' });
  }, [isAsking]);
  const start = async (terms: Terms) => {
    const next = await task.run(makeBattle('nextBattle', { sheetId: view.sheetId, ...terms }));
    if (next) page.go('Battle');
  };
  return (
    <div ref={section} class="stack">
      <h3>What next</h3>
      {isAsking ? (
        <MarchOn {...{ battle, view, start }} busy={task.busy} cancel={() => setAsking(false)} />
      ) : (
        <>
          <Button disabled={task.busy} onClick={() => start({ mode: 'rematch' })}>
            Rematch with new dice
          </Button>
          <Button disabled={task.busy} onClick={() => setAsking(true)}>
            March on with the survivors
          </Button>
        </>
      )}
      <Hint>
        {task.busy ? 'Adding the tabs…' : 'The next battle opens in a new tab. This one is kept.'}
      </Hint>
      <TaskProblem task={task} />
    </div>
  );
}

function MarchOn(
  props: Props & { readonly busy: boolean; start(terms: Terms): void; cancel(): void },
) {
  const { battle, view, busy, start, cancel } = props;
  const [name, setName] = useState('');
  const [staying, setStaying] = useState<readonly string[]>([]);
  const [rest, setRest] = useState(false);
  const [recover, setRecover] = useState<number>();
  const respite = { rest, recover: Math.max(0, Math.min(100, Math.round(recover ?? 0))) };
  const next = { ...battle, units: marchingOn(battle, respite) };
  const headsIn = (unit: Unit) =>
    standingOf(unit, next).alive + (editionOf(next).heroesIn?.(unit).length ?? 0);
  const armies = sidesOf(battle).map((side) => {
    const units = next.units.filter((unit) => isSameSide(unit.side, side) && !unit.object);
    const heads = units.reduce((sum, unit) => sum + headsIn(unit), 0);
    const strength = `${grouped(heads)} in ${counted(units.length, 'unit')}`;
    const label = `${side}: ${heads > 0 ? strength : 'nobody left'}`;
    return { side, label, able: heads > 0, goes: heads > 0 && !staying.includes(side) };
  });
  const sides = armies.filter(({ goes }) => goes).map(({ side }) => side);
  const submit = () => start({ mode: 'survivors', name: name.trim() || undefined, sides, respite });
  return (
    <Form label="March on" onSubmit={submit}>
      <TextField
        label="Name of the next battle"
        value={name}
        placeholder={sequelName(view.name, 'survivors')}
        onChange={setName}
      />
      <fieldset class="marchers">
        <legend>Who goes</legend>
        {armies.map(({ side, label, able, goes }) => (
          <CheckField
            key={side}
            label={label}
            value={goes}
            disabled={!able}
            onChange={() =>
              setStaying(goes ? [...staying, side] : staying.filter((it) => it !== side))
            }
          />
        ))}
      </fieldset>
      <CheckField
        label="They rest first"
        hint={
          rest
            ? 'Wounds heal, spent uses come back, and effects end.'
            : 'They keep their wounds, spent uses and effects.'
        }
        value={rest}
        onChange={setRest}
      />
      <NumberField
        label="Casualties who recover (%)"
        value={recover}
        placeholder="0"
        min={0}
        max={100}
        onChange={setRecover}
      />
      <Row>
        <Button look="primary" grow disabled={busy || sides.length === 0}>
          March on
        </Button>
        <Button disabled={busy} onClick={cancel}>
          Cancel
        </Button>
      </Row>
    </Form>
  );
}
