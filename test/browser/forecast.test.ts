import { regiment5e } from '../../src/editions/dnd5e/rules/muster';
import { battle35, DWARF, ORC, troop } from '../support/battle35';
import { eventually, openPanel } from '../support/browser';
import { goblin, guard, orc } from '../support/creatures5e';
import { openFile } from '../support/host';

async function openBattle(rules, recruits, more = []) {
  const file = openFile();
  const commands = [{ kind: 'join', units: battle35(...recruits).units }, ...more];
  const { sheetId } = file.request('createBattle', { name: 'Bridge', rules, commands, seed: 7 });
  const app = await openPanel({ file, bare: true });
  return {
    app,
    saved: () => file.request('viewBattle', { sheetId }),
    click: (name) => app.panel.getByRole('button', { name, exact: true }).click(),
    sees: (text) => app.panel.getByText(text).filter({ visible: true }).first().waitFor(),
  };
}

const bridge = () =>
  openBattle('3.5e', [troop(ORC, 200, { side: 'Horde' }), troop(DWARF, 100, { side: 'Hold' })]);

async function chancesOn({ panel }) {
  const shown = await panel.locator('.chance strong').allTextContents();
  return shown.map((chance) => Number(chance.replace(/\D/g, '')));
}

test('a forecast runs, streams, is cancelled, and is balanced', async () => {
  const { app, saved, click, sees } = await bridge();
  await click('Forecast');
  await sees('From 1,000 battles.');
  expect((await chancesOn(app))[0]).toBeGreaterThan(95);
  await app.panel.getByRole('img', { name: /^Horde: survivors.* on average$/ }).waitFor();
  await app.panel.getByRole('img', { name: /^Length in rounds/ }).waitFor();

  await app.panel.getByText('Forecast settings').click();
  await app.panel.getByLabel('Opening distance (ft)').fill('1500');
  await app.panel.getByLabel('Battles to fight').selectOption('100,000');
  const bar = app.panel.getByRole('progressbar');
  await eventually(async () => expect(Number(await bar.getAttribute('value'))).toBeGreaterThan(0));
  await app.shot('forecast-running');
  await click('Cancel');
  const status = app.panel.getByText(/^Cancelled after [\d,]+ battles\.$/);
  const stoppedAt = await status.textContent();
  await app.panel.getByLabel('Regiment').selectOption('Dwarves');
  await click('Balance');
  await sees(/Dwarves give Hold a win chance of/);
  // Balancing took far longer than a slice, and the cancelled forecast stood still meanwhile.
  await app.panel.getByText('Forecast settings').click();
  expect(await status.textContent()).toBe(stoppedAt);
  await app.shot('forecast-balanced');
  await app.axe();

  await app.panel.getByText('Forecast settings').click();
  await app.panel.getByLabel('Battles to fight').selectOption('1,000');
  const change = app.panel.getByRole('button', { name: /^Change from 100 to \d+$/ });
  const members = Number((await change.textContent()).split(' ').at(-1));
  await change.click();
  await app.saved();
  expect(saved().battle.units[1]).toMatchObject({ id: 'U2', members, hp: members * 6 });
  await eventually(async () => expect((await chancesOn(app))[0]).toBeLessThan(65));
  await sees('From 1,000 battles.');
  expect(Math.abs((await chancesOn(app))[1] - 50)).toBeLessThan(8);
  await app.shot('forecast');
});

test('auto-play is one logged action, which the server agrees with and undo takes back', async () => {
  const { app, saved, click, sees } = await bridge();
  await click('Roll initiative');
  await app.panel.getByText('Auto-play', { exact: true }).click();
  for (const span of ['This unit', 'This side', 'This round']) await click(span);
  await app.saved();
  const before = saved();
  expect(before.battle.round).toBe(3);
  await app.shot('auto-play');
  await click('To the end');
  const shown = await app.panel.locator('.result .story-line').textContent();
  await app.saved();
  expect(saved().log).toHaveLength(before.log.length + 1);
  expect(saved().log.at(-1).story.line).toBe(shown);
  await sees('The field belongs to Horde.');
  await app.shot('auto-played');
  await app.axe();
  await click('Undo');
  await app.saved();
  expect(saved().battle).toEqual(before.battle);
});

test('three sides with long names fit the sidebar, on a map by sides', async () => {
  const { app, click, sees } = await openBattle(
    '5e',
    [
      regiment5e(orc, 'The Most Numerous and Terrible Horde of the Northern Wastes'),
      regiment5e(guard, 'Town'),
      regiment5e(goblin, 'Raiders'),
    ],
    [
      { kind: 'settings', bySides: true },
      { kind: 'setMap', width: 24, height: 24 },
      { kind: 'begin' },
    ],
  );
  await click('Forecast');
  await sees('From 1,000 battles.');
  const chances = await chancesOn(app);
  expect(chances).toHaveLength(3);
  expect(Math.abs(chances.reduce((a, b) => a + b) - 100)).toBeLessThan(3);
  await app.shot('forecast-three-sides');
  await app.axe();
  const overflow = await app.panel
    .locator('main')
    .evaluate((it) => it.scrollWidth - it.clientWidth);
  expect(overflow).toBe(0);
});
