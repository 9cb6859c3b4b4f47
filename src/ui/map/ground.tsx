import type { Battle, MapSize, Point } from '../../core/battle';
import { mapRulesOf } from '../../engine/edition';
import { present } from '../../map/board';
import type { Grid } from '../../map/grid';
import { HEX_ROW } from '../../map/hexes';
import { uiOf } from '../edition-ui';
import { countersOf, outlineOf } from './paths';

// What is painted under the counters. None of it changes during a drag.

const range = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

export function Terrain({ grid, map }: { readonly grid: Grid; readonly map: MapSize }) {
  const { width, height } = map;
  if (grid.staggered) {
    const all = range(width * height).map((i) => ({ x: i % width, y: Math.floor(i / width) }));
    const tile = {
      place: range(9).map((i) => ({ x: (i % 3) - 1, y: Math.floor(i / 3) - 1 })),
      blockSize: 1,
    };
    const d = outlineOf(grid, all);
    return (
      <>
        <pattern id="hexes" width="1" height={2 * HEX_ROW} patternUnits="userSpaceOnUse">
          <path d={countersOf(grid, tile, 0)} fill="none" stroke="#dcd8cb" stroke-width="0.025" />
        </pattern>
        <path class="terrain" d={d} />
        <path d={d} fill="url(#hexes)" />
      </>
    );
  }
  const lines = (every: number) =>
    range(Math.ceil(width / every))
      .map((i) => `M${i * every} 0V${height}`)
      .concat(range(Math.ceil(height / every)).map((i) => `M0 ${i * every}H${width}`))
      .join('');
  return (
    <>
      <rect class="terrain" width={width} height={height} />
      <path class="grid-lines" d={lines(1)} />
      <path class="grid-lines major" d={lines(10)} />
    </>
  );
}

/** One range band: its outer edge, and words to put just inside that. */
export interface Band {
  readonly path: string;
  readonly words: string;
  readonly at: Point;
  readonly accurate: boolean;
}

export function bandsOf(battle: Battle, map: MapSize, id: string, weapon?: string): Band[] {
  const { grid } = mapRulesOf(battle);
  const unit = present(battle, id);
  const [from] = unit?.place ?? [];
  if (!unit || !from) return [];
  return uiOf(battle.rules)
    .map.rangesOf(unit, map, weapon)
    .flatMap(({ cells, words, accurate }) => {
      const row = cells.filter(({ y }) => y === Math.max(0, from.y - 3)).sort((a, b) => a.x - b.x);
      const edge = from.x < map.width / 2 ? row[row.length - 1] : row[0];
      if (cells.length === map.width * map.height) return [];
      const shown = edge && edge.x > 0 && edge.x < map.width - 1;
      return [
        {
          path: outlineOf(grid, cells),
          words: shown ? words : '',
          at: grid.centre(edge ?? from),
          accurate,
        },
      ];
    });
}
