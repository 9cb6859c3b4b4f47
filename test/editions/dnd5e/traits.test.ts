import { frailtyOf } from '../../../src/editions/dnd5e/rules/frailty';
import { hexesOf } from '../../../src/editions/dnd5e/rules/march';
import { statBlock5e } from '../../../src/editions/dnd5e/rules/stat-block';
import { guard, melee, ogre, orc, pikeman, skeleton } from '../../support/creatures5e';
import { alone, armed, dragon, gifted, hobgoblin, spider, troll, wolf, zombie } from './gifted';
import { fight, troops } from './play';

const onGuards = (creature, settings) =>
  fight([troops('Horde', creature), troops('Town', guard)], settings);
const zap = (damage, target = 'U2') => ({ kind: 'spell', unit: 'U1', target, damage });

describe('B19', () => {
  test('case 71: wolves have advantage, and knock no regiment down', () => {
    const game = onGuards(wolf);
    expect(game.attack({}, 4, 15, 12, 2, 3)).toBe(
      'Wolves attack Guards and hit (17 v 15, Pack Tactics) for 7 damage = 7 units. Guards 90 → 83.',
    );
    expect(game.unit('U2').effects).toEqual([]);
  });

  test('case 72: hobgoblins add their dice', () => {
    expect(onGuards(hobgoblin).attack({}, 15, 10, 4, 3, 5)).toBe(
      'Hobgoblins attack Guards and hit (16 v 13) for 13 damage (with Martial Advantage) = 13 units. Guards 90 → 77.',
    );
  });

  const blade = melee('Blade', 2, '1', 'slashing');
  const twice = gifted(armed('Spy', blade, blade), 'Sneak Attack (1d6)');

  test('once a turn is the first hit', () => {
    const game = onGuards(twice);
    game.attack({}, 20, 1, 6, 20, 1);
    game.attack({}, 1, 20, 20, 1, 3);
    expect(game.units('U2')).toBe(90 - 8 - 4);
  });

  test('under the house rule each creature has its own first hit', () => {
    const game = fight([troops('Horde', twice, { count: 2 }), troops('Town', guard)], {
      everyCreature: true,
    });
    game.attack({}, 20, 1, 6, 20, 1, 20, 1, 5, 20, 1);
    expect(game.unit('U2').hp).toBe(990 - 15);
  });

  test('a lone creature needs an ally beside the target', () => {
    const game = fight([alone('Horde', wolf), troops('Town', guard), troops('Horde', orc)]);
    expect(game.attack({}, 1, 20)).not.toMatch('Pack Tactics');
    game.attack({ unit: 'U3' }, 1, 20);
    expect(game.attack({}, 1, 1, 20)).toMatch('Pack Tactics');
  });
});

describe('B20', () => {
  const trolls = (hp, settings) =>
    fight([troops('Town', guard), { ...troops('Horde', troll, { count: 10 }), hp }], settings);
  const toTheirTurn = (game) => {
    game.play({ kind: 'begin' }, [20, 1]);
    return game.endTurn();
  };

  test('case 73: units come back, but not after fire', () => {
    const game = trolls(4 * 84);
    expect(toTheirTurn(game)).toBe('Trolls to act. Trolls regain 6 units by Regeneration: 4 → 10.');
    const burnt = trolls(5 * 84);
    expect(burnt.play(zap('1 fire'))).toMatch('That stops Regeneration for a turn.');
    toTheirTurn(burnt);
    expect(burnt.units('U2')).toBe(4);
    burnt.endTurn();
    burnt.endTurn();
    expect(burnt.units('U2')).toBe(10);
  });

  test.each([
    [800, 840],
    [700, 756],
  ])('case 74: under the house rule %i hp become %i', (hp, after) => {
    const game = trolls(hp, { everyCreature: true });
    toTheirTurn(game);
    expect(game.unit('U2').hp).toBe(after);
  });

  test('by sides it comes once a round', () => {
    const game = trolls(700 - 84, { everyCreature: true, bySides: true });
    game.play({ kind: 'begin' }, [20, 1]);
    for (let i = 0; i < 3; i++) game.endTurn();
    expect(game.unit('U2').hp).toBe(672);
  });

  test.each([
    ['slashing', 10, 'U2'],
    ['fire', 0, 'U3'],
  ])('a lone troll felled by %s has %i hp at its turn', (type, hp, turn) => {
    const game = fight([alone('Town', ogre), alone('Horde', troll), alone('Horde', orc)]);
    game.play({ kind: 'begin' }, [20, 10, 1]);
    game.play(zap(`90 ${type}`));
    game.endTurn();
    expect([game.unit('U2').hp, game.battle.turn]).toEqual([hp, turn]);
  });
});

