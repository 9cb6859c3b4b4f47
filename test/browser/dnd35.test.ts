import { gifted } from '../editions/dnd35/gifted';
import { DWARF, HILL_GIANT, OGRE, ORC, TROLL, troop, WIZARD } from '../support/battle35';
import { eventually, openPanel } from '../support/browser';
import { openFile } from '../support/host';

const ARMIES = [
  troop(ORC, 25, { side: 'Horde' }),
  troop(OGRE, 8, { side: 'Horde' }),
  troop(HILL_GIANT, 1, { side: 'Horde' }),
  troop(DWARF, 40, { side: 'Hold' }),
  troop(WIZARD, 1, { side: 'Hold', role: 'pc' }),
];

async function openBattle(units = ARMIES, file = openFile()) {
  const commands = [{ kind: 'join', units }];
  const { sheetId } = file.request('createBattle', {
    name: 'The Ford',
    rules: '3.5e',
    commands,
    seed: 7,
  });
  const app = await openPanel({ file, height: 1000 });
  const { panel } = app;
  const action = panel.getByRole('region', { name: 'Action' });
  const prompt = panel.getByRole('region', { name: 'Waiting for you' });
  const tab = () => app.file.tab(sheetId);
  const field = (label, within = action) => within.getByLabel(label, { exact: true });
  const enter = async (label, text, within = action) => {
    await field(label, within).fill(`${text}`);
    await field(label, within).press('Enter');
  };
  return {
    app,
    panel,
    action,
    prompt,
    field,
    enter,
    click: (name, within = panel) =>
      within.getByRole('button', { name, exact: true }).first().click(),
    mode: (name) => action.getByRole('radio', { name }).check(),
    choose: (label, option, within = action) =>
      within.getByRole('combobox', { name: label, exact: true }).selectOption({ label: option }),
    ownDice: (on) => action.getByLabel('My own dice').setChecked(on),
    /** Answers each prompt for dice in turn, as [what it asks for, what is typed]. */
    async roll(...answers) {
      for (const [asked, faces] of answers)
        await enter(new RegExp(`^Roll ${asked}`), faces, prompt);
    },
    said: (words) =>
      eventually(async () =>
        expect(await panel.locator('.result .story-line').innerText()).toMatch(words),
      ),
    async cell(unit, header) {
      await app.saved();
      return tab().get(tab().cell(unit, header));
    },
  };
}

