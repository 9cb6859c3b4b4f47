import { battle35, DWARF, ORC, troop } from '../support/battle35';
import { eventually, openPanel } from '../support/browser';
import { openFile } from '../support/host';

/** Orcs (U1) to act, against dwarves (U2), with the sidebar open. */
async function openBattle({ orcs = {}, ...options } = {}) {
  const file = openFile();
  const { units } = battle35(
    troop(ORC, 100, { side: 'Horde', initiative: 20, ...orcs }),
    troop(DWARF, 100, { side: 'Hold', initiative: 10 }),
  );
  const commands = [{ kind: 'join', units }, { kind: 'begin' }];
  const { sheetId } = file.request('createBattle', {
    name: 'Ford',
    rules: '3.5e',
    commands,
    seed: 7,
  });
  const app = await openPanel({ file, ...options });
  const tab = file.tab(sheetId);
  const saved = () => file.request('viewBattle', { sheetId });
  const button = (name) => app.panel.getByRole('button', { name, exact: true });
  await button('Roll').waitFor();
  return {
    app,
    tab,
    saved,
    button,
    hp: () => saved().battle.units.map((unit) => unit.hp),
    line: () => app.panel.locator('.result .story-line').textContent(),
    sees: (text) => app.panel.getByText(text).filter({ visible: true }).first().waitFor(),
    /** A second editor's click. */
    elsewhere(command, seenCount = 0) {
      const action = { type: 'order', order: { commands: [command] } };
      const request = { sheetId, requestId: `other-${command.kind}`, seenCount, action };
      expect(file.request('act', request).outcome).toBe('done');
    },
  };
}

/** Keeps calls from the server until released, so that no test races the clock. */
function holdCalls(app) {
  const call = app.callScript.bind(app);
  let release = () => {};
  const gate = new Promise((resolve) => {
    release = resolve;
  });
  app.callScript = (name, args) => gate.then(() => call(name, args));
  return async () => {
    app.callScript = call;
    release();
  };
}

const acts = (app) => app.requests.filter((route) => route === 'act').length;

test('with a server that takes a second, the result is on screen before it answers', async () => {
  const { app, button, line, hp, saved, sees } = await openBattle();
  app.delay = 1000;
  const release = holdCalls(app);
  await button('Roll').click();
  const shown = await line();
  expect(shown).toMatch(/^Orcs hit Dwarves 4 times for \d+/);
  await sees('Saving…');
  await release();
  await app.saved();
  await sees(/^Saved$/);
  expect(saved().log.at(-1).story.line).toBe(shown);
  expect(shown).toContain(`600 → ${hp()[1]}`);
  expect(acts(app)).toBe(1);
  await app.shot('battle-result');
  await app.axe();
});

test('quick clicks are saved in order, and an undo among them takes back the right one', async () => {
  const { app, button, line, saved } = await openBattle();
  const release = holdCalls(app);
  await button('Roll').click();
  const first = await line();
  await button('End turn').click();
  await button('Roll').click();
  await button('Undo').click();
  await app.page.keyboard.press('Alt+Z');
  await release();
  await app.saved();
  const { log, battle } = saved();
  expect(log.slice(1).map(({ kind, undone }) => [kind, undone])).toEqual([
    ['action', false],
    ['action', true],
    ['action', true],
    ['undo', false],
    ['undo', false],
  ]);
  expect([log[1].story.line, battle.turn, battle.units[0].hp]).toEqual([first, 'U1', 500]);
});

test('a double click and a lost reply each apply once', async () => {
  const { app, button, saved, sees } = await openBattle();
  app.faults = (route) => ({ lostReply: route === 'act' && acts(app) === 1 });
  await button('Roll').dblclick();
  await sees(/^Saved$/);
  expect([acts(app), saved().log.length]).toEqual([2, 2]);
});

test('undo keeps the dice, and a reroll changes them as an entry of its own', async () => {
  const { app, button, line, saved, hp } = await openBattle();
  await button('Roll').click();
  const first = await line();
  await button('Undo').click();
  await button('Roll').click();
  expect(await line()).toBe(first);
  await button('Reroll').click();
  const second = await line();
  await app.saved();
  expect(second).not.toBe(first);
  expect(second).toContain(`600 → ${hp()[1]}`);
  expect(saved().log.at(-1)).toMatchObject({ kind: 'reroll', story: { line: second } });
});

test('undo works after the sidebar has been closed', async () => {
  const { app, button, hp, sees } = await openBattle();
  await button('Roll').click();
  await app.saved();
  await app.closePanel();
  await app.menu(/sidebar/i);
  await button('Undo').click();
  await sees(/^Undone: Orcs hit/);
  expect(hp()).toEqual([500, 600]);
});

test('clicks that a closed panel had not saved are saved by the next', async () => {
  const { app, button, saved, sees } = await openBattle();
  app.faults = (route) => ({ busyLock: route === 'act' });
  await button('Roll').click();
  await button('End turn').click();
  expect(await app.panel.getByText(/Keep this panel open/).count()).toBe(0);
  await app.closePanel();
  await app.saved();
  app.faults = {};
  await app.menu(/sidebar/i);
  await sees('Round 1: Dwarves');
  await sees(/^Saved$/);
  expect(saved().log).toHaveLength(3);
});

