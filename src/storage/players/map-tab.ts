import { columnLetters, type PlainCell } from '../../cells/cell';
import { areaOf, type Formats } from '../../cells/formats';
import {
  type Battle,
  byId,
  findUnit,
  type MapSize,
  type Point,
  type Unit,
} from '../../core/battle';
import { liveriesOf } from '../../core/colours';
import { tagsOf } from '../../core/tags';
import { capitalized } from '../../core/words';
import { mapRulesOf, soundBoardOf } from '../../engine/edition';
import { seenByPlayers } from '../../engine/seen-by-players';
import { isPresent } from '../../map/board';
import { GROUND_KINDS, type GroundKind, groundAt } from '../../map/ground';
import { TINTS } from '../../map/ground-tints';
import { type Box, boxOf, type Footprint, isOn, keyOf, squaresOf } from '../../map/squares';
import { makePlace } from '../codecs/places';

export interface Painting {
  readonly cells: readonly (readonly PlainCell[])[];
  readonly formats: Formats;
  /** The one cell that can change with no change of colour. */
  readonly title: { readonly row: number; readonly column: number };
}

/** A larger map is cropped to the fighting, since every cell is written again after each action. */
const WHOLE_UP_TO = 60;
const MARGIN = 4;
/** In pixels: what the field may take of a laptop's screen, and a row or column that is cropped. */
const [FIELD_WIDTH, SLIVER] = [800, 2];
const FAINT_INK = '#5f6368';
const SHARED = { text: '⚔', fill: '#fdd663', ink: '#1f1f1f' };
/** No two open hexes that touch have the same shade. */
const HEX_SHADES = [TINTS.open.fill, '#faf7ec', '#e9e3cb'];

/** Numbers are text too, since a number too wide for its cell shows as ###. */
interface Dab {
  readonly text: string;
  readonly fill?: string;
  readonly ink?: string;
}

export const noticeOf = (text: string): Painting => ({
  cells: [[text]],
  formats: {},
  title: { row: 0, column: 0 },
});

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

const dabOf = (ground: GroundKind): Dab => ({
  text: TINTS[ground].glyph,
  fill: TINTS[ground].fill,
  ink: '#3c4043',
});

/** What stands on each cell. A creature or a single block keeps its tag in the thick of a melee. */
function dabsOfUnits(battle: Battle, units: readonly Unit[], badgeOf: (unit: Unit) => Dab) {
  const [{ footprintOf }, liveryOf] = [mapRulesOf(battle), liveriesOf(battle)];
  const dabs = new Map<number, Dab & { readonly lone: boolean; readonly unit: Unit }>();
  for (const unit of [...units.filter((it) => it.object), ...units.filter((it) => !it.object)]) {
    const [footprint, badge] = [footprintOf(unit), badgeOf(unit)];
    squaresOf(footprint).forEach(({ x, y }, n) => {
      const text = n % footprint.blockSize ** 2 === 0 ? badge.text : liveryOf(unit.side).mark;
      const own = { ...badge, text, unit, lone: n === 0 && unit.place.length === 1 };
      const under = dabs.get(keyOf(x, y));
      const kept = [own, under].find((it) => it?.lone);
      const shared = { ...SHARED, text: kept?.text ?? SHARED.text, unit, lone: kept !== undefined };
      dabs.set(keyOf(x, y), under && !under.unit.object ? shared : own);
    });
  }
  return dabs;
}

/**
 * The map as cells for the players, with its key beside it. Each square is the cell of the same
 * name. A hex is two cells wide, so that its rows can be staggered, and so bears its own letter.
 */
