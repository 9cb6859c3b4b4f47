import { dnd5e } from '../../../src/editions/dnd5e';
import { testsDue } from '../../../src/editions/dnd5e/rules/morale';
import { lone5e, muster5e } from '../../../src/editions/dnd5e/rules/muster';
import { fighter, goblin, guard, knight, mage, orc } from '../../support/creatures5e';
import { fight, troops } from './play';

const hurt = (game, amount = 1) => game.play({ kind: 'damage', unit: 'U1', amount });
const TEST = { kind: 'routTest', unit: 'U1' };

/** U1 has just been brought to a rout test. */
function shaken(unit, ...others) {
  const game = fight([unit, ...others]);
  hurt(game);
  return game;
}
const goblins = (plan) => troops('Horde', goblin, { count: 25, left: 9, ...plan });

test('case 57: a test is due at a third of the starting units', () => {
  const due = [
    [90, 31],
    [90, 30],
    [25, 9],
    [25, 8],
  ].map(([count, left]) => {
    const game = shaken(troops('Town', guard, { count, left: left + 1 }));
    return testsDue(game.battle).length === 1;
  });
  expect(due).toEqual([false, true, false, true]);
});

test('case 58: meeting the DC holds', () => {
  const [routs, holds] = [shaken(goblins()), shaken(goblins())];
  expect(routs.play({ ...TEST, adjacent: 2 }, [12])).toBe('Goblins break and rout (11 v DC 12).');
  expect(holds.play({ ...TEST, adjacent: 2 }, [13])).toBe('Goblins hold firm (12 v DC 12).');
  expect([routs.unit('U1').morale, holds.unit('U1').morale]).toEqual(['routing', 'steady']);
});

test('case 59: a leader within 4 hexes lends Charisma', () => {
  const roll = (nearby) =>
    shaken(
      troops('Town', guard, { count: 85, left: 29 }),
      lone5e({ creature: knight, leads: true }, 'Town'),
    ).play({ ...TEST, adjacent: 1, nearby }, [9]);
  expect(roll(['U2'])).toBe('Guards hold firm (11 v DC 11, led by Knight).');
  expect(roll([])).toBe('Guards break and rout (9 v DC 11).');
});

test('an enemy leader, or a hero who is not designated, lends nothing', () => {
  const game = shaken(
    goblins(),
    lone5e({ creature: knight, leads: true }, 'Town'),
    lone5e({ creature: knight }, 'Horde'),
  );
  expect(game.play({ ...TEST, nearby: ['U2', 'U3'] }, [10])).toMatch('(9 v DC 10)');
});

test('B14: the most intelligent member rolls, until a leader does better', () => {
  const mixed = muster5e(
    {
      troops: [
        { creature: knight, count: 8 },
        { creature: mage, count: 1 },
      ],
    },
    'Town',
  );
  const game = fight([mixed]);
  hurt(game, 6);
  expect(game.play(TEST, [10])).toMatch('(10 v DC 10)');

  const led = shaken(goblins({ leaders: [{ creature: knight }] }));
  expect(led.play(TEST, [10])).toMatch('(12 v DC 10, led by Knight)');
  expect(led.play({ kind: 'leaderFalls', unit: 'U1', leader: 0 })).toBe(
    'Knight falls in the ranks of Goblins.',
  );
  hurt(led);
  expect(led.play(TEST, [10])).toMatch('(9 v DC 10)');
});

test('the DC counts the regiments in melee with it, unless told otherwise', () => {
  const town = [troops('Town', guard), troops('Town', orc), lone5e(fighter, 'Town')];
  const game = fight([goblins(), ...town]);
  game.attack({ unit: 'U4', target: 'U1' }, 1, 20);
  game.attack({ unit: 'U3', target: 'U1' }, 1, 20);
  expect(game.attack({ unit: 'U2', target: 'U1' }, 20, 1, 1)).toMatch(
    'Goblins 9 → 7: a rout test is due.',
  );
  expect(game.play(TEST, [20])).toMatch('DC 12');
  game.play({ kind: 'march', unit: 'U3', hexes: 2 });
  hurt(game);
  expect(game.play(TEST, [20])).toMatch('DC 11');
});

test('B13: each enemy action that causes losses calls for a test, and no other', () => {
  const game = fight([goblins({ left: 8 }), troops('Town', guard), troops('Horde', guard)]);
  game.attack({ unit: 'U2', target: 'U1' }, 1, 20);
  game.attack({ unit: 'U3', target: 'U1' }, 20, 1, 1);
  hurt(game, 0);
  expect(game.refusal(TEST).rule).toBe('B13');
  hurt(game);
  expect(testsDue(game.battle)).toHaveLength(1);
  game.play({ kind: 'heal', unit: 'U1', amount: 10 });
  expect(testsDue(game.battle)).toEqual([]);
});

test('B13: a routing regiment flees, does not attack, and rallies once clear', () => {
  const game = shaken(goblins(), troops('Town', guard));
  const attack = { kind: 'attack', unit: 'U1', target: 'U2' };
  expect(game.refusal(attack).problem).toMatch('must take a rout test first');
  game.play(TEST, [1]);
  expect(game.refusal(attack)).toEqual({
    problem: 'Goblins cannot attack while routing.',
    rule: 'B13',
  });
  expect(game.play(attack, [1, 20], true)).toMatch('The DM overrules B13.');
  hurt(game);
  expect(game.unit('U1').morale).toBe('routing');
  expect(game.refusal({ kind: 'rally', unit: 'U1', clear: false }).rule).toBe('B13');
  expect(game.play({ kind: 'march', unit: 'U1', hexes: 3, clear: true })).toBe(
    'Goblins flee 3 hexes. Goblins rally, with no enemy near.',
  );
  expect(game.unit('U1').morale).toBe('steady');
});

test('leaders outlive a regiment typed down to 0, and rejoin it for a rematch', () => {
  const game = fight([
    troops('Town', guard, { leaders: [fighter, { creature: knight }], left: 0 }),
    goblins(),
  ]);
  expect(game.play({ kind: 'begin' }, [1, 6, 12, 18])).toMatch('Bryn and Knight fight on alone.');
  expect(game.battle.units).toHaveLength(4);
  const names = (units) => units.map(({ name }) => name);
  expect(names(dnd5e.survivors(game.battle))).toEqual(['Goblins', 'Bryn', 'Knight']);
  expect(dnd5e.survivors(game.battle)[0].troops[0].count).toBe(9);
  const [guards, ...others] = dnd5e.rematch(game.battle);
  expect(names(others)).toEqual(['Goblins']);
  expect(dnd5e.standing(guards, game.battle).figures).toBe(
    '80 of 80 units · rout line 26 · AC 16 · with Bryn, Knight',
  );
});
