import type { Cell, CellGrid } from '../cells/cell';
import { isDate, parseNumber } from '../cells/figures';
import type { EditionName } from '../core/creature';
import type { RangeStyle } from '../core/weapons';
import type { Layout } from './columns';
import type { Field } from './headers';
import type { Found, Row } from './row';

interface Signs {
  readonly headers: RegExp;
  /** Words that only this edition's stat blocks have. */
  readonly cells: RegExp;
  /** Its own names for types, sizes and the like. */
  readonly terms: RegExp;
  /** Words and headers that only hint, since hand-typed tables of the other edition use them too. */
  readonly hints: RegExp;
  readonly headerHints: RegExp;
  /** The experience for challenge ratings 1 to 3. Those under 3.5e are Pathfinder's. */
  readonly xp: readonly number[];
}

const SIGNS_35: Signs = {
  headers:
    /^(fort|bab|cmb|cmd|sq|dr|sr)\b|touch|flat.?foot|grapple|base.?at|full.?at|special.?qual|level.?adj|advancement/i,
  cells:
    /flat-?footed|\bfort \+|\d melee\b(?! attack)|\d ranged\b(?! attack)|\d\/(1\d[-–]20|[x×]\d)|\d hp\)|\+\d+\/\+\d|low-light|\b3\.5e?\b|pathfinder|pfrpg/i,
  terms: /^(outsider|magical beast|monstrous humanoid|always |usually |1\/[36]$)|\bdr \d+\//i,
  hints: /^(vermin|animal|colossal|diminutive)|[a-z] [+-]\d+ \(\d+d\d|\b(electricity|sonic)\b/i,
  headerHints: /^(feats|crit)/i,
  xp: [400, 600, 800],
};
const SIGNS_5E: Signs = {
  headers:
    /legendary|lair|proficien|condition.?imm|damage.?(vuln|imm)|passive|reaction|bonus.?action|multiattack|(str|dex|wis|cha)\w*.?sav/i,
  cells:
    /(weapon|spell) attack:|attack roll:|passive.perception|\d xp\)|\(xp \d|\b5e\b(?![-+]\d)|\{@atk|multiattack[.:]/i,
  terms: new RegExp(
    '^(\\w+ )?(monstrosity|fiend|celestial)\\b|unaligned|any alignment|\\b(20/60|30/120|80/320|150/600|necrotic|radiant|pack tactics)\\b|' +
      // A list of saves.
      '^((str|dex|con|int|wis|cha)( \\+\\d+)?(, ?|$))+$',
    'i',
  ),
  hints: /^(\w+ )?beast\b(?<!magical beast)|\d to hit|\b(psychic|thunder|nonmagical)\b/i,
  headerHints: /damage.?res|^actions/i,
  xp: [200, 450, 700],
};
const SAMPLE_ROWS = 40;
/** What a sign counts for if every row has it. A header is in every row. */
const WEIGHTS = { cells: 3, terms: 2, hints: 1, headers: 1.5, headerHints: 0.25 };
/** A smaller lead than this is thin. Hints alone never reach it. */
const CLEAR_LEAD = 1.25;

export const BASES = ['chosen', 'clear', 'thin', 'none'] as const;

/** The edition of a table's rows that do not state their own, and how that is known. */
export interface TableEdition {
  readonly name: EditionName;
  readonly basis: (typeof BASES)[number];
}

/** What an edition's stat blocks mean by things that they leave unsaid. */
export interface Habits {
  /** Attacks in a bare list are choices, and "x2" counts them. Else they are one full attack. */
  readonly attacksOnce: boolean;
  readonly touchAttacks: boolean;
  /** A rend follows other hits, and is no attack of its own. */
  readonly rendRides: boolean;
  /** A resistance to energy has an amount. */
  readonly resistsByAmount: boolean;
  /** Special attacks are listed apart from the attacks that carry them, and spells go by class. */
  readonly listsSpecials: boolean;
  readonly ranges: RangeStyle;
  readonly rock: { readonly range: number; readonly longRange?: number };
}

const HABITS_35: Habits = {
  attacksOnce: false,
  touchAttacks: true,
  rendRides: true,
  resistsByAmount: true,
  listsSpecials: true,
  ranges: 'increment',
  rock: { range: 120 },
};
const HABITS_5E: Habits = {
  attacksOnce: true,
  touchAttacks: false,
  rendRides: false,
  resistsByAmount: false,
  listsSpecials: false,
  ranges: 'bands',
  rock: { range: 60, longRange: 240 },
};

export const habitsOf = (edition: EditionName): Habits =>
  edition === '5e' ? HABITS_5E : HABITS_35;

const ASSUMED_EDITION = '3.5e';
export const EDITION_OF_ACTIONS = '5e';

/** Weighs the signs in a table's headers, its titles and a spread of its rows. */
export function editionOfTable(
  grid: CellGrid,
  { row: top, headers, byField }: Layout,
): TableEdition {
  const at = (field: Field) => byField.get(field)?.[0]?.index ?? -1;
  // A row that states its edition says nothing of the others.
  const body = grid.slice(top + 1).filter((row) => !row[at('edition')] && row.some(Boolean));
  const step = Math.ceil(body.length / SAMPLE_ROWS);
  const sample = body.filter((_, i) => i % step === 0);
  const textsOf = (row: readonly Cell[]) => row.map((cell) => String(cell).slice(0, 300));
  const titles = grid.slice(0, top).flatMap(textsOf);
  const texts = sample.map((row) => textsOf(row.filter((cell, i) => cell && i !== at('name'))));
  const weigh = (signs: Signs) => {
    const rows = texts.map((row, i) => {
      const [cr, xp = ''] = [sample[i]?.[at('cr')], sample[i]?.[at('xp')]];
      if (signs.xp[Number(cr) - 1] === parseNumber(xp)) return WEIGHTS.cells;
      const sign = (['cells', 'terms', 'hints'] as const).find((kind) =>
        row.some((text) => signs[kind].test(text)),
      );
      return sign ? WEIGHTS[sign] : 0;
    });
    const signed = rows.filter(Boolean);
    // One odd row among several speaks only for itself.
    const isLone = signed.length === 1 && rows.length > 2;
    const ofRows = isLone
      ? 0
      : signed.reduce((sum, weight) => sum + weight, 0) / Math.max(1, rows.length);
    const inUse = headers.filter((_, i) => at('edition') < 0 || sample.some((row) => row[i]));
    const ofHeaders = (kind: 'headers' | 'headerHints') =>
      WEIGHTS[kind] * inUse.filter((header) => signs[kind].test(header.replace(/_/g, ' '))).length;
    const ofTitles = titles.some((title) => signs.cells.test(title)) ? WEIGHTS.cells : 0;
    // Many rows that agree count for more than their share.
    const ofNumbers = rows.filter((weight) => weight > WEIGHTS.hints).length >= 8 ? 1 : 0;
    return ofRows + ofNumbers + ofTitles + ofHeaders('headers') + ofHeaders('headerHints');
  };
  const [for35, for5e] = [weigh(SIGNS_35), weigh(SIGNS_5E)];
  if (for35 === for5e) return { name: ASSUMED_EDITION, basis: for35 === 0 ? 'none' : 'thin' };
  const [less, more] = [Math.min(for35, for5e), Math.max(for35, for5e)];
  const isClear = more - less >= CLEAR_LEAD && more >= 1.5 * less;
  return { name: for5e > for35 ? '5e' : '3.5e', basis: isClear ? 'clear' : 'thin' };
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

/** An Edition cell wins, then the DM's choice, then the signs. */
export function readEdition(row: Row, { name, basis }: TableEdition): EditionName {
  const stated = row.read('edition', '3.5e or 5e', ({ cell, text }: Found) => {
    if (!isDate(cell)) return parseEdition(text.slice(0, 100));
    // Where dates are written with stops, 3.5 becomes the third of May.
    const { day, month } = row.calendar(cell);
    return parseEdition(`${day}.${month}`);
  });
  if (stated) return stated;
  if (basis === 'chosen' || (basis === 'clear' && !row.layout.byField.has('edition'))) return name;
  const own = editionOfText(`${row.first('ac')?.text} ${row.first('actions')?.text}`.slice(0, 500));
  if (!own && basis !== 'clear')
    row.note(
      'assumed',
      'Edition',
      `the table gives ${basis === 'thin' ? 'little' : 'no clear'} sign, so ${name} is assumed`,
    );
  return own ?? name;
}
