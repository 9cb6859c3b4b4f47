import { RAIDER_5E, RAIDER_35, read, readOne } from './support';

const BITE =
  'Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) acid damage.';
const CLAW =
  'Claw. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 2 (1d4) cold damage.';
const names = ({ routines }) => routines[0].map(({ name }) => name).join();

describe('a whole stat block in one cell', () => {
  const PRINTED = `Reed Stalker
Medium Monstrosity, Unaligned
AC 14\t\t   Initiative +2 (12)
HP 27 (5d8 + 5)
Actions
Multiattack. The stalker makes two Barbed
Tongue attacks.
Barbed Tongue. Melee Attack Roll: +3, reach 10 ft. Hit: 2 (1d6
− 1) Pierc-
ing damage plus 3
(1d6) Acid damage.
Spellcasting. The stalker casts Fog Cloud.`;

  test('gives what the columns lack, through the breaks of a printed page', () => {
    expect(readOne({ full_text: PRINTED })).toMatchObject({
      hp: 10,
      initiative: 2,
      caster: true,
      line: '2 barbed tongues +3 melee (1d6-1 piercing plus 1d6 acid, reach 10 ft.)',
      powers: [{ name: 'Spellcasting' }, { name: 'Fog Cloud' }],
      notes: '',
    });
  });

  test.each([
    [RAIDER_35, { edition: '3.5e', hp: 11, ac: 15, size: 'Medium', cr: 0.5 }],
    [RAIDER_5E, { edition: '5e', hp: 22, ac: 15, size: 'Medium', cr: 0.5 }],
  ])('needs only a name beside it', (block, figures) => {
    const [{ creature }] = read([
      ['Name', 'Data'],
      ['Raider', block],
    ]);
    expect(creature).toMatchObject(figures);
    expect(creature.routines[0]).toHaveLength(2);
  });

  test('is the cell that its notes point to', () => {
    const [{ notes }] = read([
      ['Name', 'Data'],
      ['Raider', RAIDER_5E.replace('Speed 30 ft., swim 30 ft.', 'Speed slow')],
    ]);
    expect(notes).toEqual([
      { kind: 'unreadable', cell: 'B2', text: 'Speed: "slow" is not a speed.' },
    ]);
  });
});

