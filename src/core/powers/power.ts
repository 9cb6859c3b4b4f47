import type { DamageTerm } from '../attack';
import type { SaveKind } from '../creature';
import type { DiceExpression } from '../dice/notation';
import type { Modifiers } from '../effects/effect';

export const AREA_SHAPES = ['burst', 'cone', 'line'] as const;
export type AreaShape = (typeof AREA_SHAPES)[number];

/** The ground that a power covers, in feet: a burst's radius, or the length of the others. */
export interface SpellArea {
  readonly kind: AreaShape;
  readonly feet: number;
}

/** "dice" are the damage, or else the healing, the temporary hit points or the pool. */
export const GROWING = ['dice', 'missile', 'target', 'round', 'minute', 'ft', 'HD'] as const;

/** How a spell grows: by the slot above its level, the caster level, or the tier (5, 11 and 17). */
export interface Growth {
  readonly what: (typeof GROWING)[number];
  readonly by: DiceExpression;
  readonly per: 'slot' | 'level' | 'tier';
  readonly every: number;
  /** The caster levels between which it grows. */
  readonly from?: number;
  readonly to?: number;
}

/** The figures that a power or a trait may have. `terms.ts` shows how each is written. */
export interface Terms {
  /** A trait's own number, such as the 10 of regeneration. */
  readonly amount?: number;
  /** Makes it a rider on the attack of this name, in lower case. "hit" is any attack. */
  readonly on?: string;
  /** A spell's level. 0 needs no slot. */
  readonly level?: number;
  readonly damage?: readonly DamageTerm[];
  readonly healing?: DiceExpression;
  readonly tempHp?: DiceExpression;
  /** The caster's ability modifier is added to the damage or the healing. */
  readonly plusAbility?: true;
  readonly slays?: true;
  /** The user is healed by half the damage. */
  readonly drains?: true;
  /** The damage also comes off a lone target's hit point maximum. */
  readonly withers?: true;
  /** Feet that the target is driven from the user, or if negative drawn toward it. */
  readonly push?: number;
  /** How many times the damage is aimed and rolled. */
  readonly missiles?: number;
  readonly area?: SpellArea;
  /** In feet. 0 is the user itself, or an area around it. */
  readonly range?: number;
  /** The most creatures that it takes. Without this or an area, one. */
  readonly targets?: number;
  /** Whom it touches: "allies", "enemies", creature types such as "undead", or conditions. */
  readonly only?: readonly string[];
  /** What stops a trait, or whom a power passes over: damage types, creature types or sizes. */
  readonly except?: readonly string[];
  /** The Hit Dice, or the hit points, that it can take in all, weakest first. */
  readonly hitDice?: number;
  readonly pool?: DiceExpression;
  /** It needs an attack roll, at `toHit` or the caster's own. */
  readonly attack?: true;
  readonly toHit?: number;
  /** It is a blow, and no more magical than its user's weapons. */
  readonly weapon?: true;
  readonly save?: SaveKind;
  readonly dc?: number;
  /** A save always stops the effect. It stops the damage too, or half of it, or (partial) none. */
  readonly onSave?: 'half' | 'partial';
  readonly ignoresResistance?: true;
  readonly effect?: Modifiers;
  /** A minute has more rounds in one edition than in the other. With no duration an effect stays. */
  readonly duration?: { readonly dice: DiceExpression; readonly unit: 'round' | 'minute' };
  readonly saveEnds?: true;
  readonly concentration?: true;
  /** While it lasts, it can be used again at no cost. */
  readonly repeats?: true;
  /** It leaves the user its action. */
  readonly quick?: true;
  /** The legendary actions that it costs. It is `quick` too. */
  readonly legendary?: number;
  /** In a day, and so in a battle. */
  readonly uses?: number;
  readonly atWill?: true;
  /** The lowest face of a d6 that readies it again. */
  readonly recharge?: number;
  /** Rounds between uses. */
  readonly wait?: DiceExpression;
  readonly casterLevel?: number;
  /** Of each spell level from the first. */
  readonly slots?: readonly number[];
  readonly growth?: readonly Growth[];
  /** The bestiary's own. */
  readonly words?: string;
}

/** Something that a creature may do on its turn: a breath weapon, a spell or a special. */
export interface Power extends Terms {
  readonly name: string;
}

/** Something that applies by itself. It has the same figures, and is written the same way. */
export type Trait = Power;

/** A cell holds 50,000 characters, and a leader's figures share one with other leaders'. */
export const MAX_WORDS = 600;
export const MAX_POWERS = 200;

/** Whether it has figures enough to play. One without is a spell's name, or a reminder. */
export const hasOutcome = (it: Terms): boolean =>
  Boolean(it.damage ?? it.healing ?? it.tempHp ?? it.slays ?? it.effect ?? it.push ?? it.withers);

export const isHelpful = (power: Terms): boolean =>
  !(power.damage ?? power.slays ?? power.save ?? power.attack ?? power.pool ?? power.hitDice) &&
  !(power.effect?.ongoing ?? power.push ?? power.withers) &&
  !power.only?.includes('enemies');

/** Whether it rides on hits with the attack of this name. "claw" rides on "Claws". */
export const ridesOn = ({ on }: Trait, attack: string): boolean =>
  on !== undefined && (on === 'hit' || attack.toLowerCase().includes(on.replace(/s$/, '')));