describe('B21', () => {
  const hitting = (type, target, settings) =>
    fight([alone('Town', armed('Hero', melee('Blade', 2, '9', type))), target], settings);

  test.each([
    ['slashing', [11], 4],
    ['slashing', [10], 9],
    ['radiant', [], 9],
  ])('case 75: a %s hit of 9 and a save of %j take %i', (type, save, lost) => {
    const game = hitting(type, troops('Horde', zombie));
    expect(game.attack({}, 20, 1, ...save).includes('9 cut by Undead Fortitude')).toBe(lost < 9);
    expect(game.units('U2')).toBe(45 - lost);
  });

  test('under the house rule it is one save against the action', () => {
    const game = fight(
      [
        troops('Town', armed('Hero', melee('Blade', 2, '9', '')), { count: 2 }),
        troops('Horde', zombie),
      ],
      { everyCreature: true },
    );
    game.attack({}, 20, 1, 20, 1, 11);
    expect(game.unit('U2').hp).toBe(990 - 9);
  });

  test('a lone one saves only to stay up', () => {
    const game = hitting('', alone('Horde', zombie, { hp: 10 }));
    game.attack({}, 20, 1);
    game.attack({}, 20, 1, 11);
    expect(game.unit('U2').hp).toBe(1);
  });

  test('Relentless holds once', () => {
    const game = hitting('', alone('Horde', gifted(guard, 'Relentless (9)'), { hp: 5 }));
    expect(game.attack({}, 20, 1)).toMatch('5 → 1 hp');
    expect(game.attack({}, 20, 1)).toMatch('down');
  });
});

describe('B22', () => {
  test.each([
    [9, 16],
    [10, 11],
  ])('case 76: with a save of %i the bite takes %i', (face, lost) => {
    const game = onGuards(spider);
    expect(game.attack({}, 20, 1, 4, 3, 6, face)).toMatch('(with poison)');
    expect(game.units('U2')).toBe(90 - lost);
  });

  test('a lone target is knocked down, and gets up on half its move', () => {
    const game = fight([troops('Horde', wolf), alone('Town', ogre)]);
    game.play({ kind: 'begin' }, [20, 1]);
    expect(game.attack({}, 20, 20, 1, 1, 1, 1)).toMatch(/Ogre is prone\.$/);
    expect(game.endTurn()).toBe('Ogre to act. Ogre gets up.');
    expect(game.unit('U2')).toMatchObject({ effects: [], thisTurn: { moved: 2 } });
  });

  test("a charge adds the trait's dice, and reach cancels them", () => {
    const boar = gifted(
      armed('Boar', melee('Tusk', 2, '1', 'slashing')),
      'Charge (1d6 slashing, Str DC 11, prone)',
    );
    expect(onGuards(boar).attack({ charging: true }, 20, 1, 5)).toMatch('8 damage (with Charge)');
    expect(
      fight([troops('Horde', boar), troops('Town', pikeman)]).attack({ charging: true }, 20, 1),
    ).toMatch('for 1 damage =');
  });
});

describe('B23', () => {
  const cutDown = (traits) => {
    const game = fight([
      troops('Horde', orc),
      troops('Town', gifted(guard, traits), { count: 30 }),
    ]);
    game.play({ kind: 'damage', unit: 'U2', amount: 25 });
    return game;
  };

  test('case 77: the fearless take no test', () => {
    expect(cutDown('Condition Immunities (charmed, frightened)').unit('U2').morale).toBe('steady');
  });

  test('the brave have advantage on it', () => {
    expect(cutDown('Brave').play({ kind: 'routTest', unit: 'U2' }, [1, 12])).toBe(
      'Guards hold firm (12 v DC 10, Brave).',
    );
  });
});

test('Sunlight Sensitivity waits for sunlight, and cancels Pack Tactics', () => {
  const kobold = gifted(guard, 'Sunlight Sensitivity; Pack Tactics');
  expect(onGuards(kobold).attack({}, 1, 2, 20)).toMatch('(3 v 23, Pack Tactics)');
  expect(onGuards(kobold, { daylight: true }).attack({}, 1, 20)).toMatch(
    'Sunlight Sensitivity, Pack Tactics',
  );
});

