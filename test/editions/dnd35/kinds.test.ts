import { parseRoutines } from '../../../src/bestiary/notation/attack-line';
import { makeResistances, parseResistances } from '../../../src/bestiary/notation/resistances';
import { baseOf } from '../../../src/editions/dnd35/rules/muster';
import { odds35 } from '../../../src/editions/dnd35/rules/odds';
import { presetOf } from '../../../src/editions/dnd35/rules/presets';
import { battle35, ORC, play35, troop, WIZARD } from '../../support/battle35';

const ofType = (name, type) => troop({ ...ORC, name, prose: { type } }, 8);
const spell = (name, terms, ...ids) => ({
  kind: 'spell',
  unit: 'U1',
  name,
  ...terms,
  targets: ids.map((id) => ({ id })),
});
const wizard = troop(WIZARD, 1);

test.each([
  [0, 'Fly 100 ft. (perfect) (20 squares)', 100],
  [10, '10 ft. (2 squares), fly 80 ft. (average)', 80],
  [0, 'Swim 60 ft. (12 squares)', 60],
  [0, undefined, 0],
  [null, undefined, 30],
])('a walk of %s ft and "%s" move %s ft in battle', (speed, speeds, feet) => {
  expect(baseOf({ ...ORC, speed, prose: { speeds } }).speed).toBe(feet);
});

describe("a creature's type", () => {
  const slumber = spell('Deep Slumber', presetOf('Deep Slumber').terms(5), 'U2', 'U3');

  test.each(['Undead', 'Humanoid (Elf)', 'construct', 'Dragon (Fire)'])(
    '%s cannot be put to sleep, and uses up none of the Hit Dice',
    (type) => {
      const battle = battle35(wizard, ofType('Guard', type), ofType('Orc', 'Humanoid (Orc)'));
      expect(play35(battle, slumber, [2]).line).toBe(
        'Wizard casts Deep Slumber. Guards are immune to sleep. ' +
          'Orcs fail to save (Will 0 v DC 16). Orcs are asleep for 50 rounds.',
      );
    },
  );

  test('a death spell passes over the undead, in the odds too, but not over an elf', () => {
    const battle = battle35(wizard, ofType('Ghoul', 'Undead'), ofType('Elf', 'Humanoid (Elf)'));
    const death = spell('Finger of Death', { form: 'death' }, 'U2', 'U3');
    expect(play35(battle, death).units.map(({ hp }) => hp)).toEqual([24, 40, 35]);
    expect(odds35(battle, death).map(({ expected }) => expected)).toEqual([0, 5]);
  });

  test('its immunities survive the Resistances cell', () => {
    const { resistances } = ofType('Ghoul', 'Undead').base;
    expect(resistances).toHaveLength(8);
    expect(parseResistances(makeResistances(resistances))).toEqual(resistances);
  });
});

test.each([
  [{ attack: 1, saves: 1, rounds: 10 }, 'Orcs get +1 attack and +1 saves for 10 rounds.'],
  [{ state: 'helpless', ac: -4, rounds: 1 }, 'Orcs are helpless, with -4 AC, for 1 round.'],
  [{ state: 'helpless', ac: -4 }, 'Orcs are helpless, with -4 AC.'],
  [{}, 'Orcs are affected.'],
])('an effect is told as a sentence', (effect, words) => {
  const breath = spell('Gas Breath', { form: 'area', effect }, 'U2');
  expect(play35(battle35(wizard, troop(ORC, 8)), breath).line).toBe(
    `Wizard uses Gas Breath. ${words}`,
  );
});

test('two regiments of 7 merge into the Factor of 14', () => {
  const battle = battle35(troop(ORC, 7), troop(ORC, 7, { name: 'Reserves' }));
  expect(play35(battle, { kind: 'merge', unit: 'U1', other: 'U2' }).line).toContain(
    '14 strong, 70 hp, Factor 3',
  );
});

test('a swarm hits with no attack roll', () => {
  const rats = { ...ORC, name: 'Rat Swarm', size: 'Tiny', routines: parseRoutines('swarm (1d6)') };
  const battle = battle35(troop(rats, 1), wizard);
  const strike = { kind: 'strike', unit: 'U1', target: 'U2' };
  expect(play35(battle, strike, [6]).line).toBe(
    'Rat Swarm hits Wizard for 6 (no roll needed). Wizard 24 → 18.',
  );
  expect(odds35(battle, strike)[0].expected).toBeCloseTo(3.5);
});

test('vulnerability adds half again, rounding down', () => {
  const resistances = [{ type: 'fire', effect: 'vulnerable', except: '' }];
  const battle = battle35(wizard, troop({ ...ORC, hp: 100, resistances }, 1, { side: 'Other' }));
  const flame = spell('Flame', { form: 'missile', damage: '21', damageType: 'fire' }, 'U2');
  expect(play35(battle, flame).units[1].hp).toBe(100 - 31);
});