test('three rounds: orcs, ogres and a hill giant against dwarves and a wizard', async () => {
  const { app, action, prompt, field, enter, click, mode, choose, ownDice, roll, said, cell } =
    await openBattle();
  const endTurn = async (next) => {
    await click('End turn');
    await said(`${next} to act.`);
  };
  await ownDice(true);
  await click('Roll initiative');
  await roll(
    ['1d20.*Orcs', 18],
    ['1d20.*Ogres', 9],
    ['1d20.*Hill Giant', 4],
    ['1d20.*Dwarves', 12],
    ['1d20.*Wizard', 15],
  );
  await said('Round 1. Orcs to act.');

  // Round 1: the javelins stray, the fireball lands and the crossbows answer.
  await mode('Volley');
  await choose('Target', 'Dwarves');
  await field('Distance (ft)').fill('120');
  await app.shot('dnd35-volley');
  await click('Roll', action);
  await roll(['1d4 for scatter', 3], ['1d8 for direction', 6]);
  await prompt.getByText('The volley scatters 2 squares south-west.').waitFor();
  await app.shot('dnd35-scatter');
  await app.axe();
  await enter('Squares', 2, prompt);
  await roll(['2d6 for damage', '6 5'], ['1d6 for bonus', 6]);
  await said('Orcs hit Dwarves twice with a volley for 4 (1d6+3, AP 5 v AC 16: -11 each).');
  expect(await cell('Dwarves', 'HP')).toBe(236);
  await endTurn('Wizard');

  await mode('Spell');
  await choose('Target', 'Orcs');
  await click('+ Another target');
  await choose('Target 2', 'Ogres');
  await app.shot('dnd35-fireball');
  await app.axe();
  await click('Cast');
  await roll(['1d20 for save: Orcs', 7], ['1d20 for save: Ogres', 19], ['7d6', 17]);
  await said('It deals 34 (17 doubled). Orcs 125 → 91, lose 1 block.');
  expect([await cell('Orcs', 'Factor'), await cell('Ogres', 'HP')]).toEqual([5, 215]);
  await endTurn('Dwarves');

  await ownDice(false);
  await mode('Volley');
  await choose('Target', 'Ogres');
  await enter('Distance (ft)', 60);
  await said('Dwarves hit Ogres 10 times with a volley');
  await endTurn('Ogres');
  await endTurn('Hill Giant');

  await mode('Ranged');
  await choose('Target', 'Dwarves');
  await enter('Distance (ft)', 100);
  await enter('Range increment (ft)', 120, prompt);
  await said(/^Hill Giant (hits|misses) Dwarves/);
  expect(await cell('Hill Giant', 'Attacks')).toContain('range 120 ft.');
  await endTurn('Round 2. Orcs');

  // Round 2: the lines meet, and two blocks fall asleep.
  await mode('Melee');
  await choose('Target', 'Dwarves');
  const before = await cell('Dwarves', 'HP');
  await enter('Squares', 8);
  await said('Orcs hit Dwarves 8 times for');
  const after = await cell('Dwarves', 'HP');
  expect(after).toBeLessThanOrEqual(before - 32);
  await app.shot('dnd35-melee');
  await click('Undo');
  expect(await cell('Dwarves', 'HP')).toBe(before);
  await click('Roll', action);
  expect(await cell('Dwarves', 'HP')).toBe(after);
  await endTurn('Wizard');

  await ownDice(true);
  await choose('Spell', 'Deep Slumber');
  await click('Drop target 2');
  await enter('Blocks', 2);
  await roll(['1d20 for save: Orcs', 5]);
  await said('8 split off as Orcs 2');
  expect([await cell('Orcs', 'HP'), await cell('Orcs 2', 'HP')]).toEqual([51, 40]);
  expect(await cell('Orcs 2', 'Effects')).toBe('Deep Slumber (asleep, 70 rounds, on 15)');
  await app.shot('dnd35-slumber');
  await ownDice(false);
  await endTurn('Dwarves');

  await mode('Volley');
  await click('Roll', action);
  await prompt.getByText(/cannot shoot from a melee.*A12/).waitFor();
  await click('Overrule');
  await said('The DM overrules A12. Dwarves hit Ogres');
  await endTurn('Ogres');
  await mode('Reach');
  await choose('Target', 'Dwarves');
  await click('Roll', action);
  await said('Ogres hit Dwarves at reach for');
  await endTurn('Hill Giant');
  await endTurn('Round 3. Orcs');

  // Round 3: the panel has kept the last attack, and the sleepers miss their turn.
  expect(await field('Squares').inputValue()).toBe('8');
  await field('Squares').press('Enter');
  await said('Orcs hit Dwarves 8 times for');
  await endTurn('Orcs 2 miss a turn. Wizard');
  await choose('Spell', 'Magic Missile');
  await choose('Target', 'Hill Giant');
  await click('Cast');
  await said('It hits Hill Giant 4 times for');
  await endTurn('Dwarves');
  await mode('Melee');
  await choose('Target', 'Orcs');
  await enter('Squares', 4);
  await said('Dwarves hit Orcs 4 times for');
  await endTurn('Ogres');
  await endTurn('Hill Giant');
  await mode('Melee');
  await click('Roll', action);
  await said(/^Hill Giant (hits|misses) Dwarves.* and .* v AC 16/);
  await endTurn('Round 4. Orcs');
  expect(await cell('Orcs 2', 'Effects')).toContain('69 rounds');
});

