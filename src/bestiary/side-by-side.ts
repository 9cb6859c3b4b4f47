import { SIZES } from '../core/size';
import { isLabelled, isSection, withoutLayout } from './block';
import { textIn } from './text';
import { SIZE_LINE } from './vitals';

const MAX_COLUMNS = 20;
const ARMOR_ROW = /^[^\w\n]{0,9}(?:Armou?r Class|AC)\b.*/m;
const HIT_DICE = /^[^\w\n]{0,9}hit dice\b.*(?:\n.*\d ?hp\).*)*/im;
/** What may stand between two creatures' cells, the surest first. A plain copy leaves only a space. */
const GAPS = [
  /[\t|]/,
  /\n(?![a-z])/,
  / {2,}/,
  / (?=[A-Z\d+—])(?<=\(\d[^()]{0,60}\)\*? )/,
  / (?=[A-Z\d+–—-])(?<=(?:[)*\d—]|ft\.) )(?![^()]{0,200}\))/,
  / (?=[A-Z])(?<=[a-z).—] )(?![^()]{0,200}\))/,
];

const BEFORE_SIZE = new RegExp(` (?=${SIZES.join('|')})`);

function cellsIn(text: string, count: number, gaps = GAPS): string[] | undefined {
  const splits = gaps.map((gap) =>
    text
      .replace(/^[\s|]+/, '')
      .split(gap)
      .map((cell) => cell.trim())
      .filter((cell) => /[^\s|]/.test(cell)),
  );
  return splits.find((cells) => cells.length === count);
}

/** The names and sizes above the figures. A title over them all is nobody's name. */
function headsOf(lines: readonly string[], count: number): string[][] {
  // Names have capitals and figures inside them, so only the wide gaps part them.
  const rows = lines.map((line) =>
    cellsIn(line, count, [
      ...GAPS.slice(0, 3),
      ...(SIZE_LINE.test(line.trim()) ? [BEFORE_SIZE] : []),
    ]),
  );
  const first = rows.findIndex(Boolean);
  const whole = lines
    .join('\n')
    .split(/[\t|]/)
    .filter((cell) => cell.trim() !== '')
    .slice(-count);
  // A line break inside a cell puts one creature's size before the next one's name.
  const isBroken = rows.some(
    (row) => row && SIZE_LINE.test(row[0] ?? '') && !SIZE_LINE.test(row[1] ?? ''),
  );
  if (isBroken && whole.length === count) return [whole];
  const hasNames =
    first >= 0 && (first < lines.length - 1 || !SIZE_LINE.test(rows[first]?.[0] ?? ''));
  return lines.map((line, i) => rows[i] ?? Array(count).fill(line)).slice(hasNames ? first : 0);
}

/** By the armor classes in cells of one row, or where the cells are lost, by the hit points. */
function countColumns(text: string): number {
  const [row = ''] = ARMOR_ROW.exec(text) ?? [];
  const classes = row.match(/[\t|] {0,9}\d/g)?.length ?? 0;
  const isTable = text.split(/[\t|] {0,9}\d/).length > 2 * classes;
  if (classes > 1 && isTable) return classes;
  return HIT_DICE.exec(text)?.[0].match(/\d ?hp\)(?!,? or )/gi)?.length ?? 0;
}

/** A table with a column for each creature, as the 3.5 SRD prints trolls, ogres and zombies. */
function columnsOf(text: string): string[] {
  const count = countColumns(text);
  if (count < 2 || count > MAX_COLUMNS) return [text];
  const groups: string[][] = [[]];
  // Where labels have colons, "Damage reduction 5/magic" on a line of its own is a cell.
  const opening = /Class\W{0,2}:/.test(text) ? /^[^:\t|]{1,30}[:\t|]/ : /^(hp\b|[A-Z])/;
  let isOver = false;
  for (const line of text.split(/\r?\n/).filter((each) => /\w|—/.test(each))) {
    const bare = textIn(line.replace(/^[\s|#>]+/, ''));
    const starts =
      !isOver && (isSection(bare) || (isLabelled(bare) && opening.test(line.replace(/^\W+/, ''))));
    isOver ||= isSection(bare);
    if (starts) groups.push([]);
    groups[groups.length - 1]?.push(line.replace(/\*\*/g, ''));
  }
  const [heads = [], ...labelled] = groups;
  const rows = labelled.flatMap(([first = '', ...more]) => {
    const [label = ''] = /^[\s|]{0,9}[a-z/ ]{1,40}?(?::|(?= ?[\t|]|$| [\d+-]))/i.exec(first) ?? [];
    const own = first.slice(label.length);
    // Prose under the last row is about them all.
    const alone = own.trim() !== '' && !/^[a-z]|[\t|]/.test(more[0] ?? '') && cellsIn(own, count);
    const cells = alone || cellsIn([own, ...more].join('\n'), count);
    const shared = (cells ? (alone ? more : []) : [first, ...more]).map((line) =>
      Array<string>(count).fill(line),
    );
    return cells ? [cells.map((cell) => `${label} ${cell}`), ...shared] : shared;
  });
  const table = [...headsOf(heads, count), ...rows];
  return Array.from({ length: count }, (_, i) => table.map((row) => row[i]).join('\n'));
}

const DEFENCE = /^[^\w\n]{0,9}(?:Armou?r Class|AC)[^\w\n]{0,20}\d/;

/** Blocks one below another. Each has an armor class, and starts above its size. */
function stackOf(text: string): string[] {
  const lines = text.split('\n').filter((line) => /\w/.test(line));
  const starts = [0];
  let [size, defence] = [-1, -1];
  lines.forEach((line, i) => {
    if (SIZE_LINE.test(line.replace(/^\W+|^Size\/Type:\s*/, ''))) size = i;
    if (!DEFENCE.test(line)) return;
    if (defence >= 0 && size > defence + 1)
      starts.push(size - (/^\W*XP/.test(lines[size - 1] ?? '') ? 2 : 1));
    defence = i;
  });
  return starts.length === 1
    ? [text]
    : starts.map((start, i) => lines.slice(start, starts[i + 1]).join('\n'));
}

/** The stat blocks in a text, one for each creature. */
export const blocksIn = (text: string): string[] => stackOf(withoutLayout(text)).flatMap(columnsOf);
