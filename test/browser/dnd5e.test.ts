import { lone5e, regiment5e } from '../../src/editions/dnd5e/rules/muster';
import { alone, caster, dragon, gifted, troll, wolf } from '../editions/dnd5e/gifted';
import { at, hexField, saveField } from '../map/field';
import { eventually, openPanel } from '../support/browser';
import { openMap } from '../support/browser-map';
import { goblin, guard, knight, orc } from '../support/creatures5e';
import { openFile } from '../support/host';

const PIKES = 'Pike Guards';
const KNIGHTS = 'Knights on Warhorses';
const GOBLINS = 'Goblins on Giant Spiders';

/** The sidebar on a new 5e battle, in a DM's words. */
async function openTable({ looking = true, height = 1100 } = {}) {
  const app = await openPanel({ sample: '5e', height });
  const { panel } = app;
  const field = (label, within = panel) => within.getByLabel(label, { exact: true });
  const press = (name, within = panel) => within.getByRole('button', { name, exact: true }).click();
  const chip = (name) => panel.getByRole('radio', { name, exact: true }).check();
  const region = (name) => panel.getByRole('region', { name, exact: true });
  const table = {
    app,
    field,
    press,
    chip,
    region,
    choose: (label, option) => field(label).selectOption({ label: option }),
    shows: (locator, text) =>
      eventually(async () => expect(await locator.innerText()).toMatch(text)),
    hears: (text) => table.shows(panel.locator('.result .story-line'), text),
    async find(label, name) {
      await panel.getByRole('combobox', { name: label, exact: true }).fill(name);
      await panel.getByRole('option', { name: new RegExp(`^${name} 5e`) }).click();
    },
    async enlist(side) {
      await chip(side);
      await press('Add to battle');
      await app.saved();
    },
    /** Answers each prompt for the table's own dice. */
    async throws(...rolls) {
      for (const faces of rolls) {
        const input = region('Waiting for you').getByLabel(/^Roll \d/);
        await input.fill(faces);
        await input.press('Enter');
      }
    },
    async look(name) {
      if (!looking) return;
      await app.shot(`5e-${name}`);
      await app.axe();
    },
  };
  await press('Setup');
  await field('Name').fill('The Ford');
  await press('Create battle');
  await app.saved();
  return table;
}

async function musterArmies({ app, field, press, find, enlist, region, shows, look }) {
  await find('Creature', 'Pike Guard');
  await shows(region('Budget'), '90 units');
  await press('+ PC');
  const figures = {
    "PC's name": 'Bryn',
    'Hit points': 44,
    'Armor Class': 18,
    'Cha mod': 1,
    Proficiency: 3,
    'To hit': 7,
    Damage: '1d8+4',
  };
  for (const [label, value] of Object.entries(figures)) await field(label).fill(String(value));
  await shows(
    region('Budget'),
    /85 units\s+979 of 1,000 hp[\s\S]*\(1,000 − 44\) ÷ 11 = 86 units, rounded down to 85/,
  );
  expect(await app.panel.getByLabel('Reach weapons').isChecked()).toBe(true);
  await look('muster-pc');
  await enlist('Defenders');

  await find('Creature', 'Knight');
  await shows(region('Budget'), 'Knight 52');
  await press('+ Mount');
  await find('Find the mount', 'Warhorse');
  await shows(region('Budget'), /15 units\s+1,065 of 1,000 hp, 65 over/);
  await look('muster-mounted');
  await enlist('Defenders');

  await find('Creature', 'Goblin');
  await shows(region('Budget'), 'Goblin 7');
  await press('+ Mount');
  await find('Find the mount', 'Giant Spider');
  await field('Riders (seats 3)').fill('2');
  await shows(region('Budget'), /25 units\s+1,000 of 1,000 hp/);
  await enlist('Attackers');
}

