import { refuse } from '../core/problem';
import { counted } from '../core/words';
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

/** Adds what only the browser can tell. Google strips comments, so it has no double slash. */
const BROWSER_CHECKS = `
var box = document.querySelector('textarea');
function say(ok, claim, detail) {
  box.value += '\\n' + (ok ? 'ok      ' + claim : 'FAILED  ' + claim + ': ' + detail);
}
box.value += '\\nIn the browser: ' + navigator.userAgent;
var sent = Date.now();
google.script.run
  .withSuccessHandler(function (reply) {
    say(typeof reply === 'string', 'The server answers, in ' + (Date.now() - sent) + ' ms', reply);
  })
  .withFailureHandler(function (error) { say(false, 'The server answers', error.message); })
  .regimentsRequest('["listBattles",{}]');
document.querySelector('button').onclick = function () {
  box.select();
  this.textContent = document.execCommand('copy') ? 'Copied' : 'Press Ctrl+C to copy';
};`;

export function showSelfCheck(): void {
  const text = report().replace(/[&</]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const page = HtmlService.createHtmlOutput(`<!doctype html>
<html lang="en"><head><title>Self-check</title></head>
<body style="margin:8px;font:14px Arial,sans-serif"><main>
<h1 style="margin:0 0 4px;font-size:16px">Does Google behave as Regiments expects?</h1>
<label>If a line says FAILED, paste this into a bug report. It holds none of your data.
<textarea readonly style="box-sizing:border-box;width:100%;height:440px;font-size:12px;margin:8px 0">${text}</textarea>
</label>
<button style="padding:6px 16px">Copy the report</button>
</main><script>${BROWSER_CHECKS}</script></body></html>`);
  SpreadsheetApp.getUi().showModalDialog(page.setWidth(720).setHeight(550), 'Regiments self-check');
}
