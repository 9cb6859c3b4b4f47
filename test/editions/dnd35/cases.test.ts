import { evaluate } from '../../../src/app/formulas/evaluate';
import { isIn } from '../../../src/core/effects/effect';
import { presetOf } from '../../../src/editions/dnd35/rules/presets';
import {
  rangeBandsOf,
  rangePenaltyAt,
  scatterDiceAt,
} from '../../../src/editions/dnd35/rules/range';
import { attacksFor, crIncrease } from '../../../src/editions/dnd35/rules/regiment';
import { aliveOf, factorOf } from '../../../src/editions/dnd35/rules/unit';
import { formulas35 } from '../../../src/editions/dnd35/server/formulas';
import {
  battle35,
  DWARF,
  HILL_GIANT,
  KOBOLD,
  OGRE,
  ORC,
  play35,
  refusal35,
  TROLL,
  troop,
} from '../../support/battle35';

const call = (name, ...args) =>
  evaluate(
    formulas35.find((formula) => formula.name === name),
    args,
    () => ({ month: 1, day: 2 }),
  );
const each = (name, ...rows) => rows.map((args) => call(name, ...[args].flat()));
const strength = (unit) => [factorOf(unit), aliveOf(unit)];

describe('the formulas', () => {
  test('case 1: Factor by head count', () => {
    expect(each('REGIMENT_FACTOR', 4, 7, 14, 16, 25, 32)).toEqual([1, 1, 3, 4, 6, 8]);
  });

  test('case 2: a regiment needs a whole number, 4 or more', () => {
    for (const members of [3, 0, -8, 10.5]) {
      expect(() => call('REGIMENT_FACTOR', members)).toThrow(/members.*whole number, 4 or more/);
      expect(() => troop(ORC, members)).toThrow(/whole number of members, 4 or more/);
    }
  });

  test('case 3: hit points', () => {
    const totals = each('REGIMENT_HP', [25, 5], [100, 5], [500, 5], [8, 29], [40, 6]);
    expect(totals).toEqual([125, 500, 2500, 232, 240]);
  });

  test('case 4: 25 orcs are CR 6', () => {
    expect(each('REGIMENT_CR', 25, [25, 0.5], [25, '1/2'])).toEqual([6, 6, 6]);
  });

  test('case 5: the larger samples round up', () => {
    expect(each('REGIMENT_CR', [100, 0.5], [500, 0.5])).toEqual([10, 19]);
  });

  test('case 6: a base CR of 0 gives the bare increase', () => {
    expect(each('REGIMENT_CR', [25, 0], [100, 0], [500, 0])).toEqual([5, 9, 18]);
  });

  test('case 7: ogres, dwarves and goblins', () => {
    expect(each('REGIMENT_CR', [8, 3], [40, 0.5], [4, 1 / 3])).toEqual([5, 7, 2]);
  });

  test('case 8: the first bands of the CR table', () => {
    expect([3, 4, 5, 6, 8, 9].map(crIncrease)).toEqual([3, 4, 4, 5, 5, 6]);
  });

  test('case 9: the bands go on widening', () => {
    expect([107, 108, 122, 123, 138, 139].map(crIncrease)).toEqual([16, 17, 17, 18, 18, 19]);
  });

  test('every band of the printed CR table', () => {
    const tops = [1, 2, 3, 5, 8, 12, 17, 23, 30, 38, 47, 57, 68, 80, 93, 107];
    for (let factor = 1; factor <= 107; factor++) {
      expect(crIncrease(factor)).toBe(tops.findIndex((top) => factor <= top) + 1);
    }
  });

  test('case 10: the armor penalty', () => {
    const penalties = each('ARMOR_PENALTY', [16, 14], [14, 14], [10, 14], [20, 11], [16, 4]);
    expect(penalties).toEqual([2, 0, 0, 9, 12]);
  });

  test('Armor Piercing, with and without extra attacks', () => {
    expect(each('ARMOR_PIERCING', 4, 1, -1, [9, 2], [16, 1])).toEqual([14, 11, 9, 23, 28]);
  });

  test('case 11: the oversized first block dies first', () => {
    const hps = [125, 101, 100, 81, 80];
    expect(hps.map((hp) => strength(troop(ORC, 25, { hp })).join('/'))).toEqual([
      '6/25',
      '6/21',
      '5/20',
      '5/17',
      '4/16',
    ]);
    expect(hps.map((hp) => call('REGIMENT_FACTOR', 25, 5, hp))).toEqual([6, 6, 5, 5, 4]);
  });

  test('case 12: one oversized block', () => {
    expect([35, 11].map((hp) => strength(troop(ORC, 7, { hp })).join('/'))).toEqual(['1/7', '1/3']);
  });

  test('the Factor is 0 once broken up, and current hp need base hp', () => {
    expect([11, 10, 0, -4].map((hp) => call('REGIMENT_FACTOR', 25, 5, hp))).toEqual([1, 0, 0, 0]);
    expect(() => call('REGIMENT_FACTOR', 25, '', 90)).toThrow(/base_hp is needed/);
  });
});

