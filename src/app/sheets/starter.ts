import type { PlainCell } from '../../cells/cell';
import { areaOf, widthsOf } from '../../cells/formats';
import type { Rectangle, Tab, Workbook } from '../../cells/workbook';
import type { EditionName } from '../../core/creature';
import { serverOf } from '../../storage/edition';
import { findOwnTab, HEADING_BAND, MUTED } from './own-tab';

/** Rows formatted for the creatures that a DM will add. */
const ROOM = 500;
/** Each run of one width is a service call, so there are few. The first is Google's own. */
const WIDTHS = [100, 200];
const WIDEST = 400;

/** A header row, then a row a creature. */
export function starterRows(edition: EditionName): Rectangle {
  const cellOf = (text: string): PlainCell => (/^-?\d+$/.test(text) ? Number(text) : text);
  const records = serverOf(edition).starter.text.split('\n\n');
  const [header = [], ...rows] = records.map((record) => record.split(/[|\n]/));
  return [
    [...header, 'Edition'],
    ...rows.map((row) => [...header.map((_, i) => cellOf(row[i] ?? '')), edition]),
  ];
}

/** The edition's starter bestiary: the one that the file has, as it now is, or else a new one. */
export function starterTab(workbook: Workbook, edition: EditionName): Tab {
  const heading = `Starter bestiary, ${edition}`;
  const found = findOwnTab(workbook, heading);
  if (found) return found;
  const rows = starterRows(edition);
  const [header = []] = rows;
  const widths = header.map((_, column) => {
    const longest = Math.max(...rows.map((row) => String(row[column]).length));
    return WIDTHS.find((width) => width >= longest * 7 + 10) ?? WIDEST;
  });
  const below = (name: string) => areaOf(2, header.indexOf(name), ROOM);
  const tab = workbook.addTab(`Bestiary ${edition}`);
  tab.write(0, 0, [
    [heading, `${serverOf(edition).starter.credit} Add your own rows below.`],
    ...rows,
  ]);
  tab.format({
    styles: [
      { areas: [areaOf(1, 0, ROOM + 1, header.length)], align: 'left', wrap: 'clip' },
      { areas: [areaOf(0, 0, 1, 2)], ...MUTED },
      { areas: [areaOf(1, 0, 1, header.length)], ...HEADING_BAND },
      // So that a typed 1/2 does not turn into a date.
      { areas: [below('CR')], numberFormat: '@' },
    ],
    widths: widthsOf(widths).filter(({ pixels }) => pixels !== WIDTHS[0]),
    frozen: { rows: 2, columns: 1 },
  });
  return tab;
}
