import { refuse } from '../core/problem';
import { counted } from '../core/words';
import { selfCheckPage } from './self-check-page';
import { PROBE_ROWS, probes } from './self-check-probes';
import { tabOf } from './tab';
import { openWorkbook } from './workbook';

declare const REGIMENTS_VERSION: string;

function verdictOf(claim: string, probe: () => readonly [unknown, unknown]): string {
  try {
    const [found, wanted] = probe().map((value) => JSON.stringify(value));
    return found === wanted ? `ok      ${claim}` : `FAILED  ${claim}: got ${found}, not ${wanted}`;
  } catch (error) {
    return `FAILED  ${claim}: ${error}`;
  }
}

/** Runs every probe on a scratch tab. The report holds nothing of the user's own. */
function report(): string {
  const started = Date.now();
  const file = SpreadsheetApp.getActiveSpreadsheet();
  const workbook = openWorkbook();
  const before = workbook.activeTab();
  const tab = workbook.addTab('Regiments self-check');
  const verdicts: string[] = [];
  try {
    const sheet = file.getSheetById(tab.id) ?? refuse('The scratch tab was deleted. Try again.');
    for (const [claim, probe] of Object.entries(probes())) {
      verdicts.push(
        verdictOf(claim, () => {
          // Clearing would leave number formats, and the last probe's would spoil this one.
          sheet.deleteRows(1, PROBE_ROWS);
          return probe({ workbook, sheet, tab: tabOf(file, sheet, tab.id) });
        }),
      );
    }
  } finally {
    tab.remove();
    before.show();
    workbook.flush();
  }
  verdicts.push(verdictOf('A deleted tab is gone', () => [workbook.tab(tab.id), null]));
  const failed = verdicts.filter((verdict) => verdict.startsWith('FAILED')).length;
  const where = `${file.getSpreadsheetLocale()}, ${file.getSpreadsheetTimeZone()}`;
  return [
    `Regiments ${REGIMENTS_VERSION}, ${where}, ${Math.round((Date.now() - started) / 1000)} s`,
    `In the spreadsheet: ${counted(verdicts.length, 'check')}, ${failed || 'none'} failed.`,
    ...verdicts,
  ].join('\n');
}

export function showSelfCheck(): void {
  const page = HtmlService.createHtmlOutput(selfCheckPage(report()));
  SpreadsheetApp.getUi().showModalDialog(page.setWidth(720).setHeight(480), 'Regiments self-check');
}
