import { useState } from 'preact/hooks';
import type { Battle, MapSize } from '../../core/battle';
import { MAX_MAP_SIDE } from '../../core/limits';
import type { Command } from '../../engine/command';
import { boardOf, mapRulesOf } from '../../engine/edition';
import { MIN_MAP_SIDE } from '../../map/command';
import { suggestedMap } from '../../map/deploy';
import { dispatch } from '../battle/dispatch';
import { showBattle } from '../battle/file';
import { askWhenSaved } from '../battle/queue';
import { view } from '../battle/store';
import { uiOf } from '../edition-ui';
import { CheckField, NumberField } from '../kit/fields';
import { Button, Form, Hint, Row } from '../kit/parts';
import { TaskProblem, useTask } from '../kit/task';
import { showHere } from '../players/windows';

function SizeForm(props: { battle: Battle; verb: string; onDone?: () => void }) {
  const { battle, verb } = props;
  const [typed, setTyped] = useState<Partial<MapSize>>({});
  const usual = battle.map ?? suggestedMap(boardOf(battle));
  const { width = usual.width, height = usual.height } = typed;
  const bounds = { min: MIN_MAP_SIDE, max: MAX_MAP_SIDE, required: true };
  const {
    feet,
    grid: { cells },
  } = mapRulesOf(battle);
  const submit = () => dispatch({ kind: 'setMap', width, height }) && props.onDone?.();
  return (
    <Form label={verb} onSubmit={submit}>
      <Row>
        <NumberField
          label={`Width (${cells})`}
          {...bounds}
          value={width}
          onChange={(size) => setTyped({ width: size, height })}
        />
        <NumberField
          label={`Height (${cells})`}
          {...bounds}
          value={height}
          onChange={(size) => setTyped({ width, height: size })}
        />
      </Row>
      <Hint>
        {width * feet} ft by {height * feet} ft
      </Hint>
      <Button look={battle.map ? undefined : 'primary'}>{verb}</Button>
    </Form>
  );
}

export const NoMap = ({ battle }: { readonly battle: Battle }) => (
  <div class="map-empty">
    <div class="card stack">
      <h2>Put this battle on a map</h2>
      <p>
        {uiOf(battle.rules).map.promise} The armies deploy by themselves, and every figure can still
        be overruled.
      </p>
      <SizeForm battle={battle} verb="Make the map" />
    </div>
  </div>
);

function PlayersMap() {
  const [task, shown] = [useTask(), view.value];
  if (!shown) return null;
  const turn = async (on: boolean) => {
    const changed = await task.run(askWhenSaved('setMapTab', { sheetId: shown.sheetId, on }));
    if (changed) showBattle(changed);
  };
  return (
    <>
      <CheckField
        label="Paint a map tab for the players"
        hint="It shows on a phone, without hidden units. Each action takes a little longer to save."
        value={(shown.mapTab !== null) !== task.busy}
        disabled={task.busy}
        onChange={turn}
      />
      <TaskProblem task={task} />
    </>
  );
}

export function MapSettings({ battle, close }: { battle: Battle; close: () => void }) {
  const run = (command: Command) => () => dispatch(command) && close();
  return (
    <section
      class="map-settings card stack"
      aria-label="Map settings"
      onKeyDown={(event) => event.key === 'Escape' && close()}
    >
      <SizeForm battle={battle} verb="Resize" onDone={close} />
      <PlayersMap />
      <Button
        onClick={() => {
          close();
          showHere();
        }}
      >
        Show the players in this dialog
      </Button>
      <Row>
        <Button look="quiet" onClick={run({ kind: 'deploy' })}>
          Deploy afresh
        </Button>
        <Button look="quiet" onClick={run({ kind: 'removeMap' })}>
          Remove the map
        </Button>
      </Row>
    </section>
  );
}
