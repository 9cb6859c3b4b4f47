import { parsePlace } from '../../src/storage/codecs/places';
import { melee5e, melee35 } from '../map/melee';
import { openMap } from '../support/browser-map';

const stroke = (ground, places, width) => {
  return { kind: 'paint', ground, tool: 'line', points: parsePlace(places), width };
};
const FIELD = [
  stroke('water', 'D1 F16', 2),
  stroke('road', 'A12 X11', 1),
  stroke('wood', 'H2 M2', 3),
];
const SCOUTS = 'U20';

async function secondWindow(app) {
  const [second] = await Promise.all([
    app.page.waitForEvent('popup'),
    app.press('Show the players'),
  ]);
  await second.locator('.face').first().waitFor();
  return second;
}

describe.each([
  ['squares', melee35, (unit, id) => ({ kind: 'melee', unit, targets: [{ id, squares: 1 }] })],
  ['hexes', melee5e, (unit, target) => ({ kind: 'attack', unit, target })],
])('on %s', (grid, melee, attack) => {
  /** Plays a few turns, and gives all that the players' three views then hold. */
  async function seen(withScouts: boolean) {
    const battle = melee();
    // Between the second and the third in the order of play.
    const scouts = { ...battle.units.pop(), initiative: 98.5, hp: 37 };
    if (withScouts) battle.units.push(scouts);
    const app = await openMap(battle, ...FIELD, { kind: 'begin' });
    const { file, sheetId } = app;
    file.request('setPlayersTab', { sheetId, side: battle.units[1].side });
    const { players, mapTab } = file.request('setMapTab', { sheetId, on: true });
    const unseen = (...commands) => withScouts && app.elsewhere(...commands);

    await app.elsewhere(attack('U1', 'U2'), { kind: 'endTurn' });
    await unseen(attack('U4', SCOUTS));
    await app.elsewhere({ kind: 'damage', unit: 'U3', amount: 7 }, { kind: 'endTurn' });
    await unseen({ kind: 'damage', unit: SCOUTS, amount: 1 });
    await unseen({ kind: 'edit', unit: SCOUTS, name: 'Lurkers' });
    const second = await secondWindow(app);
    await second.getByText(/^Orcs 2 take 7/).waitFor();
    await second.screenshot({ path: `test/browser/shots/players-${grid}.png` });
    const screen = await second.locator('main').innerHTML();
    const cellsOf = ({ sheetId: id }) => file.tab(id).values();
    const [listed, painted] = [players, mapTab].map(cellsOf);
    const { turn } = await app.savedBattle();
    await app.page.context().close();
    return { turn, views: { screen, listed, painted } };
  }

  test("the screen, the players' tab and the map tab are the same with a hidden unit as with none", async () => {
    const [without, lurking] = [await seen(false), await seen(true)];
    expect([without.turn, lurking.turn]).toEqual(['U3', SCOUTS]);
    expect(lurking.views).toEqual(without.views);
    const { screen, listed, painted } = lurking.views;
    for (const view of [screen, listed.join()])
      expect(view).toMatch(/Orcs 2 take 7.*Orcs (hit|attack)/s);
    expect(painted.join()).toMatch(/Orcs 2 to act/);
  });
});

test('the screen follows a click before it is saved, and comes inside if pop-ups are blocked', async () => {
  const app = await openMap(melee35(), ...FIELD, { kind: 'begin' });
  const second = await secondWindow(app);
  const results = second.getByRole('list', { name: 'Last results' });
  app.delay = 2000;
  await app.press('End turn');
  await results.getByText(/^Orcs hit Dwarves 6 times/).waitFor();
  expect(await second.getByRole('heading').innerText()).toBe('Round 1: Dwarves');
  await app.press('Undo');
  await second.getByText('Round 1: Orcs').waitFor();
  expect(await results.innerText()).toBe('');
  expect(await app.panel.locator('.save-mark').innerText()).toBe('Saving…');
  app.delay = 0;
  await app.saved();
  await Promise.all([second.waitForEvent('close'), app.closePanel()]);
  await app.menu(/map/i);

  await app.field.evaluate(() => Object.assign(window, { open: () => null }));
  await app.press('Show the players');
  const inside = app.panel.getByRole('dialog', { name: 'For the players' });
  await inside.getByText(/blocked a second window/).waitFor();
  expect(await inside.innerText()).not.toMatch(/Scouts/);
  expect(await inside.boundingBox()).toEqual(await app.panel.locator('.app').boundingBox());
  await app.shot('players-inside');
  await app.axe();
  await app.press("Back to the DM's map");
  await inside.waitFor({ state: 'detached' });
});

test('while a side of hidden units moves, the screen names another', async () => {
  const battle = melee5e();
  battle.units = battle.units
    .slice(0, 3)
    .map((unit, i) => (i < 2 ? unit : { ...unit, side: 'Ambush', hidden: true }));
  const app = await openMap(
    { ...battle, round: 0 },
    { kind: 'settings', bySides: true },
    { kind: 'begin' },
  );
  const second = await secondWindow(app);
  const headlines = [];
  for (let turn = 0; turn < 3; turn++) {
    headlines.push(await app.panel.locator('.headline').innerText());
    expect(await second.locator('main').innerText()).not.toMatch(/Ambush/);
    expect(await second.locator('[aria-current=true]').count()).toBe(1);
    await app.field.press('Alt+n');
  }
  expect(headlines.join()).toMatch(/Ambush/);
});
