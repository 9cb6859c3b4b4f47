import fc from 'fast-check';
import { runsOf } from '../../src/storage/tab/runs';

const writesAt = (places) =>
  places.map(([row, column]) => ({ row, column, value: `${row}/${column}` }));

test('runs cover each written cell once, and no other', () => {
  const places = fc.uniqueArray(fc.tuple(fc.nat(5), fc.nat(5)), {
    selector: String,
    maxLength: 30,
  });
  const property = fc.property(places.map(writesAt), (writes) => {
    const covered = runsOf(writes).flatMap(({ row, column, cells }) =>
      cells.flatMap((line, r) =>
        line.map((value, c) => ({ row: row + r, column: column + c, value })),
      ),
    );
    expect(covered).toHaveLength(writes.length);
    expect(covered).toEqual(expect.arrayContaining(writes));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a whole column with scattered neighbours stays one run', () => {
  const column = Array.from({ length: 100 }, (_, row) => [row, 3]);
  expect(runsOf(writesAt([...column, [10, 4], [50, 2]]))).toHaveLength(3);
});