describe('losses', () => {
  const leftAt = (recruit, hp) =>
    play35(battle35(recruit), { kind: 'damage', unit: 'U1', amount: recruit.hp - hp })
      .units.filter((unit) => unit.hp > 0)
      .map((unit) => `${unit.role} ${unit.hp}`);

  test('case 13: orcs break up', () => {
    expect([10, 7, 5, 3, 0].map((hp) => leftAt(troop(ORC, 25), hp))).toEqual([
      ['lone 5', 'lone 5'],
      ['lone 5', 'lone 2'],
      ['lone 5'],
      ['lone 3'],
      [],
    ]);
  });

  test('case 14: ogres break up at 58', () => {
    expect(leftAt(troop(OGRE, 8), 59)).toEqual(['regiment 59']);
    expect(strength(troop(OGRE, 8, { hp: 59 }))).toEqual([1, 3]);
    expect(leftAt(troop(OGRE, 8), 58)).toEqual(['lone 29', 'lone 29']);
  });

  test('case 15: healing stops at the top of the block', () => {
    const healed = (hp, amount) =>
      play35(battle35(troop(ORC, 25, { hp })), { kind: 'heal', unit: 'U1', amount }).units[0].hp;
    expect([healed(92, 20), healed(110, 30)]).toEqual([100, 125]);
  });
});

describe('melee', () => {
  const fight = (attacker, target, squares, faces, settings = {}) => {
    const battle = { ...battle35(attacker, target), ...settings };
    const played = play35(
      battle,
      { kind: 'melee', unit: 'U1', targets: [{ id: 'U2', squares }] },
      faces,
    );
    return { ...played, dealt: target.hp - played.units[1].hp };
  };
  const orcHit = (faces, settings = {}) =>
    fight(troop(ORC, 25), troop(DWARF, 40), 1, faces, settings).dealt;

  test('case 16: attacks by shared squares', () => {
    expect([1, 4, 8].map((squares) => attacksFor(squares, 'Medium'))).toEqual([1, 4, 8]);
    expect([1, 7, 8, 16].map((squares) => attacksFor(squares, 'Large'))).toEqual([1, 1, 2, 4]);
  });

  test('case 17: the penalty comes off a hit', () => expect(orcHit([2, 3])).toBe(7));

  test('case 18: a maximum die earns a bonus roll', () => expect(orcHit([4, 3, 2])).toBe(11));

  test('case 19: a bonus of 1 adds nothing', () => expect(orcHit([4, 1, 2])).toBe(8));

  test('case 20: bonus rolls do not chain', () => expect(orcHit([4, 4, 4, 4])).toBe(18));

  test('case 21: under the house rule they do', () => {
    expect(orcHit([4, 4, 3, 2], { chainCriticals: true })).toBe(15);
  });

  test('case 22: each hit on a hill giant is penalised, down to 0', () => {
    const { line, dice } = fight(
      troop(ORC, 25),
      troop(HILL_GIANT, 1),
      4,
      [1, 1, 2, 3, 3, 3, 4, 2, 1],
    );
    expect(line).toBe(
      'Orcs hit Hill Giant 4 times for 12 (2d4+4, AP 14 v AC 20: -6 each). Hill Giant 102 → 90.',
    );
    expect(dice).toEqual([
      'Hit 1: [1, 1] +4 -6 armor = 0',
      'Hit 2: [2, 3] +4 -6 armor = 3',
      'Hit 3: [3, 3] +4 -6 armor = 4',
      'Hit 4: [4!2, 1] +4 -6 armor = 5',
    ]);
  });

  test('case 23: daylight and damage reduction', () => {
    const tough = troop({ ...DWARF, damageReduction: { amount: 5, except: '' } }, 40);
    const { dealt, line } = fight(troop(ORC, 25), tough, 1, [3, 3], { daylight: true });
    expect(dealt).toBe(2);
    expect(line).toContain('AP 13 v AC 16: -3, DR 5');
  });

  test("case 24: a troll's extra attacks", () => {
    const { dealt, line } = fight(troop(TROLL, 4), troop({ ...DWARF, ac: 25 }, 40), 4, [3]);
    expect(dealt).toBe(15);
    expect(line).toContain('1d6+14, AP 23');
  });

  test('case 25: iteratives are extra attacks', () => {
    const { dealt, line } = fight(troop(HILL_GIANT, 4), troop(DWARF, 40), 4, [4, 5]);
    expect(dealt).toBe(23);
    expect(line).toContain('2d8+14, AP 28');
  });

  test('case 26: a reach hit is halved before the penalty', () => {
    const battle = battle35(troop(OGRE, 8), troop({ ...DWARF, ac: 20 }, 40));
    const { line } = play35(battle, { kind: 'reach', unit: 'U1', targets: [{ id: 'U2' }] }, [3, 5]);
    expect(line).toBe(
      'Ogres hit Dwarves at reach for 5 (2d8+7 halved, AP 18 v AC 20: -2). Dwarves 240 → 235.',
    );
  });
});

