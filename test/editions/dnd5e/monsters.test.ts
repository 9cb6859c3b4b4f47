import { odds5e } from '../../../src/editions/dnd5e/rules/odds';
import { waysOf5e } from '../../../src/editions/dnd5e/rules/powers';
import { step } from '../../../src/engine/step';
import { guard, melee, ranged } from '../../support/creatures5e';
import { enumerate } from '../../support/enumerate';
import { alone, armed, gifted } from './gifted';
import { fight, troops } from './play';

const ATTACK = { kind: 'attack', unit: 'U1', target: 'U2' };
const use = (power) => ({ kind: 'spell', unit: 'U1', target: 'U2', power });
const STOUT = { ...guard, abilities: {}, ac: 10, hp: 50 };
const biter = (traits, powers = '') =>
  gifted(armed('Beast', melee('Bite', 2, '6', 'piercing')), traits, powers);
const duel = (beast, victim = STOUT) => fight([alone('Horde', beast), alone('Town', victim)]);

/** What the unit at this place loses on average, over every way that the dice can fall. */
const meanLoss = (battle, command, place) =>
  enumerate(
    (dice) => battle.units[place].hp - step(battle, command, dice).battle.units[place].hp,
  ).reduce((sum, [loss, chance]) => sum + loss * chance, 0);

describe('legendary actions', () => {
  const POWERS = 'Lash (1 fire, 1 legendary action); Stamp (2 fire, 2 legendary actions)';
  const usesIn = (game) => waysOf5e(game.unit('U1')).map(({ left }) => left);

  test('share their number, leave the action free, and come back as its turn starts', () => {
    const game = duel(biter('', POWERS));
    game.play({ kind: 'begin' }, [20, 1]);
    expect(usesIn(game)).toEqual([3, 1]);
    game.play(use('Lash'));
    expect(game.unit('U1').thisTurn.cast).toBe(false);
    game.endTurn();
    game.play(use('Lash'));
    expect(usesIn(game)).toEqual([1, 0]);
    expect(game.refusal(use('Stamp')).problem).toMatch('until the turn of Beast starts');
    game.endTurn();
    expect(usesIn(game)).toEqual([3, 1]);
  });

  test('are as many as the trait says, and within any uses of their own', () => {
    const game = duel(
      biter('Legendary Actions (5)', `${POWERS}; Roar (1 fire, legendary action, 1/day)`),
    );
    game.play(use('Roar'));
    expect(usesIn(game)).toEqual([4, 2, 0]);
  });

  test.each([
    ['', 50],
    ['Magic Weapons', 46],
  ])('a blow is as magical as its weapons: %s', (traits, hp) => {
    const resistances = [{ type: 'slashing', effect: 'immune', except: 'magic' }];
    const game = duel(biter(traits, 'Lash (4 slashing, weapon)'), { ...STOUT, resistances });
    game.play(use('Lash'));
    expect(game.unit('U2').hp).toBe(hp);
  });
});

describe('pushes and pulls', () => {
  const at = (unit, x, y = 2) => ({ ...unit, place: [{ x, y }] });
  const blower = (term) => alone('Horde', biter('', `Gale (${term}, 30-ft cone, Str DC 12)`));
  const guards = troops('Town', STOUT, { count: 10 });
  const mapped = (units, terrain = []) => {
    const game = fight(units);
    game.battle = { ...game.battle, map: { width: 8, height: 8 }, terrain };
    return game;
  };

  test.each([
    ['open ground', 'pushes 30 ft', [], [], 6, 'pushed 3 hexes'],
    ['the edge', 'pushes 60 ft', [], [], 7, 'pushed 4 hexes'],
    ['water', 'pushes 30 ft', [], ['', '', '.....~'], 4, 'pushed 1 hex'],
    ['a rampart', 'pushes 30 ft', [], ['', '', '....+'], 3, 'not moved'],
    ['another unit', 'pushes 30 ft', [at(guards, 6)], [], 5, 'pushed 2 hexes'],
    ['the puller', 'pulls 30 ft', [], [], 2, 'pulled 1 hex'],
  ])('end at %s', (_, term, others, terrain, x, told) => {
    const game = mapped([at(blower(term), 1), at(guards, 3), ...others], terrain);
    expect(game.play(use('Gale'), [1])).toContain(`Guards are ${told}.`);
    expect(game.unit('U2').place).toEqual([{ x, y: 2 }]);
  });

  test('keep their line across the rows', () => {
    const game = mapped([at(blower('pushes 30 ft'), 2, 0), at(guards, 2, 1)]);
    game.play(use('Gale'), [1]);
    expect(game.unit('U2').place).toEqual([{ x: 4, y: 4 }]);
  });

  test('off the map a push ends a melee, unless the save is made', () => {
    const engagedAfter = (face) => {
      const game = fight([
        { ...blower('pushes 30 ft'), engaged: 'U2' },
        { ...guards, engaged: 'U1' },
      ]);
      expect(odds5e(game.battle, use('Gale'))[0].chances).toEqual([
        { label: 'push it back', chance: expect.closeTo(0.55) },
      ]);
      game.play(use('Gale'), [face]);
      return game.battle.units.map(({ engaged }) => engaged);
    };
    expect(engagedAfter(11)).toEqual([null, null]);
    expect(engagedAfter(12)).toEqual(['U2', 'U1']);
  });

  test('B22: one that rides on a hit moves no regiment', () => {
    const hook = alone('Horde', biter('Hook (on bite, pulls 20 ft, Str DC 12)'));
    expect(fight([hook, alone('Town', STOUT)]).attack({}, 20, 1, 1)).toMatch('pulled up to 2');
    expect(fight([hook, guards]).attack({}, 20, 1)).not.toMatch('pulled');
  });
});

