import { orRefuse } from '../../src/core/problem';
import { regiment5e } from '../../src/editions/dnd5e/rules/muster';
import { footprintOf } from '../../src/editions/dnd35/map/map-rules';
import { boardOf } from '../../src/engine/edition';
import { perform } from '../../src/engine/order';
import { SQUARES } from '../../src/map/grid';
import { aimAt, previewMove } from '../../src/ui/edition-page';
import { middleOn } from '../../src/ui/map/paths';
import { battle35, DWARF, OGRE, ORC, troop } from '../support/battle35';
import { battleOf5e } from '../support/battles5e';
import { guard, orc } from '../support/creatures5e';
import { duration, median, type Row, time, within } from './measure';

const FRAME = 16;

const onMap = (battle, width, height) =>
  orRefuse(perform(battle, { commands: [{ kind: 'setMap', width, height }, { kind: 'begin' }] }))
    .battle;

const others = (make) => Array.from({ length: 39 }, (_, i) => make(i % 2 ? 'Horde' : 'Hold', i));

/** The slowest of the steps of one sweep, since a drag is as smooth as its worst frame. */
function sweep(work: string, steps: number, at: (step: number) => unknown): Row {
  const times = Array.from({ length: steps }, (_, step) =>
    time(() => at(step), { samples: 3, batchMs: 4 }),
  );
  return within(work, Math.max(...times), FRAME, `median ${duration(median(times))}`);
}

export default (): Row[] => {
  const foot = (side, i) => (i % 5 ? troop(DWARF, 100, { side }) : troop(OGRE, 24, { side }));
  const squares = onMap(battle35(troop(ORC, 500, { side: 'Horde' }), ...others(foot)), 130, 90);
  const regiments = others((side) => regiment5e(guard, side));
  const hexes = onMap(battleOf5e([regiment5e(orc, 'Horde'), ...regiments]), 200, 200);
  const rolled = (battle) =>
    orRefuse(perform(battle, { commands: [{ kind: 'setField', field: 'rolled', seed: 4 }] }))
      .battle;
  const vast = boardOf(
    rolled(onMap(battle35(troop(ORC, 500, { side: 'Horde' }), ...others(foot)), 200, 200)),
  );
  const town = boardOf(
    orRefuse(
      perform(vast.battle, {
        commands: [
          { kind: 'setField', field: 'town' },
          { kind: 'edit', unit: 'U41', withdrawn: true },
        ],
      }),
    ).battle,
  );
  const roughHexes = boardOf(rolled(hexes));
  const from = middleOn(SQUARES, footprintOf(squares.units[0]));
  const [onSquares, onHexes] = [boardOf(squares), boardOf(hexes)];
  const volley = { kind: 'volley', unit: 'U1', distance: 0, targets: [] };
  return [
    sweep('Map: the worst step of dragging 500 orcs through 40 regiments, with odds', 40, (step) =>
      previewMove(onSquares, 'U1', { x: 2 * step, y: step % 7 }),
    ),
    sweep('Map: the same across a rolled field of 200 x 200 squares', 60, (step) =>
      previewMove(vast, 'U1', {
        x: step < 20 ? step : 3 * step - 40,
        y: step < 20 ? step % 3 : 2 * step - 40,
      }),
    ),
    sweep('Map: the same, pouring through the gateway of a town', 60, (step) =>
      previewMove(town, 'U1', { x: step, y: step % 3 }),
    ),
    sweep('Map: the worst step of pointing their volley, with odds', 30, (step) =>
      aimAt(onSquares, 'U1', volley, null, { x: from.x + 20 + step, y: from.y }),
    ),
    sweep('Map: the worst step of a drag among 40 regiments on 200 x 200 hexes', 30, (step) =>
      previewMove(onHexes, 'U1', { x: step, y: 0 }),
    ),
    sweep('Map: the same across a rolled field', 30, (step) =>
      previewMove(roughHexes, 'U1', { x: 4 * step, y: 3 * step }),
    ),
  ];
};
