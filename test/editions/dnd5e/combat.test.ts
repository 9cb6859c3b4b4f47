import { lone5e, muster5e } from '../../../src/editions/dnd5e/rules/muster';
import { chargeBonus } from '../../../src/editions/dnd5e/rules/plan';
import { dueRollOf, perform } from '../../../src/engine/order';
import {
  fighter,
  goblin,
  guard,
  horse,
  knight,
  mage,
  melee,
  ogre,
  orc,
  pikeman,
  skeleton,
  spider,
  warhorse,
} from '../../support/creatures5e';
import { fight, troops } from './play';

const pikes = (plan) => troops('Town', pikeman, plan);
const goblins = (plan) => troops('Horde', goblin, { count: 25, ...plan });
const oneBlow = { ...knight, routines: [[knight.routines[0][0]]] };
const riders = () =>
  troops('Town', oneBlow, { count: 15, mount: { creature: warhorse, fights: false } });
/** Deals exactly these amounts, an attack for each, and hits on 20 against 1. */
const dealing = (...amounts) =>
  troops('Horde', {
    ...orc,
    routines: [amounts.map((n) => melee('Axe', 5, String(n), 'slashing'))],
  });
const ATTACK = { kind: 'attack', unit: 'U1', target: 'U2' };

test('case 49: the defender wins a tie', () => {
  const game = fight([pikes(), goblins()]);
  expect(game.attack({}, 12, 11)).toBe(
    'Pikemen attack Goblins and miss (13 v 13; the defender wins ties).',
  );
  expect(game.units('U2')).toBe(25);
});

test('case 50: damage removes that many units', () => {
  const game = fight([pikes(), goblins()]);
  expect(game.attack({}, 13, 11, 6)).toBe(
    'Pikemen attack Goblins and hit (14 v 13) for 7 damage = 7 units. Goblins 25 → 18.',
  );
  expect(game.unit('U2').hp).toBe(18 * 7);
  expect(game.unit('U1').dealt).toBe(7 * 7);
});

test('case 51: a natural 20 is not special', () => {
  expect(fight([pikes(), troops('Horde', knight)]).attack({}, 20, 17)).toMatch('miss (21 v 21');
});

test('case 52: a PC who joins adds proficiency', () => {
  const game = fight([pikes({ leaders: [fighter] }), goblins()]);
  expect(game.attack({}, 10, 11, 4)).toMatch(
    /joined by Bryn \(\+3\).*\(14 v 13\) for 5 damage = 5 units/,
  );
  expect(game.units('U2')).toBe(20);
});

test('case 53: a charge rerolls 1s once and adds 2', () => {
  const game = fight([troops('Horde', orc), troops('Town', guard)]);
  expect(game.attack({ charging: true }, 1, 14, 9, 1, 1)).toMatch(
    '(19 v 12) for 6 damage = 6 units',
  );
  expect(game.story.dice).toEqual([
    'Orc, Greataxe: d20 1→14 +5 = 19 v d20 9 +3 = 12, hit; 1d12+5 slashing: 1→1 = 6',
  ]);
});

test('case 54: a free seat doubles the charge', () => {
  const game = fight([riders(), goblins()]);
  expect(game.attack({ charging: true }, 2, 9, 13, 2, 5, 3)).toMatch(
    '(16 v 15) for 15 damage = 15 units',
  );
});

test('case 55: reach weapons cancel the whole charge', () => {
  const game = fight([riders(), troops('Horde', pikeman)]);
  expect(game.attack({ charging: true }, 2, 13)).toMatch(
    /^Reach weapons cancel the charge.*miss \(5 v 15\)/,
  );
});

test('case 56: the charge bonus by seats', () => {
  const mounts = [{ creature: spider, riders: 3 }, { creature: spider, riders: 2 }, undefined];
  expect(mounts.map((mount) => chargeBonus(goblins({ mount }).troops[0]))).toEqual([2, 4, 2]);
});

describe('case 60: troops take the hits of a PC, who then takes double', () => {
  const guards = () => troops('Town', guard, { leaders: [fighter], left: 3 });

  test('in two actions', () => {
    const game = fight([dealing(10), guards(), dealing(7)]);
    expect(game.attack({}, 20, 1)).toMatch(
      '10 damage = the last 3 units. Guards 3 → 0, wiped out. Bryn fights on alone.',
    );
    expect(game.events[1]).toMatchObject({ kind: 'leftAlone', parent: 'U2', ids: ['U4'] });
    expect(game.unit('U4').hp).toBe(44);
    game.attack({ unit: 'U3', target: 'U4' }, 20, 1);
    expect(game.unit('U4').hp).toBe(30);
  });

  test('within one Multiattack', () => {
    const game = fight([dealing(10, 7), guards()]);
    game.attack({}, 20, 1, 20, 1);
    expect([game.units('U2'), game.unit('U3').hp]).toEqual([0, 30]);
  });

  test('as plain damage', () => {
    const game = fight([guards()]);
    game.play({ kind: 'damage', unit: 'U1', amount: 10 });
    expect(game.play({ kind: 'damage', unit: 'U2', amount: 7 })).toBe(
      'Bryn takes 14 damage (doubled when alone). Bryn 44 → 30 hp.',
    );
  });
});

