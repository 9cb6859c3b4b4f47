import { forUniver } from '../../src/playground/grid/dialect';
import { cellAt } from '../../src/playground/host/area';
import { conditionalLook, shiftedFormats } from '../../src/playground/host/conditions';
import { openFile } from '../support/host';

const area = { row: 1, column: 0, rows: 9, columns: 3 };
const rule = (formula: string, background = 'red') => ({
  areas: [area],
  formula,
  look: { background },
});

test('the first rule that holds colours a cell, with references that move or stay', () => {
  const rows = [['x'], ['➤ ▲', 1], ['▲', 2], ['X', 3], ['', 4]];
  const rules = [
    rule('=$A2="➤ ▲"', 'turn'),
    rule('=RIGHT($A2)="▲"', 'side'),
    rule('=($A2=$A$1)*(B2>=3)', 'both'),
  ];
  const colour = (row, column) =>
    conditionalLook(rules, cellAt(row, column), (r, c) => rows[r]?.[c] ?? '')?.background;
  expect([0, 1, 2, 3, 4].map((row) => colour(row, 0))).toEqual([
    undefined,
    'turn',
    'side',
    'both',
    undefined,
  ]);
  expect(colour(3, 1)).toBeUndefined();
});

test('a rule follows an inserted column, and leaves its quoted text alone', () => {
  expect(shiftedFormats([rule('=$A2="A2"')], { axis: 'columns', at: 0, by: 1 })).toEqual([
    { ...rule('=$B2="A2"'), areas: [{ ...area, column: 1 }] },
  ]);
});

test('open ranges and semicolons are respelled for the grid, outside text and arrays', () => {
  const file = openFile({ code: '' });
  file.addTab("Orc's; A1:A").deleteRows(1, 900);
  const { book } = file.host;
  expect(
    forUniver(`=F(A2:A; 'Orc''s; A1:A'!$A$1:C; "a;B1:B"; {1;2}; A:B)`, book, book.sheets[0]),
  ).toBe(`=F(A2:A1000, 'Orc''s; A1:A'!$A$1:C100, "a;B1:B", {1;2}, A:B)`);
});
