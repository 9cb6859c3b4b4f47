import fc from 'fast-check';
import { effectOf } from '../../src/core/effects/effect';
import { makePower, makePowers, parsePowers, readPowers } from '../../src/core/powers/notation';
import { powersIn, scaled, spellTable } from '../../src/core/powers/spells';
import { handlingOfPower, traitTable } from '../../src/core/powers/traits';
import { chosenWay, waysToUse, withSpent } from '../../src/core/powers/uses';
import { effectsCodecOf, spentCodec } from '../../src/storage/codecs/powers';

const one = (text) => parsePowers(text)[0];

test('a breath weapon is read into its figures', () => {
  expect(one('Fire Breath (16d6 fire, 30-ft cone, Dex DC 17 half, recharge 5-6)')).toEqual({
    name: 'Fire Breath',
    damage: [{ handfuls: [{ count: 16, sides: 6 }], bonus: 0, type: 'fire' }],
    area: { kind: 'cone', feet: 30 },
    save: 'dex',
    dc: 17,
    onSave: 'half',
    recharge: 5,
  });
});

test.each([
  'Breath (6d8 acid plus 2d6 cold, 60-ft line, Ref DC 19 half, no SR, every 1d4 rounds)',
  'Venom (on bite, 2d8 poison, Con DC 11 partial, poisoned, paralyzed, 1 minute, save ends)',
  'Regeneration (10, except fire or acid, "It heals; unless (say) \\"burnt\\".")',
  'Spellcasting (caster level 9, +6 to hit, DC 14, slots 4/3/0/1); Fireball; Darkness (3/day)',
  'Bless (level 1, range 30 ft, 3 targets, +1d4 attack and saves, 1 minute, concentration, +1 target per slot)',
  'Ward (1d8+4 temp hp, self, +2 AC, -10 speed, +1d6 fire damage, resistant to cold 10, bonus action, at will)',
  'Missile (1d4+1 force, 1 missile, +1 missile per 2 levels from 1 to 9, +10 ft per level)',
  'Cure (heals 1d8, touch, except undead, +1 per level to 5)',
  'Word (slays, up to 100 hp); Doze (only humanoid, 4 HD, Will negates, asleep, 1d4+1 rounds)',
  'Thorns (5 damage); Touch (3d6 necrotic, drains, attack roll, recharge 6)',
  'Gust (pushes 30 ft, Str DC 12); Hook (on hook, pulls 20 ft); Chill (on touch, lowers max hp)',
  'Lash (1d6, attack roll, weapon, 1 legendary action); Stamp (prone, 2 legendary actions, 1/day)',
  '"Sneak Attack (1/Turn)" (2d6); "Form 2"',
])('%s is written as it was read', (text) => {
  expect(makePowers(parsePowers(text))).toBe(text);
});

test.each([
  [
    'breath(7D6 Fire;15 foot cone;DC 13 Dexterity save for half;Recharge 5–6)',
    'breath (7d6 fire, 15-ft cone, Dex DC 13 half, recharge 5-6)',
  ],
  [
    'Regeneration 5, evasion\nWave (15-ft cube, 1 hour)',
    'Regeneration (5); evasion; Wave (10-ft burst, 60 minutes)',
  ],
  [' - ', ''],
])('%j may be typed', (typed, clean) => {
  expect(makePowers(parsePowers(typed))).toBe(clean);
});

test.each([
  ['Breath (very hot)', /"very hot" cannot be read/],
  ['Breath 7d6 fire', /cannot be read/],
  ['Breath (7d6 fire', /cannot be read/],
  ['Breath (2000d6)', /at most 1,000 dice/],
])('%s is refused', (text, why) => {
  expect(() => parsePowers(text)).toThrow(why);
  expect(readPowers(`Web; ${text}`).powers).toEqual([{ name: 'Web' }]);
});

test('any name and words read back', () => {
  const text = fc.string({ unit: 'binary', maxLength: 30 }).filter((it) => it.trim() !== '');
  const name = fc.oneof(text, fc.stringMatching(/^[a-z][a-z\d -]{0,8}$/));
  fc.assert(
    fc.property(
      fc.array(fc.record({ name, words: text }, { requiredKeys: ['name'] })),
      (powers) => {
        expect(parsePowers(makePowers(powers))).toEqual(powers);
      },
    ),
    { seed: 17 },
  );
});

const SPELLS = spellTable(
  `Fireball (level 3, 8d6 fire, Dex half, +1d6 per slot)
Mass Spark (level 0, 1d10 fire, attack roll, +1d10 per tier)`,
  'Light, Detect Magic',
);
const LIST = parsePowers(
  'Spellcasting (caster level 11, +6 to hit, DC 14, slots 4/3/1/1); fireball; "Spark, Mass"',
);

test('a list lends its figures to the spells that it names', () => {
  const ways = powersIn(LIST, SPELLS).flatMap((power) =>
    waysToUse(power, withSpent([], 'level 3 slots', 1)),
  );
  expect(
    ways.map(({ power, slot, left }) => [
      power.damage[0].handfuls[0].count,
      power.dc ?? power.toHit,
      slot,
      left,
    ]),
  ).toEqual([
    [8, 14, 3, 0],
    [9, 14, 4, 1],
    [3, 6, undefined, null],
  ]);
  expect(chosenWay(ways, { power: 'Fireball' }, 'Mage').slot).toBe(4);
  expect(() => chosenWay(ways, { power: 'Wish' }, 'Mage')).toThrow(/not among/);
});

test.each([
  [1, '1 missile, 1 round'],
  [4, '2 missiles, 4 rounds'],
  [20, '5 missiles, 20 rounds'],
])('at caster level %i a spell has %s', (casterLevel, terms) => {
  const spell = one('M (1 missile, +1 missile per 2 levels from 1 to 9, +1 round per level)');
  expect(makePower(scaled({ ...spell, casterLevel }))).toBe(
    `M (caster level ${casterLevel}, ${terms})`,
  );
});

test('what is not played is told apart from what has no part in a battle', () => {
  const traits = traitTable(
    [{ name: 'Regeneration', usual: '5, except fire', says: '', does: {} }],
    /^keen/,
  );
  const named = parsePowers('regeneration (10); Keen Smell; Gaze; Sting (on hit, 1d6)');
  expect(named.map(traits.handlingOf)).toEqual(['played', 'peaceful', 'reminder', 'played']);
  expect(traits.filledIn(named[0])).toMatchObject({ amount: 10, except: ['fire'] });
  expect(parsePowers('Fireball; Light; Wish').map((it) => handlingOfPower(it, SPELLS))).toEqual([
    'played',
    'peaceful',
    'reminder',
  ]);
});

test('effects and uses read back from their cells', () => {
  const codec = effectsCodecOf(3);
  const ends = { save: 'wis', dc: 13 };
  expect(
    codec.parse('Hold (paralyzed, -1d4 attack and saves, 1 minute, Wis DC 13 ends, held by U3)'),
  ).toEqual([
    effectOf('Hold', { states: ['paralyzed'], die: -4, rounds: 3, ends, heldBy: 'U3' }, null),
  ]);
  const cell =
    'Hold (prone, half speed, +1d6 fire damage, immune to cold, 2 rounds, Wis DC 13 ends, on 4, held by U3)';
  expect(codec.make(codec.parse(cell))).toBe(cell);
  expect(spentCodec.make(spentCodec.parse('Fire Breath; level 3 slots:2'))).toBe(
    'Fire Breath: 1; level 3 slots: 2',
  );
});
