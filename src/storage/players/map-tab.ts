import type { PlainCell } from '../../cells/cell';
import { columnLetters } from '../../cells/cell';
import { areaOf, type Formats } from '../../cells/formats';
import type { Battle } from '../../core/battle';
import { byId, findUnit, type MapSize, type Point } from '../../core/battle';
import { liveriesOf } from '../../core/colours';
import { mapRulesOf, soundBoardOf } from '../../engine/edition';
import { seenByPlayers } from '../../engine/seen-by-players';
import { isPresent } from '../../map/board';
import type { Footprint } from '../../map/squares';
import { type Box, boxOf, squaresOf } from '../../map/squares';

export interface Painting {
  readonly cells: readonly (readonly PlainCell[])[];
  readonly formats: Formats;
}

/** A larger map is cropped to the fighting, since every cell is written again after each action. */
const WHOLE_UP_TO = 60;
const MARGIN = 4;
const PIXELS = 22;
/** Rows above the map, for the title and the column letters. */
const HEAD = 2;

const MELEE = { text: '✕', fill: '#3c4043', ink: '#ffffff' };
const NO_WINDOW: Box = { left: 0, top: 0, right: -1, bottom: -1 };
const FAINT_INK = '#5f6368';
/** No two hexes that touch have the same shade. */
const GROUND = ['#ffffff', '#f1f3f4', '#e3e6e8'];

function windowOn(map: MapSize, footprints: readonly Footprint[]): Box {
  const boxes = footprints.map(boxOf);
  const span = (size: number, starts: number[], ends: number[]) =>
    size <= WHOLE_UP_TO || boxes.length === 0
      ? ([0, Math.min(size, WHOLE_UP_TO) - 1] as const)
      : ([
          Math.max(0, Math.min(...starts) - MARGIN),
          Math.min(size - 1, Math.max(...ends) + MARGIN),
        ] as const);
  const [left, right] = span(
    map.width,
    boxes.map((box) => box.left),
    boxes.map((box) => box.right),
  );
  const [top, bottom] = span(
    map.height,
    boxes.map((box) => box.top),
    boxes.map((box) => box.bottom),
  );
  return { left, top, right, bottom };
}

/** Numbers are text too, since a number too wide for its cell shows as ###. */
interface Dab {
  readonly text: string;
  readonly lone?: boolean;
  readonly fill?: string;
  readonly ink?: string;
}

function titleOf(battle: Battle): string {
  const { grid, feet } = mapRulesOf(battle);
  const turn = findUnit(battle, battle.turn);
  return [
    battle.round > 0 ? `Round ${battle.round}` : 'Before the battle',
    turn && `${turn.name} to act`,
    `1 ${grid.cell} = ${feet} ft`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The number of a creature or a single block shows even in the thick of a melee. */
function dabOver(under: Dab | undefined, own: Dab): Dab {
  const kept = [own, under].find((it) => it?.lone);
  return under ? { ...MELEE, ...(kept && { text: kept.text, lone: true }) } : own;
}

/** The map as cells for the players. A hex is two cells wide, so that its rows can be staggered. */
export function paintingOf(whole: Battle): Painting {
  const battle = seenByPlayers(soundBoardOf(whole).battle);
  const { grid, singleCell, footprintOf } = mapRulesOf(battle);
  const units = battle.map ? [...battle.units].sort(byId).filter(isPresent) : [];
  const { left, top, right, bottom } = battle.map
    ? windowOn(battle.map, units.map(footprintOf))
    : NO_WINDOW;
  const hexes = grid.staggered;
  const columnOf = ({ x, y }: Point) => (hexes ? 1 + 2 * (x - left) + (y & 1) : 1 + x - left);
  const columns = Math.max(2, columnOf({ x: right + 1, y: 1 }));
  const legend = HEAD + bottom - top + 2;
  const height = legend + units.length + 1;
  const rows = Array.from({ length: height }, () =>
    Array<Dab | undefined>(columns).fill(undefined),
  );
  const dab = (row: number, column: number, what: Dab) => rows[row]?.splice(column, 1, what);
  const paintHex = (hex: Point, what: Dab, second: string) => {
    dab(HEAD + hex.y - top, columnOf(hex), what);
    dab(HEAD + hex.y - top, columnOf(hex) + 1, { ...what, text: second });
  };

  dab(0, 0, { text: battle.map ? titleOf(battle) : 'This battle has no map.' });
  for (let x = left; x <= right; x++) {
    dab(1, columnOf({ x, y: 0 }), { text: columnLetters(x), ink: FAINT_INK });
  }
  for (let y = top; y <= bottom; y++) {
    dab(HEAD + y - top, 0, { text: `${y + 1}`, ink: FAINT_INK });
    for (let x = left; hexes && x <= right; x++) {
      paintHex({ x, y }, { text: '', fill: GROUND[(x + 2 * (y & 1)) % 3] }, '');
    }
  }
  const liveryOf = liveriesOf(battle);
  units.forEach((unit, i) => {
    const { ink: fill, mark } = liveryOf(unit.side);
    const footprint = footprintOf(unit);
    const badge = { text: `${i + 1}`, fill, ink: '#ffffff' };
    squaresOf(footprint).forEach((cell, n) => {
      const [row, column] = [HEAD + cell.y - top, columnOf(cell)];
      const lone = n === 0 && unit.place.length === 1;
      const own = { ...badge, lone, text: n % footprint.blockSize ** 2 === 0 ? badge.text : mark };
      if (hexes) paintHex(cell, badge, mark);
      else dab(row, column, dabOver(rows[row]?.[column], own));
    });
    dab(legend + i, 0, badge);
    dab(legend + i, 1, { text: `${mark} ${unit.name} (${unit.side})`, ink: fill });
  });
  if (battle.map && !singleCell) {
    dab(legend + units.length, 0, MELEE);
    dab(legend + units.length, 1, { text: 'Shared squares', ink: FAINT_INK });
  }

  const each = (part: 'text' | 'fill' | 'ink') =>
    rows.map((row) => row.map((it) => it?.[part] ?? ''));
  const small = [areaOf(1, 0, legend - 1, columns), areaOf(1, 0, height - 1, 1)];
  return {
    cells: each('text'),
    formats: {
      styles: [
        { areas: small, size: 8, align: 'center', vertical: 'middle' },
        {
          areas: [areaOf(legend, 1, height - legend, 1)],
          size: 10,
          align: 'left',
          vertical: 'middle',
        },
        { areas: [areaOf(0, 0)], bold: true },
      ],
      paint: { row: 0, column: 0, fills: each('fill'), inks: each('ink') },
      widths: [
        { first: 0, count: 1, pixels: 30 },
        { first: 1, count: columns - 1, pixels: hexes ? 18 : PIXELS },
      ],
      heights: [{ first: HEAD, count: height - HEAD, pixels: hexes ? 30 : PIXELS, forced: true }],
      gridlines: !hexes,
    },
  };
}
