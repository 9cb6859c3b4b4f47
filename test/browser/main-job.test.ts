import { eventually, openPlayground } from '../support/browser';
import { openFile } from '../support/host';

const BESTIARY =
  'name,size,type,hit_dice,initiative,speed,armor_class,' +
  'base_attack,full_attack,saves,challenge_rating\n' +
  'Orc,Medium,Humanoid,1d8+1 (5 hp),+0,30 ft.,"13 (+3 studded leather), touch 10, flat-footed 13",' +
  '+1,Falchion +4 melee (2d4+4/18-20) or javelin +1 ranged (1d6+3),"Fort +3, Ref +0, Will -2",1/2\n' +
  'Dwarf,Medium,Humanoid,1d8+2 (6 hp),+0,20 ft.,"16 (+4 scale mail, +2 shield), touch 10, flat-footed 16",' +
  '+1,Waraxe +3 melee (1d10+1/x3) or shortbow +1 ranged (1d6/x3),"Fort +4, Ref +0, Will -1",1/2\n';

test('from a bestiary file to a formula, stat blocks and a melee turn', async () => {
  const app = await openPlayground({ file: openFile() });
  const { panel } = app;
  const button = (name: string) => panel.getByRole('button', { name, exact: true });
  const pick = async (name: string) => {
    await panel.getByRole('combobox', { name: 'Creature' }).fill(name);
    await panel.getByRole('option', { name }).first().click();
    await panel.getByText(`${name} Regiment (`).waitFor();
  };

  await app.importCsv('Monsters', BESTIARY);
  expect((await app.file()).tab('Monsters').get('K2')).toBeInstanceOf(Date);
  await app.type('A5', '=REGIMENT_CR(25)');
  await app.expectCells('A5', 6);
  await app.shot('main-job-1-formula');
  await app.click('A5');
  await app.page.keyboard.press('Delete');

  await button('Muster').click();
  await pick('Orc');
  for (const [members, rating, hp] of [
    [25, 'CR 6', 125],
    [100, 'CR 10', 500],
    [500, 'CR 19', 2500],
  ]) {
    await panel.getByLabel('Members').fill(String(members));
    await button('Write stat block').click();
    await eventually(async () => {
      const tab = (await app.file()).tab('Stat blocks');
      const top = Number(tab.find(`Orc Regiment (${members})`).slice(1));
      const block = tab.values(`A${top}:C${top + 12}`);
      expect(block[0][2]).toBe(rating);
      const [, text] = block.find(([label]) => /^(hp|hit points)$/i.test(String(label)));
      expect(Number.parseInt(String(text).replace(',', ''), 10)).toBe(hp);
    });
    await app.saved();
    await app.shot(`main-job-2-block-${members}`);
  }

  await panel.getByLabel('Members').fill('25');
  await button('Add to a new 3.5e battle').click();
  await panel.getByText('Orcs joined the battle.').waitFor();
  await pick('Dwarf');
  await panel.getByLabel('Members').fill('40');
  await panel.getByText('Defenders', { exact: true }).click();
  await button('Add to battle').click();
  await button('Go to the battle').click();
  await button('Roll initiative').click();
  await button('End turn').waitFor();
  if (await panel.getByText('Round 1: Dwarves', { exact: true }).count()) {
    await button('End turn').click();
  }
  await panel.getByLabel('Squares').fill('8');
  await button('Roll').click();

  const story = /Orcs hit Dwarves 8 times for (\d+) \(2d4\+4, AP 14 v AC 16/;
  const line = await panel.getByText(story).first().textContent();
  const damage = Number(/for\s(\d+)/.exec(line)[1]);
  // Each hit is at least 6, less the Armor Penalty of 2.
  expect(damage).toBeGreaterThanOrEqual(32);
  await eventually(async () => {
    const file = await app.file();
    const battle = file.tab('Battle');
    expect(battle.get(battle.cell('Dwarves', 'HP'))).toBe(240 - damage);
    expect(battle.get(battle.cell('Dwarves', 'Factor'))).toBe(Math.ceil((240 - damage) / 24));
    expect(battle.get(battle.cell('Orcs', 'HP'))).toBe(125);
    expect(file.tab('Battle log').values().at(-1).join()).toContain(`8 times for ${damage} `);
  });
  await app.showTab('Battle');
  await app.shot('main-job-3-battle');
  await app.showTab('Battle log');
  await app.shot('main-job-4-log');
}, 400_000);
