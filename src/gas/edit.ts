import { followEdit } from '../app/battle/apply-damage';
import { openWorkbook } from './workbook';

type Edit = Partial<GoogleAppsScript.Events.SheetsOnEdit>;

function follow({ range, value = '', oldValue }: Edit): void {
  const sheet = range?.getSheet?.();
  if (!range || !sheet) return;
  // Google tells what was replaced only of a single cell that was not blank.
  followEdit(openWorkbook(), sheet.getSheetId(), () =>
    oldValue === undefined || value === ''
      ? undefined
      : { row: range.getRow() - 1, column: range.getColumn() - 1, value, replaced: oldValue },
  );
}

/** Run from the editor, or called from a cell or the page, it has no event and does nothing. */
export function onEdit(event?: Edit | null): void {
  try {
    follow(event ?? {});
  } catch (error) {
    // Most of Google's errors pass, and nobody is there to press "Try again".
    console.warn(`An edit is followed a second time. ${error}`);
    follow(event ?? {});
  }
}
