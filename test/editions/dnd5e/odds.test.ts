import { seededDice } from '../../../src/core/dice/stream';
import { hitChance } from '../../../src/editions/dnd5e/rules/hit-chance';
import { lone5e, muster5e } from '../../../src/editions/dnd5e/rules/muster';
import { odds5e } from '../../../src/editions/dnd5e/rules/odds';
import { unitsLeft } from '../../../src/editions/dnd5e/rules/strength';
import { step } from '../../../src/engine/step';
import { oddsOf } from '../../../src/ui/edition-page';
import { battleOf5e } from '../../support/battles5e';
import { fighter, goblin, guard, mage, melee, orc, skeleton } from '../../support/creatures5e';
import { enumerate } from '../../support/enumerate';
import { troops } from './play';

const ATTACK = { kind: 'attack', unit: 'U1', target: 'U2' };

test.each([
  [false, 0.3825],
  [true, 0.475],
])(
  'guard hits guard at the exact rate over seeded rolls (printed to-hit: %s)',
  (printedToHit, rate) => {
    const battle = battleOf5e([troops('Town', guard), troops('Horde', guard)], { printedToHit });
    const dice = seededDice('guards');
    const rolls = 40_000;
    let hits = 0;
    for (let i = 0; i < rolls; i++) hits += step(battle, ATTACK, dice).events[0].hits;
    expect(Math.abs(hits / rolls - rate)).toBeLessThan(3 * Math.sqrt((rate * (1 - rate)) / rolls));
    expect(hitChance(printedToHit ? 3 : 1, 16)).toBeCloseTo(rate, 12);
  },
);

test('the hit chance reaches 0 and 1 exactly', () => {
  expect([hitChance(-30, 10, 4), hitChance(30, 10, 4)]).toEqual([0, 1]);
});

/** Checks the odds against the real rules, played on every sequence of faces or on many. */
function expectOdds(battle, command, samples = 0) {
  const before = battle.units[1];
  const outcomeOf = (dice) => {
    const after = step(battle, command, dice).battle.units[1];
    const lost = before.lone ? before.hp - after.hp : unitsLeft(before) - unitsLeft(after);
    return [
      lost,
      +(after.hp < before.hp),
      +(after.morale === 'test due'),
      +(after.hp === 0),
    ].join();
  };
  const dice = seededDice('odds');
  const outcomes = samples
    ? Array.from({ length: samples }, () => [outcomeOf(dice), 1 / samples])
    : enumerate(outcomeOf);
  const [{ expected, chances }] = odds5e(battle, command);
  [expected, ...chances.map(({ chance }) => chance)].forEach((figure, i) => {
    const found = outcomes.reduce((sum, [key, chance]) => sum + chance * key.split(',')[i], 0);
    expect(Math.abs(figure - found)).toBeLessThan(samples ? 0.02 * Math.max(1, found) : 1e-9);
  });
}

const few = () => troops('Horde', goblin, { count: 9, left: 6 });

test.each([
  ['a plain attack', [troops('Town', guard), few()], {}],
  ['a charge', [troops('Town', guard), few()], { charging: true }],
  [
    'disadvantage and a PC',
    [troops('Town', guard, { leaders: [fighter] }), few()],
    { edge: 'disadvantage' },
  ],
  [
    'resistance by type',
    [troops('Town', guard), troops('Horde', skeleton, { count: 6 })],
    { extraDamage: '1d4 fire' },
  ],
  ['a lone target', [troops('Town', orc), { ...lone5e(fighter, 'Horde'), hp: 20 }], {}],
  ['an ally', [troops('Horde', guard), few()], {}],
])('the odds of %s match brute force', (_, units, facts) => {
  expectOdds(battleOf5e(units), { ...ATTACK, ...facts });
});

test('the odds of a spell match brute force', () => {
  const spell = {
    ...ATTACK,
    kind: 'spell',
    damage: '2d4 fire',
    save: 'dex',
    dc: 13,
    edge: 'advantage',
  };
  const battle = battleOf5e([troops('Town', mage), few()]);
  expectOdds(battle, spell);
  expectOdds(battle, { ...spell, damage: '1d4 fire plus 1d4 radiant' });
});

test.each([false, true])(
  'the odds follow the AC from one kind to the next (one roll a creature: %s)',
  (everyCreature) => {
    const claw = melee('Claw', 4, '1d4', '');
    const attackers = troops('Town', { ...goblin, routines: [[claw, claw, claw]] }, { count: 12 });
    const ranks = [
      { creature: { ...goblin, ac: 24 }, count: 1 },
      { creature: { ...goblin, ac: 4 }, count: 7 },
    ];
    expectOdds(
      battleOf5e([attackers, muster5e({ troops: ranks }, 'Horde')], { everyCreature }),
      ATTACK,
      10_000,
    );
  },
);

test('a rout test has odds, and a half-typed action has none', () => {
  const battle = battleOf5e([troops('Town', mage), few()]);
  const [{ chances }] = odds5e(battle, { kind: 'routTest', unit: 'U2', adjacent: 2 });
  expect(chances[0].chance).toBeCloseTo(0.4, 12);
  expect(oddsOf(battle, { ...ATTACK, extraDamage: '2d' })).toEqual([]);
  expect(oddsOf(battle, { ...ATTACK, ranged: true })).toEqual([]);
});

test.each([undefined, 'advantage'])('the odds of a spell attack are exact (%s)', (edge) => {
  const battle = battleOf5e([troops('Town', mage), few()]);
  expectOdds(battle, { ...ATTACK, kind: 'spell', damage: '1d6 fire', toHit: 3, edge });
});