test.each([
  [{ Attack: 'Bite +4 (1d8+1 [fire])' }, 'bite +4 melee (1d8+1 fire)'],
  [{ Attack: 'Bite +4 (1d8 plus 1d6 (cold))' }, 'bite +4 melee (1d8 plus 1d6 cold)'],
  [
    { Melee: 'axe +7 (1d8), bite +2 (1d6) or bite +7 (1d6+4)' },
    'axe +7 melee (1d8) and bite +2 melee (1d6) or bite +7 melee (1d6+4)',
  ],
  [
    { Melee: 'corne, +7 (1d8) et 2 sabots, +7 (1d4)' },
    'corne +7 melee (1d8) and 2 sabots +7 melee (1d4)',
  ],
  [{ Attack: 'Tentacle +5 (1d8, 20 ft.)' }, 'tentacle +5 melee (1d8, reach 20 ft.)'],
  [
    { Weapon: 'Tongue', 'To Hit': 3, Damage: '1d4', Range: '20 ft.' },
    'tongue +3 melee (1d4, reach 20 ft.)',
  ],
  [{ Attack: 'Axe', 'Attack Bonus': 4, 'Melee Damage': '1d8' }, 'axe +4 melee (1d8)'],
  [
    { Attack: '+9 melee (1d6+6, 2 claws), +4 melee (1d8, +1 flail)' },
    '2 claws +9 melee (1d6+6) and +1 flail +4 melee (1d8)',
  ],
  [{ Attack: 'Pike 1d8+2 (+4)' }, 'pike +4 melee (1d8+2)'],
  [{ Attack: 'Pike (1d8+2) +4' }, 'pike +4 melee (1d8+2)'],
  [{ Attack: 'Pike +4, 6 (1d8+2)' }, 'pike +4 melee (1d8+2)'],
  [{ Attack: 'Pike +4, 6 dmg' }, 'pike +4 melee (6)'],
  [{ Attack: 'Pike +4 (1W8+2)' }, 'pike +4 melee (1d8+2)'],
  [{ Attack: 'Bow (90/360) +3, 1d8' }, 'bow +3 ranged (1d8, range 90/360 ft.)'],
  [
    { Weapon: 'Axe/Sling', 'To Hit': '+4/+3', Damage: '1d8/1d4' },
    'axe +4 melee (1d8) or sling +3 ranged (1d4, range 50 ft.)',
  ],
  [
    { Weapon: 'Crossbow, light', 'To Hit': 3, Damage: '1d8' },
    '"crossbow, light" +3 ranged (1d8, range 80 ft.)',
  ],
  [{ Weapon: 'Axe', 'To Hit': 3, 'Damage Die': 12, 'Damage Bonus': 2 }, 'axe +3 melee (1d12+2)'],
  [
    { Actions: 'Mace +4 to hit, 1d6 fire or whip +3 to hit, 1d4 / Axe +2 to hit, 1d8' },
    'mace +4 melee (1d6 fire) or whip +3 melee (1d4) or axe +2 melee (1d8)',
  ],
  [{ Attack: 'Claw (2) +6 (1d4)' }, '2 claws +6 melee (1d4)'],
  [
    { Attack: 'Bite +4 (1d6) + 2 claws -1 (1d4)' },
    'bite +4 melee (1d6) and 2 claws -1 melee (1d4)',
  ],
  [{ Attack: 'Bite +4 (1d6) / sting -1 (1d4)' }, 'bite +4 melee (1d6) and sting -1 melee (1d4)'],
  [
    { Attack: 'Melee pike +4 (1d8) Ranged sling +2 (1d4)' },
    'pike +4 melee (1d8) or sling +2 ranged (1d4, range 50 ft.)',
  ],
  [
    { Attack: 'Dagger +3 melee or +4 ranged (1d4)' },
    'dagger +3 melee (1d4) or dagger +4 ranged (1d4, thrown, range 10 ft.)',
  ],
  [
    { Ranged: 'rock +9 (1d8)', SA: 'rock throwing (180 ft.)' },
    'rock +9 ranged (1d8, thrown, range 180 ft.)',
  ],
  [{ 'Attacks and Qualities': 'Bite +4 (1d6)' }, 'bite +4 melee (1d6)'],
  [{ Weapon: 'Sling', Attack: 3, Damage: '1d4' }, 'sling +3 ranged (1d4, range 50 ft.)'],
  [{ Weapon: 'Axe', Atk: '+3', Dmg: '1d8', Crit: 'x3', '# Atk': 2 }, '2 axes +3 melee (1d8/x3)'],
  [{ Weapon: 'Axe', 'To Hit': 'd20+3', Damage: '1d8+2', 'Damage Mod': 2 }, 'axe +3 melee (1d8+2)'],
  [
    { Weapon: 'Axe', 'To Hit': 3, Damage: '4 (1d8) + 3 (1d6) fire' },
    'axe +3 melee (1d8 plus 1d6 fire)',
  ],
  [{ Weapon: 'Axe', 'To Hit': 3, Damage: '2 x 1d8' }, '2 axes +3 melee (1d8)'],
  [
    { Attack: '2 claws +9/bite +4', Damage: '1d4/1d6' },
    '2 claws +9 melee (1d4) and bite +4 melee (1d6)',
  ],
  [{ Actions: 'Mace +4 (1d6), Whip +4 (1d4)' }, 'mace +4 melee (1d6) or whip +4 melee (1d4)'],
  [
    { Actions: '2 claws +4 (1d4), bite +4 (1d6)' },
    '2 claws +4 melee (1d4) and bite +4 melee (1d6)',
  ],
  [{ Actions: 'Mace: 1d6 fire, +4 to hit' }, 'mace +4 melee (1d6 fire)'],
  [{ Actions: 'Multiattack (2). Mace +4 to hit, 1d6' }, '2 maces +4 melee (1d6)'],
  [{ Actions: 'Multiattack x2; Mace +4 (1d6)' }, '2 maces +4 melee (1d6)'],
  [{ Actions: '2 attacks: Mace +4 to hit, 1d6' }, '2 maces +4 melee (1d6)'],
  [{ Actions: 'Mace +4 to hit (1d6) x2' }, '2 maces +4 melee (1d6)'],
  [
    { Actions: 'Staff +4 to hit 1d6+1/1d8+1' },
    'staff +4 melee (1d6+1) or two-handed staff +4 melee (1d8+1)',
  ],
  [
    { Actions: 'Spear: +3 to hit, 1d6 (20/60)' },
    'spear +3 melee (1d6) or spear +3 ranged (1d6, thrown, range 20/60 ft.)',
  ],
  [
    {
      Actions:
        "[{'name': 'Maul', 'desc': 'Melee Weapon Attack: +8 to hit, 10 ft., one target, 7 (2d6) force damage.'}]",
    },
    'maul +8 melee (2d6 force, reach 10 ft.)',
  ],
])('%j needs no note', (cells, line) => {
  const Edition = 'Actions' in cells ? '5e' : '3.5e';
  expect(readOne({ Edition, ...cells })).toMatchObject({ line, notes: '' });
});

test.each([
  ['Bite, claw, claw.', 'bite,claw,claw'],
  ['It makes one attack with its bite and one with each of its two claws.', 'bite,claw,claw'],
  ['It can use its Roar.\nIt then makes two claw\nattacks.', 'claw,claw'],
  ['Two attacks, only one of which can be a bite. A claw cannot grab.', 'claw,claw'],
])('Multiattack. %s', (text, routine) => {
  expect(names(readOne({ Actions: `Multiattack. ${text}\n${BITE}\n${CLAW}` }))).toBe(routine);
});

