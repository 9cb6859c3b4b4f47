import { ABILITIES, type Ability, type SaveKind } from '../../../core/creature';
import type { Dice, Roll } from '../../../core/dice/dice';
import { die, mean } from '../../../core/dice/distribution';
import { bonusOf } from '../../../core/effects/effect';
import type { Terms } from '../../../core/powers/power';
import type { Unit5e } from './battle';
import type { Edge } from './command';
import { diceOf, edgeOf, namesOf, type Sway, statesOf } from './conditions';
import type { Threat } from './does';
import type { Check } from './event';
import { boonOf, chanceOfFace } from './hit-chance';
import { playedOf } from './kit';
import { type Profile, saveModifier } from './profile';
import { rollBoon, rollCheck } from './rolls';

/** All of a save but its dice and its DC. */
export interface SavePlan {
  readonly modifier: number;
  readonly edge: Edge | undefined;
  /** See `diceOf`. */
  readonly dice: readonly number[];
  /** It fails without a roll. */
  readonly fails: boolean;
  /** The traits and effects that bear on it. */
  readonly notes: readonly string[];
}

/** For a creature of the other edition's bestiary. */
const ABILITY_OF = { fort: 'con', ref: 'dex', will: 'wis' } as const;

export const abilityOf = (kind: SaveKind): Ability =>
  ABILITIES.find((ability) => ability === kind) ?? ABILITY_OF[kind as keyof typeof ABILITY_OF];

export const threatsOf = ({ level, damage, effect }: Terms): Threat[] => [
  ...(level === undefined ? [] : ['magic' as const]),
  ...(damage?.some(({ type }) => type === 'poison') ? ['poison' as const] : []),
  ...(effect?.states ?? []),
];

export function braveryOf(creature: Profile, ability: Ability, threats: readonly Threat[]): Sway[] {
  return playedOf(creature)
    .filter(
      ({ does }) =>
        does.braves?.some((it) => threats.includes(it)) &&
        does.bravesWith?.includes(ability) !== false,
    )
    .map(({ name }) => ({ edge: 'advantage', name }));
}

/** The save of the creature that stands for the unit (B17, B23). `given` is the DM's own. */
export function planSave(
  unit: Unit5e,
  creature: Profile,
  kind: SaveKind,
  threats: readonly Threat[],
  given: { readonly edge?: Edge; readonly modifier?: number } = {},
): SavePlan {
  const ability = abilityOf(kind);
  const states = statesOf(unit, creature);
  const inert = /str|dex/.test(ability) ? states.find((held) => held.inert) : undefined;
  const sways = [
    { edge: given.edge, name: '' },
    ...braveryOf(creature, ability, threats),
    ...states.map(({ name, saves, dexSaves }) => ({
      name,
      edge: saves ?? (ability === 'dex' ? dexSaves : undefined),
    })),
  ];
  const boons = unit.effects.filter(({ saves, die }) => saves ?? die).map(({ name }) => name);
  return {
    modifier: saveModifier(creature, ability) + bonusOf(unit, 'saves') + (given.modifier ?? 0),
    edge: edgeOf(sways),
    dice: diceOf(unit),
    fails: inert !== undefined,
    notes: inert ? [inert.name] : [...namesOf(sways), ...boons],
  };
}

export function rollSave(dice: Dice, roll: Roll, save: SavePlan, dc: number): Check {
  const { modifier, edge, notes } = save;
  if (save.fails) return { faces: [], modifier, total: 0, dc, passed: false, notes };
  const { faces, total: bare } = rollCheck(dice, roll, modifier, dc, edge);
  const boon = rollBoon(dice, roll, save.dice);
  return {
    faces,
    modifier: modifier + boon,
    total: bare + boon,
    dc,
    passed: bare + boon >= dc,
    notes,
  };
}

export function saveChance({ modifier, edge, dice, fails }: SavePlan, dc: number): number {
  const d20 = die(20);
  return fails ? 0 : mean(boonOf(dice), (boon) => chanceOfFace(dc - modifier - boon, edge, d20));
}

/** What a save leaves of some damage. */
export function afterSave(
  { onSave }: Terms,
  rolled: number,
  saved: boolean,
  evades = false,
): number {
  if (evades) return saved ? 0 : Math.floor(rolled / 2);
  if (!saved || onSave === 'partial') return rolled;
  return onSave === 'half' ? Math.floor(rolled / 2) : 0;
}
