import { readFileSync } from 'node:fs';
import { openFile } from '../support/host';
import { contentOf, damage, done, Game, performed } from './support';

// These workbooks stand for files in users' hands. If a test here fails, mend the code.

function open(name: string, format = 1): Game {
  const saved = readFileSync(`test/saved/format-${format}.json`, 'utf8');
  const file = openFile({ saved, warm: true });
  return new Game(file, file.tab(name).id);
}

const hpOf = (game: Game) =>
  Object.fromEntries(game.battle().units.map(({ name, hp }) => [name, hp]));

function playOn(game: Game, ...commands) {
  for (const command of commands) {
    const expected = performed(game.battle(), command);
    game.play(command);
    expect(game.battle()).toEqual(expected);
  }
}

/** Undoes all but the first entry, which is the muster. */
function undoToMuster(game: Game) {
  while (game.view().undo !== 2) done(game.undo());
}

describe('a workbook of format 1', () => {
  test('opens whole, and looking at it changes nothing', () => {
    const { file } = open('Sample battle 5e');
    const before = file.save();
    const { battles, view } = file.request('openFile');
    expect(battles.map(({ rules }) => rules)).toEqual(['3.5e', '5e']);
    expect(view).toMatchObject({ name: 'Sample battle 5e', readOnly: false, warnings: [] });
    expect(file.save()).toBe(before);
    file.tab('Formulas').type('Z1', '=REGIMENT_CR(25)');
    expect(file.tab('Formulas').get('Z1')).toBe(6);
    expect(contentOf(file.tab('Formulas'))).not.toMatch(/#(ERROR|NAME|REF)/);
    const block = file.evaluate(`=REGIMENT_STATBLOCK('Bestiary 3.5e'!A1:Z100,"Orc",25)`);
    expect(block.flat().join(' ')).toContain('125');
  });

  test('plays on in 3.5e, from a save that died half way', () => {
    const game = open('Sample battle 3.5e');
    expect(game.tab.get(game.tab.cell('Dwarves', 'HP'))).toBe(150);
    expect(hpOf(game)).toEqual({
      Orcs: 85,
      Ogres: 197,
      'Hill Giant': 102,
      Dwarves: 200,
      Wizard: 19,
      'Orcs 2': 40,
    });
    expect(game.battle()).toMatchObject({
      round: 1,
      turn: 'U5',
      daylight: true,
      map: { width: 40, height: 30 },
    });
    expect(game.battle().units).toMatchObject([
      {
        dealt: 40,
        contacts: [{ id: 'U4', how: 'overlap', round: 1 }],
        base: { cr: 0.5, lightSensitive: true },
      },
      {
        place: [
          { x: 5, y: 18 },
          { x: 5, y: 22 },
        ],
      },
      {
        hidden: true,
        role: 'lone',
        base: { routines: [[{ bonus: 16 }, { bonus: 11 }], [{}, {}], [{ range: 120 }]] },
      },
      { effects: [{ name: 'Bless', attack: 1, rounds: 8, count: 11 }] },
      { role: 'pc', tempHp: 7 },
      { origin: 'U1', members: 8, effects: [{ states: ['asleep'], rounds: 10 }] },
    ]);
    expect(game.ask('readLog').text).toContain('Orcs hit Dwarves 6 times for 40');

    playOn(
      game,
      { kind: 'endTurn' },
      { kind: 'melee', unit: 'U4', targets: [{ id: 'U1', squares: 4 }] },
      damage('U4', 10),
    );
    const players = contentOf(game.file.tab('Sample battle 3.5e players'));
    expect(players).toContain('190 of 240 hp');
    expect(players + contentOf(game.file.tab('Sample battle 3.5e map'))).not.toContain('Giant');

    undoToMuster(game);
    expect(hpOf(game)).toEqual({
      Orcs: 125,
      Ogres: 232,
      'Hill Giant': 102,
      Dwarves: 240,
      Wizard: 19,
    });
    expect(game.battle()).toMatchObject({ turn: 'U1', daylight: false, map: null });
    expect(game.tab.get(game.tab.cell('Orcs', 'Notes'))).toBe('Want the bridge');
  });

  test('takes a typed Left over the bare Total HP that it was saved with', () => {
    const game = open('Sample battle 5e');
    game.tab.type(game.tab.cell('Orcs', 'Left'), '10');
    expect(hpOf(game).Orcs).toBe(150);
  });

  test('plays on in 5e, with a rout test due and a charge declared', () => {
    const game = open('Sample battle 5e');
    expect(game.battle()).toMatchObject({
      round: 1,
      turn: 'U4',
      settings: { printedToHit: true, bySides: false },
      map: { width: 24 },
    });
    expect(game.battle().units).toMatchObject([
      { name: 'Orcs', hp: 270, morale: 'test due', thisTurn: { attacked: true } },
      {
        hp: 1000,
        initiative: 8.09,
        troops: [{ count: 25, mount: { riders: 2, fights: true, creature: { hp: 26 } } }],
      },
      { name: '=Pike Guards', hp: 935, reach: true, leaders: [{ pc: true, leads: true, hp: 44 }] },
      { hp: 1065, engaged: 'U2', thisTurn: { moved: 3, charging: true } },
    ]);

    playOn(
      game,
      { kind: 'routTest', unit: 'U1' },
      { kind: 'attack', unit: 'U4', target: 'U2' },
      { kind: 'endTurn' },
    );
    game.tab.type(game.tab.cell('=Pike Guards', 'Damage'), '5');
    expect(contentOf(game.file.tab('Sample battle 5e players'))).toContain('80 of 85');

    undoToMuster(game);
    expect(hpOf(game)).toEqual({
      Orcs: 975,
      'Goblins on Giant Spiders': 1000,
      'Pike Guards': 935,
      'Knights on Warhorses': 1065,
    });
  });
});

describe('a workbook of format 2', () => {
  test('opens whole, and looking at it changes nothing', () => {
    const { file } = open('Siege', 2);
    const before = file.save();
    const { battles, view } = file.request('openFile');
    expect(battles.map(({ name }) => name)).toEqual(['Siege', 'Ford']);
    expect(view).toMatchObject({ readOnly: false, warnings: [] });
    expect(file.save()).toBe(before);
  });

  test('plays on in 3.5e, with terrain, a picture, an objective and spells cast', () => {
    const game = open('Siege', 2);
    expect(game.battle()).toMatchObject({
      round: 4,
      turn: 'U6',
      labels: [{ x: 19, y: 4, text: 'the copse' }],
      objective: { side: 'Town', rounds: 8 },
      departed: [{ name: 'Ogre', losses: 1, overcome: [{ cr: 3, count: 1 }] }],
    });
    expect(game.battle().terrain[2]).toBe('.................*****');
    expect(game.battle().units).toMatchObject([
      { name: 'Trolls', hp: 198 },
      { hp: 161, orders: 'Charge' },
      { hidden: true, arrival: { round: 6, from: 'east', arrived: false } },
      { orders: 'Hold' },
      { name: 'Aria', spent: [{ name: 'level 3 slots', times: 2 }, { times: 1 }] },
      { orders: 'Guard Aria' },
    ]);
    const { picture } = game.file.request('readPicture', { id: game.view().picture });
    expect(picture).toMatch(/^data:image\/jpeg/);

    playOn(game, ...Array(5).fill({ kind: 'endTurn' }));
    expect(hpOf(game).Trolls).toBe(218);
    expect(contentOf(game.file.tab('Siege players'))).not.toContain('Rearguard');

    undoToMuster(game);
    expect(hpOf(game)).toMatchObject({ Trolls: 252, Ogre: 29, Aria: 19 });
    expect(game.battle()).toMatchObject({ map: null, objective: null, departed: [] });
  });

  test('plays on in 5e, with bridges, an effect and reinforcements to come', () => {
    const game = open('Ford', 2);
    expect(game.battle()).toMatchObject({ round: 3, turn: 'U4', labels: [{ text: 'Ford' }] });
    expect(game.battle().units).toMatchObject([
      { name: 'Young Red Dragon', hp: 151 },
      { hp: 0, orders: 'Attack Guards' },
      { effects: [{ name: 'Bless', rounds: 9, die: 4 }] },
      { hp: 4, spent: [{ name: 'level 4 slots' }, { name: 'level 1 slots' }] },
      { name: 'Relief', hidden: true },
      { object: { kind: 'bridge' }, hp: 80 },
      { name: 'Bridge 2' },
    ]);

    playOn(game, ...Array(6).fill({ kind: 'endTurn' }));
    expect(game.unit('Relief')).toMatchObject({ hidden: false, arrival: { arrived: true } });

    undoToMuster(game);
    expect(hpOf(game)).toEqual({
      'Young Red Dragon': 178,
      Wolves: 220,
      Guards: 660,
      Mage: 40,
      Relief: 330,
    });
  });
});
