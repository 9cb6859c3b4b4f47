import fc from 'fast-check';
import {
  makeRoutines,
  parseRoutines,
  readAttackLine,
} from '../../src/bestiary/notation/attack-line';
import {
  makeDamageReduction,
  makeResistances,
  parseDamageReduction,
  parseResistances,
} from '../../src/bestiary/notation/resistances';
import { attempt } from '../../src/core/problem';
import { anyResistance, anyRoutine, anyWord } from './arbitraries';

const seeded = { seed: 6, numRuns: 500 };

describe('an attack line', () => {
  test('reads back exactly as it was written', () => {
    fc.assert(
      fc.property(fc.array(anyRoutine, { maxLength: 3 }), (routines) => {
        expect(parseRoutines(makeRoutines(routines))).toEqual(routines);
      }),
      seeded,
    );
  });

  test.each([
    '2 claws +9 melee (1d6+6) and bite +4 melee (1d6+3 plus 1d6 fire) or rock +8 ranged (2d6+7/19-20, thrown, range 120 ft.)',
    '+1 longsword +12/+7 melee (1d8+5/17-20/x3 slashing, reach 10 ft.)',
    '2 hooves -1 melee (1d4) or 2 x claws +3 melee (1)',
    'two-handed spear melee touch (1d8) or longbow +4 ranged (1d8+2 piercing, range 150/600 ft.)',
  ])('is written as a stat block would: %s', (line) => {
    expect(makeRoutines(parseRoutines(line))).toBe(line);
  });

  test.each([
    ['claw +9 mele (1d6)', 'mele'],
    ['claw 9 melee (1d6)', 'claw 9'],
    ['claw +9 melee (1d)', 'claw +9 melee (1d)'],
    ['claw +9 melee (1d6+)', '+'],
    ['claw +9 melee (1d6 plus 1d6 fier)', '1d6 fier'],
    ['claw +9 melee (1d6 plus ld6 fire)', 'ld6 fire'],
    ['claw +9 melee (1d6) adn bite +4 melee (1d8)', 'adn bite +4 melee'],
    ['claw +9 melee (1d6) and bite +4 melee', 'bite +4 melee'],
    ['rock +9 ranged (1d6, thrwn)', 'thrwn'],
    ['rock +9 ranged (1d6, rnage 30 ft.)', 'rnage 30 ft.'],

    ['9999 claws +1 melee (1d4)', '9999 claws +1 melee (1d4)'],
  ])('reports the typo in %s', (line, typo) => {
    expect(attempt(() => parseRoutines(line))).toEqual({
      problem: expect.stringContaining(`"${typo}" cannot be read`),
    });
  });

  test.each([
    [
      'bite +10 (1d6+4), 2 claws +10 (1d4+4 plus grab)',
      'bite +10 melee (1d6+4) and 2 claws +10 melee (1d4+4)',
    ],
    ['Kick –1 melee* (1D6 + 1*)', 'Kick -1 melee (1d6+1)'],
    ['5 +1 sabres +24 (2d6+4/17-20)', '5 +1 sabres +24 melee (2d6+4/17-20)'],
    [
      'tongue -1 touch (glue) or longbow (+2 Str bonus) +5 (1d8+2/×3)',
      'longbow +5 ranged (1d8+2/x3)',
    ],
    ['Bite +3, 1d6+1; Claw x2 +1, 1d4', 'Bite +3 melee (1d6+1) and 2 Claws +1 melee (1d4)'],
    ['Scimitar (+4, 1d6+2)', 'Scimitar +4 melee (1d6+2)'],
    ['Scimitar (+4) 1d6+2 slashing', 'Scimitar +4 melee (1d6+2 slashing)'],
    ['hook and line +2 (1d4)', '"hook and line" +2 melee (1d4)'],
    ['bite+3 (1d8+3+1d6 fire)', 'bite +3 melee (1d8+3 plus 1d6 fire)'],
    ['touch +3 melee (1d4 Wisdom drain)', 'touch +3 melee (1d4 ability)'],
    ['mace +3 (1d8 plus 2d6 vs. evil)', 'mace +3 melee (1d8)'],
    [
      'Melee: Axe +4 (1d6); Ranged: Gourd +4 (1d6, 80/320)',
      'Axe +4 melee (1d6) or Gourd +4 ranged (1d6, range 80/320 ft.)',
    ],
    [
      'bite +5 (1d8 19-20) and\n2 claws +3 (1d4)',
      'bite +5 melee (1d8/19-20) and 2 claws +3 melee (1d4)',
    ],
    ['rock +6 (120 ft.) (2d6+7)', 'rock +6 ranged (2d6+7, range 120 ft.)'],
    ['Bite|+4|2d4+2', 'Bite +4 melee (2d4+2)'],
    ['Fire Breath (Recharge 5-6): DC 13, 6d6 fire', ''],
    ['swarm (2d6 plus poison)', 'swarm melee (2d6)'],
  ])('reads the notation of %s', (line, meaning) => {
    expect(makeRoutines(readAttackLine(line).routines)).toBe(meaning);
  });
});

describe('resistances and damage reduction', () => {
  test('read back exactly as they were written', () => {
    const anyReduction = fc.record({ amount: fc.nat(99), except: anyWord });
    fc.assert(
      fc.property(fc.array(anyResistance, { maxLength: 5 }), anyReduction, (list, reduction) => {
        expect(parseResistances(makeResistances(list))).toEqual(list);
        expect(parseDamageReduction(makeDamageReduction(reduction))).toEqual(reduction);
      }),
      seeded,
    );
  });

  test('take the shorthand of a hand edit', () => {
    expect(makeResistances(parseResistances('Fire 10, cold immunity'))).toBe(
      'resistant to fire 10; immune to cold',
    );
    expect(parseDamageReduction('DR 5/—')).toEqual({ amount: 5, except: '' });
  });

  test.each(['resistant to fier', 'imune to fire', 'fire', 'immune'])('report %s', (text) => {
    expect(() => parseResistances(text)).toThrow('cannot be read');
  });
});
