import { parseRoutines } from '../../src/bestiary/notation/attack-line';
import { makeDamage } from '../../src/core/attack';
import { requireDamage } from '../../src/core/damage-notation';

const read = (text) => makeDamage(requireDamage(text, 'Damage').damage);

test.each([
  ['4d6 fire plus 4d6 radiant', '4d6 fire plus 4d6 radiant'],
  ['8D6 Fire damage', '8d6 fire'],
  ['1d4 − 1', '1d4-1'],
  ['2d6 + 3 slashing + 1d6 cold', '2d6+3 slashing plus 1d6 cold'],
  ['3d6 hellfire', '3d6 hellfire'],
  ['d%', '1d100'],
  ['12', '12'],
])('a field takes %s', (text, meant) => expect(read(text)).toBe(meant));

test('a field and a bestiary agree', () => {
  const text = '1d8+4/19-20/x3 plus 4d6 radiant';
  const [[attack]] = parseRoutines(`sword +1 melee (${text})`);
  expect(attack).toMatchObject(requireDamage(text, 'Damage'));
  expect(attack).toMatchObject({ threat: 19, multiplier: 3, damage: { length: 2 } });
});

test.each(['', 'lots', '2d', '2d6 plus poison', '2d6 or 1d8', '1d6 Str', '2d6 fire cold'])(
  'a field refuses "%s"',
  (text) => expect(() => read(text)).toThrow(/^Damage must be dice such as/),
);

test('dice past the limits are told so', () =>
  expect(() => read('2000d6 fire')).toThrow(/at most 1,000 dice/));
