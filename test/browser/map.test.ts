import { lone5e, muster5e, regiment5e } from '../../src/editions/dnd5e/rules/muster';
import { at, hexField, squareField } from '../map/field';
import { DWARF, HILL_GIANT, OGRE, ORC, troop, WIZARD } from '../support/battle35';
import { openMap } from '../support/browser-map';
import { fighter, goblin, guard, knight, mage, orc } from '../support/creatures5e';

const horde = { side: 'Horde' };
const hold = { side: 'Hold' };

const ford = () =>
  squareField(
    at('K11 K13 K15 I11 I13 I15', troop(ORC, 25, horde)),
    at('AF18', troop(WIZARD, 1, hold)),
    at('Q11 Q13 Q15 Q17 Q19 S11 S13 S15 S17 S19', troop(DWARF, 40, hold)),
    at('I21 I25', troop(OGRE, 8, horde)),
    at('D7', troop(HILL_GIANT, 1, horde)),
  );

test('squares: drag into melee, end the turn, choose the losses and undo', async () => {
  const app = await openMap(ford(), { kind: 'begin' });
  await app.field.waitFor();
  await app.shot('map-squares');
  await app.axe();
  await app.drag('K11', 'Q11', async () => {
    expect(await app.caption()).toMatch(/^30 ft\s+Dwarves \(12 squares\): [\d.]+ damage/);
    await app.shot('map-drag');
  });
  expect(await app.cell('Orcs', 'Place')).toBe('Q11 Q13 Q15 O11 O13 O15');
  await app.panel.getByText('Ending the turn hits Dwarves (12 squares).').waitFor();
  await app.shot('map-melee');
  await app.press('End it with no hits');
  expect(await app.cell('Dwarves', 'HP')).toBe(240);
  await app.press('Undo');
  await app.press('End turn');
  expect(await app.story()).toMatch(/Orcs hit Dwarves 12 times/);
  const left = String(await app.cell('Dwarves', 'Place')).split(' ');
  expect(left.length).toBeLessThan(10);
  expect(left).toEqual(expect.arrayContaining(['Q11', 'Q13', 'Q15']));
  await app.shot('map-losses');

  await app.press(/^Dwarves \(\d blocks?\)/);
  await app.clickOn('Q11');
  expect(await app.panel.getByRole('button', { name: 'Done' }).isDisabled()).toBe(true);
  await app.clickOn('S17');
  await app.shot('map-choose-losses');
  await app.press('Done');
  const chosen = String(await app.cell('Dwarves', 'Place')).split(' ');
  expect(chosen.sort()).toEqual(left.map((name) => (name === 'Q11' ? 'S17' : name)).sort());

  for (let i = 0; i < 3; i++) await app.press('Undo');
  expect(await app.cell('Orcs', 'Place')).toBe('K11 K13 K15 I11 I13 I15');
  expect(await app.cell('Dwarves', 'HP')).toBe(240);
});

