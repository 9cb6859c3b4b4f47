import fc from 'fast-check';
import { isIn } from '../../../src/core/effects/effect';
import { MAX_UNITS } from '../../../src/core/limits';
import { dnd35 } from '../../../src/editions/dnd35';
import { presetOf } from '../../../src/editions/dnd35/rules/presets';
import { factorOf } from '../../../src/editions/dnd35/rules/unit';
import { perform } from '../../../src/engine/order';
import {
  battle35,
  DWARF,
  HILL_GIANT,
  OGRE,
  ORC,
  play35,
  refusal35,
  troop,
  WIZARD,
} from '../../support/battle35';
import { games35 } from '../../support/generate35';

const END_TURN = { kind: 'endTurn' };
const field = battle35(
  troop(ORC, 25),
  troop(DWARF, 40),
  troop(WIZARD, 1, { side: 'Dwarf', role: 'pc' }),
);
const begun = play35(field, { kind: 'begin' }, [15, 5, 10]);
const spell = (name, targets, more = {}) => ({
  kind: 'spell',
  name,
  ...presetOf(name)?.terms(7),
  targets,
  ...more,
});
const sum = (battle, figure) => battle.units.reduce((total, unit) => total + figure(unit), 0);

function turns(battle, count) {
  let now = battle;
  return Array.from({ length: count }, () => {
    const played = play35(now, END_TURN);
    now = played.battle;
    return played.line;
  });
}

describe('turns', () => {
  test('go by initiative, round after round', () => {
    expect(begun.line).toBe('Initiative: Orcs 15, Wizard 10, Dwarves 5. Round 1. Orcs to act.');
    expect(turns(begun.battle, 3)).toEqual([
      'Wizard to act.',
      'Dwarves to act.',
      'Round 2. Orcs to act.',
    ]);
  });

  test('an effect ends just before the count that it began on', () => {
    const wizardsTurn = play35(begun.battle, END_TURN).battle;
    const terms = 'helpless, 1 round';
    const { battle } = play35(wizardsTurn, { kind: 'addEffect', unit: 'U1', name: 'Web', terms });
    expect(turns(battle, 4)).toEqual([
      'Dwarves to act.',
      'Round 2. Orcs miss a turn. Web ends on Orcs. Wizard to act.',
      'Dwarves to act.',
      'Round 3. Orcs to act.',
    ]);
  });

  test('an effect from before initiative lasts whole rounds', () => {
    const { battle } = play35(field, {
      kind: 'addEffect',
      unit: 'U1',
      name: 'Rage',
      terms: '1 round',
    });
    const opened = play35(battle, END_TURN, [15, 5, 10]).battle;
    expect(turns(opened, 3)[2]).toBe('Round 2. Rage ends on Orcs. Orcs to act.');
  });

  test('time passes when nobody can act', () => {
    const terms = 'asleep, 2 rounds';
    let { battle } = play35(battle35(troop(ORC, 25)), END_TURN, [9]);
    battle = play35(battle, { kind: 'addEffect', unit: 'U1', name: 'Sleep', terms }).battle;
    expect(turns(battle, 2)).toEqual([
      'Round 2. Orcs miss a turn. Nobody can act.',
      'Round 3. Sleep ends on Orcs. Orcs to act.',
    ]);
  });

  test('a deleted row hands the turn on', () => {
    const battle = { ...begun.battle, units: begun.units.slice(1) };
    expect(turns(battle, 1)).toEqual(['Wizard to act.']);
  });
});

