import type { Battle, MapSize, Point } from '../../core/battle';
import { mapRulesOf } from '../../engine/edition';
import { present } from '../../map/board';
import { uiOf } from '../edition-ui';
import { outlineOf } from './paths';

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