test.each(['Initiative', 'Sides'])(
  'pikes, a PC and knights fight goblins on spiders: %s',
  async (order) => {
    const table = await openTable({ looking: order === 'Sides' });
    const { app, field, press, chip, choose, throws, hears, shows, region, look } = table;
    const bySides = order === 'Sides';
    await musterArmies(table);
    await press('Setup');
    if (bySides) await choose('Order of play', order);
    await look('settings');
    await press('Battle');
    await field('My own dice').check();

    const declare = async (target) => {
      await chip('Move');
      await choose('To attack', target);
      await press('Move and declare');
    };
    const roll = async (...rolls) => {
      await press('Roll');
      await throws(...rolls);
    };
    const pass = async (...buttons) => {
      for (const button of buttons) await press(button);
    };
    /** The Defenders joined first, so their leader rolls first. */
    const goblinsWinTheRound = () => throws('1', '20');

    // The goblins charge the pikes, and the knights charge the goblins.
    await press('Roll initiative');
    await (bySides ? goblinsWinTheRound() : throws('10', '2', '20'));
    await hears(bySides ? 'Attackers to move.' : `${GOBLINS} to act.`);
    await declare(PIKES);
    if (bySides) {
      await press('End moves');
      await choose('Acting', KNIGHTS);
      await declare(GOBLINS);
      await look('sides-move');
      await press('End moves');
    }
    await shows(region('Action'), "The target's reach weapons cancel the charge.");
    await look('charge');
    await roll('20 1 2', '1 20 20', '4');
    await hears(
      /^Reach weapons cancel the charge\..*1 of 3 attacks for 6 damage = 6 units\. Pike Guards 85 → 79\.$/,
    );

    await press(bySides ? 'End attacks' : 'End turn');
    await roll('10', '12');
    await hears(/Pike Guards, joined by Bryn \(\+3\), attack .* miss \(14 v 14/);
    if (!bySides) {
      await press('End turn');
      await declare(GOBLINS);
    }
    await roll('20 3 3', '1 20 20', '6 6');
    await hears(/charge .* \(\+4\) .* 19 damage = 19 units\. .* 25 → 6: a rout test is due\.$/);

    // They break, flee and rally.
    await shows(region('Rout test'), 'Charisma -1 (Goblin) against DC 12');
    await look('rout-test');
    await press('Roll the test');
    await throws('12');
    await hears(`${GOBLINS} break and rout (11 v DC 12).`);
    await press(bySides ? 'End attacks' : 'End turn');
    if (bySides) await goblinsWinTheRound();
    await app.panel.getByLabel('No enemy is then within 2 hexes').check();
    await look('flee');
    await press('Flee');
    await hears(`${GOBLINS} flee 3 hexes. ${GOBLINS} rally, with no enemy near.`);

    // A rockfall, typed into the sheet, leaves three guards around Bryn.
    await app.saved();
    const tab = app.file.tab('The Ford');
    tab.type(tab.cell(PIKES, 'Damage'), '76');
    await shows(region('Rout test'), /Pike Guards[\s\S]*Charisma \+1 \(Bryn\) against DC 10/);
    await press('Roll the test');
    await throws('9');
    await hears('Pike Guards hold firm (10 v DC 10, led by Bryn).');

    // The last stand.
    if (bySides) {
      await pass('End moves', 'End moves', 'End attacks', 'End attacks');
      await goblinsWinTheRound();
    } else await pass('End turn', 'End turn', 'End turn');
    await hears('Round 3, 40 seconds in.');
    await declare(PIKES);
    if (bySides) await pass('End moves', 'End moves');
    await roll('20 20 2', '1 1 20', '6 5');
    await hears(
      /the last 3 units.*Bryn fights on alone\..*14 damage \(7 doubled when alone\)\. Bryn 44 → 30 hp\.$/,
    );
    await press(bySides ? 'End attacks' : 'End turn');
    await choose('Acting', 'Bryn');
    await roll('15', '3', '5');
    await hears(/^Bryn attacks .* hits \(19 v 5\) for 9 damage = the last 6 units.*wiped out\.$/);
    await shows(app.panel.getByRole('main'), 'The field belongs to Defenders.');
    await look('last-stand');

    await app.saved();
    const left = [PIKES, KNIGHTS, GOBLINS, 'Bryn'].map((name) => tab.get(tab.cell(name, 'Left')));
    expect(left).toEqual([0, 15, 0, '30 hp']);
  },
);

test('mages behind guards cast, a PC attacks separately, and a leader falls', async () => {
  const table = await openTable();
  const { app, field, press, chip, choose, find, enlist, throws, hears, shows, region, look } =
    table;
  await find('Creature', 'Guard');
  await press('+ Second kind');
  await find('Find the second kind', 'Mage');
  await field('Units', region('Second kind: Mage')).fill('4');
  await shows(region('Budget'), /65 units\s+991 of 1,000 hp/);
  await press('+ Leader');
  await find('Find the leader', 'Knight');
  await press('+ Leader');
  await find('Find the leader', 'Fighter');
  await region('Leader: Fighter').getByText('Name and figures').click();
  await field('Is a PC', region('Leader: Fighter')).click();
  await shows(region('Budget'), /55 units/);
  await look('muster-mixed');
  await enlist('Defenders');

  await find('Creature', 'Orc');
  await shows(region('Budget'), 'Orc 15');
  await field('Units').fill('70');
  await shows(app.panel.getByRole('main'), 'at most 65 units, not 70');
  await look('muster-over');
  await field('Field it over budget').check();
  await enlist('Attackers');

  await find('Creature', 'Ogre');
  await shows(region('Budget'), 'Ogre 59');
  await chip('Lone creature');
  await enlist('Attackers');

  await press('Battle');
  await field('My own dice').check();
  await chip('Spell');
  await app.panel.getByRole('button', { name: /^Fireball/ }).click();
  await app.panel.getByText('Others in the area').click();
  await field('Ogre').check();
  await look('spell');
  await press('Cast');
  await throws('20', '1', '21');
  await hears(
    /cast Fireball for 21\. Orcs make the save.*70 → 60\. Ogre fails the save.*59 → 17 hp\.$/,
  );

  await press('Enter other figures');
  await field('Spell', app.panel.getByRole('form')).fill('Fire bolt');
  expect(await field('Ability modifier').inputValue()).toBe('3');
  await look('spell-attack');
  await press('Cast');
  await throws('11', '10', '4');
  await hears(/cast Fire bolt\. It hits Orcs \(14 v 11\) for 4 damage = 4 units/);

  await chip('Melee');
  await field('Charging').uncheck();
  await choose('Who attacks', 'Fighter separately');
  await app.panel.getByText('Advantage and modifiers').click();
  await choose('Attack roll', 'Advantage');
  await app.panel.getByRole('button', { name: /Guards and Mages/ }).click();
  await look('separate');
  await press('Roll');
  await throws('1 2 1 2', '20 20');
  await hears(/^Fighter attacks Orcs and misses/);
  await press('Knight falls');
  await hears('Knight falls in the ranks of Guards and Mages.');

  await choose('Acting', 'Ogre');
  await chip('Special');
  await field('Damage', region('Action')).fill('5');
  await choose('Save or attack', 'Always hits');
  await look('special');
  await press('Roll');
  await hears(/^Ogre uses a special attack for 5\. Guards and Mages take 5 damage/);
});

test('a typed PC breaks the orcs, by keyboard at a laptop’s height', async () => {
  const { app, field, press, chip, find, enlist, hears, shows, region, look } = await openTable({
    height: 650,
  });
  const keys = async (...entries) => {
    for (const entry of entries) {
      await region('Waiting for you')
        .getByLabel(/^Roll \d/)
        .waitFor();
      await app.page.keyboard.type(entry);
      await app.page.keyboard.press('Enter');
    }
  };
  const focused = (locator) =>
    eventually(async () => expect(await locator.locator(':focus').count()).toBe(1));
  await press('Type in a PC');
  const figures = { "PC's name": 'Bryn', 'Hit points': 44, 'Armor Class': 18, 'To hit': 6 };
  for (const [label, value] of Object.entries(figures)) await field(label).fill(String(value));
  await field('Damage').fill('1d8+4');
  await app.panel.getByText('Attacks, range, speed and initiative').click();
  await field('Speed (ft)').fill('40');
  await app.panel.getByLabel('Reach weapons').check();
  await look('typed-pc');
  await enlist('Defenders');
  await find('Creature', 'Orc');
  await field('Units').fill('15');
  await enlist('Attackers');

  await press('Battle');
  await chip('Move');
  await shows(region('Action'), '4 hexes left');
  await chip('Melee');
  await field('My own dice').check();
  await press('Roll');
  await keys('10', '10', '4');
  await hears(/^Bryn charges Orcs \(\+2\) .* \(16 v 11\) for 10 damage = 10 units\. Orcs 15 → 5/);
  await focused(region('Rout test'));
  await look('rout-keys');
  await app.page.keyboard.press('Enter');
  await keys('9');
  await hears('(9 v DC 10).');
  await focused(region('Action'));
  await app.saved();
  const tab = app.file.tab('The Ford');
  expect(['Left', 'Reach'].map((header) => tab.get(tab.cell('Bryn', header)))).toEqual([
    '44 hp',
    'yes',
  ]);
});

test('the map fills in a rout test, and the DM can overrule it', async () => {
  const file = openFile();
  const units = [
    at('H8', regiment5e(guard, 'Town')),
    at('I8', regiment5e(orc, 'Horde')),
    at('G8', regiment5e(goblin, 'Horde')),
    at('H12', lone5e({ creature: knight, leads: true }, 'Town')),
  ];
  saveField(file, hexField(...units), { kind: 'damage', unit: 'U1', amount: 60 });
  const { panel } = await openPanel({ file, menu: /map/i });
  const test = panel.getByRole('region', { name: 'Rout test', exact: true });
  expect(await test.innerText()).toContain('Charisma +2 (Knight) against DC 12');
  await test.getByLabel('Knight within 4 hexes').uncheck();
  await test.getByLabel('Enemy regiments adjacent').fill('1');
  expect(await test.innerText()).toContain('Charisma +0 (Guard) against DC 11');
  await test.getByRole('button', { name: 'Roll the test' }).click();
  expect(await panel.locator('.result .story-line').innerText()).toMatch(/v DC 11\)\.$/);
});

