import type { Attack } from './attack';
import { memoByText } from './memo';

// What the editions agree on about damage types, and about weapons that get past a defence.

const SYNONYMS: ReadonlyMap<string, string> = new Map([
  ['lightning', 'electricity'],
  ['electric', 'electricity'],
  ['electrical', 'electricity'],
  ['thunder', 'sonic'],
]);

/** A23 */
export const isSameType = (a: string, b: string): boolean =>
  a === b || (SYNONYMS.get(a) ?? a) === (SYNONYMS.get(b) ?? b);

export const PHYSICAL_TYPES = ['slashing', 'piercing', 'bludgeoning'] as const;

/** The words in a weapon's name that give it each quality, besides the quality's own. */
const QUALITIES: Readonly<Record<string, RegExp>> = {
  magic: /(^|[ (])\+\d|\b(holy|unholy|axiomatic|anarchic|flaming|enchanted)\b/,
  epic: /(^|[ (])\+([6-9]|\d\d)/,
  silver: /mithral/,
  good: /\bholy\b/,
  evil: /\bunholy\b/,
  lawful: /axiomatic/,
  chaotic: /anarchic/,
  bludgeoning:
    /club|mace|hammer|morningstar|flail|staff|sling|sap|slam|bite|hoo[fv]|rock|fist|unarmed|tail|tentacle|wing/,
  piercing:
    /spear|bow|javelin|dart|dagger|pick|rapier|short ?sword|lance|trident|morningstar|halberd|scythe|ranseur|bite|claw|talon|gore|sting|horn/,
  slashing:
    /axe|(?<!short ?)sword|scimitar|falchion|glaive|guisarme|halberd|scythe|sickle|kukri|dagger|whip|bite|claw|talon/,
};

function hasQuality({ name, damage }: Attack, quality: string): boolean {
  const weapon = `${name} ${damage[0].type}`.toLowerCase();
  const plus = (text: string) => Number(/\+(\d+)/.exec(text)?.[1]);
  if (/^\+\d+$/.test(quality)) return plus(weapon) >= plus(quality);
  return (
    ` ${weapon.replace(/[(-]/g, ' ')}`.includes(` ${quality.replace(/(ed|al)$/, '')}`) ||
    Object.entries(QUALITIES).some(([it, words]) => quality.startsWith(it) && words.test(weapon))
  );
}

/** Whether a weapon is what a defence excepts, such as "bludgeoning and magic" or "silver". */
export const getsPast = (attack: Attack, except: string): boolean =>
  except !== '' &&
  except
    .toLowerCase()
    .split(' or ')
    .some((choice) => choice.split(' and ').every((it) => hasQuality(attack, it)));

/** Those of two kinds in 3.5e, which in 5e only pierce. */
const PIERCES = /dagger|bite|morningstar/;

/** The one type of a weapon that prints none, or '' if its name does not tell. */
export const physicalTypeOf = memoByText((name): string => {
  const weapon = name.toLowerCase();
  if (PIERCES.test(weapon)) return 'piercing';
  return PHYSICAL_TYPES.find((type) => QUALITIES[type]?.test(weapon)) ?? '';
});