export function paintingOf(whole: Battle): Painting {
  const battle = seenByPlayers(soundBoardOf(whole).battle);
  if (!battle.map) return noticeOf('This battle has no map.');
  const { grid, singleCell, footprintOf } = mapRulesOf(battle);
  const [liveryOf, tagOf, hexes] = [liveriesOf(battle), tagsOf(battle), grid.staggered];
  const units = [...battle.units].sort(byId).filter(isPresent);
  const { left, top, right, bottom } = windowOn(battle.map, units.map(footprintOf));
  const columnOf = ({ x, y }: Point) => (hexes ? 2 * (x - left) + (y & 1) : x);
  const [first, ruler] = [columnOf({ x: left, y: 0 }), columnOf({ x: right + 1, y: 1 })];
  const badgeOf = (unit: Unit): Dab => {
    const [text, { ink, wash }] = [tagOf(unit), liveryOf(unit.side)];
    return unit.object ? { text, fill: wash, ink } : { text, fill: ink, ink: '#ffffff' };
  };
  const standing = dabsOfUnits(battle, units, badgeOf);

  const rows: Dab[][] = [];
  const dab = (row: number, column: number, what: Dab) => {
    while (rows.length <= row) rows.push(Array<Dab>(ruler + 3).fill({ text: '' }));
    rows[row]?.splice(column, 1, what);
  };
  const grounds = new Set<GroundKind>();
  for (let y = top; y <= bottom; y++) {
    // A published tab has no headers, so they are said again on the far edges.
    dab(y, ruler, { text: `${y + 1}`, ink: FAINT_INK });
    for (let x = left; x <= right; x++) {
      const [kind, unit] = [groundAt(battle.terrain, { x, y }), standing.get(keyOf(x, y))];
      const ground = {
        ...dabOf(kind),
        // A fill would hide the lines between squares.
        ...(kind === 'open' && { fill: hexes ? HEX_SHADES[(x + 2 * (y & 1)) % 3] : '' }),
      };
      const halves = unit
        ? [unit, { ...unit, text: liveryOf(unit.unit.side).mark }]
        : [{ ...ground, text: columnLetters(x), ink: '#80868b' }, ground];
      grounds.add(kind);
      (hexes ? halves : [unit ?? ground]).forEach((half, i) => {
        dab(y, columnOf({ x, y }) + i, half);
      });
      if (!hexes && y === bottom) dab(y + 1, x, { text: columnLetters(x), ink: FAINT_INK });
    }
  }

  const { map } = battle;
  const labels = battle.labels.filter((label) => isOn(label, map));
  const key: (readonly [sign: Dab, words: string])[] = [
    [{ text: '' }, titleOf(battle)],
    ...units.map(
      (unit) => [badgeOf(unit), `${liveryOf(unit.side).mark} ${unit.name} (${unit.side})`] as const,
    ),
    ...(singleCell ? [] : [[SHARED, 'Shared squares'] as const]),
    ...GROUND_KINDS.filter((kind) => kind !== 'open' && grounds.has(kind)).map(
      (kind) => [dabOf(kind), capitalized(kind)] as const,
    ),
    ...labels.map((label) => [{ text: makePlace([label]), ink: FAINT_INK }, label.text] as const),
  ];
  key.forEach(([sign, text], i) => {
    dab(top + i, ruler + 1, sign);
    dab(top + i, ruler + 2, { text });
  });

  const each = (part: 'fill' | 'ink') =>
    rows.slice(top).map((row) => row.slice(first).map((it) => it[part] ?? ''));
  const pixels = Math.max(16, Math.min(22, Math.floor(FIELD_WIDTH / (ruler - first))));
  const [height, words] = [rows.length - top, ruler + 2];
  return {
    cells: rows.map((row) => row.map(({ text }) => text)),
    title: { row: top, column: words },
    formats: {
      styles: [
        {
          areas: [areaOf(top, first, height, words - first)],
          size: 7,
          align: 'center',
          vertical: 'middle',
        },
        { areas: [areaOf(top, words, height)], size: 9, align: 'left', vertical: 'middle' },
        { areas: [areaOf(top, words)], bold: true },
      ],
      paint: { row: top, column: first, fills: each('fill'), inks: each('ink') },
      widths: [
        { first: 0, count: first, pixels: SLIVER },
        { first, count: ruler - first, pixels },
        { first: ruler, count: 2, pixels: 32 },
        { first: words, count: 1, pixels: 280 },
      ].filter(({ count }) => count > 0),
      heights: [
        { first: 0, count: top, pixels: SLIVER, forced: true },
        {
          first: top,
          count: height,
          pixels: hexes ? Math.round(pixels * 1.7) : pixels,
          forced: true,
        },
      ].filter(({ count }) => count > 0),
      gridlines: !hexes,
    },
  };
}
