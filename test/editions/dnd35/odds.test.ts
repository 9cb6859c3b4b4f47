import { mean } from '../../../src/core/dice/distribution';
import { parseDice } from '../../../src/core/dice/notation';
import { seededDice } from '../../../src/core/dice/stream';
import { hitDistribution } from '../../../src/editions/dnd35/rules/hit-odds';
import { odds35 } from '../../../src/editions/dnd35/rules/odds';
import { presetOf } from '../../../src/editions/dnd35/rules/presets';
import { factorOf } from '../../../src/editions/dnd35/rules/unit';
import { step } from '../../../src/engine/step';
import { oddsOf } from '../../../src/ui/edition-page';
import {
  battle35,
  creature35,
  DWARF,
  HILL_GIANT,
  melee,
  OGRE,
  ORC,
  troop,
} from '../../support/battle35';

const AZER = creature35('Azer', 'Medium', 11, 23, [
  [melee('hammer', 3, '1d8+1 plus 1d6 fire', { threat: 19, multiplier: 3 })],
]);
const dwarves = {
  ...DWARF,
  damageReduction: { amount: 1, except: '' },
  resistances: [{ type: 'fire', effect: 3, except: '' }],
};
const field = battle35(
  troop(dwarves, 400),
  troop(ORC, 25),
  troop(OGRE, 8),
  troop(HILL_GIANT, 1),
  troop(AZER, 8),
  troop(AZER, 1),
);
const on = (squares) => [{ id: 'U1', squares }];
const spell = (name, target = {}) => ({
  kind: 'spell',
  name,
  ...presetOf(name).terms(5),
  targets: [{ id: 'U1', ...target }],
});

test('an orc deals a dwarf 8.125 a hit', () => {
  expect(mean(hitDistribution(parseDice('2d4+4'), 14, 16))).toBeCloseTo(8.125, 12);
});

test.each([
  ['melee', { kind: 'melee', unit: 'U2', targets: on(3) }, false],
  ['chained criticals', { kind: 'melee', unit: 'U2', targets: on(3) }, true],
  ['resisted extra dice', { kind: 'melee', unit: 'U5', targets: on(4) }, false],
  ['reach', { kind: 'reach', unit: 'U3', targets: [{ id: 'U1' }] }, false],
  ['a volley', { kind: 'volley', unit: 'U2', distance: 30, targets: on(6) }, false],
  ['a full attack', { kind: 'strike', unit: 'U4', target: 'U1' }, false],
  ['a wide threat range', { kind: 'strike', unit: 'U6', target: 'U1' }, false],
  ['rays', spell('Scorching Ray', { missiles: 5 }), false],
  ['a fireball', spell('Fireball'), false],
])('the odds of %s match what the engine rolls', (name, command, chainCriticals) => {
  const battle = { ...field, chainCriticals };
  const dice = seededDice(name);
  const tries = 5000;
  const after = Array.from({ length: tries }, () => step(battle, command, dice).battle.units[0]);
  const average = (score) => after.reduce((sum, unit) => sum + score(unit), 0) / tries;
  const [{ expected, chances }] = odds35(battle, command);
  const spread = Math.sqrt(average(({ hp }) => (2400 - hp - expected) ** 2) / tries);
  expect(Math.abs(average(({ hp }) => 2400 - hp) - expected)).toBeLessThan(4 * spread);
  expect(
    Math.abs(average((unit) => Number(factorOf(unit) < 100)) - chances[0].chance),
  ).toBeLessThan(0.025);
});

test('the last block is broken up or destroyed, temporary hp included', () => {
  const battle = battle35(troop(ORC, 4, { hp: 12, tempHp: 2 }));
  const blast = {
    kind: 'spell',
    name: 'Blast',
    form: 'blast',
    damage: '1d8',
    targets: [{ id: 'U1' }],
  };
  expect(odds35(battle, blast)[0].chances).toEqual([
    { label: 'break it up', chance: 7 / 8 },
    { label: 'destroy it', chance: 2 / 8 },
  ]);
});

test('the largest melee still has a mean, and an unfinished draft has no odds', () => {
  const battle = battle35(troop(DWARF, 10_000), troop(ORC, 10_000));
  expect(
    odds35(battle, { kind: 'melee', unit: 'U2', targets: on(10_000) })[0].expected,
  ).toBeCloseTo(81_250);
  expect(oddsOf(battle, { kind: 'melee', unit: 'U2', targets: [] })).toEqual([]);
});
