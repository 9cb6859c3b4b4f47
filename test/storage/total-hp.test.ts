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
  ['Guards', '500 of 990', ['500 hp', '500 of 990']],
  ['Guards', '985 of 990', ['985 hp', '985 of 990']],
  ['Guards', '500/990', ['500 hp', '500 of 990']],
  ['Giant', '1.000 hp', ['1000 hp', '1,000 of 5,000']],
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

test.each(['12.5', 'half', '500/1000'])(
  '%p stays in its cell with a notice, and play goes on',
  (typed) => {
    const { game, type, row } = start();
    type('Guards', 'Total HP', typed);
    expect(game.tab.get('A2')).toMatch(`Total HP in cell G5 is "${typed}". Type a whole number`);
    game.play(damage('U2', 1));
    expect(row('Guards').map(String)).toEqual(['89', typed]);
    type('Guards', 'Total HP', '');
    expect(row('Guards')).toEqual([89, '979 of 990']);
  },
);

test('a pasted total is taken in, and one left behind by typing in Left is not', () => {
  const { game, type, row } = start();
  game.tab.paste(game.tab.cell('Orcs', 'Total HP'), [['500 of 975'], ['550 of 990']]);
  expect([row('Orcs')[1], row('Guards')[1]]).toEqual(['500 of 975', '550 of 990']);
  type('Guards', 'Left', '549 hp');
  expect(row('Guards')).toEqual(['549 hp', '549 of 990']);
  type('Guards', 'Left', '1.000 hp');
  expect(game.unit('Guards').hp).toBe(990);
});