test('with no storage, the panel asks to be kept open until it has saved', async () => {
  const { app, button, sees } = await openBattle({ bare: true });
  const release = holdCalls(app);
  await button('Roll').click();
  await sees('Keep this panel open until it says Saved.');
  await app.shot('battle-keep-open');
  await release();
  await sees(/^Saved$/);
  expect(await app.panel.getByText(/Keep this panel open/).count()).toBe(0);
});

test('a hand edit that changes a result is shown as a correction', async () => {
  const { app, tab, button, sees } = await openBattle();
  const release = holdCalls(app);
  await button('Roll').click();
  tab.type(tab.cell('Dwarves', 'HP'), '300');
  await release();
  await sees(/^Correction.*Dwarves 300 →/);
  await app.shot('battle-correction');
});

test('an action that another editor got to first is dropped, and says so', async () => {
  const { app, button, sees, elsewhere, saved } = await openBattle();
  const release = holdCalls(app);
  await button('Roll').click();
  elsewhere({ kind: 'melee', unit: 'U1', targets: [{ id: 'U2', squares: 1 }] });
  await button('Undo').click();
  await release();
  await sees(/^Someone else acted first. This did not happen/);
  await app.saved();
  // The undo meant the dropped action, so it must leave the other editor's alone.
  expect(saved().log.map(({ kind, undone }) => [kind, undone])).toEqual([
    ['action', false],
    ['action', false],
  ]);
});

test('an undo over a hand edit lists the cell and offers to go on', async () => {
  const { app, tab, button, sees, hp } = await openBattle();
  await button('Roll').click();
  await app.saved();
  const cell = tab.cell('Dwarves', 'HP');
  tab.type(cell, '123');
  await button('Undo').click();
  await sees(new RegExp(cell));
  expect(hp()[1]).toBe(123);
  await app.axe();
  await button('Undo anyway').click();
  await eventually(() => expect(hp()[1]).toBe(600));
});

test("a player's Damage cell reaches an open sidebar, which does not poll while hidden", async () => {
  const { app, tab, sees } = await openBattle();
  const hide = (hidden) =>
    app.panel.locator('body').evaluate((_, value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
    }, hidden);
  await hide(true);
  await app.saved();
  const before = app.requests.length;
  tab.type(tab.cell('Dwarves', 'Damage'), '12');
  await app.page.waitForTimeout(4500);
  expect(app.requests.length).toBe(before);
  await hide(false);
  await sees(/600 → 588/);
});

test.each([
  ['a busy lock', { busyLock: true }, /Another editor is saving/],
  ['several accounts', { severalAccounts: true }, /signed in to several Google accounts/],
])('%s leaves the action waiting, with a way forward', async (_, faults, message) => {
  const { app, button, sees, hp } = await openBattle();
  app.faults = faults;
  await button('Roll').click();
  await sees(message);
  await sees('Not saved');
  expect(hp()[1]).toBe(600);
  await app.shot('battle-not-saved');
  await app.axe();
  app.faults = {};
  await eventually(() => expect(hp()[1]).toBeLessThan(600));
  await sees(/^Saved$/);
});

test('a missing column is named, and play goes on once it is back', async () => {
  const { tab, sees, button } = await openBattle();
  const header = tab.find('HP');
  tab.type(header, 'Life');
  await sees(/"HP"/);
  tab.type(header, 'HP');
  await button('Roll').waitFor();
});

test("a unit's name stays text, and a long one does not overflow", async () => {
  const name = `<img src=x onerror="alert(1)"> ${'Skullsplitters'.repeat(8)}`;
  const { app, button, line } = await openBattle({ orcs: { name } });
  await button('Roll').click();
  expect(await line()).toContain(name);
  await app.panel.getByRole('button', { name: /Skullsplitters.*hp/ }).click();
  expect(await app.panel.locator('img').count()).toBe(0);
  await app.shot('battle-long-name');
  for (const page of ['Battle', 'Report', 'Setup', 'Forecast']) {
    await button(page).click();
    const spill = await app.panel.locator('main').evaluate((el) => el.scrollWidth - el.clientWidth);
    expect([page, spill]).toEqual([page, 0]);
    await app.axe();
  }
});

test('the report leads to the log as text and to a rematch', async () => {
  const { app, button, sees } = await openBattle();
  await app.panel.getByRole('button', { name: /Dwarves.*hp/ }).click();
  await app.panel.getByLabel('Amount').fill('600');
  await app.page.keyboard.press('Enter');
  await button('See the report').click();
  await sees('Victory for Horde after 1 round');
  const row = app.panel.getByRole('row', { name: /^Dwarves/ });
  expect(await row.getByRole('cell').allTextContents()).toEqual(['10', '0', '100', '0']);
  await button('Log as text').click();
  expect(await app.panel.getByRole('textbox').inputValue()).toMatch(
    /Dwarves take 600[\s\S]*Hold: 0 left, 100 lost/,
  );
  await app.shot('report');
  await button('Rematch with new dice').click();
  await app.panel.getByRole('button', { name: /Dwarves.*600\/600 hp/ }).waitFor();
  expect(app.file.request('listBattles')).toHaveLength(2);
});

