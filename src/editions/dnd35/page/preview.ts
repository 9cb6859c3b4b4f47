import type { Point } from '../../../core/battle';
import { counted, listed } from '../../../core/words';
import { present } from '../../../map/board';
import { inTheWayOf } from '../../../map/clear-ground';
import { keptOnMap } from '../../../map/map-rules';
import { FEET_A_SQUARE, occupancyOf, paces, shifted } from '../../../map/squares';
import { NO_WAY, oddsLinesBy } from '../../captions';
import type { MovePreview } from '../../edition-page';
import { crossingBy } from '../map/crossings';
import { blowsOwed, overlapsOf } from '../map/facts';
import type { Board35 } from '../map/map-rules';
import { footprintOf } from '../map/map-rules';
import { opportunities } from '../map/moves';
import type { Unit35 } from '../rules/battle';
import { speedOf } from '../rules/unit';
import { oddsOnMap } from './odds';

export const oddsLines = oddsLinesBy(oddsOnMap);

export const squaresIn =
  (covered: readonly { id: string; squares: number }[]) =>
  (id: string): string => {
    const squares = covered.find((it) => it.id === id)?.squares;
    return ` (${squares === undefined ? 'if it scatters' : counted(squares, 'square')})`;
  };

const PACES = ['', 'a double move', 'a run', 'a run'];

export function preview35(board: Board35, unit: Unit35, wanted: Point): MovePreview {
  const { battle } = board;
  const by = keptOnMap(battle, footprintOf(unit), wanted.x, wanted.y);
  const crossing = crossingBy(board, unit, by);
  const { place = shifted(unit.place, by.x, by.y), cost = paces(by.x, by.y) } = crossing ?? {};
  const there = { ...footprintOf(unit), place };
  const half = there.blockSize / 2;
  const route = crossing?.route.map(({ x, y }) => ({ x: x + half, y: y + half }));
  const move = { id: unit.id, by, place, route, lines: [] };
  if (cost === Infinity) return { ...move, title: 'No way there', warnings: [NO_WAY] };
  const feet = cost * FEET_A_SQUARE;
  const inAll = feet + unit.thisTurn.moved * FEET_A_SQUARE;
  const pace =
    battle.round > 0 && feet > 0 && !unit.object ? PACES[Math.ceil(inAll / speedOf(unit)) - 1] : '';
  const length = inAll > feet ? `${feet} ft, ${inAll} ft this turn` : `${feet} ft`;
  const friend = inTheWayOf(board, unit, occupancyOf(there));
  if (friend)
    return { ...move, title: length, blocked: true, warnings: [`Held by ${friend.name}`] };
  const blows = blowsOwed(board, unit, there).flatMap((blow) =>
    oddsLines(battle, blow, blow.kind === 'melee' ? squaresIn(blow.targets) : () => ' (in reach)'),
  );
  const sharing = () =>
    overlapsOf(board, unit, there).map(
      ({ id, squares }) => `Shares ${counted(squares, 'square')} with ${present(battle, id)?.name}`,
    );
  const provoked = opportunities(board, unit, by, crossing).map(({ enemy }) => enemy.name);
  return {
    ...move,
    title: pace ? `${length}: ${pace}` : length,
    lines: blows.length > 0 ? blows : sharing(),
    warnings: [
      ...(pace === undefined ? [`Farther than it can run at ${speedOf(unit)} ft`] : []),
      ...(provoked.length > 0 ? [`Attack of opportunity from ${listed(provoked)}`] : []),
    ],
  };
}
