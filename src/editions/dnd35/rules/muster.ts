import { type AttackKind, chooseWeapon, type Routine } from '../../../core/attack';
import { IDLE, recruitOf } from '../../../core/battle';
import { type Creature, modifierOf } from '../../../core/creature';
import { MAX_BATTLE_MEMBERS } from '../../../core/limits';
import { modesOf, paceOf } from '../../../core/pace';
import { refuse } from '../../../core/problem';
import type { Size } from '../../../core/size';
import { grouped, listed, troopName } from '../../../core/words';
import type { Base35, Role, Unit35 } from './battle';
import { resistancesOf } from './defence';
import { outfitOf } from './outfit';
import { BLOCK_MEMBERS, canFormRegiment, usualReach } from './regiment';
import { shortName } from './wording';

/** The primary attacks, by name (A10). */
export interface Primaries {
  readonly melee?: string;
  readonly ranged?: string;
}

export interface Muster35 extends Primaries {
  readonly side: string;
  /** A regiment's head count. Lone creatures and PCs come one to a row. */
  readonly members: number;
  /** If omitted: a lone creature when `members` is 1, else a regiment. */
  readonly role?: Role;
  readonly name?: string;
}

const NEEDED = { size: 'size', hp: 'hit points', ac: 'AC' } as const;
export type Needed35 = keyof typeof NEEDED;

/** The figures that a creature cannot be mustered without, and lacks. */
export const lacks35 = (creature: Creature): Needed35[] =>
  (['size', 'hp', 'ac'] as const).filter((figure) =>
    figure === 'hp' ? (creature.hp ?? 0) < 1 : creature[figure] === null,
  );

/** A4 */
export function requireRegiment(name: string, size: Size, members: number, most: number): void {
  if (!Number.isInteger(members) || members < BLOCK_MEMBERS) {
    refuse(`A regiment needs a whole number of members, 4 or more, not ${members}.`);
  }
  if (members > most) refuse(`A regiment can have at most ${grouped(most)} members here.`);
  if (!canFormRegiment(size)) {
    refuse(
      `${name} is ${size}, and only Small, Medium and Large creatures form regiments (A4). ` +
        'It can join a battle as a lone creature.',
    );
  }
}

/** Moves the named attack to the front, where it is the primary one of its kind. */
function withPrimary(
  routines: readonly Routine[],
  kind: AttackKind,
  name?: string,
): readonly Routine[] {
  const chosen = name ? chooseWeapon(routines, kind, name) : null;
  if (!chosen) return routines;
  const { routine, attack } = chosen;
  const at = routine.indexOf(attack);
  const others = routines.filter((other) => other !== routine);
  return [[attack, ...routine.filter((_, index) => index !== at)], ...others];
}

export const initiativeOf = (creature: Creature): number =>
  creature.initiative ?? modifierOf(creature.abilities.dex ?? 10);

export function baseOf(creature: Creature, { melee, ranged }: Primaries = {}): Base35 {
  const { size, hp, ac, saves } = creature;
  if (size === null || !hp || hp < 1 || ac === null) {
    const missing = listed(
      lacks35(creature).map((figure) => NEEDED[figure]),
      'or',
    );
    refuse(`${creature.name} has no ${missing}. Fill that in, in the bestiary or when mustering.`);
  }
  return {
    creature: creature.name,
    type: creature.prose.type ?? '',
    size,
    hp: Math.floor(hp),
    hitDice: creature.hitDice,
    ac,
    touchAc: creature.touchAc ?? ac,
    cr: creature.cr,
    speed: paceOf(creature) ?? 30,
    reach: creature.reach ?? usualReach(size),
    baseAttack: creature.baseAttack ?? 0,
    strength: creature.abilities.str ?? null,
    saves: { fort: saves.fort ?? 0, ref: saves.ref ?? 0, will: saves.will ?? 0 },
    routines: withPrimary(withPrimary(creature.routines, 'ranged', ranged), 'melee', melee),
    damageReduction: creature.damageReduction,
    resistances: resistancesOf(creature),
    lightSensitive: creature.lightSensitive,
    ...outfitOf(creature),
  };
}

/** A unit ready to join a battle. Refuses what the template does not allow. */
export function muster35(creature: Creature, muster: Muster35): Unit35 {
  const role = muster.role ?? (muster.members === 1 ? 'lone' : 'regiment');
  const base = baseOf(creature, muster);
  const members = role === 'regiment' ? muster.members : 1;
  if (role === 'regiment') requireRegiment(creature.name, base.size, members, MAX_BATTLE_MEMBERS);
  const name = muster.name?.trim() || (role === 'regiment' ? troopName : shortName)(creature.name);
  return {
    ...recruitOf(name, muster.side, initiativeOf(creature)),
    modes: modesOf(creature),
    role,
    members,
    hp: members * base.hp,
    tempHp: 0,
    effects: [],
    spent: [],
    contacts: [],
    origin: null,
    base,
    thisTurn: IDLE,
    standsAtZero: role === 'pc',
  };
}

/** The same regiment, fresh, with another head count. */
export function withMembers(unit: Unit35, members: number): Unit35 {
  requireRegiment(unit.name, unit.base.size, members, MAX_BATTLE_MEMBERS);
  return { ...unit, role: 'regiment', members, hp: members * unit.base.hp };
}