test('case 61: doubling comes before vulnerability and resistance', () => {
  const taken = ['vulnerable', 'resistant'].map((takes) => {
    const game = fight([dealing(7), lone5e(fighter, 'Town')]);
    game.attack({ takes }, 20, 1);
    return 44 - game.unit('U2').hp;
  });
  expect(taken).toEqual([28, 7]);
});

test('B18: a lone monster takes double from regiments only', () => {
  const game = fight([dealing(7), lone5e({ creature: ogre }, 'Town'), lone5e(fighter, 'Horde')]);
  game.attack({}, 20, 1);
  game.attack({ unit: 'U3' }, 20, 1, 1);
  game.play({ kind: 'damage', unit: 'U2', amount: 3 });
  expect(game.unit('U2').hp).toBe(59 - 14 - 5 - 3);
});

test('each seat, fighting mount, Multiattack and leader rolls', () => {
  const rollsOf = (unit) =>
    perform(fight([unit, troops('Town', guard)]).battle, { commands: [ATTACK] }).events[0].rolls;
  expect(rollsOf(goblins({ mount: { creature: spider, riders: 3 } }))).toBe(4);
  expect(rollsOf(troops('Horde', knight, { mount: { creature: warhorse } }))).toBe(3);
  expect(rollsOf(troops('Horde', guard, { mount: { creature: horse, fights: false } }))).toBe(1);
  expect(rollsOf(goblins({ leaders: [{ creature: knight }, fighter] }))).toBe(3);
});

test('B6: hits are rolled against the front rank, and reach the rear once it is gone', () => {
  const mixed = muster5e(
    {
      troops: [
        { creature: guard, count: 2 },
        { creature: mage, count: 9 },
      ],
    },
    'Town',
  );
  const game = fight([dealing(3, 1), mixed]);
  expect(game.attack({}, 11, 10, 9, 10)).toMatch('hit with 2 of 2 attacks for 4 damage');
  expect(game.unit('U2').hp).toBe(7 * 40);
  game.attack({ unit: 'U2', target: 'U1' }, 1, 20);
  expect(game.story.dice).toEqual([expect.stringMatching(/^Mage, Dagger/)]);
});

test('resistance, immunity and vulnerability come from the target, type by type', () => {
  const lost = (attacker, facts, ...faces) => {
    const game = fight([troops('Town', attacker), troops('Horde', skeleton)]);
    game.attack(facts, 20, 1, ...faces);
    return [75 - game.units('U2'), game.story.line];
  };
  expect(lost(guard, {}, 6)).toEqual([
    3,
    expect.stringContaining('(7 rolled, resistant to piercing)'),
  ]);
  expect(lost(guard, { magical: true }, 6)[0]).toBe(7);
  expect(lost(guard, { extraDamage: '1d4' }, 6, 3)[0]).toBe(5);
  expect(lost(guard, { extraDamage: '1d4 Poison' }, 6, 4)[0]).toBe(3);
  expect(lost(ogre, {}, 1, 1)[0]).toBe(12);
  expect(lost(guard, { takes: 'immune' }, 6)).toEqual([
    0,
    expect.stringContaining('no damage (7 rolled, immune)'),
  ]);
  expect(lost(guard, { damageModifier: -9 }, 6)).toEqual([
    0,
    expect.stringContaining('the roll comes to 0'),
  ]);
});

test('B16: long range gives disadvantage, which advantage cancels', () => {
  const game = fight([goblins(), troops('Town', guard)]);
  expect(game.attack({ ranged: true, distance: 8 }, 5, 10)).toMatch(
    'shoot at Guards and miss (7 v 13)',
  );
  expect(game.attack({ ranged: true, distance: 9 }, 20, 5, 10)).toMatch(
    'at long range and miss (7 v 13)',
  );
  expect(game.attack({ ranged: true, distance: 32, edge: 'advantage' }, 5, 10)).toMatch('(7 v 13)');
  expect(game.attack({ edge: 'advantage' }, 5, 6, 10)).toMatch('(8 v 13)');
  expect(game.refusal({ ...ATTACK, ranged: true, distance: 33 }).rule).toBe('B16');
  expect(game.refusal({ ...ATTACK, distance: 2 }).rule).toBe('B16');
});

test('an attack that cannot be made says why', () => {
  const game = fight([pikes(), goblins(), goblins({ left: 0 })]);
  expect(game.refusal({ ...ATTACK, ranged: true }).problem).toMatch('no ranged attack for Pikemen');
  expect(game.refusal({ ...ATTACK, target: 'U1' }).problem).toMatch('other than Pikemen');
  expect(game.refusal({ ...ATTACK, target: 'U3' }).problem).toMatch('fell earlier');
  expect(game.refusal({ ...ATTACK, extraDamage: 'lots' }).problem).toMatch(
    'Extra damage must be dice',
  );
});

