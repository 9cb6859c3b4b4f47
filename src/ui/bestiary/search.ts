import uFuzzy from '@leeoniya/ufuzzy';
import type { Listed, Shelf } from '../../app/bestiary/listing';
import type { EditionName } from '../../core/creature';
import { troopName } from '../../core/words';

export interface Candidate {
  /** Null for the built-in library. */
  readonly shelf: Shelf | null;
  readonly listed: Listed;
}

const MAX_RESULTS = 30;

/** The file's own creatures, and then those of the library that none of them stands in for. */
export function candidatesOf(
  shelves: readonly Shelf[],
  library: readonly Listed[] = [],
): Candidate[] {
  const keyOf = ([name, edition]: Listed) => `${edition} ${plain(name)}`;
  const own = shelves.flatMap((shelf) => shelf.listed.map((listed) => ({ shelf, listed })));
  const taken = new Set(own.map(({ listed }) => keyOf(listed)));
  const others = library.filter((listed) => !taken.has(keyOf(listed)));
  return [...own, ...others.map((listed) => ({ shelf: null, listed }))];
}

const plain = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/\p{M}|'/gu, '')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim()
    .toLowerCase();

/** One slip a word, anywhere in it. Short words must be exact, or they would match everything. */
const fuzzy = new uFuzzy({
  unicode: true,
  interSplit: ' ',
  intraSplit: null,
  intraChars: '[\\p{L}\\d]',
  intraMode: 1,
  intraRules: ({ length }) => {
    const slip = length > 3 ? 1 : 0;
    return {
      intraSlice: [length > 4 ? 0 : 1, Number.POSITIVE_INFINITY],
      intraIns: slip,
      intraSub: slip,
      intraDel: slip,
      intraTrn: length > 2 ? 1 : 0,
    };
  },
});

/** What else a creature is called: "Wolf, Dire" is "wolf", "wolves", "direwolf" and "direwolves". */
function aliasesOf(name: string): string[] {
  const [stem = '', kind = ''] = name.split(/[,(]/);
  const stems = [stem, troopName(name)].map(plain);
  const wholes = stems.map((each) => (plain(kind) + each).replace(/ /g, ''));
  return [...stems, ...wholes];
}

const TYPO = 4;
/** By distance. The file's own come first, unless the text is only in the middle of their names. */
const OWN_TIERS = [0, 1, 2, 6, 20];
const LIBRARY_TIERS = [3, 4, 5, 7, 21];

/** 0 for the very name or an alias; then its start, its words' starts, a part of it, a typo. */
function distance(
  name: string,
  aliases: readonly string[],
  query: string,
  words: readonly string[],
): number {
  if (name === query || aliases.includes(query) || aliases.includes(words.join(''))) return 0;
  if (name.startsWith(query)) return 1;
  if (words.every((word) => ` ${name} ${aliases[1]}`.includes(` ${word}`))) return 2;
  return words.every((word) => name.includes(word)) ? 3 : TYPO;
}

/** A word too short for a slip anywhere in a name may still have one as a whole word: "ork". */
const shortSlipOf = (word: string): RegExp | null =>
  word.length === 3 ? new RegExp(`(^| )${word[0]}(${word[1]}\\S|\\S${word[2]})( |$)`) : null;

/** A search of these creatures by name, with words in any order. It ranks one edition first. */
export function searchOver(candidates: readonly Candidate[]) {
  const names = candidates.map(({ listed }) => plain(listed[0]));
  const aliases = candidates.map(({ listed }) => aliasesOf(listed[0]));
  const texts = names.map((name, i) =>
    [name, ...(aliases[i] ?? []).filter((alias) => !name.includes(alias))].join(' '),
  );
  return (typed: string, edition?: EditionName): { best: Candidate[]; count: number } => {
    const query = plain(typed.slice(0, 60));
    const words = query.split(' ').filter(Boolean);
    const slipped = new Set<number>();
    const found = words.reduce(
      (among, word) => {
        const near = among.length > 0 ? (fuzzy.filter(texts, word, among) ?? []) : [];
        const slip = !near.some((i) => ` ${texts[i]}`.includes(` ${word}`)) && shortSlipOf(word);
        const others = slip ? among.filter((i) => slip.test(names[i] ?? '')) : [];
        for (const i of others) slipped.add(i);
        return others.length > 0 ? [...new Set([...others, ...near])] : near;
      },
      names.map((_, i) => i),
    );
    const ranked = found.map((i) => {
      const name = names[i] ?? '';
      const isOther = edition !== undefined && candidates[i]?.listed[1] !== edition;
      // A whole word with a slip is likelier than the middle of another: "orc" before "stork".
      const nearness = slipped.has(i)
        ? 2
        : query
          ? distance(name, aliases[i] ?? [], query, words)
          : 0;
      // The battle's own edition wins, unless it takes a typo to get there.
      const tiers = candidates[i]?.shelf === null ? LIBRARY_TIERS : OWN_TIERS;
      const tier = (tiers[nearness] ?? 0) + (isOther ? 10 : 0);
      return {
        i,
        rank:
          tier * 1000 + (query ? (slipped.has(i) ? (aliases[i]?.[0] ?? name) : name).length : 0),
      };
    });
    const best = ranked.sort((a, b) => a.rank - b.rank).slice(0, MAX_RESULTS);
    return { best: best.flatMap(({ i }) => candidates[i] ?? []), count: found.length };
  };
}
