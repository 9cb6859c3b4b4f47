import { isFighter } from '../../src/core/battle';
import { seededDice } from '../../src/core/dice/stream';
import { advanceOver } from '../../src/editions/dnd35/map/crossings';
import { boardOf } from '../../src/engine/edition';
import { fightUntil, finish, forecastOf } from '../../src/engine/forecast/forecast';
import { enemiesOf, isPresent } from '../../src/map/board';
import { goingOf } from '../../src/map/going';
import { nearestByPath } from '../../src/map/pursuit';
import { hasLine } from '../../src/map/sight';
import { mirrored } from '../support/armies';
import { battle35, ORC, troop } from '../support/battle35';
import { onWildGround } from './ground';

function answersOn(board, unit) {
  const going = goingOf(board, unit);
  return [0, 6].map((gap) => ({
    foe: nearestByPath(board, unit, going, gap, () => true)?.id,
    foes: enemiesOf(board.battle, unit).map((foe) => [
      hasLine(board, unit, foe, gap || Infinity),
      ...[2, 6].map((squares) => advanceOver(board, unit, going, foe, squares, [gap])),
    ]),
  }));
}

test.each([1, 3])('a board that has seen a whole battle answers as a new one does: %i', (seed) => {
  const armies = mirrored((side) => [20, 30].map((count) => troop(ORC, count, { side })));
  const start = onWildGround(battle35(...armies), seed);
  const battles = [];
  finish(
    fightUntil(
      forecastOf(start, seededDice('recall'), undefined, (it) => battles.push(it)),
      1,
    ),
  );
  const { footprints } = boardOf(start);
  expect(battles.length).toBeGreaterThan(20);
  for (const battle of battles.slice(0, 60)) {
    const unit = battle.units.find((it) => it.id === battle.turn && isFighter(it) && isPresent(it));
    if (unit)
      expect(answersOn({ battle, footprints }, unit)).toEqual(answersOn(boardOf(battle), unit));
  }
});
