import { useId, useMemo } from 'preact/hooks';
import type { MapSize, Point, Terrain } from '../../../core/battle';
import type { Grid } from '../../../map/grid';
import { TINTS } from '../../../map/ground-tints';
import { squaresOf } from '../../../map/squares';
import { countersOf, outlineOf } from '../paths';
import { LOOKS } from './looks';
import { type Layer, layersOf } from './scenery';
import { SYMBOLS } from './symbols';
import './land.css';

// Everything is a path filled with a pattern, so the largest field is a few dozen elements.

/** A pattern repeats after this many cells each way. It must be even, for hexes. */
const TILE = 4;
/** The cells of one tile, and the ring around it that may reach in. */
const TILE_CELLS = squaresOf({ place: [{ x: -1, y: -1 }], blockSize: TILE + 2 });

const tileOf = (grid: Grid) => ({
  width: TILE,
  height: grid.centre({ x: 0, y: TILE }).y - grid.centre({ x: 0, y: 0 }).y,
  patternUnits: 'userSpaceOnUse',
});

/** A little out of line, alike in each tile, so that a wood is no orchard. */
function scatter({ x, y }: Point): string {
  const n = ((x + TILE) % TILE) + TILE * ((y + TILE) % TILE);
  const [dx, dy, size] = [((n * 7) % 5) - 2, ((n * 11) % 3) - 1, (n * 5) % 3];
  return `translate(${dx * 0.6} ${dy}) scale(${0.88 + size * 0.07})`;
}

function Ground({ grid, layer }: { readonly grid: Grid; readonly layer: Layer }) {
  const [id, { border, cells }] = [useId(), layer];
  const { fill, edge, built, teeth } = LOOKS[layer.kind];
  return (
    <g class={`ground ${layer.kind}`}>
      <pattern id={id} {...tileOf(grid)}>
        {TILE_CELLS.map((cell, i) => {
          const { x, y } = grid.centre(cell);
          return (
            <g key={i} transform={`translate(${x} ${y}) scale(.05) ${built ? '' : scatter(cell)}`}>
              {SYMBOLS[layer.kind]}
            </g>
          );
        })}
      </pattern>
      {built && <path d={border} fill="#0003" transform="translate(.12 .16)" />}
      {!built && teeth && (
        <path d={border} fill="none" stroke={edge} stroke-width=".6" stroke-dasharray={teeth} />
      )}
      <path d={border} fill={fill} stroke={edge} stroke-width=".08" />
      <path d={cells} fill={`url(#${id})`} />
      {layer.ridges && <path d={layer.ridges} fill="none" stroke={edge} stroke-width=".07" />}
      {built && teeth && (
        <path d={border} fill="none" stroke={edge} stroke-width=".22" stroke-dasharray={teeth} />
      )}
    </g>
  );
}

function GridLines({ grid, map, edge }: { grid: Grid; map: MapSize; edge: string }) {
  const id = useId();
  if (grid.staggered) {
    return (
      <>
        <pattern id={id} {...tileOf(grid)}>
          <path class="hex-lines" d={countersOf(grid, { place: TILE_CELLS, blockSize: 1 }, 0)} />
        </pattern>
        <path class="hex-grid" d={edge} fill={`url(#${id})`} />
      </>
    );
  }
  const ruled = (every: number, count: number, line: (at: number) => string) =>
    Array.from({ length: Math.ceil(count / every) }, (_, i) => line(i * every)).join('');
  const lines = (every: number) =>
    ruled(every, map.width, (x) => `M${x} 0V${map.height}`) +
    ruled(every, map.height, (y) => `M0 ${y}H${map.width}`);
  return (
    <>
      <path class="grid-lines minor" d={lines(1)} />
      <path class="grid-lines" d={lines(10)} />
    </>
  );
}

interface LandProps {
  readonly grid: Grid;
  readonly map: MapSize;
  readonly terrain: Terrain;
  /** The address of a picture to lie under it all. */
  readonly picture: string | null;
}

/** The field without its armies. It is drawn again only when it changes. */
export function Land({ grid, map, terrain, picture }: LandProps) {
  const id = useId();
  const { width, height } = map;
  const edge = useMemo(() => {
    const all = Array.from({ length: width * height }, (_, i) => ({
      x: i % width,
      y: Math.floor(i / width),
    }));
    return outlineOf(grid, all);
  }, [grid, width, height]);
  // Each answer from the server brings a new copy of the same rows.
  const rows = terrain.join('\n');
  return useMemo(
    () => (
      <>
        <clipPath id={id}>
          <path d={edge} />
        </clipPath>
        <g clip-path={`url(#${id})`}>
          <path d={edge} fill={TINTS.open.fill} />
          {picture && <image href={picture} {...grid.extent(map)} preserveAspectRatio="none" />}
          <g opacity={picture ? 0.45 : undefined}>
            {layersOf(grid, map, terrain).map((layer) => (
              <Ground key={layer.kind} grid={grid} layer={layer} />
            ))}
          </g>
        </g>
        <GridLines grid={grid} map={map} edge={edge} />
        <path class="map-edge" d={edge} />
      </>
    ),
    [edge, rows, picture],
  );
}
