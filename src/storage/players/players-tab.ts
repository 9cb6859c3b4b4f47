import type { CellGrid } from '../../cells/cell';
import { areaOf, type Formats, widthsOf } from '../../cells/formats';
import type { Tab } from '../../cells/workbook';
import type { Battle, Unit } from '../../core/battle';
import { isSameSide } from '../../core/battle';
import { liveriesOf } from '../../core/colours';
import { byInitiative } from '../../core/initiative';
import { grouped } from '../../core/words';
import { editionOf, standingOf } from '../../engine/edition';
import { headlineOf } from '../../engine/headline';
import { lastResults } from '../../engine/results';
import { seenByPlayers } from '../../engine/seen-by-players';
import { writeCells } from '../locked';
import { BODY_ROWS, HEADER_STYLE, signConditions } from '../tab/new-tab';
import type { Write } from '../tab/outline';
import { conditionWord, healthBar, signOf, statusOf } from '../tab/outputs';

const HEADERS = ['Now', 'Unit', 'How it fares'];

/** Who is hidden cannot be known of a battle that cannot be read, so the players get this alone. */
export const PAUSE = 'Back in a moment';
/** Ours names a unit, so it must be found again under or over any row that has been inserted. */
const TITLE = new RegExp(`^(Round \\d+(: .*)?|Before the battle|${PAUSE})$`, 's');

interface Listing {
  readonly title: string;
  readonly rows: readonly (readonly string[])[];
}

/** What a player asks of their own unit. */
function cardLines(battle: Battle, unit: Unit): string[] {
  const members = editionOf(battle).powers?.membersOf(unit, battle) ?? [];
  return members.flatMap(({ name, lines }) => [
    ...(members.length > 1 ? [name] : []),
    ...lines.map(({ label, text }) => `${label}: ${text}`),
  ]);
}

/**
 * The order of play, with one side's numbers and a word for the rest. Then come the last results,
 * and that side's attacks, speed and saves. It fits a phone.
 */
export function playersGrid(whole: Battle, side: string, results: readonly string[]): Listing {
  const battle = seenByPlayers(whole);
  const liveryOf = liveriesOf(battle);
  const seen = [...battle.units].sort(byInitiative);
  const isOurs = (unit: Unit) => isSameSide(unit.side, side) && standingOf(unit, battle).alive > 0;
  const order = seen.map((unit) => {
    const standing = standingOf(unit, battle);
    const hp = `${grouped(standing.hp)} of ${grouped(standing.fullHp)} hp`;
    const numbers = [healthBar(standing), `${statusOf(unit, standing)} · ${hp}`, standing.figures];
    return [
      signOf(unit, standing, battle, liveryOf(unit.side)),
      unit.name,
      isOurs(unit) ? numbers.join('\n') : conditionWord(unit, standing),
    ];
  });
  const told = lastResults(whole, results).map((line, i) => ['', i ? '' : 'Last results', line]);
  const cards = seen
    .filter((unit) => isOurs(unit) && !unit.object)
    .map((unit) => ['', unit.name, cardLines(battle, unit).join('\n')])
    .filter(([, , card]) => card);
  const below = [told, cards].flatMap((rows) => (rows.length > 0 ? [[], ...rows] : []));
  return { title: headlineOf(battle), rows: [...order, ...below] };
}

interface Layout {
  readonly titleRow: number;
  readonly headerRow: number;
  readonly columns: readonly number[];
}

const NEW_LAYOUT: Layout = { titleRow: 0, headerRow: 1, columns: [...HEADERS.keys()] };

/** Where our headers stand, unless one is missing or repeated, when no cell can be accounted for. */
function layoutOf(grid: CellGrid): Layout | null {
  const rows = grid.flatMap((cells, row) =>
    HEADERS.every((it) => cells.includes(it)) ? [row] : [],
  );
  const [headerRow = 0] = rows;
  const cells = grid[headerRow] ?? [];
  const isWhole = cells.filter((cell) => HEADERS.includes(String(cell))).length === HEADERS.length;
  if (rows.length !== 1 || headerRow === 0 || !isWhole) return null;
  const columns = HEADERS.map((header) => cells.indexOf(header));
  const [now = 0, , fares = 0] = columns;
  const above = grid.slice(0, headerRow);
  // A sort that took in the headers has left old rows of ours above them.
  if (above.some((line) => line[fares] !== '')) return null;
  const titles = above.map((line) => TITLE.test(String(line[now])));
  const titleRow = titles.includes(true) ? titles.lastIndexOf(true) : headerRow - 1;
  return { titleRow, headerRow, columns };
}

/** Fills our columns to the foot, wherever they have been moved. False if they were right. */
export function writePlayersTab(tab: Tab, { title, rows }: Listing): boolean {
  const last = tab.read();
  const layout = layoutOf(last);
  if (!layout) tab.clear();
  const { titleRow, headerRow, columns } = layout ?? NEW_LAYOUT;
  const lines = [HEADERS, ...rows];
  const height = Math.max(lines.length, layout ? last.length - headerRow : 0);
  const across = (row: number, cells: readonly string[] = []): Write[] =>
    columns.map((column, i) => ({ row, column, value: cells[i] ?? '' }));
  const writes = [
    across(titleRow, [title]),
    ...Array.from({ length: height }, (_, line) => across(headerRow + line, lines[line])),
  ].flat();
  const isRight = ({ row, column, value }: Write) => (last[row]?.[column] ?? '') === value;
  if (layout && writes.every(isRight)) return false;
  writeCells(tab, writes);
  return true;
}

export function playersFormats(): Formats {
  const body = (column: number, columns: number) => areaOf(2, column, BODY_ROWS, columns);
  return {
    styles: [
      { areas: [areaOf(0, 0)], bold: true, size: 13, vertical: 'middle' },
      { areas: [areaOf(1, 0, 1, HEADERS.length)], ...HEADER_STYLE },
      { areas: [body(0, HEADERS.length)], wrap: 'wrap', vertical: 'middle' },
      { areas: [body(0, 2)], bold: true },
      { areas: [areaOf(1, 0, BODY_ROWS + 1)], align: 'center' },
    ],
    widths: widthsOf([40, 116, 196]),
    heights: [{ first: 0, count: 1, pixels: 30 }],
    frozen: { rows: 2, columns: 0 },
    conditions: signConditions(body(0, HEADERS.length), body(0, 2), [body(2, 1)]),
    tabColour: '#146c2e',
  };
}
