import fc from 'fast-check';
import { FORMULAS } from '../../../src/app/formulas';
import * as a from '../../../src/app/formulas/arguments';
import { evaluate } from '../../../src/app/formulas/evaluate';
import { formula, spillingFormula } from '../../../src/app/formulas/formula';
import { makeDice } from '../../../src/core/dice/notation';
import { attempt, isProblem, refuse } from '../../../src/core/problem';

const calendar = (date) => ({ month: date.getUTCMonth() + 1, day: date.getUTCDate() });
const declared = (parameters, body) => ({ name: 'F', help: '', example: [], parameters, body });
const call = (f, ...args) => evaluate(f, args, calendar);
const column = (...cells) => cells.map((cell) => [cell]);
const members = a.whole('members', '', { least: 4, most: 1_000_000 });
const each = a.optional(a.number('each', 'Hit points.', { least: 0, most: 100 }), 1);
const times = formula(declared([members, each], (x, y) => x * y));

describe('ranges', () => {
  test('one cell gives one cell, bare or as a range', () => {
    expect([call(times, 5, 2), call(times, [[5]], [[2]])]).toEqual([10, 10]);
  });

  test('a value, a row and a column repeat to fit', () => {
    expect(call(times, column(4, 5), 2)).toEqual(column(8, 10));
    expect(call(times, column(4, 5), [[1, 10]])).toEqual([
      [4, 40],
      [5, 50],
    ]);
  });

  test('a blank required argument gives a blank, and a blank optional one its default', () => {
    expect(call(times, column(4, '', ' ', 5), column(2, 'x', 2, ''))).toEqual(column(8, '', '', 5));
    expect([call(times, '', 2), call(times, 4, ''), call(times, 4, null)]).toEqual(['', 4, 4]);
    expect(call(times, 4, 0)).toBe(0);
    expect(each.help).toBe('Hit points. Optional; the default is 1.');
  });

  test('the blank rows under a table give blanks, even where a blank has a default', () => {
    expect(call(times, 4, column(2, '', 3, '', ''))).toEqual(column(8, 4, 12, '', ''));
  });

  test('a bad row holds its own message, and a bad single value throws', () => {
    const message = 'members must be a whole number, 4 or more and at most 1,000,000, not 3.';
    expect(call(times, column(4, 3, 5))).toEqual(column(4, message, 5));
    expect(() => call(times, 3)).toThrow(message);
    expect(() => call(times, column(4, 5), 'x')).toThrow('each must be a number');
  });

  test('rows past the end of a shorter range say so', () => {
    const message = expect.stringContaining('each has no cell');
    expect(call(times, column(4, 5, 6, ''), column(1, 2))).toEqual(column(4, 10, message, ''));
  });

  test('too few or too many arguments show how to write the call', () => {
    expect(() => call(times)).toThrow('members is missing. Write F(members, [each]).');
    expect(() => call(times, 25, 0, 5)).toThrow('at most 2 arguments');
  });

  test('a result that is not a number never reaches the cell', () => {
    const ratio = formula(declared([each], (value) => 0 / value));
    expect(() => call(ratio, 0)).toThrow('no number');
  });

  test('a row against a column is refused before it fills memory', () => {
    const many = Array(5000).fill(4);
    expect(() => call(times, column(...many), [many])).toThrow('smaller ranges');
  });

  test('each row of a range gives what that row gives alone', () => {
    const cell = fc.oneof(fc.integer({ min: 0, max: 120 }), fc.constantFrom('', '7', 'x', true));
    const property = fc.property(fc.array(fc.tuple(cell, cell), { minLength: 2 }), (rows) => {
      const alone = rows.map((row) => attempt(() => call(times, ...row)));
      const ranges = [0, 1].map((i) => rows.map((row) => [row[i]]));
      expect(call(times, ...ranges)).toEqual(alone.map((r) => [isProblem(r) ? r.problem : r]));
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('tables', () => {
  const read = jest.fn((grid) => grid.length);
  const parameters = [
    a.table('rows', '', read),
    a.text('name', ''),
    a.optional(a.single(members), 4),
  ];
  const card = spillingFormula(
    declared(parameters, (rows, name) =>
      name === 'Elf' ? refuse('No elves.') : [[name], [rows, 1]],
    ),
  );

  test('a ragged table is padded', () => {
    expect(call(card, column(1, 2), 'Orc')).toEqual([
      ['Orc', ''],
      [2, 1],
    ]);
  });

  test('a range stacks a table a row, and reads a whole range once', () => {
    read.mockClear();
    const rows = call(card, column(1, 2), column('Orc', '', 'Elf'));
    expect(rows.map(([first]) => first)).toEqual(['Orc', 2, '', 'No elves.']);
    expect(read).toHaveBeenCalledTimes(1);
  });

  test('the wrong shape of argument is named', () => {
    expect(() => call(card, 'Bestiary', 'Orc')).toThrow('rows must be a range');
    expect(() => call(card, '#REF!', 'Orc')).toThrow('rows is the error #REF!');
    expect(() => call(card, column(1, 2), 'Orc', column(4, 5))).toThrow(
      'members must be one value',
    );
  });
});

describe('kinds of argument', () => {
  const echo = (parameter) =>
    formula(declared([parameter], (value) => (value.handfuls ? makeDice(value) : value)));
  const cr = a.challengeRating('cr', '');
  const bonus = a.number('bonus', '', { least: -9, most: 9 });

  test.each([
    [members, ' 25 ', 25],
    [members, '1,000', 1000],
    [bonus, '−2', -2],
    [bonus, '+3', 3],
    ...['1/2', '½', '0.5', 0.5].map((cell) => [cr, cell, 0.5]),
    [cr, new Date('2026-01-02'), 0.5],
    [cr, new Date('2026-04-01'), 0.25],
    [cr, 0, 0],
    [a.yesNo('caster', ''), 'No', false],
    [a.yesNo('caster', ''), true, true],
    [a.size('size', ''), 'large', 'Large'],
    [a.dice('damage', ''), '2D4 + 4', '2d4+4'],
    [a.dice('damage', ''), 3, '3'],
  ])('reads cell %#', (parameter, cell, value) => {
    expect(call(echo(parameter), cell)).toBe(value);
  });

  test.each([
    ...[10.5, '25 or 30', '2d6', true, new Date('2026-01-05'), 1_000_001].map((c) => [members, c]),
    ...[-1, 'high', '1/0', new Date('2026-03-05')].map((cell) => [cr, cell]),
    [a.yesNo('caster', ''), 'perhaps'],
    [a.size('size', ''), 5],
    [a.dice('damage', ''), '2000d6'],
    [a.text('name', ''), '#N/A'],
  ])('refuses cell %#, naming the argument', (parameter, cell) => {
    expect(() => call(echo(parameter), cell)).toThrow(new RegExp(`^${parameter.name} `));
  });
});

test('no cell makes a real function crash or give anything but plain finite cells', () => {
  const cell = fc.oneof(
    fc.integer({ min: -5, max: 60 }),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.string(),
    fc.boolean(),
    fc.date({ noInvalidDate: true }),
    fc.constantFrom('', '2d6', 'Small', 'Huge', '#N/A'),
  );
  for (const f of FORMULAS) {
    const property = fc.property(fc.tuple(...f.parameters.map(() => cell)), (args) => {
      const result = attempt(() => call(f, ...args));
      const cells = isProblem(result) ? [result.problem] : [result].flat(2);
      const isSound = (c) => Number.isFinite(c) || ['string', 'boolean'].includes(typeof c);
      expect(cells.every(isSound)).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  }
});
