import { starterRows } from '../../../src/app/sheets/starter';
import { openFile } from '../../support/host';

const file = openFile();
const call = (name, rules, ...list) => file.call(name, starterRows(rules), list);
const records = ([headers, ...rows]) =>
  rows.map((row) => Object.fromEntries(headers.map((header, i) => [header, row[i]])));

describe('REGIMENT_ARMY', () => {
  test('in 3.5e has a row for each line, and an encounter level for each side', () => {
    const list = [
      ['Horde', 'Troll', 8],
      ['Horde', 'Hill Giant', 2],
      ['Hold', 'Dwarf', 40],
    ];
    expect(records(call('REGIMENT_ARMY', '3.5e', ...list))).toMatchObject([
      {
        Name: 'Trolls',
        Members: 8,
        HP: 504,
        AC: 16,
        CR: 7,
        Factor: 2,
        Melee: '1d6+14',
        'Melee AP': 23,
      },
      { Name: 'Hill Giant ×2', Members: 2, HP: 204, CR: 7, Factor: '', 'Encounter Level': 9 },
      { Side: 'Hold', CR: 7, Ranged: '1d6', 'Ranged AP': 11 },
      { Side: '' },
      { Side: 'Horde', Name: 'Total', Members: 10, HP: 708, 'Encounter Level': 10 },
      { Side: 'Hold', Name: 'Total', Members: 40, HP: 240, 'Encounter Level': 7 },
    ]);
  });

  test('in 5e counts the XP of riders and mounts', () => {
    const list = [
      ['Town', 'Guard', ''],
      ['Town', 'Knights on Warhorses', ''],
    ];
    expect(records(call('REGIMENT_ARMY', '5e', ...list))).toMatchObject([
      {
        Members: 90,
        HP: 990,
        CR: 0.125,
        Defence: 3,
        Hexes: 3,
        'Rout Line': 30,
        Cost: 990,
        XP: 2250,
      },
      { Members: 15, Hexes: 6, Cost: 1065, XP: 15 * 800 },
      {},
      { Name: 'Total', Members: 105, XP: 14_250 },
    ]);
  });

  test('names a bad row, keeps the rest, and gives no total that would be short', () => {
    const rows = call('REGIMENT_ARMY', '3.5e', ['Horde', 'Ork', 9], ['Horde', 'Ogre', 4]);
    expect(rows[1][0]).toMatch(/^list, row 1: .*Did you mean "Orc"/);
    expect(rows[2][1]).toBe('Ogres');
    expect(rows.at(-1)[1]).toMatch(/^No total/);
  });
});

describe('REGIMENT_MATCHUP', () => {
  test('in 3.5e is the damage of one rank in melee, or of a whole volley', () => {
    const list = [
      ['Horde', 'Orc', 16],
      ['Hold', 'Dwarf', 16],
      ['Hold', 'Elf', 20],
    ];
    const close = (...hits) => expect.closeTo(file.call('REGIMENT_DAMAGE', ...hits), 9);
    const [headers, measures, orcs, , elves] = call('REGIMENT_MATCHUP', '3.5e', ...list);
    expect(headers.slice(3)).toEqual(['Orcs (16)', 'Dwarves (16)', 'Elves (20)']);
    expect(measures[3]).toBe('damage');
    expect(orcs.slice(0, 5)).toEqual([
      'Horde',
      'Orcs (16)',
      'Melee',
      '',
      close('2d4+4', 14, 16, 8),
    ]);
    expect(elves.slice(2)).toEqual(['Ranged', close('1d8', 13, 13, 5), '', '']);
  });

  test('in 5e is units lost, and doubled damage to a lone creature (B18)', () => {
    const list = [
      ['Town', 'Guard', 90],
      ['Horde', 'Orc', 60],
      ['Horde', 'Ogre', 1],
    ];
    const [, measures, guards] = call('REGIMENT_MATCHUP', '5e', ...list);
    const losses = (ac, each) => expect.closeTo(each * file.call('REGIMENT_HIT_CHANCE', 1, ac), 9);
    expect(measures.slice(3)).toEqual(['units lost', 'units lost', 'damage']);
    expect(guards.slice(3)).toEqual(['', losses(13, 4.5), losses(11, 9)]);
  });

  test('names a bad row below, and refuses one side or too many units', () => {
    const matchup = (...list) => call('REGIMENT_MATCHUP', '3.5e', ...list);
    const [a, b] = ['A', 'B'].map((side) => [side, 'Orc', 8]);
    expect(matchup(a, ['B', 'Ork', 8], b).at(-1)[0]).toMatch(/^list, row 2: /);
    expect(() => matchup(a, a)).toThrow('two sides or more');
    expect(() => matchup(a, ...Array(100).fill(b))).toThrow('at most 100');
  });
});
