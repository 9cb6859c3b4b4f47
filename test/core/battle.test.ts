import fc from 'fast-check';
import { isSameSide, sideKey } from '../../src/core/battle';

test('two sides are the same just when they match but for case and outer spaces', () => {
  const side = fc.string({ unit: fc.constantFrom(...'aAbB1 @`\u00a0éÉkK\u212a'), maxLength: 3 });
  fc.assert(
    fc.property(side, side, (a, b) => isSameSide(a, b) === (sideKey(a) === sideKey(b))),
    { seed: 1, numRuns: 20_000 },
  );
});
