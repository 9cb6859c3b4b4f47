import type { MapSize, Point } from '../../core/battle';
import { liveriesOf } from '../../core/colours';
import { HEX_ROW, hexesWithin } from '../../core/hexes';
import { FEET_A_SQUARE, reachPaces, squaresOf, squaresWithin } from '../../core/squares';
import { threatOf } from '../../engine/map/facts35';
import { enemiesOf, footprintOf, isPresent, present } from '../../engine/map/figures';
import { without } from '../../engine/map/formation';
import { haltsOf } from '../../engine/map/moves5e';
import type { AnyBattle } from '../../engine/rules';
import type { Battle5e } from '../../rules5e/battle';
import { rangeOf } from '../../rules5e/march';
import { LEADER_RANGE, leadersOf } from '../../rules5e/morale';
import type { Battle35 } from '../../rules35/battle';
import { rangeBandsOf, rangePenaltyAt } from '../../rules35/range';
import { canAct, speedOf } from '../../rules35/unit';
import { countersOf, type Grid, gridOf, HEXES, outlineOf } from './grid';
import { travelOf } from './travel';

// What is painted under the counters. None of it changes during a drag.

const range = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

export function Terrain({ grid, map }: { readonly grid: Grid; readonly map: MapSize }) {
  const { width, height } = map;
  if (grid === HEXES) {
    const all = range(width * height).map((i) => ({ x: i % width, y: Math.floor(i / width) }));
    const tile = {
      place: range(9).map((i) => ({ x: (i % 3) - 1, y: Math.floor(i / 3) - 1 })),
      side: 1,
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

interface Props<B> {
  readonly battle: B;
  readonly map: MapSize;
  /** The unit whose movement is shown. */
  readonly id: string | undefined;
}

function SquareGround({ battle, map, id }: Props<Battle35>) {
  const [grid, liveryOf, unit] = [gridOf(battle), liveriesOf(battle), present(battle, id)];
  const speed = unit && canAct(unit) ? Math.floor(speedOf(unit) / FEET_A_SQUARE) : 0;
  const left = unit ? speed - travelOf(battle, unit.id) : 0;
  const reached = unit && left > 0 ? squaresWithin(footprintOf(unit), left, map) : [];
  return (
    <>
      <path class="reach" d={outlineOf(grid, reached)} />
      {battle.units
        .filter((other) => isPresent(other) && threatOf(other) > 0)
        .map((other) => {
          const footprint = footprintOf(other);
          const within = squaresWithin(footprint, threatOf(other), map, reachPaces);
          const d = outlineOf(grid, without(within, squaresOf(footprint)));
          const { ink } = liveryOf(other.side);
          return <path key={other.id} class="threat" d={d} fill={ink} stroke={ink} />;
        })}
    </>
  );
}

function HexGround({ battle, map, id }: Props<Battle5e>) {
  const unit = present(battle, id);
  if (!unit) return null;
  const near = (units: readonly { place: readonly Point[] }[], hexes: number) =>
    units.flatMap(({ place }) => place.flatMap((hex) => hexesWithin(hex, hexes, map)));
  const distinct = (hexes: Point[]) => [
    ...new Map(hexes.map((it) => [`${it.x} ${it.y}`, it])).values(),
  ];
  const moves = battle.phase !== 'combat' || unit.morale === 'routing';
  const spaced = battle.phase === 'move' ? near(enemiesOf(battle, unit), 1) : [];
  const led = near(leadersOf(unit).length > 0 ? [unit] : [], LEADER_RANGE);
  return (
    <>
      <path class="reach" d={outlineOf(HEXES, moves ? haltsOf(battle, unit) : [])} />
      <path class="space" d={outlineOf(HEXES, distinct(spaced))} />
      <path class="leader" d={outlineOf(HEXES, led)} />
    </>
  );
}

export const Ground = ({ battle, ...rest }: Props<AnyBattle>) =>
  battle.rules === '5e' ? (
    <HexGround battle={battle} {...rest} />
  ) : (
    <SquareGround battle={battle} {...rest} />
  );

/** One range band: its outer edge, and words to put just inside that. */
export interface Band {
  readonly path: string;
  readonly words: string;
  readonly at: Point;
  readonly accurate: boolean;
}

export function bandsOf(battle: AnyBattle, map: MapSize, id: string, weapon?: string): Band[] {
  const grid = gridOf(battle);
  const unit = present(battle, id);
  const [from] = unit?.place ?? [];
  if (!unit || !from) return [];
  const band = (cells: readonly Point[], words: string, accurate: boolean): Band[] => {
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
  };
  if ('troops' in unit) {
    const { normal = Infinity, long = Infinity } = rangeOf(unit, weapon) ?? {};
    return [
      ...band(hexesWithin(from, normal, map), 'range', true),
      ...(long > normal ? band(hexesWithin(from, long, map), 'long range', false) : []),
    ];
  }
  const bands = rangeBandsOf(unit, weapon);
  if (!bands) return [];
  const squares = squaresWithin(footprintOf(unit), Math.floor(bands.longest / FEET_A_SQUARE), map);
  return range(bands.longest / bands.increment).flatMap((i) => {
    const feet = (i + 1) * bands.increment;
    const accurate = feet <= bands.accurate || unit.role !== 'regiment';
    const words = [
      `${feet} ft`,
      i > 0 && `−${rangePenaltyAt(bands, feet)}`,
      !accurate && 'scatters',
    ];
    const within = squares.filter(({ away }) => away * FEET_A_SQUARE <= feet);
    return band(within, words.filter(Boolean).join(', '), accurate);
  });
}