test("a typed PC casts a spell of the DM's own, and what is entered by hand becomes a button", async () => {
  const { app, field, press, chip, find, enlist, hears, shows, region, look } = await openTable();
  const power = (name) =>
    app.panel.getByRole('group', { name: 'Powers' }).getByRole('button', { name });
  await app.panel.getByText('Check or add to the bestiary').click();
  await press('Spells tab');
  await shows(app.panel.getByText('of your own'), '1 spell');
  await press('Type in a PC');
  await app.panel.getByLabel('Casts spells').check();
  await app.panel.getByText('Saves', { exact: true }).click();
  const figures = {
    "PC's name": 'Ilse',
    'Hit points': 32,
    'Armor Class': 12,
    'Spell DC': 15,
    'Caster level': 5,
    'Wis save': 4,
    'Spells and powers': 'snowball storm, Web, Bless, Counterspell',
  };
  for (const [label, value] of Object.entries(figures)) await field(label).fill(String(value));
  await look('typed-caster');
  await enlist('Defenders');
  await find('Creature', 'Ogre');
  await enlist('Attackers');

  await press('Battle');
  await field('My own dice').check();
  await shows(region('Reminders'), 'Counterspell');
  await power('Snowball Storm').click();
  await shows(power('Snowball Storm'), /3 × L2 · avg \d/);
  await field('Slot').selectOption('3');
  await app.panel.getByText('Card: attacks').click();
  await shows(region('Action'), 'Wis +4');
  await look('powers');
  await field('My own dice').uncheck();
  await press('Cast');
  await hears(/^Ilse casts Snowball Storm at level 3 for \d+\. Ogres .* v DC 15\)/);

  await app.panel.getByText('Add a spell or power').click();
  await field('Spells and powers').fill('Shout (Wis DC 30, frightened, 15-ft cone, 1/day)');
  await press('Add');
  await shows(power('Shout'), '1 left');
  await app.saved();
  const tab = app.file.tab('The Ford');
  expect(tab.get(tab.cell('Ilse', 'Spent'))).toBe('level 3 slots: 1');

  await app.panel.getByRole('button', { name: /Ilse/ }).click();
  await app.panel.getByText('Add a condition or effect').click();
  await field('Condition or name').fill('Restrained');
  await field('Terms').fill('1 minute');
  await press('Add effect');
  await hears('On Ilse: Restrained (3 rounds).');
  await chip('Move');
  await shows(region('Action'), '0 hexes left');
  await look('effects');
});

