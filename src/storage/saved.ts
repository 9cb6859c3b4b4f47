import type { Cell } from '../cells/cell';
import type { Tab, Workbook } from '../cells/workbook';
import { refuse } from '../core/problem';
import { type Log, openLog } from './log/log';
import { LINKS } from './tab/columns';
import {
  type Outline,
  outlineOf,
  type PlainGrid,
  plainGrid,
  settingsSource,
  TOP,
} from './tab/outline';

/** A battle's tabs as they were just read, whatever state they are in. */
export interface Saved {
  readonly workbook: Workbook;
  readonly tab: Tab;
  readonly outline: Outline;
  /** Null for a copied tab, or one whose log has gone. The next action starts another. */
  readonly log: Log | null;
}

/** Looks at a tab's top rows alone, so a bestiary costs little to rule out. */
export const glanceAt = (workbook: Workbook, tab: Tab): Outline | null =>
  outlineOf(plainGrid(tab.top(TOP), workbook.calendar));

export const headingOf = (tab: Tab): Cell => tab.top({ rows: 1, columns: 1 })[0]?.[0] ?? '';

export const readGrid = (workbook: Workbook, tab: Tab): PlainGrid =>
  plainGrid(tab.read(), workbook.calendar);

export function requireOutline(tab: Tab, grid: PlainGrid): Outline {
  return (
    outlineOf(grid) ??
    refuse(
      `The tab "${tab.name()}" has no battle settings at its top. ` +
        'If they were deleted, bring them back with Edit > Undo.',
    )
  );
}

export const requireTab = (workbook: Workbook, sheetId: number): Tab =>
  workbook.tab(sheetId) ??
  refuse("This battle's tab has been deleted. Choose another battle, or start one.");

export type Link = 'own' | 'log' | 'players' | 'map' | 'picture';

export const linkOf = (outline: Outline, link: Link): number | null =>
  LINKS[link].codec.parse(settingsSource(outline).cell(LINKS[link])) ?? null;

/** A tab that belongs to this battle. A copied battle still names its original's, and has none. */
export function linkedTab({ workbook, tab, outline }: Omit<Saved, 'log'>, link: Link): Tab | null {
  const id = linkOf(outline, link);
  return id === null || id === tab.id || linkOf(outline, 'own') !== tab.id
    ? null
    : workbook.tab(id);
}

export function readSaved(workbook: Workbook, sheetId: number): Saved {
  const tab = requireTab(workbook, sheetId);
  const battle = { workbook, tab, outline: requireOutline(tab, readGrid(workbook, tab)) };
  const logTab = linkedTab(battle, 'log');
  return { ...battle, log: logTab && openLog(workbook, logTab, tab.id) };
}

export const NEWER =
  'A newer release of Regiments saved this battle, so it is read-only here. Update Regiments to play on.';
