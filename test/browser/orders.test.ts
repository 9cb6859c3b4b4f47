import { battle35, DWARF, OGRE, ORC, troop, WIZARD } from '../support/battle35';
import { openPanel } from '../support/browser';
import { openFile } from '../support/host';

async function open(file, sheetId, options = {}) {
  const app = await openPanel({ file, ...options });
  return {
    app,
    saved: async () => {
      await app.saved();
      return file.request('viewBattle', { sheetId });
    },
    click: (name) => app.panel.getByRole('button', { name, exact: true }).click(),
    sees: (text) => app.panel.getByText(text).filter({ visible: true }).first().waitFor(),
  };
}

test('orders and an objective are chosen, the enemy plays itself, and one undo takes it back', async () => {
  const file = openFile();
  const units = battle35(
    troop(WIZARD, 1, { side: 'Hold', role: 'pc' }),
    troop(DWARF, 200, { side: 'Hold' }),
    troop(ORC, 100, { side: 'Horde' }),
    { ...troop(OGRE, 1, { side: 'Horde' }), hidden: true },
  ).units.map((unit, i) => ({ ...unit, initiative: 20 - i }));
  const commands = [{ kind: 'join', units }, { kind: 'begin' }];
  const { sheetId } = file.request('createBattle', {
    name: 'Pass',
    rules: '3.5e',
    commands,
    seed: 7,
  });
  const { app, saved, click, sees } = await open(file, sheetId, { bare: true });
  const { panel } = app;

  await panel.getByRole('region', { name: 'Tracker' }).getByText('Orcs').click();
  await panel.getByText('Orders', { exact: true }).click();
  await panel.getByLabel('When it plays itself').selectOption('Attack…');
  await panel.getByLabel('Enemy').selectOption('Dwarves');
  await sees('Orders: Attack Dwarves');
  await app.shot('orders');
  await app.axe();
  await panel.getByRole('region', { name: 'Tracker' }).getByText('Orcs').first().click();

  await panel.getByLabel('Acting').selectOption('Orcs');
  await panel.getByLabel('Target', { exact: true }).selectOption('Wizard');
  await click('Suggest');
  await sees(/^Under orders/);
  expect(await panel.getByLabel('Target', { exact: true }).inputValue()).toBe('U2');

  await click('Setup');
  await panel.getByText('Objective', { exact: true }).click();
  await panel.getByLabel('Rounds').fill('2');
  await click('Set the objective');
  await app.shot('objective');
  await click('Battle');
  await click("Play until a player's turn");
  const before = await saved();
  expect(before.battle).toMatchObject({
    round: 2,
    turn: 'U1',
    objective: { side: 'Hold', rounds: 2 },
  });
  await click("Play until a player's turn");
  await sees('The field belongs to Hold, having held for 2 rounds.');
  const { log } = await saved();
  expect(log).toHaveLength(before.log.length + 1);
  expect(log.at(-1).story.line).toBe(await panel.locator('.result .story-line').textContent());
  await app.shot('played-until-a-player');
  await click('Undo');
  expect((await saved()).battle).toEqual(before.battle);

  await click('Forecast');
  await panel.getByRole('list', { name: 'Chances to fall' }).getByText('Wizard').waitFor();
  await panel.getByText("Each unit's chance to survive").click();
  expect(await panel.getByRole('list', { name: 'Chances to survive' }).locator('li').count()).toBe(
    4,
  );
  await app.shot('forecast-fates');
  await app.axe();
});

test.each(['3.5e', '5e'])(
  'beside the %s map, Suggest gives a reason and rolls nothing',
  async (rules) => {
    const file = openFile();
    const { sheetId } = file.request('makeSample', { rules, onField: true });
    const { app, saved, click } = await open(file, sheetId, { menu: /map/i });
    const before = await saved();
    await click('Suggest');
    await app.panel.locator('.reason').waitFor();
    await app.shot(`suggest-${rules}`);
    expect((await saved()).battle).toEqual(before.battle);
  },
);
