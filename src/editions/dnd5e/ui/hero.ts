import { type Attack, attackOf, type Routine } from '../../../core/attack';
import { type Creature, creatureOf } from '../../../core/creature';
import { requireDamage } from '../../../core/damage-notation';
import { refuse } from '../../../core/problem';
import type { LeaderPlan } from '../rules/budget';
import { abilityModifier } from '../rules/profile';

/** A leader or PC as the builder holds one: a creature, and whatever was typed over its figures. */
export interface Hero {
  readonly base: Creature;
  readonly pc: boolean;
  readonly leads: boolean;
  readonly name?: string;
  readonly hp?: number;
  readonly ac?: number;
  readonly proficiency?: number;
  readonly initiative?: number;
  readonly speed?: number;
  /** The modifier, which is what a character sheet shows large. */
  readonly charisma?: number;
  readonly caster?: boolean;
  readonly toHit?: number;
  readonly damage?: string;
  readonly attacks?: number;
  readonly range?: number;
}

export const newPc = (): Hero => ({
  base: creatureOf({ name: 'PC', edition: '5e', speed: 30 }),
  pc: true,
  leads: true,
});

export const MAX_ATTACKS = 10;

/** Typing any figure of an attack replaces the creature's own. The rest come from its first. */
function typedRoutines({ base, toHit, damage, attacks, range }: Hero): Routine[] | null {
  if (toHit === undefined && !damage?.trim() && !attacks && !range) return null;
  const own = base.routines[0]?.[0];
  const dealt = damage?.trim() ? requireDamage(damage, 'Damage').damage : own?.damage;
  if (!dealt) refuse("Type the attack's damage too, such as 1d8+3.");
  const weapon = { name: 'attack', bonus: toHit ?? own?.bonus ?? null, damage: dealt };
  const routineOf = (attack: Attack): Routine => [
    attack,
    ...Array.from({ length: Math.min(attacks ?? 1, MAX_ATTACKS) - 1 }, () => attack),
  ];
  const melee = routineOf(attackOf({ ...weapon, kind: 'melee' }));
  if (!range) return [melee];
  return [melee, routineOf(attackOf({ ...weapon, kind: 'ranged', range, longRange: 4 * range }))];
}

export function planOfHero(hero: Hero): LeaderPlan {
  const { base, pc, leads, proficiency, charisma } = hero;
  const routines = typedRoutines(hero);
  // Another creature's scores must not explain away a typed to-hit (B8).
  const abilities = routines
    ? { int: base.abilities.int, cha: base.abilities.cha }
    : base.abilities;
  const creature: Creature = {
    ...base,
    name: hero.name?.trim() || base.name,
    hp: hero.hp ?? base.hp,
    ac: hero.ac ?? base.ac,
    speed: hero.speed ?? base.speed,
    prose: hero.speed === undefined ? base.prose : {},
    initiative: hero.initiative ?? base.initiative ?? abilityModifier(base, 'dex'),
    abilities: charisma === undefined ? abilities : { ...abilities, cha: 10 + 2 * charisma },
    routines: routines ?? base.routines,
    caster: hero.caster ?? base.caster,
  };
  return { creature, pc, leads, proficiency };
}
