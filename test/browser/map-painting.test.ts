import { MAX_PICTURE_LENGTH } from '../../src/core/picture';
import { groundAt } from '../../src/map/ground';
import { parsePlace } from '../../src/storage/codecs/places';
import { at, squareField } from '../map/field';
import { melee5e } from '../map/melee';
import { DWARF, ORC, troop } from '../support/battle35';
import { openMap } from '../support/browser-map';

const groundsAt = ({ terrain }, places) =>
  parsePlace(places)
    .map((cell) => groundAt(terrain, cell))
    .join(' ');

const armies = () =>
  squareField(
    at('H13 H15 F13 F15', troop(ORC, 16, { side: 'Horde' })),
    at('AI13 AI15', troop(DWARF, 8, { side: 'Hold' })),
  );

test('squares: a town wall with a gate, a river with a bridge and a wood, a stroke to an undo', async () => {
  const app = await openMap(armies());
  async function paint(ground, tool, from, to = from) {
    await app.choose(ground);
    await app.choose(tool);
    await app.drag(from, to);
  }
  await app.press('Terrain');
  await app.choose('Rectangle');
  await app.panel.getByLabel('Outline only').check();
  await paint('Wall', 'Rectangle', 'AE5', 'AP25');
  await paint('Rampart', 'Line', 'AF6', 'AF24');
  await paint('Hill', 'Fill', 'AK20');
  await app.panel.getByLabel('Outline only').waitFor({ state: 'detached' });
  await app.choose('Line');
  await app.panel.getByLabel('Width').fill('3');
  await paint('Water', 'Line', 'P1', 'V30');
  await paint('Rough', 'Line', 'S25', 'W25');
  await paint('Wood', 'Brush', 'C3', 'J6');
  await app.drag('C6', 'F8');
  await app.panel.getByLabel('Width').fill('2');
  await app.choose('Road');
  await app.choose('Line');
  await app.drag('A14', 'AH14', () => app.shot('paint-stroke'));
  const places = 'AE5 AP25 AF10 AK20 P1 U25 C3 S14 AE15 AA20';
  expect(groundsAt(await app.savedBattle(), places)).toBe(
    'wall wall rampart hill water rough wood road road open',
  );

  await app.choose('Label');
  await app.clickOn('AK8');
  await app.page.keyboard.type('=Old Town');
  await app.page.keyboard.press('Enter');
  await app.panel.locator('.place-name').getByText('=Old Town').waitFor();
  await app.axe();
  await app.press('Done');
  await app.shot('paint-squares');
  await app.press('Undo');
  await app.press('Undo');
  const undone = await app.savedBattle();
  expect([undone.labels, groundsAt(undone, 'S14 AE15 C3')]).toEqual([[], 'water wall wood']);
  expect(undone.units.map(({ place }) => place[0])).toEqual(parsePlace('H13 AI13'));
});

test('hexes: painting by the keys, and a label that steps aside from a melee', async () => {
  const stroke = (ground, from, to, width = 1) => {
    return { kind: 'paint', ground, tool: 'line', points: parsePlace(`${from} ${to}`), width };
  };
  const app = await openMap(
    melee5e(),
    stroke('water', 'P1', 'R16', 2),
    stroke('road', 'A12', 'X9'),
    stroke('hill', 'C3', 'F5', 3),
    stroke('wood', 'C14', 'H15', 3),
    stroke('rough', 'L2', 'M3', 2),
    stroke('wall', 'U2', 'U7'),
    stroke('rampart', 'V2', 'V7'),
    { kind: 'label', at: parsePlace('K8')[0], text: 'The Crossroads' },
  );
  await app.press('Terrain');
  await app.point('B8');
  for (const key of [
    'Enter',
    'ArrowRight',
    'ArrowRight',
    'Enter',
    'Enter',
    'ArrowDown',
    'Escape',
  ]) {
    await app.field.press(key);
  }
  expect(groundsAt(await app.savedBattle(), 'A8 B8 C8 D8 D9')).toBe('open wood wood wood open');
  await app.press('Done');
  await app.shot('paint-hexes');
  const label = await app.panel.locator('.place-name').boundingBox();
  const faces = await app.panel.locator('.face .body').all();
  for (const { x, y, width, height } of await Promise.all(faces.map((it) => it.boundingBox()))) {
    const apart = [
      label.x - x - width,
      x - label.x - label.width,
      label.y - y - height,
      y - label.y - label.height,
    ];
    expect(Math.max(...apart)).toBeGreaterThan(0);
  }
});

test('a ready-made field, a rolled one, and a picture that is shrunk, kept and fetched once', async () => {
  const app = await openMap(armies());
  await app.press('Terrain');
  await app.press('A walled town');
  const town = await app.savedBattle();
  expect(town.units.map(({ object }) => object?.kind)).toContain('gate');
  await app.shot('paint-town');
  await app.press('Roll a field');
  expect((await app.savedBattle()).terrain).not.toEqual(town.terrain);
  await app.press('Undo');
  expect((await app.savedBattle()).terrain).toEqual(town.terrain);

  const input = app.panel.locator('input[type=file]');
  await input.setInputFiles({
    name: 'notes.png',
    mimeType: 'image/png',
    buffer: Buffer.from('Snacks'),
  });
  await app.panel.getByText('notes.png cannot be read as a picture.').waitFor();
  /** Chooses a file that is made in the page, which spares sending it there. */
  const choose = (huge: boolean) =>
    input.evaluate(async (field, tooLarge) => {
      const canvas = new OffscreenCanvas(3000, 600);
      const pen = canvas.getContext('2d');
      const noise = pen.createImageData(3000, 600);
      for (let i = 0; i < noise.data.length; i++) noise.data[i] = i % 4 === 3 ? 255 : (i * i) % 251;
      pen.putImageData(noise, 0, 0);
      const chosen = new DataTransfer();
      chosen.items.add(
        new File(
          [tooLarge ? new Uint8Array(30 * 2 ** 20) : await canvas.convertToBlob()],
          'keep.png',
        ),
      );
      field.files = chosen.files;
      field.dispatchEvent(new Event('change'));
    }, huge);
  await choose(true);
  await app.panel.getByText('keep.png is 30 MB. Choose a picture of 25 MB or less.').waitFor();
  expect(app.requests).not.toContain('setPicture');
  await choose(false);
  const image = app.panel.locator('.land image');
  const address = await image.getAttribute('href');
  expect(address.length).toBeLessThanOrEqual(MAX_PICTURE_LENGTH);
  await app.shot('paint-picture');

  await app.closePanel();
  await app.menu(/map/i);
  expect((await image.getAttribute('href')) === address).toBe(true);
  await app.press('Roll initiative');
  await app.saved();
  expect(app.requests.filter((route) => route === 'readPicture')).toHaveLength(1);
});
