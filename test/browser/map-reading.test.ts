import { saveField } from '../map/field';
import { melee5e, melee35 } from '../map/melee';
import { openPanel } from '../support/browser';
import { openMap } from '../support/browser-map';
import { openFile } from '../support/host';

const boxesOf = (app, selector) =>
  app.panel
    .locator(selector)
    .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));

/** A box for each block, since a regiment's own box takes in ground that it does not hold. */
const blocksOf = (app) =>
  app.panel.locator('.counter .block').evaluateAll((all) =>
    all.flatMap((path) => {
      const { a, e, f } = path.getScreenCTM();
      return path
        .getAttribute('d')
        .match(/[^Z]+/g)
        .map((block) => {
          const [left, top, , , right, bottom] = block.match(/[\d.]+/g).map((n) => n * a);
          return { left: left + e, top: top + f, right: right + e, bottom: bottom + f };
        });
    }),
  );

const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

describe.each([
  ['squares', melee35, 'M13', 'Orc Archers (Horde)'],
  ['hexes', melee5e, 'J8', 'Orcs 2 (Horde)'],
])('a melee of 20 on %s', (grid, melee, place, name) => {
  test('has a tag and an emblem for each, names on hover or focus, and no label over a counter', async () => {
    const app = await openMap(melee(), { kind: 'begin' });
    await app.field.waitFor();
    await app.shot(`melee-${grid}`);
    const tags = await app.panel.locator('.face .tag').allTextContents();
    expect(new Set(tags).size).toBe(20);
    const emblems = await app.panel
      .locator('.face .emblem')
      .evaluateAll((all) => all.map((it) => it.getAttribute('d')));
    expect([emblems.length, new Set(emblems).size]).toEqual([20, 6]);

    const printed = await boxesOf(app, '.face .tag');
    const faces = await boxesOf(app, '.face .body');
    const middles = printed.map(({ left, right, y, height }) => {
      return { left, right, top: y + height / 2 - 2, bottom: y + height / 2 + 2 };
    });
    expect(middles.map((tag) => faces.filter((face) => overlap(tag, face)).length)).toEqual(
      Array(20).fill(1),
    );
    const counters = [...faces, ...(await blocksOf(app))];
    async function expectNoneCovered() {
      const labels = await boxesOf(app, '.writing, .map-caption');
      expect(labels.length).toBeGreaterThan(0);
      expect(labels.filter((label) => counters.some((it) => overlap(label, it)))).toEqual([]);
    }
    await app.point(place);
    expect(await app.caption()).toContain(name);
    await expectNoneCovered();
    await app.shot(`melee-${grid}-named`);
    const captions = [];
    for (let i = 0; i < 20; i++) {
      await app.field.press(']');
      captions.push((await app.caption()).split('\n')[0]);
      await expectNoneCovered();
    }
    expect(captions).toEqual(melee().units.map((unit) => `${unit.name} (${unit.side})`));
    await app.panel.locator('.tracker .unit').nth(1).focus();
    expect(await app.caption()).toContain(captions[1]);
  });

  test('shows eight units and the Roll button in a sidebar 768 px high', async () => {
    const file = openFile();
    saveField(file, melee(), { kind: 'begin' });
    const app = await openPanel({ file, height: 768 });
    await app.panel.getByRole('button', { name: 'End turn' }).click();
    await app.shot(`tracker-${grid}`);
    const [[page], [pane]] = [
      await boxesOf(app, 'main'),
      await boxesOf(app, '[aria-label=Tracker]'),
    ];
    const [roll] = await boxesOf(app, '.action-panel .primary');
    const rows = await boxesOf(app, '.tracker .unit');
    const last = Math.min(page.bottom, pane.bottom);
    const inView = rows.filter(({ top, bottom }) => top >= pane.top && bottom <= last);
    expect(inView.length).toBeGreaterThanOrEqual(8);
    expect(inView[0]).toEqual(rows[1]);
    expect(roll.bottom).toBeLessThanOrEqual(pane.top);
  });
});

test('the toolbar fits in a window 1024 px wide, whatever the acting unit is doing', async () => {
  const battle = melee35();
  battle.units[0].name = 'The Black Legion of the Eastern Marches';
  const app = await openMap(battle, { kind: 'begin' });
  const windowSize = { width: 1024, height: 768 };
  await app.reopen(windowSize);
  for (const action of ['Melee', 'Spell']) {
    await app.choose(action);
    if (action === 'Spell')
      await app.panel.getByLabel('Spell', { exact: true }).last().selectOption('Fireball');
    const spare = await app.panel
      .locator('.map-toolbar, .unit-tools')
      .evaluateAll((all) =>
        all.map((it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]),
      );
    expect(spare.flat()).toEqual([0, 0, 0, 0]);
    await app.shot(`toolbar-${action}`);
  }
  expect((await boxesOf(app, '.app'))[0].width).toBeLessThan(1024);
});
