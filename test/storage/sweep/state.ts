// What a sweep compares. Rows are replaced and never changed, so each is put into words once.

import type { Look, Stored } from '../../../src/playground/host/book';
import type { TestTab } from '../../support/host';
import type { Game } from '../support';

function remembering<Row extends object>(word: (row: Row) => string): (row: Row) => string {
  const known = new WeakMap<Row, string>();
  return (row) => known.get(row) ?? known.set(row, word(row)).get(row);
}

/** Without the tab IDs and the seeds, which differ by chance. */
const lineOf = remembering((row: readonly Stored[]) =>
  row
    .map((cell) => (typeof cell === 'object' ? (cell.formula ?? '') : cell))
    .join('\t')
    .replace(/\b\d{5,}\b/g, '#')
    .trimEnd(),
);

export function linesOf({ sheet: { cells } }: TestTab): string[] {
  const labels = cells.findIndex((row) => row.includes('Seed'));
  return cells.map((row, at) =>
    lineOf(labels >= 0 && at === labels + 1 ? row.with(cells[labels].indexOf('Seed'), '#') : row),
  );
}

/** Whatever their order. */
export const rowsOf = (tab: TestTab): string => linesOf(tab).filter(Boolean).sort().join('\n');

/** Each cell with its header, for a tab whose columns may rightly end in any order. */
export function recordsOf({ sheet: { cells } }: TestTab): string {
  let headers: readonly Stored[] = [];
  const records = cells.map((row) => {
    if (['Format', 'ID', 'Name'].some((header) => row.includes(header))) headers = row;
    const pairs = row.flatMap((cell, at) => (cell === '' ? [] : `${headers[at] ?? ''}: ${cell}`));
    return lineOf(pairs.sort());
  });
  return records.filter(Boolean).sort().join('\n');
}

export const isLog = (name: string) => /log$/.test(name);
export const isMirror = (name: string) => /(players|map)$/.test(name);

/** The clicks that a log holds as done. Damage cells share an entry or not, as they happen to. */
export function clicksIn({ sheet: { cells } }: TestTab): string {
  const [status, request] = ['Status', 'Request'].map((header) => cells[0]?.indexOf(header));
  return cells
    .flatMap((row) => (row[status] === 'done' && row[request]) || [])
    .sort()
    .join();
}

export const cellsOf = ({ file }: Game, contentOf = rowsOf): string =>
  file
    .tabs()
    .map((tab) => `[${tab.name}]\n${isLog(tab.name) ? clicksIn(tab) : contentOf(tab)}`)
    .join('\n');

const notesIn = remembering((row: readonly Look[]) => row.flatMap((it) => it.note ?? []).join(' '));
const fillsIn = remembering((row: readonly Look[]) =>
  row.flatMap((it) => it.background ?? []).join(' '),
);

/** The text of the players' tabs, with each note and each painted cell of the map. */
export const shownOf = ({ file }: Game): string =>
  file
    .tabs()
    .filter(({ name }) => isMirror(name))
    .map((tab) => {
      const looks = [...new Set(tab.sheet.looks)].filter(Boolean);
      const marks = [...looks.map(notesIn), ...(/map$/.test(tab.name) ? looks.map(fillsIn) : [])];
      return [...linesOf(tab), ...new Set(marks)].join(' ').replace(/\s+/g, ' ').trim();
    })
    .join('\n');

/** All that a next try could depend on. */
export const everythingOf = (game: Game): string =>
  JSON.stringify([
    game.file.tabs().map((tab) => [tab.name, tab.sheet.size, linesOf(tab)]),
    game.file.host.book.properties,
    shownOf(game),
  ]);
