import type { Attack } from '../../../core/attack';
import { memoBy } from '../../../core/memo';
import { withKnownRange } from '../../../core/weapons';

// What 3.5e stat lines leave out, and a row typed by hand will too.

export interface Range {
  /** In feet. */
  readonly increment: number;
  readonly thrown: boolean;
}

/** The attack's own range, else the SRD's for its name, else null. Each volley asks again. */
export const rangeOf = memoBy(
  (attack: Attack) => attack,
  (attack): Range | null => {
    const { range, thrown } = withKnownRange(attack, 'increment');
    return range ? { increment: range, thrown } : null;
  },
);

/** A swarm's attack has no bonus because it needs no roll. */
export const isAutomatic = ({ bonus, name }: Attack): boolean =>
  bonus === null && /\bswarm\b/i.test(name);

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
