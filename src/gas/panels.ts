type Panel = 'sidebar' | 'map';

const MAP_WIDTH = 1200;
const MAP_HEIGHT = 720;

/** The one page learns which panel it is, and on what battle, from its root element. */
export function pageFor(panel: Panel, battle?: number): GoogleAppsScript.HTML.HtmlOutput {
  const settings = `data-panel="${panel}"${battle === undefined ? '' : ` data-battle="${battle}"`}`;
  const page = HtmlService.createHtmlOutputFromFile('Sidebar');
  // The sidebar as it is built needs no rewriting, and so depends on nothing more from Google.
  if (panel === 'sidebar' && battle === undefined) return page;
  return page.setContent(page.getContent().replace('data-panel="sidebar"', settings));
}

export function showPanel(panel: Panel, battle?: number): void {
  const page = pageFor(panel, battle);
  const ui = SpreadsheetApp.getUi();
  if (panel === 'sidebar') ui.showSidebar(page.setTitle('Regiments'));
  else ui.showModelessDialog(page.setWidth(MAP_WIDTH).setHeight(MAP_HEIGHT), 'Battle map');
}