test('buffs, modifiers, other spells, merging and the settings', async () => {
  const name = 'The Ironfoot Guard of the Seven Deep Halls';
  const units = [
    troop(WIZARD, 1, { side: 'Hold', role: 'pc' }),
    troop(DWARF, 12, { side: 'Hold', name }),
    troop(DWARF, 8, { side: 'Hold' }),
    troop(ORC, 25),
  ];
  const { app, panel, action, prompt, field, enter, click, mode, choose, said, cell } =
    await openBattle(units);
  await mode('Spell');
  await choose('Spell', 'Mass Enlarge Person');
  await click('Cast');
  await prompt.getByText(/reaches 7 of 12/).waitFor();
  await click('Cancel');
  await field('Castings').fill('2');
  await action.getByText('More about the spell').click();
  await app.shot('dnd35-buff');
  await app.axe();
  await click('Cast');
  expect(await cell(name, 'Effects')).toBe('Mass Enlarge Person (enlarged, 70 rounds)');

  await choose('Spell', 'Other: single-target hold');
  await field('Name').fill('Hold Person');
  await app.shot('dnd35-other-spell');
  await click('Cast');
  await said('Wizard casts Hold Person. Orcs are unaffected');

  await panel.getByRole('button', { name }).click();
  await panel.getByText('Add a condition or effect').click();
  await panel.getByText('Set hp or temporary hp').click();
  const form = panel.getByRole('form', { name: 'Add an effect' });
  await field('Condition or name', form).fill('Cover');
  await enter('Terms', '+4 AC', form);
  await panel.getByRole('spinbutton', { name: 'Temporary hp' }).fill('9');
  await click('Set temporary hp');
  await app.shot('dnd35-drawer');
  await app.axe();
  await click('End Mass Enlarge Person');
  expect([await cell(name, 'Effects'), await cell(name, 'Temp HP')]).toEqual(['Cover (+4 AC)', 9]);
  await panel.getByText('Take recruits or merge').click();
  await click('Merge with Dwarves');
  expect(await cell(name, 'HP')).toBe(120);

  await click('Setup');
  await panel.getByLabel('Daylight').check();
  await click('Battle');
  await choose('Acting', 'Orcs');
  await choose('Target', name);
  await action.getByText('Weapon and modifiers').click();
  await field('AP').fill('2');
  await app.shot('dnd35-modifiers');
  await click('Roll', action);
  await said('AP 15 v AC 16');
  expect(await field('AP').inputValue()).toBe('');
});

test('mustering a regiment, with a choice of weapon, or a lone creature', async () => {
  const file = openFile();
  file.addTab('Bestiary', [
    ['Name', 'Edition', 'Size', 'HP', 'AC', 'CR', 'Reach', 'Full Attack'],
    ['Troll', '3.5e', 'Large', 63, 16, 5, 10, '2 claws +9 melee (1d6+6) and bite +4 melee (1d6+3)'],
    ['Treant', '3.5e', 'Huge', 66, 20, 8, 15, '2 slams +12 melee (2d6+9)'],
  ]);
  const { app, panel, click, choose, field } = await openBattle(ARMIES, file);
  const pick = async (name) => {
    await panel.getByRole('combobox', { name: 'Creature' }).fill(name);
    await panel.getByRole('option', { name }).first().click();
  };
  await click('Muster');
  await pick('Troll');
  await field('Members', panel).fill('8');
  await panel.getByText('1d6+14, 23 Armor Piercing').waitFor();
  await choose('Primary melee attack', 'Bite +4 (1d6+3)', panel);
  await panel.getByText('1d6+11, 18 Armor Piercing').waitFor();
  await app.shot('dnd35-muster');
  await app.axe();
  await panel.getByText('Issue other weapons').click();
  const bows = panel.getByRole('group', { name: 'Ranged attack' });
  await field('Ranged weapon', bows).fill('Longbow');
  await panel.getByText('Type the ranged bonus to hit').waitFor();
  await field('To hit', bows).fill('+5');
  await field('Damage', bows).fill('2d6');
  await field("One creature's reach (ft)", panel).fill('20');
  await panel.getByText('longbow (2d6, 15 Armor Piercing, 100 ft. range increment)').waitFor();
  await panel.getByText('squares/15 ft.').waitFor();
  await panel.getByText('Name, AC and hit points').click();
  await field('Name', panel).fill('Moss Guard');
  await panel.getByText('Moss Guard: Troll Regiment (8)').waitFor();
  await app.shot('dnd35-rearmed');
  await field('Members', panel).fill('3');
  await panel.getByText(/4 or more, not 3/).waitFor();
  await pick('Treant');
  expect(await panel.getByRole('radio', { name: 'Lone creature' }).isChecked()).toBe(true);
  expect(await panel.getByRole('radio', { name: 'Regiment' }).count()).toBe(0);
});

