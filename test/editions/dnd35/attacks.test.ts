import * as v from 'valibot';
import { answerRoll } from '../../../src/core/dice/physical';
import { effectOf } from '../../../src/core/effects/effect';
import { rangeBandsOf } from '../../../src/editions/dnd35/rules/range';
import { acOf, blockSizeOf, reachOf } from '../../../src/editions/dnd35/rules/unit';
import { isPlural } from '../../../src/editions/dnd35/rules/wording';
import { commandSchema } from '../../../src/engine/command';
import { dueRollOf, perform } from '../../../src/engine/order';
import {
  battle35,
  creature35,
  DWARF,
  HILL_GIANT,
  melee,
  OGRE,
  ORC,
  play35,
  ranged,
  refusal35,
  TROLL,
  troop,
  WIZARD,
} from '../../support/battle35';

const overlap = (unit, id, squares, more = {}) => ({
  kind: 'melee',
  unit,
  targets: [{ id, squares }],
  ...more,
});
const shoot = (unit, id, squares, more = {}) => ({
  ...overlap(unit, id, squares),
  kind: 'volley',
  distance: 30,
  ...more,
});
const inTurn = (battle, turn = 'U1') => ({
  ...battle,
  round: 1,
  turn,
  count: 21 - Number(turn.slice(1)),
  units: battle.units.map((unit, index) => ({ ...unit, initiative: 20 - index })),
});
const next = (battle) => play35(battle, { kind: 'endTurn' }).battle;
const field = battle35(troop(ORC, 25), troop(DWARF, 40), troop(OGRE, 8, { side: 'Orc' }));

