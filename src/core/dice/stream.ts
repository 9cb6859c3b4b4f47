import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Dice } from './dice';

/** FNV-1a, to turn a stream's key into a seed. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

/** The same key always gives the same faces, in the browser and on the server. */
export function seededDice(key: string): Dice {
  const stream = xoroshiro128plus(hashOf(key));
  // Without a jump, neighbouring seeds open with neighbouring faces.
  stream.jump();
  return { roll: (sides) => uniformInt(stream, 1, sides), isTotal: () => false };
}
