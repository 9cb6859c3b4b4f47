import type { Attack } from '../core/attack';

// What 3.5e stat lines leave out: the SRD's range increments and kinds of damage.

/** A name, its range increment in feet, and whether it is thrown. The first match wins. */
const RANGES: readonly (readonly [RegExp, number, boolean])[] = [
  [/hand crossbow/, 30, false],
  [/heavy (repeating )?crossbow|crossbow, heavy/, 120, false],
  [/light (repeating )?crossbow|crossbow, light/, 80, false],
  [/composite long ?bow|long ?bow, composite/, 110, false],
  [/composite short ?bow|short ?bow, composite/, 70, false],
  [/long ?bow/, 100, false],
  [/short ?bow/, 60, false],
  [/\bslings?\b/, 50, false],
  [/javelin/, 30, true],
  [/\b(darts?|(short ?)?spears?|light hammers?)\b/, 20, true],
  [/\b(daggers?|clubs?|throwing axes?|tridents?|bolas|nets?|shuriken|sai)\b/, 10, true],
];

export interface Range {
  /** In feet. */
  readonly increment: number;
  readonly thrown: boolean;
}

/** A forecast asks for the same few weapons on every volley. */
const ranges = new WeakMap<Attack, Range | null>();

/** The attack's own range, else the SRD's for its name, else null. */
export function rangeOf(attack: Attack): Range | null {
  if (!ranges.has(attack)) ranges.set(attack, lookUpRange(attack));
  return ranges.get(attack) ?? null;
}

function lookUpRange(attack: Attack): Range | null {
  const name = attack.name.toLowerCase();
  const known = RANGES.find(([pattern]) => pattern.test(name));
  const increment = attack.range ?? known?.[1];
  return increment ? { increment, thrown: attack.thrown || (known?.[2] ?? false) } : null;
}

const QUALITIES: Readonly<Record<string, RegExp>> = {
  magic: /^\+\d/,
  bludgeoning:
    /club|mace|hammer|morningstar|flail|staff|sling|sap|slam|bite|hoo[fv]|rock|fist|unarmed|tail|tentacle|wing/,
  piercing:
    /spear|bow|javelin|dart|dagger|pick|rapier|short ?sword|lance|trident|morningstar|halberd|scythe|ranseur|bite|claw|talon|gore|sting|horn/,
  slashing:
    /axe|(long|great|bastard |bladed )sword|scimitar|falchion|glaive|guisarme|halberd|scythe|sickle|kukri|dagger|whip|bite|claw|talon/,
};

/** Whether a weapon is what a defence excepts, such as "bludgeoning and magic" or "silver". */
export function getsPast(attack: Attack, except: string): boolean {
  if (except === '') return false;
  const weapon = `${attack.name} ${attack.damage[0].type}`.toLowerCase();
  const has = (quality: string) =>
    weapon.includes(quality) ||
    Object.entries(QUALITIES).some(([name, weapons]) => name === quality && weapons.test(weapon));
  return except
    .toLowerCase()
    .split(' or ')
    .some((choice) => choice.split(' and ').every(has));
}
