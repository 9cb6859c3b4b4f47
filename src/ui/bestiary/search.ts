import uFuzzy from '@leeoniya/ufuzzy';
import type { Listed, Shelf } from '../../app/bestiary/listing';
import type { EditionName } from '../../core/creature';

export interface Candidate {
  readonly shelf: Shelf;
  readonly listed: Listed;
}

const MAX_RESULTS = 30;

export const candidatesOf = (shelves: readonly Shelf[]): Candidate[] =>
  shelves.flatMap((shelf) => shelf.listed.map((listed) => ({ shelf, listed })));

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

/** 0 for the very name, or "Orc" for "Orc, Warrior"; then its start, its words' starts, a typo. */
function distance(name: string, stem: string, query: string, words: readonly string[]): number {
  if (name === query || stem === query) return 0;
  if (name.startsWith(query)) return 1;
  if (words.every((word) => ` ${name}`.includes(` ${word}`))) return 2;
  return words.every((word) => name.includes(word)) ? 3 : 4;
}

/** A search of these creatures by name, with words in any order. It ranks one edition first. */
export function searchOver(candidates: readonly Candidate[]) {
  const names = candidates.map(({ listed }) => plain(listed[0]));
  const stems = candidates.map(({ listed }) => plain(listed[0].split(/[,(]/)[0] ?? ''));
  return (typed: string, edition?: EditionName): { best: Candidate[]; count: number } => {
    const query = plain(typed.slice(0, 60));
    const words = query.split(' ').filter(Boolean);
    const found = words.reduce(
      (among, word) => (among.length > 0 ? (fuzzy.filter(names, word, among) ?? []) : among),
      names.map((_, i) => i),
    );
    const ranked = found.map((i) => {
      const name = names[i] ?? '';
      const isOther = edition !== undefined && candidates[i]?.listed[1] !== edition;
      const nearness = query ? distance(name, stems[i] ?? '', query, words) : 0;
      // The battle's own edition wins, unless it takes a typo to get there.
      const tier = (nearness === 4 ? 20 : nearness) + (isOther ? 10 : 0);
      return { i, rank: tier * 1000 + (query ? name.length : 0) };
    });
    const best = ranked.sort((a, b) => a.rank - b.rank).slice(0, MAX_RESULTS);
    return { best: best.flatMap(({ i }) => candidates[i] ?? []), count: found.length };
  };
}