test('B15: each turn a PC either joins or attacks separately', () => {
  const game = fight([pikes({ leaders: [fighter] }), goblins()]);
  game.play({ kind: 'begin' }, [20, 1]);
  game.attack({}, 1, 20);
  expect(game.refusal({ ...ATTACK, by: 0 }).rule).toBe('B15');
  game.endTurn();
  game.endTurn();
  expect(game.attack({ by: 0 }, 10, 11, 2)).toMatch(
    'Bryn attacks Goblins and hits (14 v 13) for 6 damage',
  );
  expect(game.attack({}, 10, 11)).toMatch('Pikemen attack Goblins and miss (11 v 13)');
});

describe('B17: spells', () => {
  const fireball = {
    kind: 'spell',
    unit: 'U1',
    target: 'U2',
    name: 'Fireball',
    damage: '2d6 fire',
    save: 'dex',
    dc: 14,
  };

  test('each target saves once, and the damage counts as a hit would', () => {
    const game = fight([troops('Town', mage), goblins(), lone5e({ creature: ogre }, 'Horde')]);
    expect(game.play({ ...fireball, others: ['U3'] }, [12, 14, 4, 5])).toBe(
      'Mages cast Fireball for 9. Goblins make the save (14 v DC 14) and take 4 damage = 4 units. Goblins 25 → 21. ' +
        'Ogre fails the save (13 v DC 14) and takes 18 damage (doubled when alone). Ogre 59 → 41 hp.',
    );
    expect(game.play({ ...fireball, negates: true }, [12, 4, 5])).toMatch('take no damage');
  });

  test('there is one casting a turn', () => {
    const game = fight([troops('Town', mage), goblins()]);
    game.play({ kind: 'begin' }, [20, 1]);
    game.play(fireball, [1, 1, 1]);
    expect(game.refusal(fireball).rule).toBe('B17');
    game.endTurn();
    game.endTurn();
    expect(game.play(fireball, [1, 1, 1])).toMatch('Goblins 23 → 21');
  });
});

describe('house rule B1: one roll a creature', () => {
  const settings = { everyCreature: true };

  test('damage comes off a pool of hit points', () => {
    const game = fight([pikes({ count: 3 }), goblins()], settings);
    expect(game.attack({}, 20, 1, 5, 1, 20, 20, 1, 3)).toBe(
      'Pikemen attack Goblins and hit with 2 of 3 attacks for 10 damage, felling 1 unit. Goblins 175 → 165 hp, 24 units left.',
    );
  });

  test('a unit has the hit points of its riders and a fighting mount', () => {
    const game = fight([goblins({ mount: { creature: spider, riders: 3 } })], settings);
    game.play({ kind: 'damage', unit: 'U1', amount: 46 });
    expect(game.units('U1')).toBe(25);
    game.play({ kind: 'damage', unit: 'U1', amount: 1 });
    expect(game.units('U1')).toBe(24);
  });

  test('the log summarises a huge attack', () => {
    const { battle } = fight([pikes({ count: 10_000 }), goblins({ count: 10_000 })], settings);
    const { story } = perform(battle, { commands: [ATTACK] });
    expect(story.line).toMatch(/hit with [\d,]+ of 10,000 attacks/);
    expect(story.dice).toHaveLength(25);
    expect(story.dice.at(-1)).toBe('… and 9,976 more rolls');
  });

  test('turning it off leaves no unit partly wounded', () => {
    const game = fight([goblins()], settings);
    game.play({ kind: 'damage', unit: 'U1', amount: 10 });
    game.play({ kind: 'settings', everyCreature: false });
    expect(game.unit('U1').hp).toBe(24 * 7);
  });
});

test('house rule B8: the printed to-hit turns a tie into a hit', () => {
  expect(fight([pikes(), goblins()], { printedToHit: true }).attack({}, 12, 11, 1)).toMatch(
    'hit (15 v 13)',
  );
});

test('healing restores units, up to the start', () => {
  const game = fight([goblins({ left: 20 })]);
  expect(game.play({ kind: 'heal', unit: 'U1', amount: 9 })).toBe(
    'Goblins regain 5 units: 20 → 25.',
  );
});

test('physical dice are asked for in the order of play, and a total skips rerolls', () => {
  const { battle } = fight([riders(), goblins()]);
  const order = { commands: [{ ...ATTACK, charging: true }], rolls: {} };
  const answers = [{ faces: [2] }, { faces: [9] }, { faces: [13] }, { total: 3, count: 2 }];
  const asked = answers.map((answer) => {
    const { key, purpose, count, sides } = dueRollOf(battle, order);
    order.rolls[key] = answer;
    return `${purpose} ${count}d${sides}`;
  });
  expect(asked).toEqual(['attack 1d20', 'attack reroll 1d20', 'defence 1d20', 'damage 2d6']);
  expect(dueRollOf(battle, order)).toBeNull();
  expect(perform(battle, order).story.line).toMatch('for 10 damage');
});