test('New battle offers the house rule, which does away with the warning of a frail regiment', async () => {
  const { app, press, chip, find, shows, look } = await openTable();
  await find('Creature', 'Troll');
  await shows(app.panel.getByRole('alert'), 'One average hit would destroy all 10');
  await look('frail');
  await press('Setup');
  await chip('One a creature');
  await look('new-battle');
  await press('Create battle');
  await app.saved();
  await shows(app.panel.getByRole('region', { name: 'Budget' }), '10 units');
  expect(await app.panel.getByRole('alert').count()).toBe(0);
});

test("a breath's button lays its cone on the map", async () => {
  const words =
    'Whoever meets its eye forgets which side they are on, until somebody reminds them.';
  const red = { ...dragon, traits: [...dragon.traits, { name: 'Evil Eye', words }] };
  const crowd = [wolf, troll, gifted(guard, 'Brave'), caster('Fireball; Bless')];
  const units = [
    at('H8', alone('Horde', red, { initiative: 20 })),
    ...Array.from({ length: 19 }, (_, i) =>
      at(`${'JKLM'[i % 4]}${6 + Math.floor(i / 4)}`, {
        ...regiment5e(crowd[i % 4], 'Town'),
        initiative: 1,
      }),
    ),
  ];
  const app = await openMap(hexField(...units), {
    kind: 'addEffect',
    unit: 'U2',
    name: 'Web',
    terms: 'restrained',
  });
  await app.press(/Fire Breath/);
  await app.clickOn('J8');
  await app.shot('5e-breath');
  await app.press('Use');
  const line = await app.story();
  expect(line).toMatch(/^Dragon uses Fire Breath for \d+\./);
  expect(line.match(/the save/g).length).toBeGreaterThan(1);
});
