import type { Calendar } from '../cells/cell';

/** Asks Google for the file's time zone only on meeting a date, and about each date only once. */
export function sheetCalendar(): Calendar {
  let zone: string | undefined;
  const known = new Map<number, ReturnType<Calendar>>();
  return (date) => {
    const found = known.get(date.getTime());
    if (found) return found;
    zone ??= SpreadsheetApp.getActive().getSpreadsheetTimeZone() || 'Etc/UTC';
    const [month, day] = Utilities.formatDate(date, zone, 'M/d').split('/');
    const parts = { month: Number(month), day: Number(day) };
    known.set(date.getTime(), parts);
    return parts;
  };
}
