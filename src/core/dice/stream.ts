import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Dice } from './dice';

const { imul } = Math;
const WORD = 2 ** 32;

/** FNV-1a, to turn a stream's key into a seed. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

/** A class, so that every stream shares one `roll` and the compiler can inline it. */
class SeededDice implements Dice {
  constructor(private readonly stream: RandomGenerator) {}

  /** Lemire's method: as fair as pure-rand's uniformInt, without its two divisions a die. */
  roll(sides: number): number {
    for (;;) {
      const word = this.stream.next();
      const rest = imul(word, sides) >>> 0;
      if (rest >= sides || rest >= WORD % sides) return ((((word >>> 0) * sides) / WORD) | 0) + 1;
    }
  }

  isTotal(): boolean {
    return false;
  }
}

/** The same key always gives the same faces, in the browser and on the server. */
export function seededDice(key: string): Dice {
  const stream = xoroshiro128plus(hashOf(key));
  // Without a jump, neighbouring seeds open with neighbouring faces.
  stream.jump();
  return new SeededDice(stream);
}