describe('volleys', () => {
  const at = (unit, feet) => {
    const bands = rangeBandsOf(unit);
    return `${rangePenaltyAt(bands, feet)}/${scatterDiceAt(bands, feet)}`;
  };
  const battle = battle35(troop(ORC, 25), troop(DWARF, 40));
  const javelins = (distance) => ({
    kind: 'volley',
    unit: 'U1',
    distance,
    targets: [{ id: 'U2', squares: 1 }],
  });

  test("case 27: a javelin's increments", () => {
    const bands = [30, 35, 90, 95, 150].map((feet) => at(troop(ORC, 25), feet));
    expect(bands).toEqual(['0/0', '2/0', '4/0', '6/1', '8/2']);
    expect(refusal35(battle, javelins(155))).toEqual({
      problem: '155 ft is out of range: javelin carries 150 ft.',
      rule: 'A13',
    });
  });

  test('case 28: accuracy by base attack bonus', () => {
    const bands = [0, 5, 6, 11].map((baseAttack) => at(troop({ ...DWARF, baseAttack }, 40), 400));
    expect(bands).toEqual(['8/2', '8/2', '8/1', '8/0']);
  });

  test('case 29: scatter dice are summed, then given a direction', () => {
    expect(refusal35(battle, javelins(150), [3, 4, 6])).toEqual({
      problem: 'The volley scatters 5 squares south-west. What lies under it now?',
      question: { kind: 'scatter', squares: 5, direction: 6 },
    });
    expect(play35(battle, { ...javelins(150), landed: [] }, [3, 4, 6]).line).toBe(
      'The volley scatters 5 squares south-west. Orcs hit only empty ground.',
    );
  });

  test('case 30: no scatter, no d8', () => {
    const { line, units } = play35(battle, javelins(95), [1, 6, 6]);
    expect(line).toMatch(/^The volley stays on target\./);
    expect(units[1].hp).toBe(240 - (15 - 11));
  });

  test('case 31: one hit for each occupied square', () => {
    const { line } = play35(
      battle,
      {
        kind: 'volley',
        unit: 'U2',
        distance: 100,
        modifiers: { attack: 1 },
        targets: [{ id: 'U1', squares: 3 }],
      },
      [2, 7, 8, 5],
    );
    expect(line).toBe(
      'Dwarves hit Orcs 3 times with a volley for 14 (1d8, AP 10 v AC 13: -3 each). Orcs 125 → 111.',
    );
  });
});

describe('spells', () => {
  const castOn = (recruit, name, target, faces, more = {}) =>
    play35(
      battle35(recruit),
      {
        kind: 'spell',
        name,
        ...presetOf(name)?.terms(5),
        targets: [{ id: 'U1', ...target }],
        ...more,
      },
      faces,
    );
  const dealt = (recruit, ...spell) => recruit.hp - castOn(recruit, ...spell).units[0].hp;

  test('case 32: a ray is capped at one creature', () => {
    const ray = ['Scorching Ray', {}, [15, 3, 4, 3, 4]];
    expect([dealt(troop(ORC, 25), ...ray), dealt(troop(OGRE, 8), ...ray)]).toEqual([5, 14]);
  });

  test('case 33: each missile is capped', () => {
    const volley = ['Magic Missile', { missiles: 3 }, [1, 4, 3]];
    expect([dealt(troop(ORC, 25), ...volley), dealt(troop(KOBOLD, 25), ...volley)]).toEqual([
      11, 10,
    ]);
  });

  test('case 34: a death spell takes one ogre', () => {
    const spell = { form: 'death', save: { kind: 'fort', dc: 20 } };
    const [ogres] = castOn(troop(OGRE, 8), 'Finger of Death', {}, [5], spell).units;
    expect([ogres.hp, ...strength(ogres)]).toEqual([203, 2, 7]);
  });

  test('case 35: area damage is doubled, then resisted', () => {
    const fireball = (save) => ['Fireball', {}, [3, 3, 3, 4, 4, save]];
    const [orcs] = castOn(troop(ORC, 25), ...fireball(5)).units;
    expect([orcs.hp, ...strength(orcs)]).toEqual([91, 5, 19]);
    expect(dealt(troop(ORC, 25), ...fireball(18))).toBe(17);
    const resistant = { ...ORC, resistances: [{ type: 'fire', effect: 10, except: '' }] };
    expect(dealt(troop(resistant, 25), ...fireball(5))).toBe(24);
  });

  const slumber = (hp) =>
    castOn(troop(ORC, 25, { hp }), 'Deep Slumber', { blocks: 2 }, [5]).units.map((unit) => [
      isIn(unit, 'asleep'),
      aliveOf(unit),
      unit.hp,
      factorOf(unit),
    ]);

  test('case 36: deep slumber splits two blocks off', () => {
    expect(slumber(125)).toEqual([
      [false, 17, 85, 4],
      [true, 8, 40, 2],
    ]);
  });

  test('case 37: wounds stay behind', () => {
    expect(slumber(91)).toEqual([
      [false, 11, 51, 3],
      [true, 8, 40, 2],
    ]);
  });
});
