import fc from 'fast-check';
import { readArmyList } from '../../src/bestiary/army-list';
import { EDGES, makeArrival, parseArrival } from '../../src/core/arrival';
import { creatureOf } from '../../src/core/creature';
import { lone5e, muster5e } from '../../src/editions/dnd5e/rules/muster';
import { muster35 } from '../../src/editions/dnd35/rules/muster';
import { ORC } from '../support/battle35';
import { guard, knight, mage, orc } from '../support/creatures5e';
import { openFile } from '../support/host';

const BESTIARY = [
  ['Name', 'Edition', 'Size', 'HP', 'AC', 'CR', 'Speed', 'Melee', 'Melee Bonus', 'Melee Damage'],
  ['Orc', '3.5e', 'Medium', 5, 13, 0.5, 30, 'falchion', 4, '2d4+4'],
  ['Dwarf, Warrior', '3.5e', 'Medium', 6, 16, 0.5, 20, 'waraxe', 3, '1d10+1'],
  ['Giant', '3.5e', 'Large', 102, 20, 7, 30, 'club', 16, '2d8+10'],
  ['Orc', '5e', 'Medium', 15, 13, 0.5, 30, 'greataxe', 5, '1d12+3'],
  ['Guard', '5e', 'Medium', 11, 16, 0.125, 30, 'spear', 3, '1d6+1'],
  ['Scout', '5e', 'Medium', 16, 13, 0.5, 30, 'sword', 4, '1d6+2'],
  ['Knight', '5e', 'Medium', 52, 18, 3, 30, 'sword', 5, '2d6+3'],
  ['Warhorse', '5e', 'Large', 19, 11, 0.5, 60, 'hooves', 6, '2d6+4'],
];
const HEADER =
  'Side,Creature,Members,Name,Mount,Riders,Second Kind,Leader,Wounds,Hidden,Arrives,From,Orders';
const gridOf = (...lines) => lines.map((line) => line.split(/,(?! )/));

const FIELD = gridOf(
  HEADER,
  'Horde,Orc,40,Red Hand,,,,,30,yes,,,Take the ford',
  ',Orc,1',
  'Town,Guard,30,,,,10 Scouts on Warhorses (not fighting),Knight; Scout (PC)',
  ',Knight,5,Relief,Warhorse,2,,,,,4,east',
  ',Gate',
);
const SIEGE = gridOf(
  HEADER,
  'Horde,Orc,40,,,,,Giant,25%',
  'Hold,Dwarves,24,,,,,,,,3',
  'Hold,Dwarf,PC,Brom',
);

function fileWith(list) {
  const file = openFile();
  file.addTab('Monsters', BESTIARY);
  file.addTab('List', list, { typed: true }).select();
  return file;
}
const read = (file, input = {}) => file.request('readArmyList', input).list;
const recruitsOf = ({ rows }) => rows.flatMap((row) => row.recruits ?? []);
const start = (file, rules, units) =>
  file.request('createBattle', { name: 'Battle', rules, commands: [{ kind: 'join', units }] });
const startList = (file) => {
  const list = read(file);
  return start(file, list.rules, recruitsOf(list));
};

test('every column of a 5e list reaches its unit', () => {
  const [hand, orc, guards, relief, gate] = startList(fileWith(FIELD)).battle.units;
  expect(hand).toMatchObject({ name: 'Red Hand', hp: 570, hidden: true, orders: 'Take the ford' });
  expect(orc).toMatchObject({ side: 'Horde', lone: { pc: false } });
  expect(guards.troops).toMatchObject([{ count: 30 }, { count: 10, mount: { fights: false } }]);
  expect(guards.leaders.map(({ creature, pc }) => [creature.name, pc])).toEqual([
    ['Knight', false],
    ['Scout', true],
  ]);
  expect(relief.troops).toMatchObject([{ count: 5, mount: { riders: 2, fights: true } }]);
  expect(relief).toMatchObject({ hidden: true, arrival: { round: 4, from: 'east' } });
  expect(gate.object.kind).toBe('gate');
});

