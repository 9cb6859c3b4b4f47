import { DISTANCE_UNIT, isDate, parseCr, parseFeet, parseNumber } from '../cells/figures';
import { makeCr } from '../core/creature';
import { DICE } from '../core/damage-notation';
import { diceCount, meanOf, parseDice } from '../core/dice/notation';
import { memoByText } from '../core/memo';
import { excerpt } from '../core/quoting';
import { parseSize, SIZES, type Size } from '../core/size';
import { signed } from '../core/words';
import { OTHER_SIZES } from './foreign';
import type { Field } from './headers';
import type { Found, Row } from './row';

const NUMBER = "\\d{1,3}(?:[,.' ]\\d{3})+(?!\\d)|\\d+(?:[.,]0+(?!\\d))?";
const LEADING = new RegExp(
  `^(?:(?:hp|ac|hit points|armou?r class|init\\w*):? ?|[~(])?([+-]? ?(?:${NUMBER}))(.*)`,
  'is',
);
const TOUCH = /\bt(?:ouch)?:? ?(-?\d+)/i;
const FLAT_FOOTED = /(?:flat-?\s?footed|ff):? ?(-?\d+)/i;
const ASIDES = new RegExp(`\\([^)]*\\)?|${TOUCH.source}|${FLAT_FOOTED.source}|${DICE}`, 'gi');
const EACH_DICE = new RegExp(`(1/\\d ?)?(${DICE})`, 'gi');
const DISTANCE = new RegExp(
  `(?:\\d+[- ])?1/2 ?(?:${DISTANCE_UNIT})?|\\d+(?:[.,]\\d+)? ?(?:${DISTANCE_UNIT})?`,
  'i',
);
const SIZE_WORD = `(?:${SIZES.join('|')})`;
export const SIZE_LINE = new RegExp(
  `^(?:(?:(?:always|usually|often) )?([LNC][GNE]|N) )?(${SIZE_WORD})(?:-sized?)?((?: or |/| to |, )${SIZE_WORD})?\\b,? ?(.*)`,
  'is',
);

/** No figure needs more, and it keeps the patterns quick on a huge cell. */
const start = ({ text }: Found): string => text.slice(0, 300);

/** The whole number that a cell starts with. Anything after it but an aside is noted. */
function leadingNumber(row: Row, found: Found, least: number, most: number): number | null {
  const fits = (value: number) => Number.isInteger(value) && value >= least && value <= most;
  if (typeof found.cell === 'number') return fits(found.cell) ? found.cell : null;
  if (isDate(found.cell)) return null;
  const [, figure = '', rest = ''] = LEADING.exec(start(found)) ?? [];
  const value = parseNumber(figure.replace(/\.(?=\d{3}$)(?!000)/, ','));
  if (value === null || !fits(value)) return null;
  if (rest === '') return value;
  // Accounts write a negative as "(2)" or "2-", and stat blocks put a plain modifier in brackets.
  if (least < 0 && value > 0 && /^\(\d+\)$|^\d+-$/.test(found.text)) {
    const taken = rest === '-' ? -value : value;
    if (!fits(taken)) return null;
    row.note('assumed', found.column, `${excerpt(found.text)} was taken as ${signed(taken)}`);
    return taken;
  }
  // A letter against the figure is a slip, as in "1O".
  if (/^( ?(d ?\d|[-~] ?\d|to \d)|[.,]\d|(?!hp\b|ac\b)[a-z]| ?hd\b)/i.test(rest)) return null;
  const said = rest.replace(ASIDES, '');
  if (/\d|\+/.test(said.replace(/;.*/s, '')) && !/^(\/[+-]\d+)+\W*$/.test(said)) {
    row.note('assumed', found.column, `${value} was taken from ${excerpt(found.text)}`);
  }
  return value;
}

export const readWhole = (row: Row, field: Field, least = -99, most = 999): number | null =>
  row.layout.byField.has(field)
    ? row.read(field, 'a whole number that fits', (found) => leadingNumber(row, found, least, most))
    : null;

/** Adds up "2d8+4 plus 3d10" or "1/2 d8". */
const diceIn = memoByText((text): { count: number; mean: number } | null => {
  let [count, mean] = [0, 0];
  text.replace(EACH_DICE, (_, fraction, written) => {
    const dice = parseDice(written);
    const share = fraction ? 1 / Number(fraction.slice(2)) : 1;
    if (dice) {
      count += diceCount(dice) * share;
      mean += (meanOf(dice) - dice.bonus) * share + dice.bonus;
    }
    return '';
  });
  return count > 0 && Number.isFinite(count)
    ? { count, mean: Math.max(1, Math.floor(mean)) }
    : null;
});

