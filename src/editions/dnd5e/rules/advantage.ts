// What traits and effects add to an attack.

import type { Attack, DamageTerm } from '../../../core/attack';
import { areAllies } from '../../../core/battle';
import { bonusOf, isIn, isOpenTo } from '../../../core/effects/effect';
import { hasOutcome, ridesOn } from '../../../core/powers/power';
import type { Battle5e, Unit5e } from './battle';
import type { CommandOf, Edge } from './command';
import { diceOf, edgeOf, idledBy, namesOf, type Sway, statesOf } from './conditions';
import type { Circumstance } from './does';
import { fightsByTraits, type Played, playedOf, traitThat } from './kit';
import { unitsAround } from './nearness';
import type { Profile } from './profile';
import { frontOf, fullHp, unitsLeft } from './strength';

/** An attack as its traits see it. */
export interface Scene {
  readonly battle: Battle5e;
  readonly attacker: Unit5e;
  readonly target: Unit5e;
  readonly command: Pick<
    CommandOf<'attack'>,
    'ranged' | 'flanking' | 'surprise' | 'cautious' | 'by'
  >;
  readonly charges: boolean;
}

export interface Extras {
  readonly edge: Edge | undefined;
  readonly attack: number;
  /** See `diceOf`. */
  readonly dice: readonly number[];
  readonly damage: number;
  /** Added to each hit. */
  readonly each: readonly DamageTerm[];
  /** Those whose damage is added to the first hit of a turn (B19). */
  readonly once: readonly Played[];
  /** Those that call for a save, or leave an effect (B22). */
  readonly riders: readonly Played[];
  readonly magical: boolean;
  /** What the weapon's damage is multiplied by. */
  readonly times: number;
  /** The names of those that bear on the roll, and on its damage. */
  readonly notes: readonly string[];
  readonly damageNotes: readonly string[];
}

/** B19 */
export function isFlanking({ battle, attacker, target, command }: Omit<Scene, 'charges'>): boolean {
  if (command.flanking !== undefined) return command.flanking;
  const members = unitsLeft(attacker) + Number(command.by !== undefined);
  if (!command.ranged && !attacker.lone && members > 1) return true;
  return unitsAround(battle, target).some(
    (other) =>
      other.id !== attacker.id && areAllies(attacker, other) && !other.object && !idledBy(other),
  );
}

const HOLDS: Record<Circumstance, (scene: Scene, edge?: Edge) => boolean> = {
  flanking: isFlanking,
  sneaking: (scene, edge) => edge === 'advantage' || (!edge && isFlanking(scene)),
  charging: ({ charges }) => charges,
  reckless: ({ command }) => !command.ranged && !command.cautious,
  bloodied: ({ command, target }) => !command.ranged && target.hp < fullHp(target),
  grappling: ({ target }) => isIn(target, 'grappled'),
  first: ({ battle, target }) => battle.round === 1 && !battle.hadTurn.includes(target.id),
  surprise: ({ command }) => command.surprise === true,
  sunlight: ({ battle }) => battle.settings.daylight,
};

/** Whether nothing but the printed figures bears on this creature's attack. */
export const isPlain = (creature: Profile, attacker: Unit5e, target: Unit5e): boolean =>
  attacker.effects.length + target.effects.length === 0 &&
  !fightsByTraits(creature) &&
  !traitThat(frontOf(target).creature, 'is');

/** Each source of advantage or disadvantage on an attack roll, with a weapon or a spell. */
export const swaysOf = (scene: Scene, creature: Profile): Sway[] => [
  ...playedOf(creature)
    .filter(({ does }) => does.edge && (!does.when || HOLDS[does.when](scene)))
    .map(({ name, does }) => ({ name, edge: does.edge })),
  ...statesOf(scene.attacker, creature).map(({ name, attacks }) => ({ name, edge: attacks })),
  ...statesOf(scene.target).map(({ name, against, shotAt }) => ({
    name: `target ${/^[a-z]/.test(name) ? name : `under ${name}`}`,
    edge: (scene.command.ranged && shotAt) || against,
  })),
];

/** The effects that change an attack roll or its defence by a figure. */
export const boonsOf = ({ attacker, target }: Scene): string[] => [
  ...attacker.effects.filter(({ attack, die }) => attack ?? die).map(({ name }) => name),
  ...target.effects.filter(({ ac }) => ac).map(({ name }) => `target under ${name}`),
];

/** `given` are the DM's sways and the range's. */
export function extrasOf(
  scene: Scene,
  creature: Profile,
  attack: Attack,
  given: readonly Sway[],
): Extras {
  const { attacker, target } = scene;
  const sways = [...given, ...swaysOf(scene, creature)];
  const edge = edgeOf(sways);
  const traits = playedOf(creature).filter(
    (trait) => !trait.on || (ridesOn(trait, attack.name) && isOpenTo(trait.only, target)),
  );
  const siege = target.object ? traitThat(creature, 'sieges') : undefined;
  const adding = traits.filter(
    ({ does }) => does.adds && (!does.when || HOLDS[does.when](scene, edge)),
  );
  const riders = [
    ...traits.filter(({ on, does }) => on && !does.adds),
    ...adding.map(({ damage: _, ...rider }) => rider),
  ];
  const magic =
    traits.find(({ does }) => does.magicWeapons)?.name ??
    attacker.effects.find(({ states }) => states?.includes('magic weapons'))?.name;
  const wards = frontOf(target).creature.resistances.some(({ except }) => except.includes('magic'));
  const changing = attacker.effects.filter(
    ({ damage, extra, states }) => damage ?? extra ?? states?.includes('half damage'),
  );
  const dwindled =
    attacker.lone &&
    2 * attacker.hp <= fullHp(attacker) &&
    traits.find(({ does, effect }) => does.dwindles && effect?.states?.includes('half damage'));
  return {
    edge,
    attack: bonusOf(attacker, 'attack'),
    dice: diceOf(attacker),
    damage: bonusOf(attacker, 'damage'),
    each: attacker.effects.flatMap(({ extra = [] }) => extra),
    once: adding.filter(({ damage }) => damage),
    riders: riders.filter(
      (rider: Played) => rider.damage ?? (target.lone && !target.object && hasOutcome(rider)),
    ),
    magical: magic !== undefined,
    times: (siege ? 2 : 1) / (dwindled || isIn(attacker, 'half damage') ? 2 : 1),
    notes: [...namesOf(sways), ...boonsOf(scene)],
    damageNotes: [
      ...(magic && wards ? [magic] : []),
      ...(siege ? [siege.name] : []),
      ...(dwindled ? [`${dwindled.name} at half strength`] : []),
      ...changing.map(({ name }) => name),
    ],
  };
}
