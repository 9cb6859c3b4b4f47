import { makeSample } from '../app/sheets/sample';
import type { Edition } from '../core/creature';
import { attempt, isProblem } from '../core/problem';
import { showPanel } from './panels';
import { openWorkbook } from './workbook';

/** Fixed, and reads nothing: an add-on not yet used in a file may do no more than this. */
export function addMenu(): void {
  SpreadsheetApp.getUi()
    .createAddonMenu()
    .addItem('Open sidebar', 'regimentsOpenSidebar')
    .addItem('Open battle map', 'regimentsOpenMap')
    .addSeparator()
    .addItem('Add a sample battle (3.5e)', 'regimentsAddSample35')
    .addItem('Add a sample battle (5e)', 'regimentsAddSample5e')
    .addItem('Self-check', 'regimentsSelfCheck')
    .addToUi();
}

export function addSample(rules: Edition): void {
  const view = attempt(() => makeSample(openWorkbook(), rules));
  if (isProblem(view)) SpreadsheetApp.getUi().alert(view.problem);
  else showPanel('sidebar', view.sheetId);
}
