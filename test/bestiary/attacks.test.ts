import { readOne } from './support';

const melee = (name, hit, bonus = 4) =>
  `${name}. Melee Weapon Attack: +${bonus} to hit, reach 5 ft., one target. Hit: ${hit}.`;
const BITE = melee('Bite', '5 (1d6 + 2) piercing damage');
const CLAW = melee('Claw', '4 (1d4 + 2) slashing damage');
const BOW =
  'Longbow. Ranged Weapon Attack: +3 to hit, range 150/600 ft., one target. Hit: 5 (1d8 + 1) piercing damage.';
const bite = 'bite +4 melee (1d6+2 piercing, reach 5 ft.)';

const LEFT_OUT = {
  '2024 wording without its label': '"7 (2d6) if it ran before the hit" is',
  'text run together': '"Howl. It howls at the moon" and "Wolf Form Only" are',
  'a Python list': `"It doesn't let go" is`,
  'a second bonus': '"+6 to hit with a charm" is',
  'conditional extra damage': '"2 (1d4) piercing damage if it had Advantage" is',
  'a save for extra damage': '"the target must succeed on a DC 9 save or take 3 (1d6) poiso…" is',
  'a breath weapon beside it': '"Fire Breath (Recharge 5-6). Each creature must make a saving…" is',
};

