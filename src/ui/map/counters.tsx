import type { ComponentChildren } from 'preact';
import type { Battle, Point, Unit } from '../../core/battle';
import { LIVERIES, type Livery, liveriesOf } from '../../core/colours';
import { grouped } from '../../core/words';
import { mapRulesOf, standingOf } from '../../engine/edition';
import { isPresent } from '../../map/board';
import type { Grid } from '../../map/grid';
import { type Footprint, keyOf, squaresOf } from '../../map/squares';
import { uiOf } from '../edition-ui';
import { classes } from '../kit/parts';
import { Glyphs } from './parts';
import { centreOf, countersOf, outlineOf } from './paths';

interface BlocksProps {
  readonly grid: Grid;
  readonly footprint: Footprint;
  readonly livery: Livery;
}

const Tiles = ({ grid, footprint, livery }: BlocksProps) => (
  <path class="block" d={countersOf(grid, footprint)} fill={livery.ink} stroke={livery.ink} />
);

/** A mark for each of a block's four creatures. In a melee each side's stand a little aside. */
function Creatures({
  footprint,
  livery,
  crowded,
}: BlocksProps & { crowded?: ReadonlySet<number> }) {
  const half = footprint.blockSize / 2;
  const aside = LIVERIES.findIndex(({ mark }) => mark === livery.mark) % 2 ? 0.2 : -0.2;
  const creatures = footprint.place.flatMap((block) =>
    [0, 1, 2, 3].map((i) => {
      const [x, y] = [block.x + half * ((i % 2) + 0.5), block.y + half * ((i >> 1) + 0.5)];
      const nudge = crowded?.has(keyOf(Math.floor(x), Math.floor(y))) ? aside : 0;
      return { x: x + nudge, y: y + nudge };
    }),
  );
  return <Glyphs at={creatures} glyph={livery.mark} size={half * 0.6} fill={livery.ink} />;
}

/** A regiment that stands in blocks. */
export const Blocks = (props: BlocksProps) => (
  <>
    <Tiles {...props} />
    <Creatures {...props} />
  </>
);

export function Counter(props: { battle: Battle; unit: Unit; livery: Livery }) {
  const { battle, unit, livery } = props;
  const { grid, footprintOf } = mapRulesOf(battle);
  const [footprint, counter] = [footprintOf(unit), uiOf(battle.rules).map.counterOf(unit)];
  if (counter === 'blocks') return <Blocks {...{ grid, footprint, livery }} />;
  const { x, y } = centreOf(grid, unit.place[0] ?? { x: 0, y: 0 }, footprint.blockSize);
  if (counter === 'token') {
    const radius = footprint.blockSize * (grid.staggered ? 0.38 : 0.46);
    return (
      <>
        <circle class="token" cx={x} cy={y} r={radius} fill={livery.ink} />
        <Glyphs at={[{ x, y }]} glyph={livery.mark} size={radius * 1.1} fill="#fff" />
      </>
    );
  }
  const { alive } = standingOf(unit, battle);
  return (
    <>
      <path class="token" d={countersOf(grid, footprint, 0.03)} fill={livery.ink} />
      <Glyphs at={[{ x, y: y - 0.2 }]} glyph={livery.mark} size={0.3} fill="#fff" />
      <text x={x} y={y + 0.27} font-size={alive > 999 ? 0.26 : 0.34} fill="#fff" font-weight="700">
        {grouped(alive)}
      </text>
    </>
  );
}

/** The squares that two or more units stand on. */
function crowdedOf(footprints: readonly Footprint[]): Point[] {
  const counts = new Map<number, number>();
  return footprints.flatMap(squaresOf).filter(({ x, y }) => {
    const before = counts.get(keyOf(x, y)) ?? 0;
    counts.set(keyOf(x, y), before + 1);
    return before === 1;
  });
}

/** Everyone on the field but the one whose blocks are being worked on, the largest underneath. */
export function Counters({ battle, except }: { battle: Battle; except?: string }) {
  const [{ grid, footprintOf }, liveryOf] = [mapRulesOf(battle), liveriesOf(battle)];
  const { counterOf, isShaken } = uiOf(battle.rules).map;
  const hasBlocks = (unit: Unit) => counterOf(unit) === 'blocks';
  const units = [...battle.units]
    .filter((unit) => isPresent(unit) && unit.id !== except)
    .sort((a, b) => b.place.length - a.place.length);
  const shared = crowdedOf(units.map(footprintOf));
  const crowded = new Set(shared.map(({ x, y }) => keyOf(x, y)));
  const layer = (draw: (unit: Unit, props: BlocksProps) => ComponentChildren) =>
    units.map((unit) => (
      <g
        key={unit.id}
        class={classes('counter', unit.hidden && 'hidden', isShaken(unit) && 'shaken')}
      >
        {draw(unit, { grid, footprint: footprintOf(unit), livery: liveryOf(unit.side) })}
      </g>
    ));
  return (
    <>
      <g>{layer((unit, props) => hasBlocks(unit) && <Tiles {...props} />)}</g>
      <path class="melee" d={outlineOf(grid, shared)} />
      {layer((unit, props) =>
        hasBlocks(unit) ? (
          <Creatures {...props} crowded={crowded} />
        ) : (
          <Counter battle={battle} unit={unit} livery={props.livery} />
        ),
      )}
    </>
  );
}
