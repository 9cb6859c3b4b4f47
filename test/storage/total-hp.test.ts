import { damage, EDITIONS, startGame } from './support';

function start() {
  const game = startGame(EDITIONS[1]);
  const { tab } = game;
  return {
    game,
    type: (unit, header, text) => tab.type(tab.cell(unit, header), text),
    row: (unit) => ['Left', 'Total HP'].map((header) => tab.get(tab.cell(unit, header))),
  };
}

test.each([
  ['Guards', '550', [50, '550 of 990']],
  ['Guards', '545 hp', ['545 hp', '545 of 990']],
  ['Guards', '5000', [90, '990 of 990']],
  ['Guards', '-1', [0, '0 of 990']],
  ['Giant', '4,000', ['4000 hp', '4,000 of 5,000']],
])('in 5e, %s take %p typed over Total HP', (unit, typed, cells) => {
  const { type, row } = start();
  type(unit, 'Total HP', typed);
  expect(row(unit)).toEqual(cells);
});

test('a typed total is logged, applied once, and undone', () => {
  const { game, type, row } = start();
  type('Guards', 'Total HP', '550');
  expect(game.view().log.at(-1).story.line).toBe('Guards: 990 → 550 hp.');
  game.play(damage('U2', 1));
  expect(row('Guards')).toEqual([49, '539 of 990']);
  game.undo();
  game.undo();
  game.play(damage('U1', 1));
  expect(row('Guards')).toEqual([90, '990 of 990']);
});
