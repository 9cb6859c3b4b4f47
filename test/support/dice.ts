/** Dice that show the given faces in order. `done()` fails the test if any is left over. */
export function scriptedDice(...faces) {
  const left = [...faces];
  return {
    roll(sides, { purpose }) {
      if (left.length === 0) throw new Error(`No face is scripted for the ${purpose} d${sides}.`);
      const face = left.shift();
      if (face > sides) throw new Error(`The ${purpose} d${sides} cannot show ${face}.`);
      return face;
    },
    isTotal: () => false,
    done: () => expect(left).toEqual([]),
  };
}