test("a dragon's full attack is made up from its single attacks", () => {
  const dragon = readOne({
    Attack:
      'Bite +9 melee (2d6) or Claw +9 melee (1d8) or Wing +9 melee (1d6) or Crush +9 melee (2d8)',
    'Full Attack': '+9/+4 melee (-5 secondary)',
  });
  expect(dragon.line).toBe(
    'bite +9 melee (2d6) and 2 claws +4 melee (1d8) and 2 wings +4 melee (1d6) or crush +9 melee (2d8)',
  );
});

test.each([
  [{ Speed: '30 fly 60' }, { speed: 30 }],
  [{ Speed: 'swim: 40 walk: 10' }, { speed: 10 }],
  [{ Speed: '10,5m, fly 18m' }, { speed: 35 }],
  [{ Speed: '40 ft.', Land: 1 }, { speed: 40 }],
  [{ 'Walk/Climb/Fly': '20/0/60' }, { speed: 20 }],
  [{ HP: undefined, 'Max HP': 22, 'Avg HP': 15 }, { hp: 15 }],
  [{ Spellcaster: 'Non-caster' }, { caster: false }],
  [{ Weapon: 'Dart', 'To Hit': 3, Damage: '1d4', Range: '20/60' }, { edition: '5e' }],
  [{ HP: '4 HD' }, { hp: null }],
  [{ AC: 'Chain mail (16)' }, { ac: 16 }],
  [{ AC: '15, T 12, FF 13' }, { ac: 15, touchAc: 12, flatFootedAc: 13 }],
  [{ CR: '1/2 - 100 XP' }, { cr: 0.5 }],
  [{ Size: 'Humanoid (Small)' }, { size: 'Small' }],
  [
    { WRI: 'Coldres, proneimmu, fireweak' },
    {
      resistances: [
        { type: 'cold', effect: 'resistant' },
        { type: 'fire', effect: 'vulnerable' },
      ],
    },
  ],
])('%j', (cells, figures) => {
  expect(readOne(cells)).toMatchObject(figures);
});

test.each([
  [{ Attack: 'Rock +8 ranged (2d6)' }, 'the usual 120 ft. is taken for rock'],
  [{ Attack: '2 claws +6 (1d6+4); rend 2d6+6' }, '"rend 2d6+6" is not counted'],
  [
    { Attack: 'Bite +6 (1d6) and fire breath (4d6 fire)' },
    '"fire breath (4d6 fire)" is not counted',
  ],
  [{ Attack: 'Pike +4 (1d8) x2' }, '"x2" is not counted'],
  [{ Attack: 'Bite +4 (1d6) or claw +4 (1d4)', Attacks: 2 }, 'all 2 are taken to be with bite'],
  [{ Actions: `Multiattack. It makes a dozen bite attacks. ${BITE}` }, 'taken as one attack'],
  [{ Size: 'S/M' }, 'Small was taken from "S/M"'],
  [{ HP: 22.5 }, 'rounded down'],
  [{ CR: 1.2 }, 'no such rating'],
])('%j has a note', (cells, note) => {
  expect(readOne(cells).notes).toContain(note);
});

test('our own Notes are never taken for attacks', () => {
  const notes = 'Attack: no attack with damage was found in "Bite +4 to hit (1d6".';
  expect(readOne({ Melee: '', Notes: notes }).attacks).toEqual([]);
});

test.each([
  ['30 (fly)', 0, 'fly 30'],
  ['10 ft., 60 ft. (fly)', 10, '10 ft., fly 60 ft.'],
  ['30 fly 60', 30, '30 fly 60'],
])('the speed "%s" walks %d feet', (Speed, speed, speeds) => {
  expect(readOne({ Speed })).toMatchObject({ speed, prose: { speeds } });
});

test('"x2" after damage counts attacks in 5e, and is a noted critical in 3.5e', () => {
  const cells = { Weapon: 'Claw', 'To Hit': 3, Damage: '1d6+2 (x2)' };
  expect(readOne({ ...cells, Edition: '5e' }).line).toBe('2 claws +3 melee (1d6+2)');
  expect(readOne({ ...cells, Edition: '3.5e' })).toMatchObject({
    line: 'claw +3 melee (1d6+2)',
    notes: expect.stringContaining('x2 is taken as the critical'),
  });
});

test('ruled lines and totals are no creatures', () => {
  const rows = [
    ['Name', 'HP', 'AC'],
    ['---', ':--', '-'],
    ['Orc', 5, 13],
    ['Total', 5, 13],
  ];
  expect(read(rows).map(({ creature }) => creature.name)).toEqual(['Orc']);
});
