import type { Attack, Routine } from '../../../core/attack';
import {
  ABILITIES,
  type Abilities,
  type Ability,
  type Creature,
  isPc,
  modifierOf,
  type Resistance,
  type Saves,
} from '../../../core/creature';
import { paceOf } from '../../../core/pace';
import type { Power, Trait } from '../../../core/powers/power';
import { refuse } from '../../../core/problem';
import type { Size } from '../../../core/size';
import { listed } from '../../../core/words';

/** The figures of one creature that the rules read, copied from the bestiary at muster. */
export interface Profile {
  readonly name: string;
  readonly size: Size | null;
  readonly hp: number;
  readonly ac: number;
  /** In feet. */
  readonly speed: number;
  readonly cr: number | null;
  readonly proficiency: number;
  readonly initiative: number;
  readonly abilities: Abilities;
  readonly saves: Saves;
  readonly routines: readonly Routine[];
  readonly resistances: readonly Resistance[];
  readonly caster: boolean;
  /** Such as "humanoid (orc)". '' if unknown. */
  readonly type: string;
  readonly traits: readonly Trait[];
  readonly powers: readonly Power[];
}

export const USUAL_SPEED = 30;

export const proficiencyFor = (cr: number | null): number =>
  2 + Math.max(0, Math.floor(((cr ?? 0) - 1) / 4));

/** The lowest level with this proficiency. */
export const levelFor = (proficiency: number): number =>
  Math.max(1, Math.min(20, 4 * proficiency - 7));

/** A PC's comes from their level, which the Party tab keeps as Hit Dice. */
export const proficiencyOf = (creature: Creature): number =>
  proficiencyFor(isPc(creature) ? creature.hitDice : creature.cr);

export const abilityModifier = ({ abilities }: Pick<Profile, 'abilities'>, ability: Ability) =>
  modifierOf(abilities[ability] ?? 10);

export const saveModifier = (profile: Profile, ability: Ability): number =>
  profile.saves[ability] ?? abilityModifier(profile, ability);

/** B9: Armor Class is read as an ability score. */
export const defenceModifier = (ac: number): number => modifierOf(ac);

/** B8: the ability modifier inside the printed to-hit, or under the house rule all of it. */
export function attackModifier(profile: Profile, attack: Attack, printed: boolean): number {
  const { abilities, proficiency } = profile;
  const usual = attack.kind === 'melee' ? abilities.str : abilities.dex;
  if (attack.bonus === null) return modifierOf(usual ?? 10) + (printed ? proficiency : 0);
  if (printed) return attack.bonus;
  const bare = attack.bonus - proficiency;
  if (usual === undefined || modifierOf(usual) === bare) return bare;
  const explained = ABILITIES.some((key) => modifierOf(abilities[key] ?? Number.NaN) === bare);
  return explained ? bare : modifierOf(usual);
}

const FIGURES = { hp: 'hit points', ac: 'Armor Class', speed: 'speed', size: 'size' } as const;
export type Figure5e = keyof typeof FIGURES;

/** The figures to ask the DM for. Size matters only to a mount and its riders. */
export function lacking5e(creature: Creature, mounted = false): Figure5e[] {
  const figures: Figure5e[] = mounted ? ['hp', 'ac', 'speed', 'size'] : ['hp', 'ac', 'speed'];
  return figures.filter((figure) => (figure === 'hp' ? !creature.hp : creature[figure] === null));
}

/** Refuses a creature with no hit points or AC. A missing speed is taken as 30 ft. */
export function profileOf(creature: Creature, proficiency = proficiencyOf(creature)): Profile {
  const { name, size, hp, ac, cr, abilities, saves, routines, resistances, caster } = creature;
  if (!hp || ac === null) {
    const missing = lacking5e(creature).filter((figure) => figure !== 'speed');
    const figures = missing.map((figure) => FIGURES[figure]);
    refuse(`${name} has no ${listed(figures, 'or')}. Fill in the ${listed(figures)} first.`);
  }
  return {
    name,
    size,
    hp,
    ac,
    speed: paceOf(creature) ?? USUAL_SPEED,
    cr,
    proficiency,
    initiative: creature.initiative ?? abilityModifier(creature, 'dex'),
    abilities,
    saves,
    routines,
    resistances,
    caster,
    type: creature.prose.type ?? '',
    traits: creature.traits,
    powers: creature.powers,
  };
}
