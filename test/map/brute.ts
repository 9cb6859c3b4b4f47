import fc from 'fast-check';

// Slow, plain ways to the same answers, which share no code with the map.

export const SMALL = { width: 24, height: 24 };

export const holds = (arbitraries, check, numRuns = 150) =>
  fc.assert(
    fc.property(fc.tuple(...arbitraries), (values) => void check(...values)),
    { seed: 7, numRuns },
  );

export const everyCell = ({ width, height }) =>
  Array.from({ length: width * height }, (_, i) => ({ x: i % width, y: Math.floor(i / width) }));

export const named = (cells) => cells.map(({ x, y }) => `${x} ${y}`).sort();

export const cellsOf = ({ place, blockSize }) =>
  place.flatMap((block) =>
    everyCell({ width: blockSize, height: blockSize }).map(({ x, y }) => ({
      x: block.x + x,
      y: block.y + y,
    })),
  );

/** Groups of squares that touch, corners included. */
export function groupsOf(cells) {
  const left = new Set(named(cells));
  const flood = (x, y) => {
    if (!left.delete(`${x} ${y}`)) return false;
    for (const way of everyCell({ width: 3, height: 3 })) flood(x + way.x - 1, y + way.y - 1);
    return true;
  };
  return cells.filter(({ x, y }) => flood(x, y)).length;
}

export const points = fc.record({ x: fc.nat(SMALL.width - 1), y: fc.nat(SMALL.height - 1) });

/** Ragged formations: each block touches an earlier one, at any offset along its edge. */
export const footprints = fc
  .tuple(
    points,
    fc.constantFrom(1, 2, 4),
    fc.array(fc.tuple(fc.nat(), fc.nat(8), fc.nat(3)), { maxLength: 9 }),
  )
  .map(([start, blockSize, steps]) => {
    const last = SMALL.width - blockSize;
    const place = [{ x: Math.min(last, start.x), y: Math.min(last, start.y) }];
    for (const [from, slide, way] of steps) {
      const { x, y } = place[from % place.length];
      const [out, along] = [
        way % 2 ? blockSize : -blockSize,
        (slide % (2 * blockSize + 1)) - blockSize,
      ];
      const block = way < 2 ? { x: x + out, y: y + along } : { x: x + along, y: y + out };
      const clear = place.every(
        (it) => Math.max(Math.abs(it.x - block.x), Math.abs(it.y - block.y)) >= blockSize,
      );
      if (clear && Math.min(block.x, block.y) >= 0 && Math.max(block.x, block.y) <= last)
        place.push(block);
    }
    return { place, blockSize };
  });
