import { isBlank, type PlainCell } from '../../cells/cell';
import { grouped, listed } from '../../core/words';

/** How one kind of value is kept in a cell that people read and edit. */
export interface Codec<T> {
  /** Ends the sentence "It must be ...", such as "a whole number from 0 to 20". */
  readonly expects: string;
  /** Numbers sit on the right. Any other column is formatted as text, so that 1/2 stays 1/2. */
  readonly numeric?: boolean;
  /** For a drop-down list. */
  readonly options?: readonly string[];
  make(value: T): PlainCell;
  /** Undefined when the cell holds something else. Blank is ''. */
  parse(cell: PlainCell): T | undefined;
}

export type ValueOf<C> = C extends Codec<infer T> ? T : never;

function numberIn(cell: PlainCell, grouping: RegExp): number {
  if (typeof cell !== 'string') return typeof cell === 'number' ? cell : Number.NaN;
  const plain = cell.trim().replace(/^[−–]/, '-');
  if (grouping.test(plain)) return Number(plain.replace(/[^-\d]/g, ''));
  return /^[+-]?\d+([.,]\d+)?$/.test(plain) ? Number(plain.replace(',', '.')) : Number.NaN;
}

const bounded = (kind: string, fits: (value: number) => boolean, grouping: RegExp) =>
  function codec(least = -1e9, most = 1e9): Codec<number> {
    return {
      get expects() {
        if (most < 1e9) return `${kind} from ${grouped(least)} to ${grouped(most)}`;
        return least > -1e9 ? `${kind}, ${grouped(least)} or more` : kind;
      },
      numeric: true,
      make: (value) => value,
      parse(cell) {
        const value = numberIn(cell, grouping);
        // Adding 0 turns -0 into 0.
        return fits(value) && value >= least && value <= most ? value + 0 : undefined;
      },
    };
  };

/** Where only a whole number will do, 1.000 and 1 000 are a thousand, as in much of Europe. */
export const whole = bounded(
  'a whole number',
  Number.isInteger,
  /^[+-]?[1-9]\d{0,2}([,.'\s])\d{3}(\1\d{3})*$/,
);
export const decimal = bounded('a number', Number.isFinite, /^[+-]?[1-9]\d{0,2}(,\d{3})+$/);

/** Any text, exactly as it was written. */
export const text: Codec<string> = { expects: 'text', make: (value) => value, parse: String };

export const yesNo: Codec<boolean> = {
  expects: 'yes, no or blank',
  make: (value) => (value ? 'yes' : ''),
  parse(cell) {
    const word = String(cell).trim();
    if (/^(yes|y|true|x|1|✓)$/i.test(word)) return true;
    return /^(no|n|false|0|)$/i.test(word) ? false : undefined;
  },
};

/** One of a few words, in any case. */
export const choice = <const T extends string>(options: readonly T[]): Codec<T> => ({
  get expects() {
    return listed(options, 'or');
  },
  options,
  make: (value) => value,
  parse(cell) {
    const word = String(cell).trim().toLowerCase();
    return options.find((option) => option.toLowerCase() === word);
  },
});

/** A notation with its own pair of functions, where `parse` gives null for what it cannot read. */
export const notation = <T>(
  expects: string,
  make: (value: T) => string,
  parse: (text: string) => T | null | undefined,
): Codec<T> => ({ expects, make, parse: (cell) => parse(String(cell)) ?? undefined });

const withBlank = <T, B>(codec: Codec<T>, blank: B, make: Codec<T | B>['make']): Codec<T | B> => ({
  get expects() {
    return `${codec.expects}, or blank`;
  },
  numeric: codec.numeric,
  options: codec.options,
  make,
  parse: (cell) => (isBlank(cell) ? blank : codec.parse(cell)),
});

/** Null is a blank cell. */
export const optional = <T>(codec: Codec<T>): Codec<T | null> =>
  withBlank(codec, null, (value) => (value === null ? '' : codec.make(value)));

/** A blank cell reads as `usual`, which is written out all the same. */
export const orElse = <T>(codec: Codec<T>, usual: T): Codec<T> =>
  withBlank(codec, usual, codec.make);

/** A blank cell reads as `usual`, and `usual` is written as a blank. */
export const blankFor = <T>(codec: Codec<T>, usual: T): Codec<T> =>
  withBlank(codec, usual, (value) => (value === usual ? '' : codec.make(value)));

type Mark = ';' | ',' | '|';

/** A backslash keeps a mark, or a space at either end, as part of a user's text. */
const joinParts = (parts: readonly PlainCell[], mark: Mark): string =>
  parts
    .map((part) => String(part).replace(new RegExp(`[\\\\${mark}]|^\\s|\\s$`, 'g'), '\\$&'))
    .join(mark === '|' ? ' | ' : `${mark} `);

function splitParts(cell: PlainCell, mark: Mark): string[] {
  const parts: string[] = [];
  let part = '';
  let spaces = '';
  let escaping = false;
  for (const character of String(cell)) {
    if (!escaping && character === '\\') escaping = true;
    else if (!escaping && character === mark) {
      parts.push(part);
      part = spaces = '';
    } else if (!escaping && character.trim() === '') spaces += part && character;
    else {
      part += spaces + character;
      spaces = '';
      escaping = false;
    }
  }
  return [...parts, part].filter(Boolean);
}

/** Such as "fire; cold". Blank is an empty list. Give nested lists different marks. */
export const list = <T>(item: Codec<T>, mark: Mark = ';'): Codec<readonly T[]> => ({
  get expects() {
    return `a list with "${mark}" between its items, each ${item.expects}`;
  },
  make: (values) => joinParts(values.map(item.make), mark),
  parse(cell) {
    const values = splitParts(cell, mark).map(item.parse);
    return values.every((value): value is T => value !== undefined) ? values : undefined;
  },
});

const squeezed = (label: string): string => label.replace(/\s/g, '').toLowerCase();

/** Labelled parts, such as "name: Bless, attack bonus: 1". A part that is blank is left out. */
export function record<T extends object>(
  parts: { readonly [K in keyof T]-?: Codec<T[K]> },
  mark: Mark = ',',
): Codec<T> {
  // Object.keys forgets which keys they are.
  const keys = Object.keys(parts) as (keyof T & string)[];
  const labelOf = (key: string) => key.replace(/[A-Z]/g, ' $&').toLowerCase();
  return {
    get expects() {
      return `written as "label: value" with "${mark}" between (${keys.map(labelOf).join(', ')})`;
    },
    make(value) {
      const made = keys.map((key) => [labelOf(key), parts[key].make(value[key])] as const);
      const written = made.filter(([, cell]) => cell !== '');
      return joinParts(
        written.map((pair) => pair.join(': ')),
        mark,
      );
    },
    parse(cell) {
      const given = new Map<string, string>();
      for (const part of splitParts(cell, mark)) {
        const [, label = '', value = ''] = /^([^:]*): ?(.*)$/s.exec(part) ?? [];
        if (!keys.some((key) => squeezed(key) === squeezed(label))) return undefined;
        given.set(squeezed(label), value);
      }
      const values = keys.map((key) => [key, parts[key].parse(given.get(squeezed(key)) ?? '')]);
      // Every key has been read by its own codec.
      return values.some(([, value]) => value === undefined)
        ? undefined
        : (Object.fromEntries(values) as T);
    },
  };
}
