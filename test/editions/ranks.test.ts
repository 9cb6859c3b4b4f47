import { muster5e } from '../../src/editions/dnd5e/rules/muster';
import { hpOfUnits, livingOf } from '../../src/editions/dnd5e/rules/strength';
import { editionOf } from '../../src/engine/edition';
import { reportOf } from '../../src/engine/report';
import { EDITIONS, startGame } from '../storage/support';
import { battle35, OGRE, ORC, play35, refusal35, troop } from '../support/battle35';
import { fighter, guard, knight, mage, orc, warhorse } from '../support/creatures5e';
import { fight, troops } from './dnd5e/play';

const recruit = (members, unit = 'U1') => ({ kind: 'recruit', unit, members });
const merge = { kind: 'merge', unit: 'U1', other: 'U2' };

describe('a 3.5e regiment', () => {
  test('takes recruits, and keeps its wounds and its losses', () => {
    const { line, battle } = play35(battle35(troop(ORC, 25, { hp: 91 })), recruit(10));
    expect(line).toBe('Orcs take 10 recruits: 29 strong, 141 hp, Factor 8.');
    expect(reportOf(battle)[0]).toMatchObject({ survivors: 29, losses: 6 });
  });

  test('takes none once fallen or past the limit, and nor does a lone creature', () => {
    const battle = battle35(troop(ORC, 25), troop(ORC, 8, { hp: 0 }), troop(OGRE, 1));
    expect(refusal35(battle, recruit(9976)).problem).toMatch(/at most 10,000/);
    for (const id of ['U2', 'U3'])
      expect(refusal35(battle, recruit(4, id)).problem).toMatch(/Only a regiment/);
  });
});

describe('a 5e regiment', () => {
  const mixed = (left) => {
    const plan = {
      troops: [
        { creature: guard, count: 10 },
        { creature: mage, count: 4 },
      ],
    };
    const unit = muster5e(plan, 'Town');
    return { ...unit, hp: hpOfUnits(unit, left) };
  };
  const kindsLeft = (unit) => unit.troops.map((each) => livingOf(unit, each));

  test('takes recruits until the living fill its budget, unless the DM overrules (B2)', () => {
    const game = fight([troops('Town', guard, { left: 60 })]);
    expect(game.play(recruit(30))).toBe('Guards take 30 recruits: 90 of 120 units.');
    expect(game.refusal(recruit(1))).toMatchObject({ rule: 'B2' });
    game.play(recruit(1), [], true);
    expect(game.units('U1')).toBe(91);
  });

  test('counts mounts and leaders in that budget (B3, B5)', () => {
    const game = fight([
      troops('Town', knight, { count: 10, mount: { creature: warhorse } }),
      troops('Town', guard, { count: 80, leaders: [fighter] }),
    ]);
    for (const id of ['U1', 'U2']) {
      game.play(recruit(5, id));
      expect(game.refusal(recruit(1, id))).toMatchObject({ rule: 'B2' });
    }
  });

  test('of two kinds takes recruits of the kind in front', () => {
    const game = fight([mixed(9), mixed(2)]);
    game.play(recruit(3));
    game.play(recruit(3, 'U2'));
    expect(game.battle.units.map(kindsLeft)).toEqual([
      [8, 4],
      [0, 5],
    ]);
  });

  test('merges with its like, whose leaders, losses, uses and enemies it takes over', () => {
    const game = fight([
      troops('Town', guard, { count: 40, left: 20 }),
      {
        ...troops('Town', guard, { count: 50, left: 30, leaders: [fighter], name: 'Watch' }),
        spent: [{ name: "Bryn's Second Wind", times: 1 }],
      },
      { ...troops('Horde', orc), engaged: 'U2' },
    ]);
    expect(game.play(merge)).toBe('Watch merges into Guards: 50 of 90 units.');
    const [guards, orcs] = game.battle.units;
    expect(guards).toMatchObject({ leaders: [{ pc: true }], spent: [{ times: 1 }] });
    expect(orcs.engaged).toBe('U1');
    expect(reportOf(game.battle)[0].losses).toBe(40);
  });

  test('merges with no other troops, side or front kind, nor while routing', () => {
    const refusal = (...units) => fight(units).refusal(merge);
    const few = (side, creature) => troops(side, creature, { count: 10 });
    for (const pair of [
      [few('Town', guard), few('Town', orc)],
      [few('Town', guard), few('Horde', guard)],
      [mixed(9), mixed(2)],
    ])
      expect(refusal(...pair).problem).toMatch(/^Only two standing regiments/);
    const routing = { ...few('Town', guard), morale: 'routing' };
    expect(refusal(few('Town', guard), routing)).toMatchObject({ rule: 'B13' });
  });
});

test.each(EDITIONS)(
  'in $rules, recruits and a merger on the map are saved and undone',
  (edition) => {
    const few = (members) => editionOf(edition).resized(edition.armies[0], members);
    const game = startGame(edition, { units: [few(8), few(12), edition.armies[1]] });
    game.play({ kind: 'setMap', width: 40, height: 30 });
    const before = game.battle().units;
    game.play(recruit(4), merge);
    expect(game.battle().units[0].hp).toBe(few(24).hp);
    expect(game.battle().units[0].place).toHaveLength(edition.rules === '5e' ? 1 : 6);
    game.undo();
    expect(game.battle().units).toEqual(before);
  },
);
