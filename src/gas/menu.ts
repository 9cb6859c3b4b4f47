import { makeSample } from '../app/sheets/sample';
import type { EditionName } from '../core/creature';
import { attempt, isProblem } from '../core/problem';
import { EDITION_NAMES } from '../engine/edition';
import { showPanel } from './panels';
import { openWorkbook } from './workbook';

/** A menu item can only name a function, so each edition's sample has one. */
const sampleFunction = (rules: EditionName) => `regimentsAddSample${rules.replace(/\W/g, '')}`;

export const SAMPLE_FUNCTIONS = Object.fromEntries(
  EDITION_NAMES.map((rules) => [sampleFunction(rules), () => addSample(rules)]),
);

/** Fixed, and reads nothing: an add-on not yet used in a file may do no more than this. */
export function addMenu(): void {
  const menu = SpreadsheetApp.getUi()
    .createAddonMenu()
    .addItem('Open sidebar', 'regimentsOpenSidebar')
    .addItem('Open battle map', 'regimentsOpenMap')
    .addSeparator();
  for (const rules of EDITION_NAMES)
    menu.addItem(`Add a sample battle (${rules})`, sampleFunction(rules));
  menu.addItem('Self-check', 'regimentsSelfCheck').addToUi();
}

function addSample(rules: EditionName): void {
  const view = attempt(() => makeSample(openWorkbook(), rules));
  if (isProblem(view)) SpreadsheetApp.getUi().alert(view.problem);
  else showPanel('sidebar', view.sheetId);
}
