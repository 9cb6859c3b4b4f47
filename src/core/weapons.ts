import type { Attack } from './attack';
import { memoByText } from './memo';

type Use = 'shot' | 'thrown' | 'either';

/** A name's pattern, its use, the 3.5e range increment, then the 5e normal and long ranges. */
type Weapon = readonly [RegExp, Use, number | null, number?, number?];

/** Its range depends on who throws it. */
export const ROCK = /\b(rocks?|boulders?)$/;

/** The SRDs' weapons. The first that matches a name is taken. */
const WEAPONS: readonly Weapon[] = [
  [/hand (cross|x)-?bow|crossbow,? \(?hand/, 'shot', 30, 30, 120],
  [/heavy (repeating )?(cross|x)-?bow|crossbow,? \(?heavy/, 'shot', 120, 100, 400],
  [/light (repeating )?(cross|x)-?bow|crossbow,? \(?light/, 'shot', 80, 80, 320],
  [/comp(osite|\.)? long ?bow|long ?bow,? \(?comp/, 'shot', 110, 150, 600],
  [/comp(osite|\.)? short ?bow|short ?bow,? \(?comp/, 'shot', 70, 80, 320],
  [/long ?bow/, 'shot', 100, 150, 600],
  [/short ?bow/, 'shot', 60, 80, 320],
  [/sling ?staff|staff sling/, 'shot', 80],
  [/\bslings?$/, 'shot', 50, 30, 120],
  [/blowgun/, 'shot', 20, 25, 100],
  [/javelins?$/, 'thrown', 30, 30, 120],
  [/\bdarts?$/, 'thrown', 20, 20, 60],
  [/\bnets?$/, 'thrown', 10, 5, 15],
  [/\b(shurikens?|bolas?|alchemist's fire|holy water|acid flask)$/, 'thrown', 10],
  [/throwing axe/, 'either', 10, 20, 60],
  [ROCK, 'thrown', null],
  [/\b(short ?|half ?)?spears?$|light hammer/, 'either', 20, 20, 60],
  [/\b(daggers?|tridents?|hand ?axes?)$/, 'either', 10, 20, 60],
  [/\b(clubs?|sais?)$/, 'either', 10],
  [/\bstarknife/, 'either', 20],
  [/(\b|cross|great)bows?$|\b(rays?|arrows?|pistol|musket|rifle|spit)$/, 'shot', null],
];

/** A bestiary has the same few weapons on row after row. */
const weaponNamed = memoByText((name) => {
  const lower = name.toLowerCase();
  const plain = lower.replace(/ \([^)]*\)$/, '');
  return WEAPONS.find(([pattern]) => pattern.test(lower) || pattern.test(plain));
});

/** Whether a weapon of this name is for use at range, when its line does not say. */
export const isMissile = (name: string): boolean =>
  (weaponNamed(name)?.[1] ?? 'either') !== 'either';

/** Whether a weapon of this name serves both in the hand and thrown. */
export const isThrowable = (name: string): boolean => weaponNamed(name)?.[1] === 'either';

/** Whether a weapon of this name is never used at range, so that a distance beside it is its reach. */
export const isHandToHand = (name: string): boolean =>
  /\b(bite|claw|slam|gore|tentacle|tendril|tongue|tail|whip|pike|glaive|halberd|lance|longspear)s?$/i.test(
    name,
  );

/** A range is given as an increment, or as a normal and a long one. */
export type RangeStyle = 'increment' | 'bands';

/** A ranged attack with the SRD's range where it states none, and marked if it is thrown. */
export function withKnownRange(attack: Attack, style: RangeStyle): Attack {
  const weapon = attack.kind === 'ranged' && weaponNamed(attack.name);
  if (!weapon) return attack;
  const [, use, increment, normal = null, long = null] = weapon;
  const thrown = attack.thrown || use !== 'shot';
  if (attack.range !== null) return { ...attack, thrown };
  if (style === 'increment') return { ...attack, thrown, range: increment };
  return { ...attack, thrown, range: normal, longRange: attack.longRange ?? long };
}
