import { byId, findUnit, type MapSize, type Point } from '../core/battle';
import { liveriesOf } from '../core/colours';
import { type Box, boxOf, columnLetters, squaresOf } from '../core/squares';
import { feetACell } from '../engine/map/deploy';
import { footprintOf, isPresent } from '../engine/map/figures';
import { formed } from '../engine/map/keep';
import type { AnyBattle, AnyUnit } from '../engine/rules';
import type { PlainCell } from './cell';
import { areaOf, type Looks } from './looks';

export interface Painting {
  readonly cells: readonly (readonly PlainCell[])[];
  readonly looks: Looks;
}

/** A larger map is cropped to the fighting, since every cell is written again after each action. */
const WHOLE_UP_TO = 60;
const MARGIN = 4;
const PIXELS = 22;
/** Rows above the map, for the title and the column letters. */
const HEAD = 2;

const MELEE = { mark: '✕', fill: '#3c4043' };
const FAINT_INK = '#5f6368';
/** No two hexes that touch have the same shade. */
const GROUND = ['#ffffff', '#f1f3f4', '#e3e6e8'];

function windowOn(map: MapSize, units: readonly AnyUnit[]): Box {
  const boxes = units.map((unit) => boxOf(footprintOf(unit)));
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

interface Dab {
  readonly text: PlainCell;
  readonly fill?: string;
  readonly ink?: string;
}

function titleOf(battle: AnyBattle): string {
  const turn = findUnit(battle, battle.turn);
  return [
    battle.round > 0 ? `Round ${battle.round}` : 'Before the battle',
    turn && !turn.hidden && `${turn.name} to act`,
    `1 ${battle.rules === '5e' ? 'hex' : 'square'} = ${feetACell(battle)} ft`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The map as cells for the players. A hex is two cells wide, so that its rows can be staggered. */
export function paintingOf(whole: AnyBattle): Painting {
  const battle = formed(whole);
  if (!battle.map) return { cells: [['This battle has no map.']], looks: {} };
  const units = [...battle.units].filter((unit) => !unit.hidden && isPresent(unit)).sort(byId);
  const { left, top, right, bottom } = windowOn(battle.map, units);
  const hexes = battle.rules === '5e';
  const wide = hexes ? 2 : 1;
  const columns = 1 + (right - left + 1) * wide + (wide - 1);
  const legend = HEAD + bottom - top + 2;
  const rows = Array.from({ length: legend + units.length + (wide % 2) }, () =>
    Array<Dab>(columns).fill({ text: '' }),
  );
  const dab = (row: number, column: number, what: Dab) => rows[row]?.splice(column, 1, what);
  const columnOf = ({ x, y }: Point) => 1 + (x - left) * wide + (hexes ? y & 1 : 0);
  const paint = (at: Point, what: Dab, second: PlainCell = '') => {
    dab(HEAD + at.y - top, columnOf(at), what);
    if (hexes) dab(HEAD + at.y - top, columnOf(at) + 1, { ...what, text: second });
  };

  dab(0, 0, { text: titleOf(battle) });
  for (let x = left; x <= right; x++) {
    dab(1, columnOf({ x, y: 0 }), { text: columnLetters(x), ink: FAINT_INK });
  }
  for (let y = top; y <= bottom; y++) {
    dab(HEAD + y - top, 0, { text: y + 1, ink: FAINT_INK });
    for (let x = left; hexes && x <= right; x++) {
      paint({ x, y }, { text: '', fill: GROUND[(x + 2 * (y & 1)) % 3] });
    }
  }
  const liveryOf = liveriesOf({
    ...battle,
    units: [...battle.units].filter(({ hidden }) => !hidden),
  });
  units.forEach((unit, i) => {
    const { ink: fill, mark } = liveryOf(unit.side);
    const badge = { text: i + 1, fill, ink: '#ffffff' };
    const { side } = footprintOf(unit);
    squaresOf(footprintOf(unit)).forEach((square, n) => {
      const shared = !hexes && rows[HEAD + square.y - top]?.[columnOf(square)]?.fill;
      const text = n % (side * side) === 0 ? badge.text : mark;
      const inMelee = { ...badge, text: side === 1 ? text : MELEE.mark, fill: MELEE.fill };
      const under = rows[HEAD + square.y - top]?.[columnOf(square)]?.text;
      const keepsNumber = typeof under === 'number' && side > 1 ? { text: under } : {};
      paint(square, shared ? { ...inMelee, ...keepsNumber } : { ...badge, text }, mark);
    });
    dab(legend + i, 0, badge);
    dab(legend + i, 1, { text: `${mark} ${unit.name} (${unit.side})`, ink: fill });
  });
  dab(legend + units.length, 0, { text: MELEE.mark, fill: MELEE.fill, ink: '#ffffff' });
  dab(legend + units.length, 1, { text: 'Shared squares', ink: FAINT_INK });

  const each = <T>(part: (dab: Dab) => T) => rows.map((row) => row.map(part));
  const centred = [areaOf(1, 0, legend - 1, columns), areaOf(1, 0, rows.length - 1, 1)];
  return {
    cells: each(({ text }) => text),
    looks: {
      styles: [
        { areas: centred, size: 8, align: 'center' },
        { areas: [areaOf(0, 0)], bold: true },
      ],
      paint: {
        row: 0,
        column: 0,
        fills: each(({ fill = '' }) => fill),
        inks: each(({ ink = '' }) => ink),
      },
      widths: [
        { first: 0, count: 1, pixels: 30 },
        { first: 1, count: columns - 1, pixels: hexes ? 16 : PIXELS },
      ],
      heights: [
        { first: HEAD, count: bottom - top + 1, pixels: hexes ? 28 : PIXELS, forced: true },
      ],
      gridlines: !hexes,
    },
  };
}
