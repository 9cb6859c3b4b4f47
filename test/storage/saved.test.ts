import { readFileSync } from 'node:fs';
import { openFile } from '../support/host';
import { contentOf, damage, done, Game, performed } from './support';

// These workbooks stand for files in users' hands. If a test here fails, mend the code.

function open(name: string): Game {
  const file = openFile({ saved: readFileSync('test/saved/format-1.json', 'utf8') });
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