test('"Undo anyway" lapses once someone else has acted', async () => {
  const { app, tab, button, sees, elsewhere } = await openBattle();
  await button('Roll').click();
  await app.saved();
  tab.type(tab.cell('Dwarves', 'HP'), '123');
  await button('Undo').click();
  await button('Undo anyway').waitFor();
  elsewhere({ kind: 'endTurn' }, 2);
  await sees('Round 1: Dwarves');
  expect(await button('Undo anyway').count()).toBe(0);
});

test('the keyboard is not dropped by a prompt, or a button that goes or is disabled', async () => {
  const { app, button, sees } = await openBattle({ height: 650 });
  const focused = () =>
    app.panel.locator('body').evaluate(() => {
      const { tagName, textContent } = document.activeElement;
      return tagName === 'BUTTON' ? textContent : tagName;
    });
  const keyboardIsOn = (what) => eventually(async () => expect(await focused()).toBe(what), 5000);
  await button('Roll').click();
  await app.panel.getByLabel('My own dice').check();
  await button('Reroll').press('Enter');
  await keyboardIsOn('INPUT');
  await app.shot('battle-dice-prompt');
  await app.page.keyboard.press('Escape');
  await keyboardIsOn('Reroll');

  await app.panel.getByRole('button', { name: /Dwarves.*hp/ }).click();
  await button('Remove').press('Enter');
  await keyboardIsOn('OL');

  await button('Report').click();
  const release = holdCalls(app);
  await button('Log as text').press('Enter');
  await keyboardIsOn('DIV');
  await release();
  await sees('Click, then copy');
  await keyboardIsOn('Log as text');
});

test('a held Enter acts once', async () => {
  const { app, button, saved } = await openBattle();
  await button('End turn').focus();
  for (let beat = 0; beat < 3; beat++) await app.page.keyboard.down('Enter');
  await app.saved();
  expect(saved().log).toHaveLength(2);
});

test('a half-made action does not follow the DM into another battle', async () => {
  const { app, tab } = await openBattle();
  const squares = app.panel.getByLabel('Squares');
  await squares.fill('9');
  const { id } = tab.duplicate();
  await app.panel.getByLabel('Open battle').focus();
  await app.panel.getByLabel('Open battle').selectOption(String(id));
  await eventually(async () => expect(await squares.inputValue()).toBe('4'), 10_000);
});

test("an ambush can join without showing on the players' tab", async () => {
  const file = openFile();
  const { sheetId } = file.request('makeSample');
  const { players } = file.request('setPlayersTab', { sheetId, side: 'Defenders' });
  const before = file.tab(players.sheetId).values();
  const app = await openPanel({ file, height: 650 });
  await app.panel.getByRole('button', { name: 'Muster' }).click();
  await app.panel.getByRole('combobox', { name: 'Creature' }).fill('ogre');
  await app.panel.getByRole('option', { name: /^Ogre/ }).first().click();
  await app.panel.getByLabel('Hidden from the players').check();
  await app.panel.getByLabel('Members').selectText();
  await app.page.keyboard.type('30');
  await app.shot('muster-hidden');
  await app.panel.getByRole('button', { name: 'Add to battle' }).click();
  await app.saved();
  expect(file.request('viewBattle', { sheetId }).battle.units).toHaveLength(6);
  expect(file.tab(players.sheetId).values()).toEqual(before);
});

test('a muster keeps its fields while a missing figure is retyped', async () => {
  const file = openFile();
  file.addTab('Bestiary', [
    ['Name', 'Edition', 'Size', 'HP', 'AC', 'CR', 'Speed', 'Full Attack'],
    ['Kobold', '3.5e', 'Small', 4, '', 1, 30, 'spear +1 melee (1d6)'],
  ]);
  const { panel } = await openPanel({ file });
  await panel.getByRole('button', { name: 'Muster' }).first().click();
  await panel.getByRole('combobox', { name: 'Creature' }).fill('kobold');
  await panel
    .getByRole('option', { name: /^Kobold/ })
    .first()
    .click();
  const [ac, members] = ['AC', 'Members'].map((label) => panel.getByLabel(label, { exact: true }));
  await ac.fill('15');
  await members.fill('32');
  await ac.fill('');
  await panel.getByText('Fill in the figures above.').waitFor();
  await ac.fill('16');
  expect(await members.inputValue()).toBe('32');
});

test("a newer release's battle can be read, and offers no action", async () => {
  const { tab, sees, button } = await openBattle();
  tab.type(tab.find('Format').replace(/1$/, '2'), '99');
  await sees(/A newer Regiments/);
  await sees('Dwarves');
  expect(await button('Roll').count()).toBe(0);
});
