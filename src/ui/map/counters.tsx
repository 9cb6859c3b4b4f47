import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import type { Battle, Unit } from '../../core/battle';
import { LIVERIES, type Livery, liveriesOf } from '../../core/colours';
import { tagsOf } from '../../core/tags';
import { mapRulesOf } from '../../engine/edition';
import { isPresent } from '../../map/board';
import type { Grid } from '../../map/grid';
import { type Footprint, keyOf, squaresOf } from '../../map/squares';
import { uiOf } from '../edition-ui';
import { classes } from '../kit/parts';
import { Face } from './face';
import { Objects } from './objects';
import { Glyphs } from './parts';
import { countersOf, outlineOf, shoreOf } from './paths';
import { crowdedOf, standardsOf } from './standards';
import './counters.css';

interface BlocksProps {
  readonly grid: Grid;
  readonly footprint: Footprint;
  readonly livery: Livery;
}

const Tiles = ({ grid, footprint, livery }: BlocksProps) => (
  <path class="block" d={countersOf(grid, footprint, 0)} fill={livery.wash} stroke={livery.ink} />
);

/** Drawn inside the regiment's own ground, so that two that touch show two lines and a gap. */
function Outline({ grid, footprint, livery }: BlocksProps) {
  const [id, d] = [useId(), outlineOf(grid, squaresOf(footprint))];
  return (
    <g class="outline" clip-path={`url(#${id})`}>
      <clipPath id={id}>
        <path d={d} />
      </clipPath>
      <path d={d} stroke={livery.ink} />
      <path d={d} />
    </g>
  );
}

/** A mark for each of a block's four creatures. In a melee each side's stand a little aside. */
function Creatures({
  footprint,
  livery,
  crowded,
}: BlocksProps & { crowded?: ReadonlySet<number> }) {
  const half = footprint.blockSize / 2;
  const aside = LIVERIES.findIndex(({ mark }) => mark === livery.mark) % 2 ? 0.18 : -0.18;
  const creatures = footprint.place.flatMap((block) =>
    [0, 1, 2, 3].map((i) => {
      const [x, y] = [block.x + half * ((i % 2) + 0.5), block.y + half * ((i >> 1) + 0.5)];
      const nudge = crowded?.has(keyOf(Math.floor(x), Math.floor(y))) ? aside : 0;
      return { x: x + nudge, y: y + nudge };
    }),
  );
  return <Glyphs at={creatures} glyph={livery.mark} size={half * 0.5} fill={livery.ink} />;
}

/** A regiment's blocks, with no standard. */
export const Blocks = (props: BlocksProps) => (
  <>
    <Tiles {...props} />
    <Creatures {...props} />
    <Outline {...props} />
  </>
);

interface CountersProps {
  readonly battle: Battle;
  /** Everyone on the field, unless it says otherwise. */
  readonly shows?: (unit: Unit) => boolean;
  readonly numbers?: (unit: Unit) => boolean;
  /** Rings and areas, which lie over the blocks and under the tags. */
  readonly children?: ComponentChildren;
}

const always = () => true;

/** In layers, the largest underneath, so that nothing is ever drawn over a tag. */
export function Counters({ battle, shows = always, numbers = always, children }: CountersProps) {
  const [{ grid, footprintOf }, liveryOf, tagOf] = [
    mapRulesOf(battle),
    liveriesOf(battle),
    tagsOf(battle),
  ];
  const { counterOf, isShaken } = uiOf(battle.rules).map;
  const hasBlocks = (unit: Unit) => !unit.object && counterOf(unit) === 'blocks';
  const placed = battle.units.filter((unit) => unit.place.length > 0 && shows(unit));
  const units = placed
    .filter(isPresent)
    .sort((a, b) => Number(a.aloft) - Number(b.aloft) || b.place.length - a.place.length);
  const standards = standardsOf({ ...battle, units }, (unit) => !hasBlocks(unit) && !unit.object);
  const shared = crowdedOf({ ...battle, units });
  const crowded = new Set(shared.map(({ x, y }) => keyOf(x, y)));
  const layer = (of: Unit[], draw: (props: BlocksProps, unit: Unit) => ComponentChildren) => (
    <g>
      {of.map((unit) => (
        <g
          key={unit.id}
          class={classes('counter', unit.hidden && 'hidden', isShaken(unit) && 'shaken')}
        >
          {draw({ grid, footprint: footprintOf(unit), livery: liveryOf(unit.side) }, unit)}
        </g>
      ))}
    </g>
  );
  const faces = (of: Unit[]) =>
    layer(of, ({ livery }, unit) => {
      const standard = standards.get(unit.id);
      const face = { battle, unit, livery, tag: tagOf(unit), numbers: numbers(unit) };
      return standard && <Face {...face} standard={standard} />;
    });
  const regiments = units.filter(hasBlocks);
  return (
    <>
      <Objects battle={battle} units={placed} />
      {faces(units.filter(({ object }) => object))}
      {layer(
        units.filter(({ aloft }) => aloft),
        ({ footprint }) => (
          <path class="shadow" d={shoreOf(grid, squaresOf(footprint))} />
        ),
      )}
      {layer(regiments, (props) => (
        <Tiles {...props} />
      ))}
      <path class="melee" d={outlineOf(grid, shared)} />
      {layer(regiments, (props) => (
        <>
          <Creatures {...props} crowded={crowded} />
          <Outline {...props} />
        </>
      ))}
      {!grid.staggered && children}
      {faces(units.filter(({ object }) => !object))}
      {/* A counter fills its hex, and would hide the ring. */}
      {grid.staggered && children}
    </>
  );
}