test('squares: shoot by pointing, cast over blocks and undo', async () => {
  const app = await openMap(ford(), { kind: 'begin' });
  await app.point('AF18');
  expect(await app.caption()).toMatch(/105 ft · -6 AP · 1 scatter die\s+Wizard.* \(1 square\)/);
  await app.clickOn('AF18');
  expect(await app.panel.getByLabel('Distance (ft)').inputValue()).toBe('105');
  await app.panel
    .locator('.odds')
    .getByText(/damage on average/)
    .waitFor();
  await app.shot('map-aim');
  await app.panel.getByLabel('My own dice').check();
  await app.press('Roll');
  for (const face of ['4', '7']) {
    await app.panel.getByLabel(/^Roll 1d/).fill(face);
    await app.press('Enter');
  }
  expect(await app.story()).toMatch(/3 squares west.*empty ground/s);
  expect(await app.panel.locator('.scatter .fell').count()).toBe(1);
  await app.shot('map-scatter');
  await app.panel.getByLabel('My own dice').uncheck();

  await app.press('End turn');
  await app.choose('Spell');
  await app.point('N14');
  expect(await app.caption()).toMatch(/20-ft burst.*Orcs.*Also catches Dwarves/s);
  await app.shot('map-fireball');
  await app.choose('Cone');
  await app.point('Z14');
  await app.shot('map-cone');
  await app.panel.getByLabel('Spell', { exact: true }).last().selectOption('Lightning Bolt');
  await app.point('K14');
  await app.shot('map-line');
  await app.panel.getByLabel('Spell', { exact: true }).last().selectOption('Deep Slumber');
  await app.panel.getByLabel('Save DC').fill('40');
  await app.point('K12');
  expect(await app.caption()).toMatch(/Orcs: 2 blocks wholly covered\s+Beyond the spell's range/);
  await app.clickOn('K12');
  await app.shot('map-slumber');
  await app.press('Cast');
  await app.press('Overrule');
  expect(await app.cell('Orcs 2', 'Place')).toBe('K11 I11');
  expect(await app.cell('Orcs', 'Place')).toBe('K13 K15 I13 I15');
  await app.shot('map-split');
  await app.press('Undo');
  expect(await app.cell('Orcs', 'Place')).toBe('K11 K13 K15 I11 I13 I15');
});

test('squares: keys, formations, reshaping and an attack of opportunity', async () => {
  const app = await openMap(
    squareField(at('M11 M13 O11 O13', troop(DWARF, 16, hold)), at('I9 I13', troop(OGRE, 8, horde))),
    { kind: 'begin' },
  );
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowDown']) await app.field.press(key);
  expect(await app.caption()).toMatch(/10 ft\s+Attack of opportunity from Ogres/);
  await app.field.press('Enter');
  expect(await app.cell('Dwarves', 'Place')).toBe('O12 O14 Q12 Q14');
  await app.shot('map-opportunity');
  await app.axe();
  await app.press('Attack of opportunity');
  expect(await app.story()).toMatch(/^Ogres .*Dwarves 96 → /s);
  await app.press('Undo');
  await app.press('Attack of opportunity');

  await app.press('Form a line');
  expect(await app.cell('Dwarves', 'Place')).toBe('P10 P12 P14 P16');
  await app.press('Reshape');
  await app.drag('P10', 'Z10');
  await app.panel.getByText('Each block must touch the rest.').waitFor();
  await app.shot('map-reshape');
  await app.drag('Z10', 'R13');
  await app.field.press('ArrowDown');
  await app.field.press('Enter');
  expect(await app.cell('Dwarves', 'Place')).toBe('R14 P12 P14 P16');

  const world = app.panel.locator('.world');
  const fitted = await world.getAttribute('transform');
  await app.drag('AA25', 'AD27');
  const panned = await world.getAttribute('transform');
  await app.press('Zoom in');
  expect(new Set([fitted, panned, await world.getAttribute('transform')]).size).toBe(3);
  await app.press('Fit');
  expect(await world.getAttribute('transform')).toBe(fitted);

  await app.press('Take off the map');
  expect(await app.cell('Dwarves', 'Place')).toBe('');
  await app.press('Map settings');
  await app.panel.getByLabel('Paint a map tab for the players').click();
  await app.saved();
  const { mapTab } = app.file.request('openFile', {}).view;
  expect(app.file.tab(mapTab.sheetId).values().flat()).toContain('● Ogres (Horde)');
  await app.shot('map-settings');
  await app.axe();
  await app.press('Remove the map');
  await app.shot('map-none');
  await app.axe();
  await app.press('Make the map');
  expect(String(await app.cell('Dwarves', 'Place')).split(' ')).toHaveLength(4);
  await app.shot('map-deployed');
});

const heath = () => ({
  ...hexField(
    at('H8', regiment5e(orc, 'Horde')),
    at('F5', regiment5e(goblin, 'Horde')),
    at('Q9', lone5e({ creature: mage }, 'Town')),
    at('K8', muster5e({ troops: [{ creature: guard }], leaders: [fighter] }, 'Town')),
    at('M11', regiment5e(knight, 'Town')),
  ),
  map: { width: 22, height: 16 },
});

test('hexes: charge, shoot, cast and undo', async () => {
  const app = await openMap(heath(), { kind: 'begin' });
  await app.field.waitFor();
  await app.shot('map-hexes');
  await app.axe();
  await app.drag('H8', 'K8', async () => {
    expect(await app.caption()).toMatch(/^2 hexes\s+Guards \(charge\): [\d.]+ units lost/);
    await app.shot('map-charge');
  });
  expect(await app.cell('Orcs', 'Place')).toBe('J8');
  await app.press('Roll');
  expect(await app.story()).toMatch(/charg/i);

  await app.press('End turn');
  await app.choose('Ranged');
  await app.point('M11');
  expect(await app.caption()).toMatch(/Knights: 10 hexes away.*Long range/s);
  await app.clickOn('M11');
  await app.shot('map-hex-shot');
  await app.press('Roll');
  expect(await app.story()).toMatch(/Goblins.*Knights/s);

  await app.press('End turn');
  await app.choose('Spell');
  await app.panel
    .getByLabel(/^Damage/)
    .first()
    .fill('8d6 fire');
  await app.choose('Burst');
  await app.panel.getByLabel('Radius (ft)').fill('30');
  await app.point('H6');
  await app.shot('map-hex-spell');
  await app.clickOn('H6');
  await app.press('Cast');
  expect(await app.story()).toMatch(/Orcs.*Goblins/s);
  expect(await app.cell('Goblins', 'Left')).toBeLessThan(140);
  for (let i = 0; i < 6; i++) await app.press('Undo');
  expect([await app.cell('Orcs', 'Place'), await app.cell('Goblins', 'Total HP')]).toEqual([
    'H8',
    '980 of 980',
  ]);
});

test('hexes by sides: the hex of space, and a flight that ends in a rally', async () => {
  const field = heath();
  field.units[1] = at('L6', { ...field.units[1], morale: 'routing' });
  const app = await openMap(field, { kind: 'settings', bySides: true }, { kind: 'begin' });
  await app.panel.getByLabel('Acting').selectOption('U1');
  await app.drag('H8', 'J8');
  await app.shot('map-declare');
  await app.press('No attack');
  await app.panel.getByText(/keep a hex of space from enemies/).waitFor();
  await app.press('Cancel');
  expect(await app.cell('Orcs', 'Place')).toBe('H8');
  await app.drag('H8', 'J8');
  await app.press('Attack Guards');
  expect(await app.cell('Orcs', 'Place')).toBe('J8');

  await app.panel.getByLabel('Acting').selectOption('U2');
  await app.shot('map-flight');
  await app.press('Flee this way');
  expect(await app.story()).toMatch(/rall/);
});

test('squares: the drags of a turn add up, and cost a lone creature its full attack', async () => {
  const giant = at('D7', troop(HILL_GIANT, 1, horde));
  const app = await openMap(squareField(giant, at('M7 M9', troop(DWARF, 8, hold))));
  await app.press('Roll initiative');
  await app.panel.getByLabel('Acting').selectOption({ label: 'Hill Giant' });
  await app.panel.getByText('Out of reach: Dwarves (40 ft away).').waitFor();
  const fullAttack = app.panel.getByLabel('Full attack (2 rolls)');
  await app.drag('D7', 'E7');
  expect(await fullAttack.isChecked()).toBe(true);
  await app.drag('E7', 'K7', async () => {
    expect(await app.caption()).toMatch(/^30 ft, 35 ft this turn: a double move/);
  });
  expect(await fullAttack.isChecked()).toBe(false);
  expect(await app.panel.getByText('Out of reach').count()).toBe(0);
  await app.press('Undo');
  expect(await fullAttack.isChecked()).toBe(true);

  await app.choose('Spell');
  const reminder = app.panel.getByText('Click to place Fireball, or it touches only Dwarves.');
  await reminder.waitFor();
  await app.shot('map-unplaced');
  await app.clickOn('N8');
  await reminder.waitFor({ state: 'detached' });
});

test('squares: undoing a larger head count offers no blocks to lose', async () => {
  const app = await openMap(ford());
  await app.elsewhere({ kind: 'resize', unit: 'U1', members: 60 });
  await app.panel.getByText('/300 hp').waitFor();
  await app.press('Undo');
  expect((await app.cell('Orcs', 'Place')).split(' ')).toHaveLength(6);
  expect(await app.panel.getByText('Choose other blocks to lose').count()).toBe(0);
});
