import { followEdit } from '../app/battle/apply-damage';
import { openWorkbook } from './workbook';

/** Run from the editor, or called from a cell or the page, it has no event and does nothing. */
export function onEdit(event?: Partial<GoogleAppsScript.Events.SheetsOnEdit> | null): void {
  const sheet = event?.range?.getSheet?.();
  if (sheet) followEdit(openWorkbook(), sheet.getSheetId());
}
