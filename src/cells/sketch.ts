import type { PlainCell } from './cell';
import { areaOf } from './formats';
import type { Tab } from './workbook';

/** An empty tab whose cells are worked out in memory, at no service call, and then sent at once. */
export interface Sketch extends Tab {
  /** From then on it is the tab itself. */
  send(): void;
}

export function sketchOf(tab: Tab): Sketch {
  const grid: PlainCell[][] = [];
  const width = () => grid.reduce((most, cells) => Math.max(most, cells.length), 0);
  const sketch: Sketch = {
    ...tab,
    height: () => grid.length,
    width,
    read: ({ row, column, rows, columns } = areaOf(0, 0, grid.length, width())) =>
      Array.from({ length: rows }, (_, r) =>
        Array.from({ length: columns }, (_, c) => grid[row + r]?.[column + c] ?? ''),
      ),
    top: ({ rows, columns }) => sketch.read(areaOf(0, 0, rows, columns)),
    write(row, column, cells) {
      while (grid.length < row + cells.length) grid.push([]);
      cells.forEach((line, r) => {
        const target = grid[row + r] ?? [];
        for (const [c, cell] of line.entries()) target[column + c] = cell;
      });
    },
    append: (cells) => sketch.write(grid.length, 0, [cells]),
    send() {
      tab.write(0, 0, grid);
      Object.assign(sketch, tab);
    },
  };
  return sketch;
}