test('in 3.5e a leader marches beside the regiment, unwounded', () => {
  const { units } = startList(fileWith(SIEGE)).battle;
  expect(units.map(({ name, role, hp }) => [name, role, hp])).toEqual([
    ['Orcs', 'regiment', 150],
    ['Giant', 'lone', 102],
    ['Dwarves', 'regiment', 144],
    ['Brom', 'pc', 6],
  ]);
});

test('a list as people type it makes the same units as a clean one', () => {
  const typed = gridOf(
    'The ford,a battle of two armies',
    'Qty,Army,Unit name,Monster,Arrives (round),Led by,Hide?,Points',
    ',Horde',
    ',,,40 orcs,-,,N,12',
    'x30,Town,Watch,GUARDS,Round 4 from the East,Knight and Scout,✓',
    '70,Total',
  );
  const clean = gridOf(HEADER, 'Horde,Orc,40', 'Town,Guard,30,Watch,,,,Knight; Scout,,yes,4,east');
  const list = read(fileWith(typed));
  expect(recruitsOf(list)).toEqual(recruitsOf(read(fileWith(clean))));
  expect([list.rows.length, list.unread]).toEqual([2, ['Points']]);
});

test('each bad row is named with its cell, and the rest are kept', () => {
  const { rows } = read(
    fileWith(
      gridOf(
        HEADER,
        'Town,Gaurd,10',
        ',Guard,lots',
        ',Guard,10,,Scout',
        ',Guard,10,,,,,Knigt',
        ',Guard,10,,,,,,110',
        ',Guard,10,,,,,,,,soon',
        ',Guard,10,,,,,,,,2,left',
        ',Giant,1',
        ',Guard,10',
      ),
    ),
  );
  expect(rows.map(({ cell, problem }) => `${cell} ${problem}`).slice(0, -1)).toEqual(
    [
      /^B2 .*Did you mean "Guard"/,
      /^C3 Members must be/,
      /^C4 A mount must be larger/,
      /^H5 .*Did you mean "Knight"/,
      /^I6 Wounds must be less than the 110/,
      /^K7 Arrives must be a round/,
      /^L8 From must be north/,
      /^B9 The list mixes 5e and 3.5e/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(rows.at(-1)).toMatchObject({ row: 10, side: 'Town', recruits: [{ name: 'Guards' }] });
});

test('whatever is in its cells, a row is read or named, and an arrival reads back', () => {
  const cell = fc.oneof(
    fc.string(),
    fc.double(),
    fc.boolean(),
    fc.date(),
    fc.constantFrom('', '#REF!', 4),
  );
  fc.assert(
    fc.property(fc.array(cell, { maxLength: 13 }), (cells) => {
      const { rows } = readArmyList([...gridOf(HEADER), cells, ['A', 'Orc', 4]]);
      expect(rows.at(-1)).toMatchObject({ row: 3, creature: 'Orc', members: 4 });
    }),
  );
  const [unseen, arrived, from] = [fc.boolean(), fc.boolean(), fc.constantFrom(null, ...EDGES)];
  fc.assert(
    fc.property(
      fc.record({ round: fc.integer({ min: 1, max: 999 }), from, unseen, arrived }),
      (it) => {
        expect(parseArrival(makeArrival(it))).toEqual(it);
      },
    ),
  );
});

test.each([[FIELD], [SIEGE]])(
  'a battle written out as a list starts the same battle: %#',
  (list) => {
    const file = fileWith(list);
    const first = startList(file);
    const request = { sheetId: first.sheetId, fresh: false, requestId: 'once' };
    expect(file.request('writeArmyList', request)).toEqual(file.request('writeArmyList', request));
    expect(file.activeTab().name).toBe('Battle list');
    // A 3.5e PC now goes by their own name, and their type says PC.
    const figures = ({ battle }) =>
      battle.units.map((it) => ({ ...it, base: { ...it.base, creature: '', type: '' } }));
    expect(figures(startList(file))).toEqual(figures(first));
  },
);

test('figures changed at muster are written out too, and the bestiary keeps its own', () => {
  const file = fileWith(SIEGE);
  const { sheetId } = start(file, '3.5e', [
    muster35({ ...ORC, ac: 19 }, { side: 'A', members: 8 }),
  ]);
  file.request('writeArmyList', { sheetId, fresh: true });
  expect(recruitsOf(read(file))).toMatchObject([{ name: 'Orcs', base: { ac: 19 } }]);
  expect(recruitsOf(read(file, { tab: file.tab('List').id }))[0].base.ac).toBe(13);
});

test('a list written again finds the creatures that the first put on the Party tab', () => {
  const file = fileWith(FIELD);
  const { sheetId } = start(file, '5e', [muster5e({ troops: [{ creature: orc }] }, 'A')]);
  for (const requestId of ['a', 'b'])
    file.request('writeArmyList', { sheetId, fresh: true, requestId });
  expect(file.tab('Party').values('A3:A4').flat()).toEqual(['Custom Orc', '']);
});

test('a list whose reply was lost keeps what the DM has typed on it since', () => {
  const file = openFile();
  const request = { rows: [['Town', 'Guard', 20]], requestId: 'once' };
  const list = file.tab(file.request('newArmyList', request).tab);
  list.type('C2', '45');
  expect(file.request('newArmyList', request).tab).toBe(list.id);
  expect(list.get('C2')).toBe(45);
});

describe('the Party tab', () => {
  const aria = (hp) => ({
    creature: creatureOf({
      ...mage,
      name: 'Aria',
      hp,
      cr: null,
      saves: { wis: 6 },
      prose: { type: 'humanoid' },
    }),
    pc: true,
    leads: true,
    proficiency: 4,
  });
  const save = (file, unit, typed) =>
    file.request('savePcs', { rules: '5e', units: [unit], typed }).saved;

  test('a saved PC is listed for search, and a list gives them back whole', () => {
    const file = fileWith(gridOf(HEADER, 'Town,Aria'));
    file.request('chooseBestiary', { tab: file.tab('Monsters').id });
    const unit = lone5e(aria(40), 'Town');
    expect(save(file, unit, true)).toEqual(['Aria']);
    expect(file.activeTab().name).toBe('List');
    const { shelves } = file.request('listBestiaries');
    expect(shelves.flatMap(({ listed }) => listed.map(([name]) => name))).toContain('Aria');
    const [again] = recruitsOf(read(file));
    expect(again.lone).toEqual(unit.lone);
    // The reader gives weapons in lower case.
    const lower = (it) => JSON.parse(JSON.stringify(it).toLowerCase());
    expect(lower(again.troops[0].creature)).toEqual(
      lower({ ...unit.troops[0].creature, type: 'humanoid (PC)' }),
    );
  });

  test('typed again they keep their row and its notes, but a muster from search leaves it alone', () => {
    const file = fileWith(FIELD);
    const inRanks = muster5e(
      { troops: [{ creature: guard }], leaders: [{ creature: knight }, aria(40)] },
      'A',
    );
    expect(save(file, inRanks, false)).toEqual(['Aria']);
    const party = file.tab('Party');
    party.paste('Z2', [['Player'], ['Sam']]);
    save(file, lone5e(aria(48), 'A'), true);
    expect(save(file, lone5e(aria(7), 'A'), false)).toEqual([]);
    expect(party.values()).toHaveLength(3);
    expect(['HP', 'Player'].map((header) => party.get(party.cell('Aria', header)))).toEqual([
      48,
      'Sam',
    ]);
  });
});

test('a list of 500 rows starts in as many service calls as one of 5', () => {
  const callsFor = (count) => {
    const file = fileWith([
      ['Side', 'Creature', 'Members'],
      ...Array.from({ length: count }, (_, i) => [i % 2 ? 'A' : 'B', 'Dwarf', 8]),
    ]);
    const list = read(file);
    const reading = { ...file.calls };
    expect(start(file, list.rules, recruitsOf(list)).battle.units).toHaveLength(count);
    return [reading, file.calls];
  };
  expect(callsFor(500)).toEqual(callsFor(5));
});