describe('spells', () => {
  test('a fireball rolls once, and doubles on regiments alone', () => {
    const fireball = spell('Fireball', [{ id: 'U1' }, { id: 'U2', saved: true }, { id: 'U3' }], {
      unit: 'U3',
      damage: '17',
    });
    const { line, units } = play35(field, fireball, [4, 16]);
    expect(units.map(({ hp }) => hp)).toEqual([91, 223, 16]);
    expect(units[2].dealt).toBe(34);
    expect(line).toContain(
      'Wizard casts Fireball. Orcs fail to save (Ref 4 v DC 16). It deals 34 (17 doubled). Orcs 125 → 91, lose 1 block.',
    );
  });

  test('a save may stop it all, and the 0 says so', () => {
    const breath = spell('Gas', [{ id: 'U1' }], {
      form: 'blast',
      damage: '9',
      save: { kind: 'fort', dc: 5, negates: true },
    });
    expect(play35(field, breath, [9]).line).toContain(
      'It deals 0 (9 doubled, negated by the save).',
    );
  });

  test('a lone creature has no cap, dies of a death spell and can be held', () => {
    const battle = battle35(troop(HILL_GIANT, 1, { tempHp: 9 }));
    const on = (more) => play35(battle, spell('Spell', [{ id: 'U1' }], more)).units[0];
    expect(on({ form: 'missile', damage: '109' }).hp).toBe(2);
    expect(on({ form: 'death' }).hp).toBe(0);
    expect(isIn(on({ form: 'hold', effect: { state: 'helpless' } }), 'helpless')).toBe(true);
  });

  test('holding one creature does nothing to a regiment, and says why', () => {
    const hold = spell('Hold Person', [{ id: 'U1' }], {
      form: 'hold',
      save: { kind: 'will', dc: 30 },
    });
    const { line, battle } = play35(field, hold);
    expect(battle).toEqual(field);
    expect(line).toMatch(/Orcs are unaffected: .*\(A14\)/);
  });

  test('a made save or an uncovered block splits nothing', () => {
    expect(play35(field, spell('Deep Slumber', [{ id: 'U1', blocks: 2 }]), [19]).battle).toEqual(
      field,
    );
    expect(play35(field, spell('Sleep', [{ id: 'U1', blocks: 0 }])).line).toContain(
      'does not cover a whole block',
    );
  });

  test('a Hit Dice budget counts each creature, weakest first', () => {
    const battle = battle35(troop(OGRE, 8), troop(ORC, 25));
    const { line, units } = play35(
      battle,
      spell('Deep Slumber', [{ id: 'U1' }, { id: 'U2' }]),
      [2],
    );
    expect(units.map(({ members }) => members)).toEqual([8, 17, 8]);
    expect(line).toContain('Ogres are unaffected: 2 HD are too few for a whole block');
  });

  test('a whole regiment under the area stays whole', () => {
    const { units } = play35(
      battle35(troop(ORC, 9)),
      spell('Deep Slumber', [{ id: 'U1', blocks: 2 }]),
      [2],
    );
    expect(units.map((unit) => [unit.members, isIn(unit, 'asleep')])).toEqual([[9, true]]);
  });

  test('a buff must reach everyone, and lasts as long as its shortest casting', () => {
    const enlarge = spell('Mass Enlarge Person', [{ id: 'U1' }]);
    expect(refusal35(field, enlarge)).toEqual({
      rule: 'A17',
      problem: expect.stringContaining('7 of 25'),
    });
    const castings = [
      { creatures: 7, rounds: 70, times: 3 },
      { creatures: 1, rounds: 30, times: 4 },
    ];
    expect(play35(field, { ...enlarge, castings }).line).toContain(
      'Orcs are enlarged for 30 rounds.',
    );
  });

  test('bless raises Armor Piercing once, however often it is cast', () => {
    const bless = spell('Bless', [{ id: 'U2' }]);
    const { battle } = play35(play35(field, bless).battle, bless);
    const melee = { kind: 'melee', unit: 'U2', targets: [{ id: 'U1', squares: 1 }] };
    expect(play35(battle, melee, [1]).line).toContain('AP 14');
  });
});