test('the reckless are open to attack until their next turn, unless they hold back', () => {
  const game = onGuards(gifted(orc, 'Reckless'));
  game.play({ kind: 'begin' }, [20, 1]);
  game.attack({ cautious: true }, 1, 20);
  expect(game.unit('U1').effects).toEqual([]);
  game.attack({}, 1, 1, 20);
  game.endTurn();
  expect(game.attack({ unit: 'U2', target: 'U1' }, 1, 1, 20)).toMatch('target under Reckless');
  game.endTurn();
  expect(game.unit('U1').effects).toEqual([]);
});

test('Blood Frenzy needs a wounded target', () => {
  const game = onGuards(gifted(guard, 'Blood Frenzy'));
  game.attack({}, 20, 1, 1);
  expect(game.attack({}, 1, 1, 20)).toMatch('Blood Frenzy');
});

test('Magic Weapons get past resistance', () => {
  const game = fight([troops('Town', gifted(guard, 'Magic Weapons')), troops('Horde', skeleton)]);
  expect(game.attack({}, 20, 1, 5)).toMatch('6 damage (with Magic Weapons) = 6 units');
});

test('the aggressive move twice as far, but flee no faster', () => {
  const orcs = troops('Horde', gifted(orc, 'Aggressive'));
  expect([hexesOf(orcs), hexesOf({ ...orcs, morale: 'routing' })]).toEqual([6, 3]);
});

test.each([
  [
    'Heated Body (1d10 fire)',
    [4],
    'Heated Body of Orcs. Guards take 4 damage = 4 units. Guards 90 → 86.',
  ],
  [
    'Death Burst (1d8 fire, Dex DC 11 half)',
    [20, 8],
    'Death Burst of Orcs for 8. Guards make the save (21 v DC 11) and take 4 damage',
  ],
])('%s costs the attacker', (trait, faces, line) => {
  expect(
    fight([troops('Town', guard), troops('Horde', gifted(orc, trait))]).attack(
      {},
      20,
      1,
      1,
      ...faces,
    ),
  ).toMatch(line);
});

test('a stench is met each turn until it is saved against', () => {
  const game = onGuards(gifted(orc, 'Stench'));
  game.attack({}, 1, 20);
  expect(game.play({ kind: 'begin' }, [20, 1, 1])).toMatch('Guards are poisoned for 1 round.');
  game.endTurn();
  expect(game.endTurn(20)).toMatch('Guards make the save');
  game.endTurn();
  expect(game.endTurn()).not.toMatch('Stench');
});

test('what is absorbed heals', () => {
  const resistances = [{ type: 'fire', effect: 'immune', except: '' }];
  const game = fight([
    alone('Town', ogre),
    alone('Horde', gifted(ogre, 'Fire Absorption', '', { resistances }), { hp: 9 }),
  ]);
  expect(game.play(zap('7 fire'))).toMatch('regains 7 hp by Fire Absorption');
});

test('a stat block tells what is played from what is not', () => {
  const creature = {
    ...dragon,
    traits: [...dragon.traits, { name: 'Keen Smell' }, { name: 'Evil Eye' }],
  };
  const lines = Object.fromEntries(
    statBlock5e(creature)
      .sections.flat()
      .map(({ label, text }) => [label, text]),
  );
  expect(lines).toMatchObject({
    Traits: 'Legendary Resistance (1/day)',
    'DM to judge': 'Evil Eye',
  });
  expect(lines.Powers).toMatch(
    /^Fire Breath \(2d6 fire, 30-ft cone, Dex DC 17 half, recharge 5-6\); Sleep/,
  );
});

test("a regiment is frail if an enemy's average hit, or its own, would destroy it", () => {
  const nine = troops('Town', guard, { count: 9 });
  expect(frailtyOf(nine, [troops('Town', orc)])).toBeUndefined();
  expect(frailtyOf(nine, [troops('Horde', orc)])).toMatch(
    "destroy all 9: each point of damage removes a unit, and Orc's greataxe deals 9",
  );
  expect(frailtyOf(troops('Horde', troll), [])).toMatch('destroy all 10');
});
