import type { PanelOptions } from '../cells/workbook';

type Panel = 'sidebar' | 'map';

/** The page's HTML, which the build puts at the end of the script. */
declare const RegimentsPage_: () => string;

/** With Google's frame around it, this fits a browser on a screen of 1366 x 768. */
const LAPTOP_MAP = { width: 1200, height: 500 };
/** What the browser's bars and the dialog's frame take of a window. */
const AROUND_MAP = { width: 120, height: 240 };
const LEAST_MAP = { width: 760, height: 400 };

function mapSize(side: 'width' | 'height', { windowSize }: PanelOptions): number {
  if (!windowSize) return LAPTOP_MAP[side];
  return Math.max(LEAST_MAP[side], windowSize[side] - AROUND_MAP[side]);
}

/** The one page learns which panel it is, and on what battle, from its root element. */
export function pageFor(panel: Panel, battle?: number): GoogleAppsScript.HTML.HtmlOutput {
  const settings = `data-panel="${panel}"${battle === undefined ? '' : ` data-battle="${battle}"`}`;
  return HtmlService.createHtmlOutput(RegimentsPage_().replace('data-panel="sidebar"', settings));
}

export function showPanel(panel: Panel, options: PanelOptions = {}): void {
  const page = pageFor(panel, options.battle);
  const ui = SpreadsheetApp.getUi();
  if (panel === 'sidebar') ui.showSidebar(page.setTitle('Regiments'));
  else {
    page.setWidth(mapSize('width', options)).setHeight(mapSize('height', options));
    ui.showModelessDialog(page, 'Battle map');
  }
}