test.each([
  [12, 44],
  [13, 50],
])('Life Drain: after a save of %i, healing stops at %i', (face, hp) => {
  const game = duel(biter('Life Drain (on bite, lowers max hp, Con DC 13)'));
  expect(game.attack({}, 20, 1, face).includes('maximum of Guard falls by 6')).toBe(hp < 50);
  game.play({ kind: 'heal', unit: 'U2', amount: 20 });
  expect(game.unit('U2').hp).toBe(hp);
});

test.each([
  [1, ['petrified']],
  [20, []],
])('one who is turning to stone and rolls %i is %j', (face, states) => {
  const game = duel(biter('Bite (on bite, Con DC 11, restrained, turning to stone, save ends)'));
  game.play({ kind: 'begin' }, [20, 1]);
  game.attack({}, 20, 1, 1);
  game.endTurn();
  game.endTurn(face);
  expect(game.unit('U2').effects.flatMap((it) => it.states)).toEqual(states);
});

test.each([
  ['Freeze', 'cold', { speed: -20, rounds: 1 }],
  ['Aversion of Fire', 'fire', { states: ['disadvantage'], rounds: 1 }],
])('%s follows %s damage alone', (trait, type, effect) => {
  const game = duel(biter(''), gifted(STOUT, trait));
  game.attack({}, 20, 1);
  expect(game.unit('U2').effects).toEqual([]);
  expect(game.attack({ extraDamage: `1 ${type}` }, 20, 1)).toContain(`under ${trait}`);
  expect(game.unit('U2').effects).toMatchObject([effect]);
});

test('Gibbering and Aberrant Ground fall on those beside it as its turn starts', () => {
  const game = duel(biter('Gibbering; Aberrant Ground'));
  game.attack({}, 1, 20);
  game.play({ kind: 'begin' }, [20, 1, 1, 1]);
  expect(game.unit('U2').effects.flatMap(({ states }) => states)).toEqual(['confused', 'no speed']);
});

test.each([
  ['Swarm (half damage)', 6, 44],
  ['Swarm (half damage)', 5, 47],
  ['Swarm', 5, 44],
])('%s at %i of 11 hp leaves its victim %i', (trait, hp, left) => {
  const game = fight([alone('Horde', biter(trait), { hp }), alone('Town', STOUT)]);
  expect(game.attack({}, 20, 1).includes('Swarm at half strength')).toBe(left === 47);
  expect(game.unit('U2').hp).toBe(left);
});

describe('Rock Catching', () => {
  const giant = gifted(STOUT, 'Rock Catching');
  const hurler = (name) => armed('Hurler', ranged(name, 2, '7', 'bludgeoning', 60, 240));

  test('a save stops a rock, and nothing else', () => {
    const game = duel(hurler('Rock'), giant);
    expect(game.attack({ ranged: true }, 20, 1, 10)).toMatch('no damage (with Rock Catching');
    game.attack({ ranged: true }, 20, 1, 9);
    expect(game.unit('U2').hp).toBe(43);
    expect(duel(hurler('Javelin'), giant).attack({ ranged: true }, 20, 1)).toMatch('for 7');
  });

  test('is in the odds', () => {
    const [{ battle }, shot] = [duel(hurler('Rock'), giant), { ...ATTACK, ranged: true }];
    expect(odds5e(battle, shot)[0].expected).toBeCloseTo(meanLoss(battle, shot, 1), 9);
  });
});

test('the odds of an attack give what a Death Burst would cost the attacker', () => {
  const mephit = gifted({ ...STOUT, hp: 6 }, 'Death Burst (4 fire, 5-ft burst, Dex DC 11 half)');
  const { battle } = duel(biter(''), mephit);
  const [, back] = odds5e(battle, ATTACK);
  expect(back.name).toBe('Beast, by Death Burst');
  expect(back.expected).toBeCloseTo(meanLoss(battle, ATTACK, 0), 9);
  expect(odds5e(duel(biter(''), { ...mephit, hp: 7 }).battle, ATTACK)).toHaveLength(1);
});
