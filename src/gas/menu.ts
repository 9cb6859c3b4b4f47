/** Fixed, and reads nothing: an add-on not yet used in a file may do no more than this. */
export function addMenu(): void {
  SpreadsheetApp.getUi()
    .createAddonMenu()
    .addItem('Open sidebar', 'regimentsOpenSidebar')
    .addItem('Open battle map', 'regimentsOpenMap')
    .addSeparator()
    .addItem('Self-check', 'regimentsSelfCheck')
    .addToUi();
}