test('a party is typed in by keyboard, and each opens on what they do best', async () => {
  const { app, panel, action, click, choose, field, enter, said, cell } = await openBattle();
  const type = async (figures, within = panel) => {
    for (const [label, text] of Object.entries(figures)) await field(label, within).fill(`${text}`);
  };
  await click('Muster');
  await click('Type in a PC');
  await panel.getByRole('radio', { name: 'Hold' }).check();
  await type({ "PC's name": 'Soveliss', Class: 'Ranger', Level: 6, 'Hit points': 41 });
  const bow = { 'Ranged weapon': '+1 Longbow', 'To hit': '+10/+5', Damage: '1d8+1/x3' };
  await type(bow, panel.getByRole('group', { name: 'Ranged attack' }));
  await app.shot('dnd35-typed-pc');
  await app.axe();
  await enter('AC', 17, panel);
  await panel.getByText('Soveliss joined the battle.').waitFor();
  expect(await cell('Soveliss', 'Attacks')).toMatch(/\+1 longbow.* \+10\/\+5 ranged \(1d8\+1\/x3/);

  await type({ "PC's name": 'Hennet', Class: 'Sorcerer', 'Hit points': 9 });
  await enter('AC', 12, panel);
  expect([await cell('Hennet', 'Attacks'), await cell('Hennet', 'HD')]).toEqual(['', 1]);

  await click('Go to the battle');
  await choose('Acting', 'Soveliss');
  await action.getByText('No penalty up to 100 ft.').waitFor();
  await click('Roll', action);
  await said(/^Soveliss (hits|misses) Orcs.* and .* v AC 13/);
  await choose('Acting', 'Hennet');
  await click('Cast');
  await said('Hennet casts Magic Missile.');
});

test('on a laptop, the button of each usual action stays clear of the result', async () => {
  const { app, panel, action, mode, choose, said } = await openBattle();
  await app.page.setViewportSize({ width: 301, height: 650 });
  await choose('Acting', 'Wizard');
  await action.getByRole('button', { name: 'Cast' }).click();
  await said('Wizard casts Fireball.');
  for (const [unit, chosen] of [
    ['Wizard', 'Spell'],
    ['Dwarves', 'Volley'],
    ['Ogres', 'Reach'],
    ['Hill Giant', 'Ranged'],
  ]) {
    await choose('Acting', unit);
    await mode(chosen);
    const button = await action.locator('.button.primary').boundingBox();
    const dock = await panel.locator('.dock').boundingBox();
    expect(button.y + button.height).toBeLessThanOrEqual(dock.y);
  }
});

test('the level shown is the level rolled, Delay passes the turn, and auto-play sums itself up', async () => {
  const { app, action, click, field, mode, choose, said, cell } = await openBattle();
  await click('Roll initiative');
  await click('Delay');
  await said(/will wait until after .* to act\.$/);
  await choose('Acting', 'Wizard');
  await field('Level').fill('10');
  await mode('Melee');
  await mode('Spell');
  expect(await field('Level').inputValue()).toBe('10');
  await click('Cast');
  await action.getByText('Has cast this turn.').waitFor();
  expect(await cell('Wizard', 'This Turn')).toBe('cast: yes');
  expect(app.file.tab('The Ford log').values().at(-1).join()).toContain('10d6');
  await app.shot('dnd35-so-far');
  await app.panel.getByText('Auto-play', { exact: true }).click();
  await click('To the end');
  await said(/^Auto-play from round 1 to round \d+\. The field belongs to \w+\. Losses: /);
  await app.shot('auto-play-summary');
  await click('Undo');
  await said(/^Undone: Auto-play from round 1 [^\n]*$/);
});

test('a breath is one button, and the card shows what is played', async () => {
  const powers =
    'Fire Breath (8d6 fire, 50-ft cone, Ref DC 40 half, every 1d4 rounds); Split; Spells (caster level 7, slots 4/3/2); Web; Haste';
  const dragon = gifted({ ...HILL_GIANT, name: 'Dragon' }, 'Spell Resistance (19)', powers);
  const units = [troop(dragon, 1), troop(gifted(TROLL, 'Regeneration (5); Rend'), 8)];
  const { app, action, click, said, cell } = await openBattle(units);
  await action.getByRole('button', { name: /^Fire Breath ready · avg/ }).click();
  await action.getByText('Card: attacks, traits and powers').click();
  await app.shot('dnd35-breath');
  await app.axe();
  await click('Use');
  await said(/Dragon uses Fire Breath\. It is ready again in.*That stops Regeneration for a turn/s);
  expect(await cell('Dragon', 'Spent')).toMatch(/^Fire Breath: [1-4]$/);
  await action.getByRole('button', { name: /^Web/ }).click();
  await app.shot('dnd35-web');
  await click('Cast');
  expect(await cell('Dragon', 'Spent')).toContain('level 2 slots: 1');
});
