import type { EditionName } from '../core/creature';
import { MAX_NAME_LENGTH } from '../core/limits';
import { refuse } from '../core/problem';
import { excerpt } from '../core/quoting';
import { listed, troopName } from '../core/words';
import { parseEdition } from './edition';
import { type Entry, readLine } from './read';
import type { Bestiary, Line } from './table';

const wordsOf = (name: string): string[] =>
  name
    .slice(0, MAX_NAME_LENGTH)
    .toLowerCase()
    .split(/[\s,()'’_-]+/)
    .filter(Boolean);
const sorted = (name: string): string => wordsOf(name).sort().join(' ');

/** Keys for a row's name, from the strictest. "Orc" also finds "Orc, 1st-Level Warrior". */
const KEYS: readonly ((name: string) => string)[] = [
  (name) => wordsOf(name).join(' '),
  sorted,
  (name) => sorted(name.split(/[,(]/)[0] ?? ''),
  (name) => sorted(troopName(name)),
];

const indexes = new WeakMap<Bestiary, Map<string, Line[]>[]>();

/** Each index is built at its first use, so that a range of names costs no more than its length. */
function linesNamed(bestiary: Bestiary, name: string): Line[] {
  const built = indexes.get(bestiary) ?? [];
  indexes.set(bestiary, built);
  for (const [i, keyOf] of KEYS.entries()) {
    const index = built[i] ?? new Map<string, Line[]>();
    for (const line of built[i] ? [] : bestiary.lines) {
      const key = keyOf(line.name);
      if (!index.get(key)?.push(line)) index.set(key, [line]);
    }
    built[i] = index;
    const lines = index.get(i === 0 ? keyOf(name) : sorted(name));
    if (lines) return lines;
  }
  return [];
}

/** Whether one slip of the keyboard, or none, turns one word into the other. */
function isNear(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const tails = (word: string) => [0, 1, 2].map((skip) => word.slice(same + skip));
  const [[a0, a1, a2], [b0, b1, b2]] = [tails(a), tails(b)];
  return a0 === '' || a1 === b1 || a1 === b0 || a0 === b1 || (a2 === b2 && a[same] === b[same + 1]);
}

const options = (lines: readonly Line[]): string =>
  listed([...new Set(lines.map(({ name }) => name))].slice(0, 4).map(excerpt), 'or');

function refuseName(bestiary: Bestiary, name: string): never {
  const wanted = wordsOf(name);
  const near = bestiary.lines
    .filter((line) =>
      wanted.every((word) => wordsOf(line.name).some((other) => isNear(word, other))),
    )
    .sort((a, b) => a.name.length - b.name.length);
  const advice =
    near.length > 0
      ? `Did you mean ${options(near)}?`
      : 'Check the name, and that the range covers its row.';
  return refuse(`The bestiary has no creature named ${excerpt(name)}. ${advice}`);
}

/**
 * Reads just the creature of this name, whatever its case or word order. Where both editions have
 * it, `edition` or a name such as "Orc (5e)" chooses; otherwise the first row is taken.
 */
export function findCreature(bestiary: Bestiary, name: string, edition?: EditionName): Entry {
  const whole = linesNamed(bestiary, name);
  const [, bare = name, tag = ''] =
    whole.length > 0 ? [] : (/^(.*)\(([^()]{1,12})\)\s*$/.exec(name) ?? []);
  const tagged = parseEdition(tag);
  const lines = tagged ? linesNamed(bestiary, bare) : whole;
  const entries = lines.slice(0, 20).map((line) => readLine(bestiary, line));
  const wanted = tagged ?? edition;
  const fitting = entries.filter(({ creature }) => creature.edition === wanted);
  const [first, ...others] = fitting.length > 0 || tagged ? fitting : entries;
  if (!first) return refuseName(bestiary, name);
  if (others.some(({ creature }) => sorted(creature.name) !== sorted(first.creature.name))) {
    refuse(`${excerpt(name)} fits several creatures. Use a whole name, such as ${options(lines)}.`);
  }
  return first;
}