describe('melee', () => {
  test('the line has the hits, the workings and the consequence', () => {
    const { line, units } = play35(field, overlap('U1', 'U2', 8), Array(16).fill(3));
    expect(line).toBe(
      'Orcs hit Dwarves 8 times for 64 (2d4+4, AP 14 v AC 16: -2 each). Dwarves 240 → 176, lose 2 blocks.',
    );
    expect(units[0].dealt).toBe(64);
  });

  test('hits every enemy overlapped', () => {
    const targets = [
      { id: 'U1', squares: 1 },
      { id: 'U3', squares: 2 },
    ];
    const { units } = play35(field, { kind: 'melee', unit: 'U2', targets }, [5, 6, 7]);
    expect(units.map(({ hp }) => hp)).toEqual([119, 240, 232 - 4 - 5]);
  });

  test('a 0 says why', () => {
    const battle = battle35(
      troop(ORC, 25),
      troop({ ...HILL_GIANT, damageReduction: { amount: 5, except: 'magic' } }, 1),
    );
    expect(play35(battle, overlap('U1', 'U2', 1), [2, 3]).line).toBe(
      'Orcs hit Hill Giant once for 0 (2d4+4, AP 14 v AC 20: -6, DR 5). Armor and damage reduction stop it all.',
    );
  });

  test('one-off modifiers and a choice of weapon', () => {
    const modifiers = { attack: -2, ac: 4, damage: 1 };
    const battle = battle35(troop(TROLL, 4), troop(DWARF, 40));
    const { line } = play35(battle, overlap('U1', 'U2', 4, { weapon: 'bite', modifiers }), [2]);
    expect(line).toContain('for 10 (1d6+12, AP 16 v AC 20: -4)');
  });

  test('a weapon of the right kind gets past damage reduction', () => {
    const bones = troop(
      { ...ORC, name: 'Skeleton', damageReduction: { amount: 5, except: 'bludgeoning' } },
      25,
    );
    const battle = battle35(bones, troop(OGRE, 8), troop(DWARF, 8));
    expect(play35(battle, overlap('U2', 'U1', 4), [1, 1]).line).toContain('for 9 ');
    expect(play35(battle, overlap('U3', 'U1', 1), [8]).line).toContain('for 4 ');
    expect(
      play35(battle, overlap('U3', 'U1', 1, { modifiers: { bypass: true } }), [8]).line,
    ).toContain('for 9 ');
  });

  test('extra dice earn bonus rolls, and resistance stops only its own type', () => {
    const azers = troop(
      creature35('Azer', 'Medium', 11, 23, [[melee('hammer', 3, '1d8+1 plus 1d6 fire')]]),
      8,
    );
    const warded = troop({ ...ORC, resistances: [{ type: 'fire', effect: 5, except: '' }] }, 25);
    const { line } = play35(battle35(azers, warded), overlap('U1', 'U2', 1), [2, 6, 3]);
    expect(line).toContain('for 7 (1d8+1 plus 1d6 fire, AP 13 v AC 13, fire resistance 5)');
  });

  test('ability damage takes no hit points', () => {
    const wraiths = troop(
      creature35('Wraith', 'Medium', 32, 15, [[melee('touch', 5, '1d4 plus 1d6 ability')]]),
      4,
    );
    const { line } = play35(battle35(wraiths, troop(ORC, 25)), overlap('U1', 'U2', 1), [2, 5]);
    expect(line).toContain(
      'for 2 (1d4 plus 1d6 ability, AP 15 v AC 13, ability damage takes no hp)',
    );
  });

  test('a d1 does not chain for ever', () => {
    const rats = troop(creature35('Rat', 'Small', 1, 10, [[melee('bite', 9, '1d1')]]), 8);
    const battle = { ...battle35(rats, troop(ORC, 25)), chainCriticals: true };
    expect(play35(battle, overlap('U1', 'U2', 1), [1]).units[1].hp).toBe(124);
  });

  test.each([
    ['an ally', overlap('U1', 'U3', 1), 'A7', /same side/],
    ['more squares than it has', overlap('U1', 'U2', 25), 'A7', /Orcs cover only 24 squares/],
    [
      'reach with none',
      { kind: 'reach', unit: 'U1', targets: [{ id: 'U2' }] },
      'A11',
      /reach of 0 ft/,
    ],
    ['a volley past its Factor', shoot('U1', 'U2', 7), 'A12', /covers 6 squares, not 7/],
  ])('%s is forbidden by name, and the DM can overrule', (_, command, rule, why) => {
    expect(refusal35(field, command)).toEqual({ rule, problem: expect.stringMatching(why) });
    const { story } = perform(field, { commands: [command], overrule: true });
    expect(story.line).toMatch(new RegExp(`^The DM overrules ${rule}\\. Orcs hit`));
  });

  test.each([
    [overlap('U1', 'U1', 1), /itself/],
    [overlap('U1', 'U2', 0), /at least 1 square/],
    [overlap('U1', 'U9', 1), /left the battle/],
    [overlap('U1', '', 1), /Choose a target/],
    [overlap('U1', 'U2', 1, { weapon: 'axe' }), /no melee attack called axe/],
    [{ kind: 'melee', unit: 'U1', targets: [] }, /Choose a target/],
    [{ kind: 'melee', unit: 'U1', targets: Array(2).fill({ id: 'U2', squares: 1 }) }, /twice/],
    [{ kind: 'strike', unit: 'U1', target: 'U2' }, /no attack rolls/],
  ])('a mistake cannot be overruled: %j', (command, why) => {
    expect(refusal35(field, command)).toEqual({ problem: expect.stringMatching(why) });
  });

  test('a huge attack tells only its first hits', () => {
    const battle = battle35(troop(ORC, 10_000), troop(DWARF, 10_000));
    const { story } = perform(battle, { commands: [overlap('U1', 'U2', 10_000)] });
    expect(story.line).toContain('10,000 times');
    expect(story.dice).toHaveLength(25);
    expect(story.dice[24]).toMatch(/^9,976 more hits: /);
  });

  test('the schema turns away a command that the rules do not know', () => {
    const accepts = (command) => v.is(commandSchema('3.5e'), command);
    expect([1, -1, 1.5, '4'].map((n) => accepts(overlap('U1', 'U2', n)))).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });
});

