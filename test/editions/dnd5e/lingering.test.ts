import { OBJECTS_5E, object5e } from '../../../src/editions/dnd5e/rules/objects';
import { odds5e } from '../../../src/editions/dnd5e/rules/odds';
import { guard, melee } from '../../support/creatures5e';
import { alone, armed, gifted } from './gifted';
import { fight, troops } from './play';

const ATTACK = { kind: 'attack', unit: 'U1', target: 'U2' };
const BITE = melee('Bite', 2, '3', 'piercing');
const STOUT = { ...guard, ac: 10, hp: 50, size: 'Medium' };

describe('damage each turn', () => {
  const toad = gifted(
    armed('Toad', BITE),
    'Bite (on bite, DC 13, grappled); Swallow (on bite, only grappled, except large, DC 13, restrained, 1d6 acid a turn, concentration)',
  );
  const bittenTwice = (victim) => {
    const game = fight([alone('Horde', toad), alone('Town', victim)]);
    game.play({ kind: 'begin' }, [20, 1]);
    expect(game.attack({}, 20, 1)).not.toMatch('a turn');
    game.play(ATTACK, [20, 1], true);
    return game;
  };

  test('falls on one who was held and then swallowed, as its turn ends', () => {
    const game = bittenTwice(STOUT);
    game.endTurn();
    expect(game.endTurn(1, 4, 1)).toMatch(/Swallow: Guard takes 4/);
    expect(game.unit('U2').hp).toBe(40);
  });

  test('a creature too big is not swallowed', () => {
    expect(bittenTwice({ ...STOUT, size: 'Large' }).unit('U2').effects).toHaveLength(1);
  });

  test('a swallower that is hurt may lose its hold', () => {
    const game = bittenTwice(STOUT);
    const zap = { kind: 'spell', unit: 'U2', target: 'U1', damage: '1 fire' };
    expect(game.play(zap, [1], true)).toMatch('its hold');
    expect(game.unit('U2').effects.map(({ name }) => name)).toEqual(['Bite']);
  });
});

describe('Parry', () => {
  const duellist = gifted(STOUT, 'Parry (3)');
  const duel = () => fight([alone('Horde', armed('Cat', BITE, BITE)), alone('Town', duellist)]);

  test('turns one narrow hit between its turns', () => {
    const game = duel();
    game.play({ kind: 'begin' }, [20, 1]);
    expect(game.attack({}, 13, 10, 13, 10)).toMatch('Parry turns 1 hit.');
    expect(game.unit('U2').hp).toBe(47);
    game.play(ATTACK, [13, 10, 1, 10], true);
    expect(game.unit('U2').hp).toBe(44);
    game.endTurn();
    expect(game.unit('U2').spent).toEqual([]);
  });

  test('is in the odds', () => {
    const [hit, wide] = [190 / 400, 136 / 400];
    const second = wide + (hit - wide) * (hit - wide);
    expect(odds5e(duel().battle, ATTACK)[0].expected).toBeCloseTo(3 * (wide + second), 9);
  });

  test('under One a creature turns every narrow hit on a regiment', () => {
    const game = fight([alone('Horde', armed('Cat', BITE, BITE)), troops('Town', duellist)], {
      everyCreature: true,
    });
    expect(game.attack({}, 13, 10, 11, 10)).toMatch('Parry turns 2 hits.');
  });
});

test('a siege monster deals objects double', () => {
  const wagon = object5e({ kind: 'wagon', ...OBJECTS_5E.wagon }, 'Town');
  const siege = (traits) => fight([alone('Horde', gifted(armed('Ram', BITE), traits)), wagon]);
  const [plain, doubled] = ['', 'Siege Monster'].map((it) => odds5e(siege(it).battle, ATTACK)[0]);
  expect(doubled.expected).toBeCloseTo(2 * plain.expected, 9);
  expect(siege('Siege Monster').attack({}, 20, 1)).toMatch(
    '6 damage (with Siege Monster, 3 rolled)',
  );
});
