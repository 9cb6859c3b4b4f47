const PAGE = 'Sidebar';
const MAP_WIDTH = 1200;
const MAP_HEIGHT = 720;

/** Opens the page, narrow or wide. It learns which, and on what battle, from its root element. */
export function showPanel(panel: 'sidebar' | 'map', battle?: number): void {
  const settings = `data-panel="${panel}"${battle === undefined ? '' : ` data-battle="${battle}"`}`;
  const page = HtmlService.createHtmlOutputFromFile(PAGE);
  page.setContent(page.getContent().replace('data-panel="sidebar"', settings));
  const ui = SpreadsheetApp.getUi();
  if (panel === 'sidebar') ui.showSidebar(page.setTitle('Regiments'));
  else ui.showModelessDialog(page.setWidth(MAP_WIDTH).setHeight(MAP_HEIGHT), 'Battle map');
}
