import fc from 'fast-check';
import {
  blankFor,
  choice,
  decimal,
  list,
  optional,
  orElse,
  record,
  text,
  whole,
  yesNo,
} from '../../src/storage/codecs/codec';

test.each([
  [12, 12],
  [' 12 ', 12],
  ['+3', 3],
  ['−5', -5],
  ['1,200', 1200],
  ['-0', 0],
  ['', undefined],
  ['1e3', undefined],
  ['0x10', undefined],
  ['1/2', undefined],
  ['#REF!', undefined],
  [1.5, undefined],
  [true, undefined],
])('the whole number in %p is %p', (cell, value) => {
  expect(whole().parse(cell)).toBe(value);
});

test('a decimal takes a point or a comma, and bounds are kept and named', () => {
  expect(['14.17', '14,17'].map(decimal().parse)).toEqual([14.17, 14.17]);
  expect([0, 1, 1000, 1001].map(whole(1, 1000).parse)).toEqual([undefined, 1, 1000, undefined]);
  expect(optional(whole(1, 1000)).expects).toBe('a whole number from 1 to 1,000, or blank');
});

test('words are read in any case, and blanks as their defaults', () => {
  expect(['Yes', true, 'x', '', 'NO', 'maybe'].map(yesNo.parse)).toEqual([
    true,
    true,
    true,
    false,
    false,
    undefined,
  ]);
  expect([' LARGE', 'huge'].map(choice(['Small', 'Large']).parse)).toEqual(['Large', undefined]);
  expect([
    orElse(whole(), 30).parse(' '),
    orElse(whole(), 30).make(30),
    blankFor(whole(), 0).make(0),
  ]).toEqual([30, 30, '']);
});

describe('lists of records', () => {
  const effects = list(
    record({ name: text, attackBonus: blankFor(whole(), 0), tags: list(text, '|') }),
  );

  test('are written for people to read, and read as people type them', () => {
    const bless = { name: 'Bless', attackBonus: 1, tags: [] };
    expect(effects.make([bless, bless])).toBe(
      'name: Bless, attack bonus: 1; name: Bless, attack bonus: 1',
    );
    expect(effects.parse(' Attack Bonus:1 ,NAME: Bless; ')).toEqual([bless]);
    expect(effects.parse('name: Bless, luck: 1')).toBeUndefined();
  });

  test('keep any text', () => {
    const words = fc.string({ unit: fc.constantFrom(..."a ;,|:\\\n'="), minLength: 1 });
    const effect = fc.record({
      name: words,
      attackBonus: fc.integer({ min: -9, max: 9 }),
      tags: fc.array(words),
    });
    const property = fc.property(fc.array(effect), (values) => {
      expect(effects.parse(effects.make(values))).toEqual(values);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