function hitPointsIn(row: Row, found: Found, isHitDice: boolean): number | null {
  const text = start(found);
  const stated = /\b(\d[\d,]*) ?(?:hp|hit points)|d\d[^(]{0,30}\((\d[\d,]*)\)/i.exec(text);
  if (stated) return parseNumber(stated[1] ?? stated[2] ?? '') || null;
  if (!isHitDice && /^[1-9]\d*[.,]5$/.test(text)) {
    row.note('assumed', found.column, `${text} was rounded down`);
    return Number.parseInt(text, 10);
  }
  const leading = isHitDice && !/^\d+ ?\(/.test(text) ? null : leadingNumber(row, found, 1, 1e6);
  const dice = leading === null ? diceIn(text) : null;
  if (dice) row.note('assumed', found.column, `hit points are the average of ${excerpt(text)}`);
  return leading ?? dice?.mean ?? null;
}

export function readHitPoints(row: Row): { hp: number | null; hitDice: number | null } {
  const [points, dice] = [row.first('hp'), row.first('hitDice')];
  const source = points || !dice ? 'hp' : 'hitDice';
  const hp = row.read(source, 'a number of hit points', (found) =>
    hitPointsIn(row, found, source === 'hitDice'),
  );
  if (hp === null)
    row.lacks(
      row.layout.byField.has('hp') || !row.layout.byField.has('hitDice') ? 'hp' : 'hitDice',
      'HP',
    );
  const counted =
    dice &&
    (diceIn(start(dice))?.count ??
      parseCr(isDate(dice.cell) ? dice.cell : dice.text, row.calendar));
  const beside =
    points && (diceIn(start(points))?.count ?? Number(/(\d+) ?HD\b/i.exec(start(points))?.[1]));
  return { hp, hitDice: counted || beside || null };
}

export function readArmorClass(row: Row) {
  const text = row.first('ac')?.text.slice(0, 300) ?? '';
  const ac = row.read('ac', 'an armor class', (found) => {
    // Some name the armor first: "Chain mail (16)".
    const last = /^[a-z][a-z ,]+[ (:]+(\d+)\)?$/i.exec(text)?.[1];
    return leadingNumber(row, last && !TOUCH.test(text) ? { ...found, text: last } : found, 1, 200);
  });
  if (ac === null) row.lacks('ac', 'AC');
  const part = (field: Field, label: RegExp) =>
    readWhole(row, field) ?? parseNumber(label.exec(text)?.[1] ?? '');
  return {
    ac,
    touchAc: part('touchAc', TOUCH),
    flatFootedAc: part('flatFootedAc', FLAT_FOOTED),
    armor: row.text('armor').replace(/^\((.*)\)$/, '$1') || /\((?!\d+\))([^)]+)\)/.exec(text)?.[1],
  };
}

export function readChallenge(row: Row): number | null {
  const cr = row.read('cr', 'a challenge rating', ({ cell, text, column }) => {
    // A date that lost its format is a count of days since 1899.
    const serial =
      typeof cell === 'number' &&
      cell > 36_000 &&
      cell < 60_000 &&
      new Date((cell - 25_569) * 864e5);
    if (serial) {
      const fraction = parseCr(serial.toISOString().slice(0, 10), row.calendar);
      if (fraction)
        row.note(
          'assumed',
          column,
          `${cell} was taken as the date that ${makeCr(fraction)} became`,
        );
      return fraction;
    }
    const rating = parseCr(typeof cell === 'string' ? text : cell, row.calendar);
    if (rating === null || rating > 100) return null;
    if (/\b(or|with|normal)\b/.test(text) && !/xp/i.test(text)) {
      row.note('assumed', column, `the first rating in ${excerpt(text)} was taken`);
    }
    if (rating > 1 && !Number.isInteger(rating))
      row.note('assumed', column, `${rating} is used, though no such rating exists`);
    return rating;
  });
  if (cr === null && row.layout.byField.has('cr')) row.lacks('cr', 'CR');
  return cr;
}

/** Size, type and alignment, apart or as "Medium humanoid (orc), chaotic evil". */
export function readKind(row: Row): { size: Size | null; type: string; alignment: string } {
  const typed = row.first('type');
  const sized = row.first('size') ?? (typed && SIZE_LINE.test(start(typed)) ? typed : undefined);
  const [, initials, word = sized?.text ?? '', other, rest = ''] =
    SIZE_LINE.exec(sized ? start(sized) : '') ?? [];
  // G is grand, grande or groß.
  const isGrand = sized?.column.isForeign && /^g$/i.test(word);
  const whole = isGrand
    ? 'Large'
    : parseSize(OTHER_SIZES.find(([pattern]) => pattern.test(word))?.[1] ?? word);
  // Such as "S/M" or "Humanoid (Medium)".
  const size =
    whole ??
    word
      .slice(0, 40)
      .split(/[ /(),]/)
      .map(parseSize)
      .find(Boolean) ??
    null;
  // Under a header in another language, G may be Large.
  if (sized && sized.column.rank < 0 && !isGrand && /^g$/i.test(word))
    row.note('assumed', sized.column, '"G" was taken as Gargantuan');
  if (sized && !size) row.reject(sized, 'a size');
  if (!size) row.lacks('size', 'Size');
  if (sized && size && (other || !whole))
    row.note('assumed', sized.column, `${size} was taken from ${excerpt(word + (other ?? ''))}`);
  const [, kind = '', leaning = ''] = /^((?:\([^)]*\)|[^,])*),? ?(.*)/s.exec(rest) ?? [];
  const type = typed && typed.column !== sized?.column ? typed.text : kind;
  const subtypes = row.text('subtype');
  return {
    size,
    type: type && subtypes && !type.includes('(') ? `${type} (${subtypes})` : type,
    alignment: row.text('alignment') || leaning || initials || '',
  };
}

