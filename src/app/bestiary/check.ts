import { findLayout } from '../../bestiary/columns';
import { readEntries } from '../../bestiary/read';
import type { Note } from '../../bestiary/row';
import { MATCHABLE_HEADERS, ourHeaderFor } from '../../bestiary/write';

import type { Workbook } from '../../cells/workbook';
import { openTab, recallChoices, requireTab, topOf } from './shelf';

/** One note, with the cells that it was made about. */
export interface Finding {
  readonly kind: Note['kind'];
  readonly text: string;
  count: number;
  readonly cells: { readonly name: string; readonly cell: string }[];
}

export interface Check {
  readonly creatures: number;
  readonly noted: number;
  /** The gravest first. */
  readonly findings: readonly Finding[];
  readonly unlisted: number;
}

const MAX_FINDINGS = 100;
const MAX_CELLS = 20;
const GRAVITY: readonly Note['kind'][] = ['unreadable', 'missing', 'assumed', 'unused'];

export function checkBestiary(workbook: Workbook, tab: number): Check {
  const entries = readEntries(openTab(workbook, requireTab(workbook, tab)));
  const byText = new Map<string, Finding>();
  for (const { creature, notes } of entries) {
    for (const { kind, text, cell } of notes) {
      const finding = byText.get(text) ?? { kind, text, count: 0, cells: [] };
      byText.set(text, finding);
      if (finding.count++ < MAX_CELLS) finding.cells.push({ name: creature.name, cell });
    }
  }
  const findings = GRAVITY.flatMap((kind) =>
    [...byText.values()].filter((each) => each.kind === kind),
  );
  return {
    creatures: entries.length,
    noted: entries.filter(({ notes }) => notes.length > 0).length,
    findings: findings.slice(0, MAX_FINDINGS),
    unlisted: Math.max(0, findings.length - MAX_FINDINGS),
  };
}

export interface Columns {
  readonly choices: readonly string[];
  readonly columns: readonly {
    readonly header: string;
    readonly example: string;
    /** Our header for it: '' if it is not read, null if it is read as something not on offer. */
    readonly readAs: string | null;
  }[];
}

/** A tab's headers and how each is taken, for matching them by hand. */
export function describeColumns(workbook: Workbook, tab: number): Columns {
  const top = topOf(requireTab(workbook, tab));
  const layout = findLayout(top, recallChoices(workbook).matches[tab] ?? []);
  const columns = layout.headers.flatMap((header, index) => {
    const column = layout.columns.find((each) => each.index === index);
    const example = top.slice(layout.row + 1).find((row) => row[index] !== '')?.[index] ?? '';
    const readAs = column ? ourHeaderFor(column) : '';
    const isFirst = header !== '' && layout.headers.indexOf(header) === index;
    return isFirst ? { header, example: String(example).slice(0, 40), readAs } : [];
  });
  return { choices: MATCHABLE_HEADERS, columns };
}
