import { isErrorCell } from '../../src/cells/figures';
import { eventually, openPlayground } from '../support/browser';

test('the examples compute in the grid, and the self-check passes from the menu', async () => {
  const app = await openPlayground();
  await app.showTab('Formulas');
  await app.type('B12', '100');
  await app.expectCells('A14:B14', [['Result', 10]]);
  await app.shot('example-formulas');
  const rows = (await app.file()).activeTab().values();
  const results = rows.filter(([label]) => label === 'Result').map(([, result]) => result);
  expect(results.filter((result) => result === '' || isErrorCell(result))).toEqual([]);

  await app.menu('Regiments', 'Self-check');
  const report = app.panel.getByRole('textbox');
  await eventually(async () => expect(await report.inputValue()).toContain('The server answers'));
  await app.panel.getByRole('button', { name: 'Test a second window' }).click();
  await eventually(async () => expect(await report.inputValue()).toContain('A second window'));
  expect((await report.inputValue()).split('In the browser')[1].match(/^ok/gm)).toHaveLength(6);
  expect(await report.inputValue()).not.toContain('FAILED');
  await app.axe();
  await app.shot('self-check');
  await app.panel.getByRole('button', { name: 'Copy the report' }).click();
  await app.panel.getByRole('button', { name: 'Copied' }).waitFor();
});