describe('reach', () => {
  const reach = (opportunity = false) => ({
    kind: 'reach',
    unit: 'U3',
    targets: [{ id: 'U2' }],
    opportunity,
  });
  const battle = inTurn(field, 'U3');

  test('none on an enemy overlapped this turn', () => {
    const after = play35(battle, overlap('U3', 'U2', 4), [1, 1]).battle;
    expect(refusal35(after, reach()).rule).toBe('A11');
    expect(refusal35(after, reach(true)).rule).toBe('A11');
    expect(play35(next(after), reach(true), [1, 1]).line).toContain('attack of opportunity for 4');
  });

  test('one hit an enemy, until the next round', () => {
    const after = play35(battle, reach(), [1, 1]).battle;
    expect(refusal35(after, reach()).problem).toMatch(/already had this round's reach hit/);
    expect(play35(next(after), reach(), [1, 1]).units[1].hp).toBe(232);
  });
});

describe('volleys', () => {
  test('no shooting from a melee, until the enemy has moved off', () => {
    let battle = next(play35(inTurn(field), overlap('U1', 'U2', 1), [1, 1]).battle);
    expect(refusal35(battle, shoot('U2', 'U3', 1))).toEqual({
      rule: 'A12',
      problem: 'Dwarves are sharing squares with Orcs, and a regiment cannot shoot from a melee.',
    });
    expect(play35(battle, shoot('U2', 'U3', 1, { engaged: false }), [7]).units[2].hp).toBe(230);
    battle = next(next(next(battle)));
    expect(play35(battle, shoot('U2', 'U3', 1), [7]).units[2].hp).toBe(230);
  });

  test('an enemy who closed in late last round still blocks the shot', () => {
    const battle = play35(inTurn(field, 'U2'), overlap('U2', 'U1', 1), [1]).battle;
    expect(refusal35(next(next(battle)), shoot('U1', 'U2', 1)).rule).toBe('A12');
  });

  test('allies cannot be on the same squares, though enemies can', () => {
    const over = (other) =>
      shoot('U2', 'U1', 6, {
        targets: [
          { id: 'U1', squares: 6 },
          { id: other, squares: 6 },
        ],
      });
    expect(refusal35(field, over('U3')).problem).toContain('covers 10 squares, not 12');
    expect(play35(field, over('U2'), Array(12).fill(7)).units.map(({ hp }) => hp)).toEqual([
      95, 228, 232,
    ]);
  });

  test('a regiment may shoot and then close', () => {
    const battle = play35(inTurn(field), shoot('U1', 'U2', 1), [5]).battle;
    expect(play35(battle, overlap('U1', 'U2', 1), [1, 1]).units[1].hp).toBe(240 - 3 - 4);
  });

  test('a scattered volley hits allies, for no credit', () => {
    const command = shoot('U1', 'U2', 6, { distance: 95, landed: [{ id: 'U3', squares: 1 }] });
    const { line, units } = play35(field, command, [2, 3, 6, 6]);
    expect(line).toContain("scatters 1 square east. Orcs hit their own side's Ogres once");
    expect(units.map(({ hp, dealt }) => [hp, dealt])).toEqual([
      [125, 0],
      [240, 0],
      [228, 0],
    ]);
  });

  test('answering the question leaves the scatter as it was rolled', () => {
    const command = shoot('U1', 'U2', 6, { distance: 150 });
    const { problem } = perform(field, { commands: [command] });
    const { story } = perform(field, { commands: [{ ...command, landed: [] }] });
    expect(story.line.split('.')[0]).toBe(problem.split('.')[0]);
  });

  test('an unknown range is asked for once', () => {
    const battle = battle35(troop(HILL_GIANT, 4), troop(DWARF, 40));
    expect(refusal35(battle, shoot('U1', 'U2', 1)).question).toEqual({
      kind: 'range',
      weapon: 'rock',
      thrown: 1,
    });
    const { units } = play35(battle, shoot('U1', 'U2', 1, { range: 120, thrown: true }), [1, 1]);
    expect(rangeBandsOf(units[0])).toEqual({ increment: 120, accurate: 480, longest: 600 });
  });

  test.each([
    ['composite longbow', 1100],
    ['+1 longbow', 1000],
    ['heavy crossbow', 1200],
    ['sling', 500],
    ['shortspear', 100],
    ['dagger', 50],
  ])('the SRD gives a %s %i ft', (name, longest) => {
    const unit = troop({ ...ORC, routines: [[ranged(name, 1, '1d6')]] }, 4);
    expect(rangeBandsOf(unit).longest).toBe(longest);
  });
});

describe('lone creatures', () => {
  const battle = battle35(
    troop(HILL_GIANT, 1),
    troop(DWARF, 40),
    troop(WIZARD, 1, { role: 'pc', tempHp: 5 }),
  );
  const strike = (more = {}) => ({ kind: 'strike', unit: 'U1', target: 'U2', ...more });

  test('a full attack rolls a d20 for each blow, with no armor penalty', () => {
    expect(play35(battle, strike(), [5, 8, 8, 4]).line).toBe(
      'Hill Giant hits Dwarves once for 26 (21 and 15 v AC 16). Dwarves 240 → 214, lose 1 block.',
    );
  });

  test('a natural 1 misses, and a confirmed threat multiplies', () => {
    expect(play35(battle, strike({ single: true }), [1]).line).toBe(
      'Hill Giant misses Dwarves (natural 1 v AC 16).',
    );
    expect(play35(battle, strike({ single: true }), [20, 2, 1, 2, 3, 4]).line).toContain(
      'for 30 (natural 20 v AC 16, a critical)',
    );
    expect(play35(battle, strike({ single: true }), [20, 1, 1, 2]).line).toContain('for 13 ');
  });

  test('a ranged attack takes the range penalty', () => {
    expect(play35(battle, strike({ distance: 130, range: 120 }), [9]).line).toContain(
      'misses Dwarves (15 v AC 16)',
    );
  });

  test('a typed attack deals at least 1', () => {
    const { units } = play35(battle, strike({ custom: { bonus: 5, damage: '1d4-3' } }), [11, 1]);
    expect(units[1].hp).toBe(239);
  });

  test('temporary hp go first, and a PC can be dying', () => {
    const hurt = (amount) => play35(battle, { kind: 'damage', unit: 'U3', amount }).line;
    expect([3, 29, 32, 99].map(hurt)).toEqual([
      'Wizard takes 3: 24 → 24, 3 off temporary hp.',
      'Wizard takes 29: 24 → 0, 5 off temporary hp, disabled.',
      'Wizard takes 32: 24 → -3, 5 off temporary hp, dying.',
      'Wizard takes 99: 24 → -10, 5 off temporary hp, dead.',
    ]);
  });
});

describe('enlarging', () => {
  const grown = (creature) =>
    troop(creature, 8, { effects: [effectOf('Enlarge', { states: ['enlarged'] }, null)] });

  test('orcs grow by the SRD, blocks and all', () => {
    const orcs = grown(ORC);
    expect([blockSizeOf(orcs), reachOf(orcs), acOf(orcs)]).toEqual([4, 5, 11]);
    const battle = battle35(orcs, troop(DWARF, 40));
    expect(play35(battle, overlap('U1', 'U2', 4), [1, 1]).line).toContain(
      'once for 6 (2d6+6, AP 14 ',
    );
    expect(play35(battle, shoot('U1', 'U2', 1), [5]).line).toContain('(1d6+4, AP 9 ');
  });

  test('ogres become Huge', () => {
    const ogres = grown(OGRE);
    expect([blockSizeOf(ogres) ** 2, reachOf(ogres)]).toEqual([36, 10]);
    const { line } = play35(battle35(ogres, troop(DWARF, 40)), overlap('U1', 'U2', 9), [1, 1, 1]);
    expect(line).toContain('3d8+9');
  });
});

describe('physical dice', () => {
  function typing(command, ...answers) {
    const order = { commands: [command], rolls: {} };
    const asked = answers.map((answer) => {
      const due = dueRollOf(field, order);
      order.rolls = answerRoll(order.rolls, due, answer);
      return `${due.purpose} ${due.count}d${due.sides}`;
    });
    expect(dueRollOf(field, order)).toBeNull();
    return { asked, hp: perform(field, order).battle.units[1].hp };
  }

  test('bonus dice are asked for when they are due', () => {
    expect(typing(overlap('U1', 'U2', 2), '4 2 4 3', '1 3')).toEqual({
      asked: ['damage 4d4', 'bonus 2d4'],
      hp: 240 - (13 + 3 + 8 - 4),
    });
  });

  test('a total holds its bonus dice', () => {
    expect(typing(overlap('U1', 'U2', 2), '16')).toEqual({ asked: ['damage 4d4'], hp: 220 });
  });
});

test.each([
  ['Orcs', true],
  ['Orcs 2', true],
  ['Spearmen (left)', true],
  ['Lizardfolk', true],
  ['Riders of the Mark', true],
  ['Dwarves B', true],
  ['1st Legion', false],
  ['Company of Wolves', false],
])('a regiment called %s is plural: %s', (name, plural) => {
  expect(isPlural(troop(ORC, 4, { name }))).toBe(plural);
});
