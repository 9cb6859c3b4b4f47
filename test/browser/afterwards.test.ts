import { openPanel } from '../support/browser';

test('from the report: a tab, cards, and marching on with recruits', async () => {
  const app = await openPanel({ sample: '5e' });
  const { panel, file } = app;
  const button = (name) => panel.getByRole('button', { name, exact: true });
  const orcs = panel.getByRole('button', { name: /Orcs.*hp/ });
  await orcs.click();
  await panel.getByLabel('Amount').fill('20');
  await button('Damage').click();
  await button('Report').click();
  await panel.getByText('2,000 XP').waitFor();
  await button('Write the report to a tab').click();
  await panel.getByText('Written to the tab Sample battle 5e report.').waitFor();
  await button('Cards for this side').click();
  await panel.getByText(/Written to the tab .* cards\./).waitFor();
  expect(file.activeTab().get('A5')).toContain('☐');

  await button('March on with the survivors').click();
  await panel.getByLabel('Name of the next battle').fill('Day 2');
  await panel.getByRole('group', { name: 'Who goes' }).getByRole('checkbox').last().uncheck();
  await panel.getByLabel('Casualties who recover (%)').fill('25');
  await app.axe();
  await app.shot('march-on');
  await button('March on').click();
  await orcs.click();
  await panel.getByText(/^Take recruits/).click();
  await panel.getByLabel('Recruits', { exact: true }).fill('5');
  await button('Add recruits').click();
  await panel.locator('.result').getByText('Orcs take 5 recruits: 55 of 55 units.').waitFor();
  await app.shot('recruits');
  await app.saved();
  const { sheetId } = file.request('listBattles').find(({ name }) => name === 'Day 2');
  const { units } = file.request('viewBattle', { sheetId }).battle;
  expect(new Set(units.map(({ side }) => side)).size).toBe(1);
});
