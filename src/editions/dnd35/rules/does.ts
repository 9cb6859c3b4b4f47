import type { Ability, Creature } from '../../../core/creature';
import type { TraitRule } from '../../../core/powers/traits';

/** The mechanics that a trait is made of. Its own terms give the numbers, and `on` makes it a rider. */
export interface Does {
  /** At muster: the ability behind its DC, or the check that its victim must beat. */
  readonly dcBy?: Ability | 'grapple' | 'trip';
  /** At muster: the attacks that are likeliest to carry it, in order. */
  readonly carriers?: readonly string[];
  /** At muster: terms that depend on the creature. */
  readonly figures?: (creature: Creature) => string;
  /** Regains its amount each turn. One that regenerates also rises from 0, and can be stopped. */
  readonly mends?: 'heals' | 'regenerates';
  readonly resistsSpells?: true;
  readonly evades?: 'on a save' | 'always';
  /** A rider of a lone creature only, which needs so many hits. */
  readonly afterHits?: number;
  /** It is a power, with a button. */
  readonly used?: true;
  /** Each enemy in its area saves against it, once in a battle. */
  readonly radiates?: true;
  /** Its effect comes on once it has been hurt. */
  readonly rages?: true;
  /** A lone creature fights on through its amount of damage past its last hit point. */
  readonly endures?: true;
  /** A rider of a lone creature that has charged. */
  readonly charges?: true;
  /** It fights better on the ground, or is harder for flyers to hit. */
  readonly masters?: 'earth' | 'air';
  /** A Reflex save, with its amount as a bonus, stops a rock that hits. */
  readonly catches?: true;
  readonly pounces?: true;
  readonly staggers?: true;
  /** The share of a weapon's damage that reaches it, unless the weapon is what it excepts. */
  readonly screens?: readonly [usual: number, excepted: number];
  readonly swarms?: true;
  /** As the Resistances column names them. */
  readonly ignores?: readonly string[];
}

export type Rule = TraitRule<Does>;
