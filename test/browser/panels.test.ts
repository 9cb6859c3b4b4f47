import { eventually, openPanel } from '../support/browser';
import { openFile } from '../support/host';

const button = (app, name) => app.panel.getByRole('button', { name, exact: true });

test('of the sidebar and the map, only the newer stays open, by button or by menu', async () => {
  const app = await openPanel({ sample: '3.5e' });
  const onlyOpen = (kind) =>
    eventually(() => expect(app.file.screen.panels.map((panel) => panel.kind)).toEqual([kind]));
  await button(app, 'Map').click();
  await onlyOpen('modeless');
  await button(app, 'Sidebar').click();
  await onlyOpen('sidebar');

  // The sidebar outlives the map's opening until its click is saved.
  app.faults = (route) => ({ busyLock: route === 'act' });
  await button(app, 'Roll').click();
  await app.menu('Open battle map');
  await button(app, 'Make the map').waitFor();
  expect(app.file.screen.panels).toHaveLength(2);
  app.faults = {};
  await onlyOpen('modeless');
  expect(app.file.request('openFile').view.log).toHaveLength(2);
});

test('a first call that fails in any language gets the advice on accounts, and no later one', async () => {
  const app = await openPanel({ file: openFile() });
  await button(app, 'Start a 5e sample battle').waitFor();
  app.faults = { severalAccounts: 'Für diese Aktion ist eine Berechtigung erforderlich.' };
  await button(app, 'Start a 5e sample battle').click();
  expect(await app.panel.getByText(/Berechtigung/).innerText()).not.toContain('accounts');
  await app.menu('Open sidebar');
  await app.panel.getByText(/Berechtigung.*several Google accounts/).waitFor();
  await app.shot('several-accounts');

  app.faults = {};
  await button(app, 'Try again').click();
  await button(app, 'Start a 5e sample battle').waitFor();
  app.delay = 1500;
  await button(app, 'Start a 5e sample battle').click();
  await app.panel.getByRole('progressbar', { name: 'Working' }).waitFor();
  await app.shot('working');
  await app.panel.getByRole('progressbar', { name: 'Working' }).waitFor({ state: 'detached' });
});

test('the self-check says so when the browser refuses storage', async () => {
  const app = await openPanel({ menu: 'Self-check', bare: true });
  await eventually(async () =>
    expect(await app.panel.getByRole('textbox').inputValue()).toMatch(/FAILED +Browser storage/),
  );
});