describe('a 5e action', () => {
  test.each([
    ['2014 wording', BITE],
    ['2024 wording', 'Bite. Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2) Piercing damage.'],
    [
      '2024 wording without its label',
      'Bite. Melee Attack Roll: +4, reach 5 feet. 5 (1d6 + 2) Piercing damage, or 7 (2d6) if it ran before the hit.',
    ],
    ['shorthand', 'Bite: +4 to hit, 5ft, 1d6+2 piercing + CON save DC 11 or 7 (2d6) poison.'],
    ['shorthand in brackets', 'Bite (+4 to hit, reach 5 ft., 1d6+2 piercing)'],
    [
      'HTML',
      '<p><em><strong>Bite.</strong></em> <em>Melee Weapon Attack:</em>&nbsp;+4 to hit, reach 5 ft. <em>Hit:</em> 5 (1d6 + 2) piercing damage.</p>',
    ],
    [
      'Markdown',
      '***Bite.*** _Melee Weapon Attack:_ +4 to hit, reach 5 ft., one target. *Hit:* 5 (1d6 + 2) piercing damage.',
    ],
    [
      'text run together',
      'Howl. It howls at the moon.Bite (Wolf Form Only).Melee Weapon Attack:+4 to hit, reach 5 ft., one target.Hit:5 (1d6 + 2) piercing damage.',
    ],
    [
      'a Python list',
      `[{'name': 'Bite', 'desc': "${BITE.slice(6)} It doesn't let go.", 'attack_bonus': 4, 'damage_dice': '1d6', 'usage': None}]`,
    ],
    [
      'JSON with a field for each figure',
      '[{"Name":"Bite","Type":"Melee","Hit Bonus":"4","Reach":"5 ft.","Damage":"1d6 + 2","Damage Type":"piercing","Desc":"A saving throw follows."}]',
    ],
    [
      'tagged JSON',
      '[{"name":"Bite","entries":["{@atk mw} {@hit 4} to hit, reach 5 ft., one target. {@h}5 ({@damage 1d6 + 2}) piercing damage."]}]',
    ],
    [
      'a list of fragments',
      "['Bite.', 'Melee Weapon Attack:', '+4 to hit, reach 5 ft., one target.', 'Hit:', '5 (1d6 + 2) piercing damage.']",
    ],
    [
      'metres',
      'Bite. Melee Weapon Attack: +4 to hit, reach 1,5 m, one target. Hit: 5 (1d6 + 2) piercing damage.',
    ],
    [
      'a second bonus',
      'Bite. Melee Weapon Attack: +4 to hit (+6 to hit with a charm), reach 5 ft. Hit: 5 (1d6 + 2) piercing damage.',
    ],
    [
      'conditional extra damage',
      melee(
        'Bite',
        '5 (1d6 + 2) piercing damage, plus 2 (1d4) piercing damage if it had Advantage',
      ),
    ],
    [
      'a save for extra damage',
      melee(
        'Bite',
        '5 (1d6 + 2) piercing damage, and the target must succeed on a DC 9 save or take 3 (1d6) poison damage',
      ),
    ],
    [
      'a breath weapon beside it',
      `${BITE} Fire Breath (Recharge 5–6). Each creature must make a saving throw, taking 21 (6d6) fire damage.`,
    ],
  ])('is read from %s', (form, Actions) => {
    const notes = LEFT_OUT[form] ? `Actions: ${LEFT_OUT[form]} not counted.` : '';
    expect(readOne({ Actions, Edition: '5e' })).toMatchObject({ line: bite, notes });
  });

  test('may be versatile and thrown, with extra damage on each use', () => {
    const Actions =
      'Spear. Melee or Ranged Weapon Attack: +3 to hit, reach 5 ft. or range 20/60 ft., one target. ' +
      'Hit: 4 (1d6 + 1) piercing damage, or 5 (1d8 + 1) piercing damage if used with two hands ' +
      'to make a melee attack, plus 3 (1d6) fire damage.';
    expect(readOne({ Actions }).line.split(' or ')).toEqual([
      'spear +3 melee (1d6+1 piercing plus 1d6 fire, reach 5 ft.)',
      'two-handed spear +3 melee (1d8+1 piercing plus 1d6 fire, reach 5 ft.)',
      'spear +3 ranged (1d6+1 piercing plus 1d6 fire, thrown, range 20/60 ft.)',
    ]);
  });

  test('may deal less when thrown', () => {
    const Actions = 'Javelin: +4 to hit, 5ft / 30/120, 2d6+2 (melee) or 1d6+2 (thrown) piercing.';
    expect(readOne({ Actions }).line).toMatch(/melee \(2d6\+2.* ranged \(1d6\+2/);
  });

  test('that deals no damage is no attack', () => {
    const Actions =
      'Web. Ranged Weapon Attack: +5 to hit, range 30/60 ft., one creature. ' +
      `Hit: The target is stuck. The web burns for 2 (1d4) fire damage. ${BITE}`;
    expect(readOne({ Actions }).line).toBe(bite);
  });
});

describe('Multiattack', () => {
  const routinesOf = (words) =>
    readOne({ Actions: `Multiattack. ${words}\n${BITE}\n${CLAW}\n${BOW}` })
      .routines.filter((routine) => routine.length > 1)
      .map((routine) => routine.map(({ name }) => name).join(' '));

  test.each([
    [
      'The claw beast makes three attacks: one with its bite and two with its claws.',
      ['bite claw claw'],
    ],
    [
      'It can use its Roar. It then makes two Claw attacks and one Bite attack.',
      ['claw claw bite'],
    ],
    [
      'It makes two melee attacks or three ranged attacks.',
      ['bite bite', 'claw claw', 'longbow longbow longbow'],
    ],
    [
      'It makes two attacks, using Claw or Longbow in any combination.',
      ['claw claw', 'longbow longbow'],
    ],
    [
      'It makes two Bite attacks, two Longbow attacks, or one of each.',
      ['bite bite', 'longbow longbow'],
    ],
    [
      'It makes two attacks: one with its bite and one with its claws or longbow.',
      ['bite claw', 'bite longbow'],
    ],
    ['It makes two claw attacks. It can replace one attack with a Bite attack.', ['claw claw']],
    [
      'It makes two claw attacks. Alternatively, it can use Longbow twice.',
      ['claw claw', 'longbow longbow'],
    ],
    ['It makes two Claw attacks and uses Slam or Roar twice.', ['claw claw']],
    ['It attacks twice with its claws.', ['claw claw']],
    ['It makes two melee attacks, each one with a different weapon.', ['bite claw']],
    ['It makes two melee attacks, only one of which can be a bite.', ['claw claw']],
    ['1 roar + 1 bite + 2 claws (replace 1 attack with longbow).', ['bite claw claw']],
    ['2 (bite + claw).', ['bite claw']],
    [
      'One Bite attack and one Claw attack or it makes three Longbow attacks.',
      ['bite claw', 'longbow longbow longbow'],
    ],
    ['It attacks two different targets with its bite and its claws.', ['bite claw']],
    ['It attacks up to three creatures with its claws.', ['claw claw claw']],
    ['It makes a bite attack and a claw attack against two different foes.', ['bite claw']],
    ['It makes two attacks with its claws and a bite attack.', ['claw claw bite']],
    ['It makes three attacks; one with its bite and two with its claws.', ['bite claw claw']],
    ['It makes two claw attacks. It also makes one bite attack.', ['claw claw bite']],
    ['It makes two claw attacks, and may use a bonus action to make a bite attack.', ['claw claw']],
    [
      'It makes two claw attacks. A target hit by both takes 7 damage from the bite.',
      ['claw claw'],
    ],
    ['It moves up to 10 feet and makes two claw attacks.', ['claw claw']],
  ])('%s', (words, routines) => {
    expect(routinesOf(words)).toEqual(routines);
  });

  test('that is counted is not said to be left out', () => {
    const { routines, notes } = readOne({
      Actions: `Multiattack. It makes three Bite attacks against up to two different targets.\n${BITE}`,
    });
    expect(routines[0]).toHaveLength(3);
    expect(notes).not.toMatch(/Actions/);
  });

  test('that cannot be counted is one attack, with a note', () => {
    const { routines, notes } = readOne({
      Actions: `Multiattack. It bites as many times as it has heads.\n${BITE}`,
    });
    expect(routines[0]).toHaveLength(1);
    expect(notes).toMatch(/Actions: Multiattack .* one attack/);
  });

  test('does not change which weapon is the default', () => {
    const { attacks } = readOne({
      Actions: `Multiattack. It makes two claw attacks.\n${BITE}\n${CLAW}`,
    });
    expect(attacks.map(({ name }) => name)).toEqual(['bite', 'claw']);
  });
});

describe('attacks in other layouts', () => {
  test.each([
    [
      {
        Attack: 'Claw +9 melee (1d6+6) or sling +2 ranged (1d4)',
        'Full Attack': '2 claws +9 melee (1d6+6)',
      },
      '2 claws +9 melee (1d6+6) or sling +2 ranged (1d4, range 50 ft.)',
    ],
    [
      { Melee: 'pick +3 (1d4/x4)', Ranged: 'mwk light crossbow +4 (1d6)' },
      'pick +3 melee (1d4/x4) or mwk light crossbow +4 ranged (1d6, range 80 ft.)',
    ],
    [
      {
        Weapon: 'Pike',
        'To Hit': 3,
        Damage: '1d10 + 1',
        'Damage Type': 'Piercing',
        '# Attacks': 2,
      },
      '2 pikes +3 melee (1d10+1 piercing)',
    ],
    [
      { 'Attack 1 Damage': '1d6', 'Attack 2 Damage': '2d6' },
      'attack melee (1d6) or "attack 2" melee (2d6)',
    ],
    [{ Actions: 'Claw x2 (+5 to hit, 1d6+3)' }, '2 claws +5 melee (1d6+3)'],
    [
      { Actions: `${BITE} ${CLAW}`.replace(/\./g, '') },
      `${bite} or claw +4 melee (1d4+2 slashing, reach 5 ft.)`,
    ],
    [{ Attack: '+6/+1', Dmg: '1d8+2' }, 'attack +6/+1 melee (1d8+2)'],
    [{ Attack: '2 claws +4', Damage: '5 (1d4+3)' }, '2 claws +4 melee (1d4+3)'],
    [
      { Attack: 'Spear', Bonus: 2, Damage: '1d6', Range: '20/60' },
      'spear +2 melee (1d6) or spear +2 ranged (1d6, thrown, range 20/60 ft.)',
    ],
    [{ 'Attack 1 Damage': '1d6+2', 'Attack 2 Damage': 'N/A' }, 'attack melee (1d6+2)'],
    [
      { atk1_type: 'rw', atk1_tohit: 4, atk1_avg_dmg: 5, atk1_dmg_roll: '1d6 + 2', atk1_range: 80 },
      'attack +4 ranged (1d6+2, range 80 ft.)',
    ],
    [
      { 'actions/0/name': 'Bite', 'actions/0/desc': BITE.slice(6), 'actions/0/damage_dice': '1d6' },
      bite,
    ],
    [{ Actions: 'Multiattack: 2 scimitars. Scimitar +4 (1d6+2)' }, '2 scimitars +4 melee (1d6+2)'],
    [
      { Attacks: 'Axe: +5, 1d12+3 slashing. Javelin: +5, 1d6+3 piercing.' },
      'axe +5 melee (1d12+3 slashing) or javelin +5 ranged (1d6+3 piercing, thrown, range 30 ft.)',
    ],
    [{ Attack: '+5 melee (1d8+2/19-20, longsword)' }, 'longsword +5 melee (1d8+2/19-20)'],
    [
      { Attacks: '2 claws +6 melee, bite +1 melee', Damage: 'Claw 1d6+4, bite 1d8+2' },
      '2 claws +6 melee (1d6+4) and bite +1 melee (1d8+2)',
    ],

    [
      { Attack: 'Touch +5 melee (1d4 Wis drain) or dagger +5 melee (1d4)' },
      'dagger +5 melee (1d4)',
    ],
  ])('%j', (cells, line) => {
    expect(readOne(cells).line).toBe(line);
  });

  test.each([
    [{ Attack: 'Gourd +3 ranged (1d6)' }, /Range: .* gourd/],
    [{ Damage: '1d6' }, /Attack bonus: none/],
    [{ Actions: melee('Bite', '1 (1d4 ? 1) piercing damage') }, /taken as 1d4, which does not fit/],
    [{ Actions: melee('Bite', '17 (2d4 + 2) piercing damage') }, /does not fit "17/],
    [{ Attack: 'Bite +5 melee (1d6?1)' }, /"\?1" is not counted/],
    [{ Attack: 'Bite +4 (1d6) tail +2 (1d4)' }, /"tail \+2 \(1d4\)" is not counted/],
    [{ Attack: 'Bite +3 melee (lots)' }, /Attack: no attack with damage/],
    [{ Attack: 'Bite +3 melee (1d6) and tail +1 melee (1d)' }, /Attack: "tail .*not counted/],
    [{ Weapon: 'Pike', 'To Hit': 'high', Damage: '1d10' }, /To Hit: "high" is not an attack bonus/],
    [{ Weapon: 'Pike', 'To Hit': 3, Damage: new Date(0) }, /Damage: Sheets made this a date/],
    [{ Weapon: 'Pike', 'To Hit': 3, Damage: '2-12' }, /Damage: "2-12"/],
    [
      { Attack: 'Bite +9 melee (2d6)', 'Full Attack': '+9/+4 melee (-5 secondary)' },
      /made up from the single attacks/,
    ],
  ])('%j has a note', (cells, note) => {
    expect(readOne(cells).notes).toMatch(note);
  });
});
