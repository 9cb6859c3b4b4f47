const DAY = 86_400_000;
/** Sheets counts days from 30 December 1899. */
const EPOCH = Date.UTC(1899, 11, 30);

const clocks = new Map<string, Intl.DateTimeFormat>();

/** What a clock in the zone shows at an instant, as a time in UTC. */
function wallTime(instant: number, timeZone: string): number {
  let clock = clocks.get(timeZone);
  if (!clock) {
    clock = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
    clocks.set(timeZone, clock);
  }
  const parts = clock.format(instant).match(/\d+/g)?.map(Number) ?? [];
  const [year = 0, month = 1, ...rest] = parts;
  return Date.UTC(year, month - 1, ...rest) + (((instant % 1000) + 1000) % 1000);
}

export const serialOfDay = (year: number, month: number, day: number): number =>
  (Date.UTC(year, month - 1, day) - EPOCH) / DAY;

export const serialOf = (instant: number, timeZone: string): number =>
  (wallTime(instant, timeZone) - EPOCH) / DAY;

export function instantOf(serial: number, timeZone: string): number {
  const wall = Math.round(serial * DAY + EPOCH);
  const guess = wall - (wallTime(wall, timeZone) - wall);
  return guess - (wallTime(guess, timeZone) - wall);
}

export const isDateFormat = (format: string | undefined): boolean =>
  format !== undefined &&
  format !== 'General' &&
  /[dmyhs]/i.test(format.replace(/"[^"]*"|\\.|\[[^\]]*\]/g, ''));

export const isDate = (value: unknown): value is Date =>
  Object.prototype.toString.call(value) === '[object Date]';

/** Prints the numeric fields of a Java date pattern, which is what Utilities.formatDate takes. */
export function printDate(serial: number, pattern: string): string {
  const wall = new Date(Math.round(serial * DAY + EPOCH));
  const fields: Record<string, number> = {
    y: wall.getUTCFullYear(),
    M: wall.getUTCMonth() + 1,
    d: wall.getUTCDate(),
    H: wall.getUTCHours(),
    m: wall.getUTCMinutes(),
    s: wall.getUTCSeconds(),
    S: wall.getUTCMilliseconds(),
  };
  return pattern.replace(/'([^']*)'|([a-z])\2*/gi, (run, quoted?: string, letter = '') => {
    if (quoted !== undefined) return quoted;
    const field = fields[letter];
    if (field === undefined || run.startsWith('MMM')) {
      throw new Error(`The local host does not implement "${run}" in a date pattern.`);
    }
    return String(run === 'yy' ? field % 100 : field).padStart(run.length, '0');
  });
}
