import { actsOf, subjectOf } from '../../src/engine/command';
import { hexCentre } from '../../src/map/hexes';
import { parsePlace } from '../../src/storage/codecs/places';
import { saveField } from '../map/field';
import { openPanel } from './browser';
import { openFile } from './host';

/** Saves a battle and opens its map, with ways to point at cells by name. */
export async function openMap(battle, ...commands) {
  const file = openFile();
  const { sheetId } = saveField(file, battle, ...commands);
  const app = await openPanel({ file, menu: /map/i });
  const { panel, page } = app;
  const field = panel.getByRole('application', { name: 'Battlefield' });
  async function pixelOf(name: string) {
    const [cell] = parsePlace(name);
    const spot = battle.rules === '5e' ? hexCentre(cell) : { x: cell.x + 0.4, y: cell.y + 0.4 };
    const box = await field.boundingBox();
    const [x, y, scale] = (await panel.locator('.world').getAttribute('transform'))
      .match(/-?[\d.]+/g)
      .map(Number);
    return [box.x + x + spot.x * scale, box.y + y + spot.y * scale] as const;
  }
  const point = async (name: string) => page.mouse.move(...(await pixelOf(name)), { steps: 2 });
  return Object.assign(app, {
    field,
    sheetId,
    point,
    caption: () => panel.locator('.map-caption').innerText(),
    story: () => panel.locator('.result .story-line').innerText(),
    press: (name: string | RegExp) => panel.getByRole('button', { name, exact: true }).click(),
    choose: (name: string) => panel.getByRole('radio', { name, exact: true }).check(),
    clickOn: async (name: string) => page.mouse.click(...(await pixelOf(name))),
    async drag(from: string, to: string, meanwhile?: () => Promise<void>) {
      await point(from);
      await page.mouse.down();
      await point(to);
      await meanwhile?.();
      await page.mouse.up();
    },
    /** Another editor's action, which the page then hears of. */
    async elsewhere(...commands) {
      await field.waitFor();
      const action = { type: 'order', order: { commands, overrule: true } };
      const requestId = JSON.stringify(commands).slice(0, 100);
      const seenCount = actsOf(
        file.request('viewBattle', { sheetId }).battle,
        subjectOf(commands[0]),
      );
      expect(file.request('act', { sheetId, requestId, seenCount, action }).outcome).toBe('done');
      await field.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    },
    /** Opens the map again, as the sidebar does in a browser window of this size. */
    async reopen(windowSize) {
      await app.closePanel();
      await app.callScript('regimentsRequest', [
        JSON.stringify(['openPanel', { panel: 'map', battle: sheetId, windowSize }]),
      ]);
      await field.waitFor();
    },
    async savedBattle() {
      await app.saved();
      return file.request('viewBattle', { sheetId }).battle;
    },
    /** A cell of the battle tab, once everything is saved. */
    async cell(unit: string, header: string) {
      await app.saved();
      const tab = file.tab(sheetId);
      return tab.get(tab.cell(unit, header));
    },
  });
}
