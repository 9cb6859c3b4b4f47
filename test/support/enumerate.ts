/**
 * Brute force: plays `work` on every sequence of faces that it can roll, and gives the chance of
 * each result. Sequences rarer than `cutoff` are dropped, for rules whose dice can chain forever.
 */
export function enumerate(work, cutoff = 0) {
  const chances = new Map();
  const faces = [];
  const tooRare = new Error('too rare');
  do {
    let rolled = 0;
    let chance = 1;
    const dice = {
      roll(sides) {
        if (chance < cutoff) throw tooRare;
        if (rolled === faces.length) faces.push({ face: 1, sides });
        chance /= sides;
        return faces[rolled++].face;
      },
      isTotal: () => false,
    };
    try {
      const result = work(dice);
      chances.set(result, (chances.get(result) ?? 0) + chance);
    } catch (error) {
      if (error !== tooRare) throw error;
    }
    while (faces.length > 0 && faces.at(-1).face === faces.at(-1).sides) faces.pop();
    if (faces.length > 0) faces.at(-1).face++;
  } while (faces.length > 0);
  return [...chances].sort(([a], [b]) => a - b);
}

/** Checks two lists of `[result, chance]` against each other. */
export function expectSameChances(actual, expected, digits = 12) {
  expect(actual.map(([result]) => result)).toEqual(expected.map(([result]) => result));
  for (const [i, [, chance]] of expected.entries())
    expect(actual[i][1]).toBeCloseTo(chance, digits);
}
