import { lone5e } from '../../../src/editions/dnd5e/rules/muster';
import { elapsedAt, mayAct } from '../../../src/editions/dnd5e/rules/turns';
import { fighter, goblin, guard, knight, orc } from '../../support/creatures5e';
import { fight, troops } from './play';

const armies = () => [troops('Town', guard), troops('Horde', orc), troops('Town', knight)];
const march = (unit, hexes, facts) => ({ kind: 'march', unit, hexes, ...facts });
const acting = (game) => mayAct(game.battle).map(({ id }) => id);

test('by initiative, units take turns and the fallen are skipped', () => {
  const game = fight(armies());
  expect(game.play({ kind: 'begin' }, [10, 15, 3])).toBe(
    'Initiative: Orcs 16, Guards 11, Knights 3. Round 1. Orcs to act.',
  );
  game.play({ kind: 'damage', unit: 'U1', amount: 90 });
  expect(game.endTurn()).toBe('Knights to act.');
  expect(game.endTurn()).toBe('Round 2, 20 seconds in. Orcs to act.');
});

test('a turn is 20 seconds', () => {
  expect([1, 2, 4, 5, 7].map(elapsedAt)).toEqual([
    '0 seconds',
    '20 seconds',
    '1 minute',
    '1 minute 20 seconds',
    '2 minutes',
  ]);
});

test('B11: moving into contact makes that turn’s attack a charge, once', () => {
  const game = fight(armies());
  game.play({ kind: 'begin' }, [15, 10, 3]);
  expect(game.play(march('U1', 3, { target: 'U2' }))).toBe(
    'Guards move 3 hexes and declare a charge on Orcs.',
  );
  expect(game.attack({}, 2, 20)).toMatch('Guards charge Orcs (+2)');
  expect(game.attack({}, 2, 20)).toMatch('Guards attack Orcs');
  game.endTurn();
  expect(game.play(march('U2', 1, { target: 'U1' }))).toMatch('declare an attack');
});

test('B16: a turn’s movement may be split, but not exceeded', () => {
  const game = fight(armies());
  game.play({ kind: 'begin' }, [15, 10, 3]);
  game.play(march('U1', 2));
  expect(game.refusal(march('U1', 2))).toEqual({
    problem: 'Guards can move only 1 hex more this turn, not 2.',
    rule: 'B16',
  });
});

describe('by sides', () => {
  const begun = (units = armies(), faces = [15, 3]) => {
    const game = fight(units, { bySides: true });
    game.play({ kind: 'begin' }, faces);
    return game;
  };

  test('every side moves, then every side fights, and leaders roll again each round', () => {
    const game = begun();
    expect(game.story.line).toBe("Round 1. Leaders' initiative: Town 16, Horde 4. Town to move.");
    expect(acting(game)).toEqual(['U1', 'U3']);
    expect([game.endTurn(), game.endTurn(), game.endTurn()]).toEqual([
      'Horde to move.',
      'Town to fight.',
      'Horde to fight.',
    ]);
    expect(game.endTurn(3, 15)).toMatch(/^Round 2.*Horde to move\.$/);
  });

  test('a designated leader rolls, and ties go to the higher modifier, then to a reroll', () => {
    const quick = { ...fighter, leads: true, creature: { ...fighter.creature, initiative: 5 } };
    const led = begun(
      [troops('Horde', goblin), troops('Town', guard), lone5e(quick, 'Town')],
      [13, 10],
    );
    expect(led.story.dice[0]).toBe('Bryn for Town: d20 10 +5');
    expect([led.battle.side, led.endTurn()]).toEqual(['Town', 'Horde to move.']);
    expect(begun(armies(), [9, 9, 4, 4, 2, 7]).battle.side).toBe('Horde');
  });

  test('a move beside an enemy must declare an attack, and the attack must be made', () => {
    const game = begun([...armies(), troops('Horde', goblin)]);
    expect(game.refusal(march('U1', 3, { beside: ['U2'] })).problem).toMatch('keep a hex of space');
    game.play(march('U1', 3, { beside: ['U2'], target: 'U2' }));
    expect(game.battle.turn).toBe('U3');
    expect(game.refusal({ kind: 'attack', unit: 'U1', target: 'U2' }).problem).toMatch(
      'moves before anyone fights',
    );
    game.endTurn();
    game.endTurn();
    expect(game.refusal(march('U3', 1)).rule).toBe('B16');
    expect(game.refusal({ kind: 'attack', unit: 'U1', target: 'U4' }).problem).toMatch(
      'declared an attack on Orcs',
    );
    expect(game.refusal({ kind: 'endTurn' }).problem).toBe(
      'Guards must still attack Orcs, as declared.',
    );
    expect(game.attack({}, 2, 20)).toMatch('Guards charge Orcs');
    expect(game.endTurn()).toBe('Horde to fight.');
  });

  test('a declaration lapses when its target moves off', () => {
    const game = begun();
    game.play(march('U1', 3, { target: 'U2' }));
    game.endTurn();
    game.play(march('U2', 3));
    game.endTurn();
    expect(game.endTurn()).toBe('Horde to fight.');
  });

  test('play goes on when the side to act is wiped out', () => {
    const game = begun([...armies().slice(0, 2), troops('Wild', goblin)], [15, 10, 1]);
    game.play({ kind: 'damage', unit: 'U1', amount: 90 });
    expect([game.endTurn(), game.endTurn(), game.endTurn()]).toEqual([
      'Horde to move.',
      'Wild to move.',
      'Horde to fight.',
    ]);
  });

  test('changing the order of play starts the round again', () => {
    const game = begun();
    expect(game.play({ kind: 'settings', bySides: false }, [1, 2, 20])).toMatch(
      /Round 1\. Knights to act\.$/,
    );
    expect(game.battle).toMatchObject({ phase: null, side: null });
  });
});
