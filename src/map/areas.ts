import type { MapSize, Point } from '../core/battle';
import type { AreaShape } from '../core/powers/power';
import { hexAt, hexCentre, hexesWithin } from './hexes';
import { type Footprint, paces } from './squares';

export { AREA_SHAPES, type AreaShape, type SpellArea } from '../core/powers/power';

// Areas start at a corner of the grid: corner (x, y) is the top left of square (x, y).

/** Squares counted outwards from a corner: 1, 2, 3 one way and -1, -2, -3 the other. */
const outwards = (offset: number): number => (offset < 0 ? offset : offset + 1);

function squaresAbout(corner: Point, size: number, holds: (i: number, j: number) => boolean) {
  const squares: Point[] = [];
  for (let dy = -size; dy < size; dy++) {
    for (let dx = -size; dx < size; dx++) {
      const [i, j] = [outwards(dx), outwards(dy)];
      if (paces(i, j) <= size && holds(i, j)) squares.push({ x: corner.x + dx, y: corner.y + dy });
    }
  }
  return squares;
}

export const burst = (corner: Point, radius: number): Point[] =>
  squaresAbout(corner, radius, () => true);

/** A quarter of a burst, facing whichever of the eight directions is nearest to a spot. */
export function cone(corner: Point, toward: Point, length: number): Point[] {
  const eighths = Math.round(Math.atan2(toward.y - corner.y, toward.x - corner.x) / (Math.PI / 4));
  const x = Math.round(Math.cos((eighths * Math.PI) / 4));
  const y = Math.round(Math.sin((eighths * Math.PI) / 4));
  return squaresAbout(
    corner,
    length,
    (i, j) => i * x + j * y >= Math.abs(i * y - j * x) + +(x * y !== 0),
  );
}

/** The squares that a ray crosses on its way through the middle of a square. */
export function line(corner: Point, through: Point, length: number): Point[] {
  const [dx, dy] = [through.x + 0.5 - corner.x, through.y + 0.5 - corner.y];
  const [run, rise] = [Math.abs(dx), Math.abs(dy)];
  const squares: Point[] = [];
  for (let [i, j] = [1, 1]; paces(i, j) <= length; ) {
    squares.push({ x: corner.x + (dx < 0 ? -i : i - 1), y: corner.y + (dy < 0 ? -j : j - 1) });
    const lead = i * rise - j * run;
    if (lead <= 0) i++;
    if (lead >= 0) j++;
  }
  return squares;
}

/** The corner of a caster's space from which a cone or line leaves for a spot. */
function nearestCorner({ place, blockSize }: Footprint, spot: Point): Point {
  const clamp = (value: number, from: number) =>
    Math.max(from, Math.min(from + blockSize, Math.round(value)));
  const away = ({ x, y }: Point) => Math.hypot(x - spot.x, y - spot.y);
  return place
    .map((block) => ({ x: clamp(spot.x, block.x), y: clamp(spot.y, block.y) }))
    .reduce((best, corner) => (away(corner) < away(best) ? corner : best));
}

/** The squares of an area pointed at a spot, which may lie anywhere within a square. */
export function areaAt(shape: AreaShape, size: number, caster: Footprint, spot: Point): Point[] {
  if (shape === 'burst') return burst({ x: Math.round(spot.x), y: Math.round(spot.y) }, size);
  if (caster.place.length === 0) return [];
  const corner = nearestCorner(caster, spot);
  if (shape === 'cone') return cone(corner, spot, size);
  return line(corner, { x: Math.floor(spot.x), y: Math.floor(spot.y) }, size);
}

/** The hexes of an area: those whose centres lie in it. A cone is as wide as it is long. */
export function hexAreaAt(
  shape: AreaShape,
  size: number,
  caster: Point,
  spot: Point,
  map: MapSize,
): Point[] {
  if (shape === 'burst') return hexesWithin(hexAt(spot), size, map);
  const from = hexCentre(caster);
  const heading = Math.atan2(spot.y - from.y, spot.x - from.x);
  return hexesWithin(caster, size, map).filter((hex) => {
    const [dx, dy] = [hexCentre(hex).x - from.x, hexCentre(hex).y - from.y];
    const ahead = dx * Math.cos(heading) + dy * Math.sin(heading);
    const aside = Math.abs(dy * Math.cos(heading) - dx * Math.sin(heading));
    return ahead > 0.25 && aside <= (shape === 'cone' ? Math.max(0.5, ahead / 2) : 0.5);
  });
}