describe('splitting and merging', () => {
  const split = play35(field, spell('Deep Slumber', [{ id: 'U1', blocks: 2 }]), [2]).battle;
  const merge = { kind: 'merge', unit: 'U4', other: 'U1' };

  test('sleepers must wake before they act or merge', () => {
    expect(refusal35(split, merge).rule).toBe('A16');
    expect(
      refusal35(split, { kind: 'melee', unit: 'U4', targets: [{ id: 'U2', squares: 1 }] }).rule,
    ).toBe('A16');
    expect(play35(split, { kind: 'damage', unit: 'U4', amount: 1 }).line).toBe(
      'Orcs 2 take 1: 40 → 39, wake up.',
    );
  });

  test('merging puts the regiment back as it was', () => {
    const { battle } = play35(split, { kind: 'endEffect', unit: 'U4', name: 'deep slumber' });
    expect(play35(battle, merge).units).toEqual(field.units);
    expect(refusal35(battle, { ...merge, other: 'U2' }).problem).toMatch(/same creature/);
  });

  test('the starting CR stays with the mustered row', () => {
    expect(split.units.map((unit) => dnd35.standing(unit, split).cr)).toEqual([6, 7, null, null]);
  });

  test('typed hit points break a regiment up at the next action', () => {
    const commands = [{ kind: 'settings', daylight: true }];
    const { story } = perform(battle35(troop(ORC, 25, { hp: 7 })), { commands });
    expect(story.line).toMatch(/\nOrcs break up, leaving Orc \(5 hp\) and Orc 2 \(2 hp\)\.$/);
  });

  test('a full battle puts off a break-up rather than refuse the damage', () => {
    const battle = battle35(...Array(MAX_UNITS).fill(troop(ORC, 4)));
    expect(play35(battle, { kind: 'damage', unit: 'U1', amount: 12 }).units[0].hp).toBe(8);
  });

  test('survivors march on with their wounds', () => {
    const battle = battle35(
      troop(ORC, 25, { hp: 91 }),
      troop(OGRE, 8, { hp: 59 }),
      troop(DWARF, 4, { hp: 0 }),
    );
    expect(dnd35.survivors(battle).map(({ role, members, hp }) => [role, members, hp])).toEqual([
      ['regiment', 19, 91],
      ['lone', 1, 29],
      ['lone', 1, 29],
      ['lone', 1, 1],
    ]);
  });
});

describe('in generated battles', () => {
  const steps = fc.sample(games35, { seed: 35, numRuns: 150 }).flat();
  const having = (kind) =>
    steps.filter(({ events }) => events.some((event) => event.kind === kind));
  const hpOf = (battle) => sum(battle, ({ hp }) => hp);
  const wounds = ({ events }) =>
    events.reduce((total, e) => total + (e.kind === 'wounded' ? e.before.hp - e.after.hp : 0), 0);

  test('hit points are conserved by split, break-up and merge', () => {
    const merges = steps.filter(({ command }) => command.kind === 'merge');
    const breakUps = having('brokeUp').filter(({ command }) => command.kind !== 'setHp');
    for (const group of [having('split'), breakUps, merges]) {
      expect(group.length).toBeGreaterThan(5);
      for (const step of group) expect(hpOf(step.battle)).toBe(hpOf(step.before) - wounds(step));
    }
  });

  test('the Factor never rises from damage or healing', () => {
    for (const { before, battle } of [...having('wounded'), ...having('healed')]) {
      before.units.forEach((unit, index) => {
        expect(factorOf(battle.units[index])).toBeLessThanOrEqual(factorOf(unit));
      });
    }
  });

  test('everyone is counted once, and is there for a rematch', () => {
    const counted = (battle) => sum(battle, (unit) => dnd35.standing(unit, battle).members);
    const mustered = (battle) => sum({ units: dnd35.rematch(battle) }, ({ members }) => members);
    for (const { before, battle } of steps) {
      expect([counted(battle), mustered(battle)]).toEqual([counted(before), counted(before)]);
    }
  });

  test('every action has a line to read aloud', () => {
    for (const { story } of steps) {
      expect(story.line).toMatch(/^[A-Z].*\.$/);
      expect([story.line, ...story.dice].join('|')).not.toMatch(/undefined|NaN|null|false| {2}/);
    }
  });
});
