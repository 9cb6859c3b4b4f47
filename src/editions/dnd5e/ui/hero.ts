import { type Attack, attackOf, type Routine } from '../../../core/attack';
import { type Creature, creatureOf, type Saves } from '../../../core/creature';
import { requireDamage } from '../../../core/damage-notation';
import { parsePowers } from '../../../core/powers/notation';
import type { Power } from '../../../core/powers/power';
import { refuse } from '../../../core/problem';
import { withOwnSpells } from '../../../ui/bestiary';
import type { LeaderPlan } from '../rules/budget';
import { abilityModifier, levelFor, proficiencyOf } from '../rules/profile';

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
  readonly saves?: Saves;
  /** In the notation of powers. */
  readonly spells?: string;
  readonly spellDc?: number;
  readonly casterLevel?: number;
}

export const newPc = (): Hero => ({
  base: creatureOf({ name: 'PC', edition: '5e', speed: 30, prose: { type: 'humanoid' } }),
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

/** A full caster's slots at each level, a digit for each level of spell. */
const SLOTS =
  '2 3 42 43 432 433 4331 4332 43331 43332 433321 433321 4333211 4333211 43332111 43332111 433321111 433331111 433332111 433332211'.split(
    ' ',
  );

/** What is assumed of a typed caster: the lowest level with its proficiency, and a modifier of +3. */
export function usualCraft({ base, proficiency = proficiencyOf(base) }: Hero) {
  return { casterLevel: levelFor(proficiency), dc: 11 + proficiency };
}

function typedSpells(hero: Hero): Power[] {
  const spells = withOwnSpells(parsePowers(hero.spells ?? ''), '5e');
  if (spells.length === 0 && hero.spellDc === undefined) return [];
  const usual = usualCraft(hero);
  const { casterLevel = usual.casterLevel, spellDc: dc = usual.dc } = hero;
  const slots = [...(SLOTS[casterLevel - 1] ?? '2')].map(Number);
  return [{ name: 'Spellcasting', casterLevel, toHit: dc - 8, dc, slots }, ...spells];
}

export function planOfHero(hero: Hero): LeaderPlan {
  const { base, pc, leads, proficiency, charisma } = hero;
  const routines = typedRoutines(hero);
  // Another creature's scores must not explain away a typed to-hit (B8).
  const abilities = routines
    ? { int: base.abilities.int, cha: base.abilities.cha }
    : base.abilities;
  const spells = typedSpells(hero);
  const saves = Object.entries(hero.saves ?? {}).filter(([, bonus]) => bonus !== undefined);
  const creature: Creature = {
    ...base,
    name: hero.name?.trim() || base.name,
    hp: hero.hp ?? base.hp,
    ac: hero.ac ?? base.ac,
    speed: hero.speed ?? base.speed,
    prose: hero.speed === undefined ? base.prose : { type: base.prose.type },
    initiative: hero.initiative ?? base.initiative ?? abilityModifier(base, 'dex'),
    abilities: charisma === undefined ? abilities : { ...abilities, cha: 10 + 2 * charisma },
    routines: routines ?? base.routines,
    saves: { ...base.saves, ...Object.fromEntries(saves) },
    caster: hero.caster ?? base.caster,
    powers: (hero.caster ?? base.caster) ? [...base.powers, ...spells] : base.powers,
  };
  return { creature, pc, leads, proficiency };
}
