import type { Cell, CellGrid } from '../cells/cell';
import { isDate, parseNumber } from '../cells/figures';
import type { EditionName } from '../core/creature';
import type { RangeStyle } from '../core/weapons';
import type { Layout } from './columns';
import type { Field } from './headers';
import type { Found, Row } from './row';

interface Signs {
  readonly headers: RegExp;
  readonly cells: RegExp;
  /** Words that only hint, since hand-typed tables of the other edition use them too. */
  readonly hints: RegExp;
  /** The experience for challenge ratings 1 to 3. Those under 3.5e are Pathfinder's. */
  readonly xp: readonly number[];
}

const SIGNS_35: Signs = {
  headers:
    /^(fort|bab|cmb|cmd|sq|dr|sr|feats)\b|touch|flat.?foot|grapple|base.?at|full.?at|special.?qual|level.?adj|advancement/i,
  cells:
    /flat-?footed|\bfort \+|\d melee\b|\d ranged\b|\d\/(1\d[-–]20|[x×]\d)|\d hp\)|\+\d+\/\+\d|low-light|\b3\.5e?\b|pathfinder|pfrpg/i,
  hints:
    /^(outsider|magical beast|monstrous humanoid|vermin|animal|colossal|diminutive|always |usually |1\/[36]$)|[a-z] [+-]\d+ \(\d+d\d/i,
  xp: [400, 600, 800],
};
const SIGNS_5E: Signs = {
  headers:
    /legendary|lair|proficien|condition.?imm|damage.?(vuln|imm|res)|passive|reaction|bonus.?action|multiattack|(str|dex|wis|cha)\w*.?sav/i,
  cells:
    /(weapon|spell) attack:|attack roll:|passive.perception|\d xp\)|\(xp \d|\b5e\b(?![-+]\d)|\{@atk|multiattack[.:]/i,
  hints:
    /^(\w+ )?(monstrosity|fiend|celestial|beast)\b(?<!magical beast)|unaligned|any alignment|\d to hit|\b(20\/60|30\/120|80\/320|150\/600)\b/i,
  xp: [200, 450, 700],
};
const SAMPLE_ROWS = 40;

/** What an edition's stat blocks mean by things that they leave unsaid. */
export interface Habits {
  /** Attacks in a bare list are choices, and "x2" counts them. Else they are one full attack. */
  readonly attacksOnce: boolean;
  readonly touchAttacks: boolean;
  readonly ranges: RangeStyle;
  readonly rock: { readonly range: number; readonly longRange?: number };
}

const HABITS_35: Habits = {
  attacksOnce: false,
  touchAttacks: true,
  ranges: 'increment',
  rock: { range: 120 },
};
const HABITS_5E: Habits = {
  attacksOnce: true,
  touchAttacks: false,
  ranges: 'bands',
  rock: { range: 60, longRange: 240 },
};

export const habitsOf = (edition: EditionName): Habits =>
  edition === '5e' ? HABITS_5E : HABITS_35;

/** That of a table which gives no sign, and that of any text with "Actions". */
export const [ASSUMED_EDITION, EDITION_OF_ACTIONS] = ['3.5e', '5e'];

/** The edition that a table's headers and a spread of its rows point to, if any. */
export function editionOfTable(
  grid: CellGrid,
  { row: top, headers, byField }: Layout,
): EditionName | null {
  const at = (field: Field) => byField.get(field)?.[0]?.index ?? -1;
  // A row that states its edition says nothing of the others.
  const body = grid.slice(top + 1).filter((row) => !row[at('edition')] && row.some(Boolean));
  const step = Math.ceil(body.length / SAMPLE_ROWS);
  const sample = body.filter((_, i) => i % step === 0);
  const textsOf = (row: readonly Cell[]) => row.map((cell) => String(cell).slice(0, 300));
  const texts = [
    ...grid.slice(0, top).map(textsOf),
    ...sample.map((row) => textsOf(row.filter((cell, i) => cell && i !== at('name')))),
  ];
  const weight = (signs: Signs): number => {
    const rowsWith = (sign: RegExp) => texts.filter((row) => row.some((text) => sign.test(text)));
    const awarded = sample.filter(
      (row) => signs.xp[Number(row[at('cr')]) - 1] === parseNumber(row[at('xp')] ?? ''),
    );
    const named = headers.filter(
      (header, i) =>
        signs.headers.test(header.replace(/_/g, ' ')) &&
        (at('edition') < 0 || sample.some((row) => row[i])),
    );
    const proofs = rowsWith(signs.cells).length + awarded.length;
    return 3 * proofs + rowsWith(signs.hints).length + (named.length * (sample.length + 1)) / 2;
  };
  const lead = weight(SIGNS_5E) - weight(SIGNS_35);
  return lead === 0 ? null : lead > 0 ? '5e' : '3.5e';
}

/** The edition that one stat block's words point to, if any. */
export function editionOfText(text: string): EditionName | null {
  const is5e = SIGNS_5E.cells.test(text);
  return is5e === SIGNS_35.cells.test(text) ? null : is5e ? '5e' : '3.5e';
}

export function parseEdition(text: string): EditionName | null {
  if (/\b3[.,]?[05]?(e|rd)?\b|\b(pf|pathfinder)(?! ?2)|d20/i.test(text)) return '3.5e';
  return /(\b|d)5([.,]\d)?(e|th)?\b|20[12]4|fifth/i.test(text) ? '5e' : null;
}

/** An Edition cell wins, then the table's signs. */
export function readEdition(row: Row, ofTable: EditionName | null): EditionName {
  const stated = row.read('edition', '3.5e or 5e', ({ cell, text }: Found) => {
    if (!isDate(cell)) return parseEdition(text.slice(0, 100));
    // Where dates are written with stops, 3.5 becomes the third of May.
    const { day, month } = row.calendar(cell);
    return parseEdition(`${day}.${month}`);
  });
  if (stated) return stated;
  if (ofTable && !row.layout.byField.has('edition')) return ofTable;
  const own = editionOfText(`${row.first('ac')?.text} ${row.first('actions')?.text}`.slice(0, 500));
  const edition = own ?? ofTable;
  if (!edition) row.note('assumed', 'Edition', 'the table gives no sign, so 3.5e is assumed');
  return edition ?? ASSUMED_EDITION;
}
