import { IDLE } from '../../src/core/battle';
import { page35 } from '../../src/editions/dnd35/page';
import { boardOf } from '../../src/engine/edition';
import { previewMove } from '../../src/ui/edition-page';
import { at, saveField, squareField } from '../map/field';
import { DWARF, HILL_GIANT, troop } from '../support/battle35';
import { openFile } from '../support/host';
import { damage, done, Game } from './support';

function start() {
  const file = openFile();
  const field = squareField(
    at('C4', troop(HILL_GIANT, 1, { side: 'Horde', name: 'Giant' })),
    at('T4', troop(DWARF, 4, { side: 'Hold' })),
  );
  return new Game(file, saveField(file, field).sheetId);
}

const STEP = { kind: 'shift', unit: 'U1', dx: 3, dy: 0 };

test("C2: a move is saved, so it outlasts another editor's action and goes with an undo", () => {
  const game = start();
  game.play({ kind: 'begin' });
  const opensOn = () => page35.firstChoice(game.battle(), game.unit('Giant'));
  expect(opensOn().single).toBeUndefined();
  game.play(STEP);
  game.play(damage('U2', 1));
  expect(previewMove(boardOf(game.battle()), 'U1', { x: 1, y: 0 }).title).toBe(
    '5 ft, 20 ft this turn',
  );
  expect(opensOn().single).toBe(true);
  done(game.undo());
  done(game.undo());
  expect(game.unit('Giant').thisTurn).toEqual(IDLE);
});

test('C2: an attack lasts until the next round, and one of opportunity is not counted', () => {
  const game = start();
  game.play({ kind: 'begin' });
  const strike = { kind: 'strike', unit: 'U1', target: 'U2', modifiers: { damage: -100 } };
  game.play({ ...strike, opportunity: true });
  expect(game.unit('Giant').thisTurn.attacked).toBe(false);
  game.play(strike, { kind: 'endTurn' });
  expect(game.unit('Giant').thisTurn.attacked).toBe(true);
  game.play({ kind: 'endTurn' });
  expect(game.unit('Giant').thisTurn).toEqual(IDLE);
});
