import type { MapLabel, MapSize, Point, Terrain } from '../core/battle';
import type { Dice, Roll } from '../core/dice/dice';
import { seededDice } from '../core/dice/stream';
import type { ObjectKind } from '../core/objects';
import type { Grid } from './grid';
import type { GroundKind } from './ground';
import { isOn } from './squares';
import type { Plot } from './terrain';
import { painted, plotAt } from './terrain';

/** The map that a field is drawn to fit. */
export interface Site extends MapSize {
  readonly grid: Grid;
  /** Across one cell. */
  readonly feet: number;
  /** The cells that a gap must span for the largest block to pass. */
  readonly gap: number;
  readonly seed: number;
}

export interface Field {
  readonly terrain: Terrain;
  readonly labels: readonly MapLabel[];
  readonly objects: readonly { readonly kind: ObjectKind; readonly place: readonly Point[] }[];
}

const LOT: Roll = { purpose: 'roll-off', by: { id: '', name: '' } };

/** Draws in cells. Whatever falls off the map is lost. */
function sketchOn(site: Site) {
  const { width, height, feet, grid, gap } = site;
  const plots: Plot[] = [];
  const labels: MapLabel[] = [];
  const objects: Field['objects'][number][] = [];
  const cells = (length: number) => Math.max(1, Math.round(length / feet));
  const middle = { x: width >> 1, y: height >> 1 };
  const block = (left: number, top: number, across: number, down: number): Point[] =>
    Array.from({ length: Math.max(0, across * down) }, (_, i) => ({
      x: left + (i % across),
      y: top + Math.floor(i / across),
    })).filter((cell) => isOn(cell, site));
  const paint = (ground: GroundKind, area: readonly Point[]) => {
    for (const cell of area) plots.push(plotAt(ground, cell));
  };
  /** The top row of a gap that is centred on a row. */
  const gapAt = (row: number) => Math.max(0, Math.min(height - gap, row - (gap >> 1)));
  return {
    width,
    height,
    gap,
    middle,
    cells,
    block,
    paint,
    gapAt,
    /** A ragged round patch, about a spot given as shares of the map. */
    patch(across: number, down: number, radius: number, twist = 7 * across + 3 * down): Point[] {
      const heart = { x: Math.floor(across * width), y: Math.floor(down * height) };
      const [centre, most] = [grid.centre(heart), Math.ceil(1.5 * radius)];
      return block(heart.x - most, heart.y - most, 2 * most + 1, 2 * most + 1).filter((cell) => {
        const [dx, dy] = [grid.centre(cell).x - centre.x, grid.centre(cell).y - centre.y];
        const angle = Math.atan2(dy, dx);
        return (
          Math.hypot(dx, dy) <=
          radius * (1 + 0.18 * Math.sin(2 * angle + twist) + 0.1 * Math.sin(5 * angle - twist))
        );
      });
    },
    /** From north to south, through the middle. */
    river(breadth: number, bend = 1): Point[] {
      const sway = (y: number) =>
        Math.round(
          bend * Math.min(cells(15), width / 10) * Math.sin(((y - middle.y) * feet) / 40) ** 3,
        );
      return block(0, 0, 1, height).flatMap(({ y }) =>
        block(middle.x - (breadth >> 1) + sway(y), y, breadth, 1),
      );
    },
    road: (row: number) => block(0, row - (cells(10) >> 1), width, cells(10)),
    label(text: string, at: Point | undefined) {
      if (at && isOn(at, site)) labels.push({ x: at.x, y: at.y, text });
    },
    /** On hexes each cell is an object of its own. */
    build(kind: ObjectKind, place: readonly Point[]) {
      for (const part of grid.staggered ? place.map((cell) => [cell]) : [place])
        objects.push({ kind, place: part });
    },
    finished: (): Field => ({ terrain: painted([], plots), labels, objects }),
  };
}

type Sketch = ReturnType<typeof sketchOn>;

const rowsOf = (area: readonly Point[], top: number, down: number): Point[] =>
  area.filter(({ y }) => y >= top && y < top + down);

function ford({
  height,
  gap,
  middle,
  cells,
  paint,
  patch,
  river,
  road,
  gapAt,
  label,
  build,
}: Sketch): void {
  paint('wood', [...patch(0.3, 0.08, height / 6), ...patch(0.72, 0.92, height / 6)]);
  paint('hill', patch(0.78, 0.14, height / 7));
  const [water, bridgeRow] = [river(Math.max(2, cells(15))), Math.floor(height * 0.3)];
  const shallows = rowsOf(water, gapAt(Math.floor(height * 0.66)) - 1, gap + 2);
  paint('road', road(bridgeRow));
  paint('water', water);
  paint('rough', shallows);
  build('bridge', rowsOf(water, gapAt(bridgeRow), gap));
  label('Ford', shallows[shallows.length >> 1] ?? middle);
}

