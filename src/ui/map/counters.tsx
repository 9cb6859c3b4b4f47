import type { ComponentChildren } from 'preact';
import type { Point } from '../../core/battle';
import { LIVERIES, type Livery, liveriesOf } from '../../core/colours';
import { type Footprint, keyOf, squaresOf } from '../../core/squares';
import { grouped } from '../../core/words';
import { footprintOf, isPresent } from '../../engine/map/figures';
import { type AnyBattle, type AnyUnit, rulesOf } from '../../engine/rules';
import { isHelpless, isRegiment } from '../../rules35/unit';
import { classes } from '../kit/parts';
import { centreOf, countersOf, type Grid, gridOf, HEXES, outlineOf } from './grid';

/** One glyph at each of many spots, as a single element. */
export function Glyphs(props: {
  readonly at: readonly Point[];
  readonly glyph: string;
  readonly size: number;
  readonly fill: string;
}) {
  const { at, size } = props;
  return (
    <text
      x={at.map(({ x }) => x).join(' ')}
      y={at.map(({ y }) => y + size / 3).join(' ')}
      font-size={size}
      fill={props.fill}
    >
      {props.glyph.repeat(at.length)}
    </text>
  );
}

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
  const half = footprint.side / 2;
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

/** A 3.5e regiment. */
export const Blocks = (props: BlocksProps) => (
  <>
    <Tiles {...props} />
    <Creatures {...props} />
  </>
);

const hasBlocks = (unit: AnyUnit): boolean => 'base' in unit && isRegiment(unit);

export function Counter(props: { battle: AnyBattle; unit: AnyUnit; livery: Livery }) {
  const { battle, unit, livery } = props;
  const [grid, footprint] = [gridOf(battle), footprintOf(unit)];
  if (hasBlocks(unit)) return <Blocks {...{ grid, footprint, livery }} />;
  const { x, y } = centreOf(grid, unit.place[0] ?? { x: 0, y: 0 }, footprint.side);
  if ('base' in unit || unit.lone) {
    const radius = footprint.side * (grid === HEXES ? 0.38 : 0.46);
    return (
      <>
        <circle class="token" cx={x} cy={y} r={radius} fill={livery.ink} />
        <Glyphs at={[{ x, y }]} glyph={livery.mark} size={radius * 1.1} fill="#fff" />
      </>
    );
  }
  const { alive } = rulesOf(battle.rules).standing(unit, battle);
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
function crowdedOf(units: readonly AnyUnit[]): Point[] {
  const counts = new Map<number, number>();
  return units
    .flatMap((unit) => squaresOf(footprintOf(unit)))
    .filter(({ x, y }) => {
      const before = counts.get(keyOf(x, y)) ?? 0;
      counts.set(keyOf(x, y), before + 1);
      return before === 1;
    });
}

const isShaken = (unit: AnyUnit): boolean =>
  'base' in unit ? isHelpless(unit) : unit.morale === 'routing';

/** Everyone on the field but the one whose blocks are being worked on, the largest underneath. */
export function Counters({ battle, except }: { battle: AnyBattle; except?: string }) {
  const [grid, liveryOf] = [gridOf(battle), liveriesOf(battle)];
  const units = [...battle.units]
    .filter((unit) => isPresent(unit) && unit.id !== except)
    .sort((a, b) => b.place.length - a.place.length);
  const shared = crowdedOf(units);
  const crowded = new Set(shared.map(({ x, y }) => keyOf(x, y)));
  const layer = (draw: (unit: AnyUnit, props: BlocksProps) => ComponentChildren) =>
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
