import { type Battle, byId, type Unit } from './battle';
import { capitalized } from './words';

const FILLERS = /^(of|on|the|and|with)$/i;

/** The best tag first: "Hill Giant 2" gives HG2, then Hi2, Hl2 and so on. */
function choicesFor(name: string): string[] {
  const [whole = ''] = name.split(/[,(]/).filter((part) => part.trim());
  const number = /\d+/.exec(whole)?.[0].slice(-2) ?? '';
  const words = whole.match(/[\p{L}\p{N}']+/gu) ?? [];
  const [first = [], second] = words
    .filter((word) => !/^\d/.test(word) && !FILLERS.test(word))
    .map((word) => [...capitalized(word)]);
  const [initial = [...whole.trim()][0] ?? '?', ...rest] = first;
  if (first.length === 0 && number) return [number];
  const seconds = [...(second?.slice(0, 1) ?? []), ...rest, ''];
  return seconds.map((letter) => initial + letter + number);
}

/**
 * Gives each unit a few letters that no other has, for its counter. Hidden units choose last, so
 * the players see the DM's tags, and can learn nothing from them.
 */
export function tagsOf({ units }: Battle): (unit: Unit) => string {
  const [tags, taken] = [new Map<string, string>(), new Set<string>()];
  const order = [...units].sort((a, b) => Number(a.hidden) - Number(b.hidden) || byId(a, b));
  for (const { id, name } of order) {
    const choices = choicesFor(name);
    let tag = choices.find((it) => !taken.has(it));
    for (let n = 2; !tag || taken.has(tag); n++) tag = `${choices[0]}${n}`;
    tags.set(id, tag);
    taken.add(tag);
  }
  return ({ id }) => tags.get(id) ?? '';
}
