export const signed = (value: number): string => (value < 0 ? `${value}` : `+${value}`);

/** 10000 as "10,000", without the locale data that Apps Script may lack. */
export const grouped = (value: number): string =>
  String(value).replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${grouped(count)} ${count === 1 ? one : many}`;

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const clipped = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most)}…` : text;

/** "a, b and c" */
export function listed(items: readonly string[], joiner = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${joiner} ${items[items.length - 1]}`;
}

const PLURALS: readonly (readonly [RegExp, string])[] = [
  [/(folk|kin|fish|sheep|deer|drow|duergar|sahuagin|[^su]s)$/i, '$1'],
  [/(dwar|el|wol|sel|hal)f$/i, '$1ves'],
  [/(hu|sha|cai)man$/i, '$1mans'],
  [/man$/i, 'men'],
  [/([^aeiou])y$/i, '$1ies'],
  [/(s|x|sh|ch)$/i, '$1es'],
];

/** What a troop of this creature is called: "Dwarf, 1st-Level Warrior" gives "Dwarves". */
export function troopName(creature: string): string {
  const name = creature.split(/[,(]/)[0]?.trim() || creature;
  const [head = name] = name.split(/(?= of )/i);
  const rule = PLURALS.find(([ending]) => ending.test(head));
  return (rule ? head.replace(rule[0], rule[1]) : `${head}s`) + name.slice(head.length);
}

/** By the head noun: "Orcs 2" and "Men of the North" are plural, "1st Legion" is not. */
export function isPluralName(name: string): boolean {
  const phrase = name.split(/\s(?:of|with|from|on|in)\s|[,(]/i)[0] ?? '';
  const words = phrase.split(/\s+/).filter((word) => !/^(#?\d*|[A-Z]|[IVX]+)$/.test(word));
  const noun = words[words.length - 1] ?? '';
  return /(men|people|dead)$/i.test(noun) || troopName(noun) === noun;
}

/** A name and then a figure. "Orc 2 5" cannot be read aloud, so there `between` parts them. */
export const beside = (name: string, figure: string, between: string): string =>
  name + (/\d$/.test(name) && /^-?\d/.test(figure) ? between : ' ') + figure;
