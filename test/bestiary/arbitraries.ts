import fc from 'fast-check';

const NOTATION =
  'claw Claws hoof torch glass and or x +1 2 two two-handed melee ranged touch attack reach range thrown plus hit d6 (a) , ; " magic except';

/** Words, with a bias to those that the notation itself uses. */
export const anyWord = fc.oneof(
  fc
    .array(fc.constantFrom(...NOTATION.split(' ')), { maxLength: 3 })
    .map((words) => words.join(' ')),
  fc.string({ unit: 'grapheme', maxLength: 8 }),
);

const anyType = fc.oneof(fc.constantFrom('', 'fire', 'slashing'), anyWord);
const anyFeet = fc.option(fc.constantFrom(0, 2.5, 5, 30, 120, 1200), { freq: 2 });
const anyHandful = fc.record({
  count: fc.integer({ min: 1, max: 40 }),
  sides: fc.constantFrom(1, 4, 6, 20, 100),
});
const anyTerm = fc.record({
  handfuls: fc.array(anyHandful, { maxLength: 2 }),
  bonus: fc.integer({ min: -20, max: 30 }),
  type: anyType,
});
const anyBonus = fc.option(fc.integer({ min: -9, max: 60 }));
const anyAttack = fc.record({
  name: anyWord,
  kind: fc.constantFrom('melee', 'ranged'),
  bonus: anyBonus,
  damage: fc.array(anyTerm, { minLength: 1, maxLength: 3 }),
  range: anyFeet,
  longRange: anyFeet,
  thrown: fc.boolean(),
  reach: anyFeet,
  touch: fc.boolean(),
  threat: fc.constantFrom(20, 19, 9),
  multiplier: fc.constantFrom(2, 3, 4),
});

/** Runs of one attack, repeated or at falling bonuses. */
export const anyRoutine = fc
  .array(fc.tuple(anyAttack, fc.array(fc.constantFrom(0, 0, 5, 10), { maxLength: 3 })), {
    minLength: 1,
    maxLength: 3,
  })
  .map((runs) =>
    runs.flatMap(([attack, drops]) => [
      attack,
      ...drops.map((drop) => ({
        ...attack,
        bonus: attack.bonus === null ? null : attack.bonus - drop,
      })),
    ]),
  );

export const anyResistance = fc.record({
  type: anyType,
  effect: fc.oneof(fc.nat(60), fc.constantFrom('resistant', 'vulnerable', 'immune')),
  except: anyWord,
});