/** The first distance in a text. A bare number is in the header's unit, or else in feet. */
export function distanceIn(text: string, header: string): number | null {
  const [figure = ''] = DISTANCE.exec(text) ?? [];
  const unit = /[a-z']/i.test(figure)
    ? ''
    : (/(?:\b|_)(m|met(?:er|re)s|squares|sq)\b/i.exec(header)?.[1] ?? '');
  const at = text.indexOf(figure);
  // A letter against the figure is a slip, as in "3O".
  const isSlip =
    /(-|\b[a-z])$/i.test(text.slice(0, at)) || /^\d+(?!ft|fe|m|sq)[a-z]/i.test(text.slice(at));
  return isSlip ? null : parseFeet(figure + unit);
}

const OTHER_MODE = /\b(fly|swim|climb|burrow|hover|jet|glide|teleport)/i;

const MODE_LAST = /\b(\d{1,3}(?: ?ft\.?)?) \(?(fly|swim|climb|burrow)(?:\)|(?=,|$))/gi;

/** "60 (fly)" as "fly 60". */
const modeFirst = memoByText((speeds) => speeds.replace(MODE_LAST, '$2 $1'));

const modesIn = memoByText((speeds) =>
  modeFirst(speeds)
    .replace(/\([^)]*\)/g, '')
    .split(/[;\n/]|,(?!\d(?!\d))|(?<=\d ?(?:ft\.?|feet|'|m)?) (?=[a-z]{3,}:? \d)/i)
    .filter((mode) => /\d/.test(mode)),
);

export function readSpeed(row: Row): { speed: number | null; speeds: string } {
  const others = row
    .all('otherSpeed')
    .map(
      ({ column, text }) =>
        [
          OTHER_MODE.exec(column.header.replace(/_|(?=[A-Z])/g, ' '))?.[1],
          distanceIn(text.slice(0, 50), column.header),
        ] as const,
    )
    .filter(([, feet]) => feet !== null && feet >= 5)
    .map(([mode = '', feet]) => `${mode.toLowerCase()} ${feet} ft.`);
  let speed = row.read('speed', 'a speed', (found) => {
    const { column } = found;
    const modes = modesIn(start(found));
    const walking =
      modes.find((mode) => /walk/i.test(mode)) ?? modes.find((mode) => !OTHER_MODE.test(mode));
    if (modes.length === 0) return null;
    row.passOver(
      column,
      modes.filter((mode) => mode !== walking && distanceIn(mode, '') === null),
    );
    // Those who write headers in other languages measure in steps of 1.5 m.
    const bare = parseNumber(found.text) ?? Number.NaN;
    const isMetric = column.isForeign && bare < 25 && bare % 1.5 === 0 && !/\(/.test(column.header);
    const feet = walking ? distanceIn(walking, isMetric ? 'm' : column.header) : 0;
    const isLabelled = /^\s*(?!walk|land|base|speed|ground)[a-z\u00c0-\uffff]/i.test(walking ?? '');
    if (feet && (feet % 5 !== 0 || isLabelled || isMetric))
      row.note('assumed', column, `${excerpt(found.text)} was taken as ${feet} feet`);
    return feet;
  });
  const [column] = row.layout.byField.get('speed') ?? [];
  if (column && !row.first('speed') && others.length > 0) speed = 0;
  if (column && speed === null) row.lacks('speed', 'Speed');
  const written = row
    .all('speed')
    .find(({ text }) => /[a-z]{2}/i.test(text) && /\d/.test(text))?.text;
  const isWhole = others.length === 0 || (written && OTHER_MODE.test(written));
  return {
    speed,
    speeds: isWhole
      ? modeFirst(written ?? '')
      : [...(speed ? [`${speed} ft.`] : []), ...others].join(', '),
  };
}

/** Space and reach, apart or as "10 ft./5 ft. (10 ft. with bite)". */
export function readSpace(row: Row): { space: number | null; reach: number | null } {
  const feetIn = ({ cell, text, column }: Found) => {
    // "2-1/2" is read as a date in 2002, and sometimes exported as one.
    if (
      column.field === 'space' &&
      (isDate(cell) ? cell.getUTCFullYear() === 2002 : /^(2\/1|1\/2)\/(20)?02$|^2-1$/.test(text))
    )
      return 2.5;
    return isDate(cell)
      ? parseCr(cell, row.calendar)
      : distanceIn(text.slice(0, 50), column.header);
  };
  const both = row.first('space');
  const second =
    both &&
    /reach/i.test(both.column.header) &&
    /(?:\D|\d\d|[02-9])\/ ?(\d.*)/.exec(start(both))?.[1];
  return {
    space: row.read('space', 'a distance', feetIn),
    reach: row.read('reach', 'a distance', feetIn) ?? (second ? distanceIn(second, '') : null),
  };
}
