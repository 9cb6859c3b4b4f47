import { at, squareField } from '../map/field';
import { DWARF, ORC, troop } from '../support/battle35';
import { openPanel } from '../support/browser';
import { openMap } from '../support/browser-map';

const paint = (ground, left, top, right, bottom) => ({
  kind: 'paint',
  ground,
  tool: 'rectangle',
  points: [
    { x: left, y: top },
    { x: right, y: bottom },
  ],
});

test('a gate is added, dragged into a wall and opened, and a regiment pours through to shoot into a wood', async () => {
  const field = squareField(
    at('N7 N9 N11 P7 P9 P11', troop(ORC, 24, { side: 'Horde' })),
    at('AC9 AC11', troop(DWARF, 8, { side: 'Hold' })),
  );
  const app = await openMap(field, paint('wall', 17, 0, 17, 29), paint('wood', 27, 5, 32, 14), {
    kind: 'begin',
  });
  const { panel } = app;
  await panel.getByText('A wall shields Dwarves.').waitFor();
  await panel.getByText('Add a gate or other object').click();
  await panel.getByLabel('Down (squares)').fill('2');
  await app.press('Add the gate');
  await app.shot('terrain-add-object');
  await app.axe();
  expect(await app.cell('Gate', 'Place')).toBe('V15 V16');
  await app.drag('V15', 'R9');
  await panel
    .getByRole('region', { name: 'Tracker' })
    .getByRole('button', { name: /Gate/ })
    .click();
  await app.shot('terrain-gate');
  await app.press('Open');
  await app.drag('P9', 'S9', () => app.shot('terrain-pouring'));
  expect(String(await app.cell('Orcs', 'Place')).split(' ')).toEqual(
    expect.arrayContaining(['Q9', 'S9']),
  );

  const cover = panel.getByLabel('In cover');
  expect(await cover.isChecked()).toBe(true);
  await app.shot('terrain-cover');
  await app.press('Roll');
  expect(await app.story()).toMatch(/^Dwarves have cover \(\+4 AC\).*v AC 20/);
  await app.press('Undo');
  await cover.uncheck();
  await app.press('Roll');
  expect(await app.story()).toMatch(/^Orcs hit Dwarves.*v AC 16/);
});

test.each([
  ['3.5e siege', 'Gate'],
  ['5e river crossing', 'Bridge'],
])('the %s opens on its map in one click', async (sample, object) => {
  const app = await openPanel();
  await app.panel.getByRole('button', { name: `Start a ${sample} on the map` }).click();
  await app.saved();
  await app.panel.getByRole('application', { name: 'Battlefield' }).waitFor();
  expect(await app.panel.getByRole('region', { name: 'Tracker' }).innerText()).toContain(object);
  await app.shot(`sample-${object.toLowerCase()}`);
});