function pass({ height, gap, middle, paint, patch, road, gapAt }: Sketch): void {
  const clearOf =
    (margin: number) =>
    ({ y }: Point) =>
      y < gapAt(middle.y) - margin || y >= gapAt(middle.y) + gap + margin;
  const flanks = (radius: number) => [...patch(0.47, 0, radius), ...patch(0.53, 0.99, radius)];
  paint('wood', flanks(height * 0.42).filter(clearOf(0)));
  paint('rough', flanks(height * 0.26).filter(clearOf(1)));
  paint('wall', flanks(height * 0.19).filter(clearOf(2)));
  paint('road', road(middle.y));
}

function hill({ height, middle, cells, paint, patch, label }: Sketch): void {
  paint('rough', patch(0.36, 0.8, height / 9));
  paint('hill', patch(0.5, 0.5, Math.min(height / 4, cells(50))));
  paint('wood', [...patch(0.25, 0.08, height / 7), ...patch(0.75, 0.9, height / 7)]);
  label('The hill', middle);
}

function town({
  width,
  height,
  gap,
  middle,
  cells,
  block,
  paint,
  patch,
  road,
  gapAt,
  label,
  build,
}: Sketch): void {
  const wall = middle.x + Math.min(cells(30), width >> 3);
  const [top, deep] = [gapAt(middle.y), cells(10)];
  paint('wood', [...patch(0.3, 0.05, height / 6), ...patch(0.12, 0.95, height / 7)]);
  paint('rough', block(wall - 1, 0, 1, height));
  paint('wall', block(wall, 0, 1, height));
  paint('rampart', block(wall + 1, 0, deep, height));
  // Houses stand back from the wall, and leave the middle of the town for its defenders.
  for (let x = wall + deep + cells(25); x + cells(15) < width; x += cells(15) + gap) {
    for (const y of [1, height - 1 - deep])
      if (height >= 8 * deep) paint('wall', block(x, y, cells(15), deep));
  }
  const gateway = block(wall - 1, top, deep + 2, gap);
  paint('road', [
    ...road(middle.y).filter(({ x }) => Math.abs(x - wall) > 1 || gap > 1),
    ...gateway,
  ]);
  build('gate', block(wall, top, 1, gap));
  label('Town', { x: Math.min(width - 2, wall + deep + cells(40)), y: cells(25) });
}

/** A lane runs the width of the map, and only ground that anyone can cross lies where armies deploy. */
function rolled(sketch: Sketch, dice: Dice): void {
  const { width, height, gap, middle, cells, paint, patch, river, road, gapAt } = sketch;
  const share = () => dice.roll(1000, LOT) / 1001;
  const lane = Math.floor(height * (0.3 + 0.4 * share()));
  const isInLane = ({ y }: Point) => y >= gapAt(lane) && y < gapAt(lane) + gap;
  const isBetween = ({ x }: Point) => Math.abs(x - middle.x) <= Math.min(cells(40), width / 6);
  const span = Math.min(height, width, cells(200));
  const kinds = ['wood', 'wood', 'wood', 'hill', 'hill', 'rough', 'rough'] as const;
  for (
    let count = Math.round(((4 + 3 * share()) * width * height) / (1.5 * span * span));
    count > 0;
    count--
  ) {
    paint(
      kinds[dice.roll(kinds.length, LOT) - 1] ?? 'wood',
      patch(share(), share(), span * (0.07 + 0.1 * share()), 6 * share()),
    );
  }
  const feature = dice.roll(3, LOT);
  if (feature === 1) {
    const water = river(cells(10 + 10 * share()) + 1, share() < 0.5 ? -1 : 1);
    paint('water', water);
    paint('rough', [
      ...water.filter(isInLane),
      ...rowsOf(water, gapAt(Math.floor(share() * height)), gap),
    ]);
  } else {
    const obstacle = patch(
      0.42 + 0.16 * share(),
      lane < middle.y ? 0.8 : 0.2,
      span * (0.08 + 0.06 * share()),
      6 * share(),
    );
    paint(
      feature === 2 ? 'water' : 'wall',
      obstacle.filter((cell) => isBetween(cell) && !isInLane(cell)),
    );
  }
  paint('road', road(lane).filter(isInLane));
}

interface FieldType {
  readonly name: string;
  draw(sketch: Sketch, dice: Dice): void;
}

const DECLARED = {
  ford: { name: 'A ford', draw: ford },
  pass: { name: 'A wooded pass', draw: pass },
  hill: { name: 'A hill', draw: hill },
  town: { name: 'A walled town', draw: town },
  rolled: { name: 'A rolled field', draw: rolled },
} satisfies Record<string, FieldType>;

export type FieldKind = keyof typeof DECLARED;
export const FIELDS: Readonly<Record<FieldKind, FieldType>> = DECLARED;
// Object.keys forgets which keys they are.
export const FIELD_KINDS = Object.keys(FIELDS) as readonly FieldKind[];

export function fieldOf(kind: FieldKind, site: Site): Field {
  const sketch = sketchOn(site);
  FIELDS[kind].draw(sketch, seededDice(`field/${site.seed}`));
  return sketch.finished();
}
