import { outcomesOf, weighted } from '../../../src/core/dice/distribution';
import { parsePowers } from '../../../src/core/powers/notation';
import { usualWay } from '../../../src/core/powers/uses';
import { odds35 } from '../../../src/editions/dnd35/rules/odds';
import { POWERS_35 } from '../../../src/editions/dnd35/rules/power-rules';
import { step } from '../../../src/engine/step';
import { battle35 } from '../../support/battle35';
import { enumerate } from '../../support/enumerate';

export const gifted = (creature, traits, powers = '', more = {}) => ({
  ...creature,
  traits: parsePowers(traits),
  powers: parsePowers(powers),
  ...more,
});

/** Round 1, on the turn of the first unit. The rest follow in order. */
export const underWay = (...units) => ({
  ...battle35(...units.map((unit, index) => ({ ...unit, initiative: 20 - index }))),
  round: 1,
  turn: 'U1',
  count: 20,
  hadTurn: ['U1'],
});

export const END = { kind: 'endTurn' };

export const waysOf = (battle, name) =>
  POWERS_35.waysOf(battle, battle.units[0]).filter(({ power }) => power.name === name);

/** The command of the first unit's button. */
export const use = (battle, name, ...targets) =>
  POWERS_35.commandFor(
    battle,
    battle.units[0],
    usualWay(waysOf(battle, name)),
    targets.length > 0 ? targets : ['U2'],
  );

/** Plays every way that the dice can fall on the second unit, and holds the odds to it. */
export function expectExactOdds(battle, command) {
  const { hp } = battle.units[1];
  const losses = outcomesOf(
    weighted(enumerate((dice) => hp - step(battle, command, dice).battle.units[1].hp)),
  );
  const [odds] = odds35(battle, command);
  expect(losses.length).toBeGreaterThan(1);
  expect(odds.expected).toBeCloseTo(
    losses.reduce((sum, [loss, chance]) => sum + loss * chance, 0),
    9,
  );
}
