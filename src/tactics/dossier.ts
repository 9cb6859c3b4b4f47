import type { Unit } from '../core/battle';
import { memoBy } from '../core/memo';
import { ifFeasible } from '../core/odds';
import type { Gifted } from '../core/powers/kit';
import { isHelpful, type Power } from '../core/powers/power';
import type { Usable } from '../core/powers/uses';
import type { Board } from '../map/board';
import type { Manner, Turn } from './drill';
import { isInCover } from './rough-ground';
import { weightOf } from './stance';

/** The mean of an action's exact odds, and the chance that its effect takes hold. */
interface Expected {
  readonly harm: number;
  readonly holds: number;
  /** What the target then had left, which is the most that `harm` could be. */
  readonly left: number;
}

/** What has been worked out of a unit. It lasts for an auto-play, or for all the battles of a forecast. */
interface Dossier {
  readonly arsenals: Map<string, Arsenal>;
  readonly odds: Map<Dossier, Map<string | number, Expected>>;
}

const archiveOf = memoBy(
  ({ footprints }: Board) => footprints,
  () => new WeakMap<object, Map<string, Dossier>>(),
);

function entryOf<K, V>(
  map: { get(key: K): V | undefined; set(key: K, value: V): unknown },
  key: K,
  make: () => V,
): V {
  const entry = map.get(key) ?? make();
  map.set(key, entry);
  return entry;
}

const newMap = () => new Map();
const newDossier = (): Dossier => ({ arsenals: new Map(), odds: new Map() });

/** The lone survivors of one kind of creature are all alike. */
function dossierOf({ simulation, drill }: Turn, unit: Unit): Dossier {
  const name = unit.origin && !drill.tramples?.(unit) ? '' : unit.name;
  return entryOf(entryOf(archiveOf(simulation), drill.creatureOf(unit), newMap), name, newDossier);
}

/** Every edition with a drill keeps effects and uses. */
export const giftsOf = (unit: Unit) => unit as Gifted;
const effectsOn = (unit: Unit): string =>
  giftsOf(unit).effects.reduce((all, { name }) => all + name, '');

/** A unit's powers that harm or heal, each by the cheapest way that is left. */
export interface Arsenal {
  readonly ways: readonly Usable[];
  /** Of those that it can use turn after turn from a distance, the mightiest. */
  readonly mainstay: Power | null;
  readonly might: number;
  /** Whether it had any before they were spent. */
  readonly isGifted: boolean;
}

export const reachOf = ({ area, range }: Power): number =>
  area && (area.kind !== 'burst' || !range) ? area.feet : (range ?? 0);

/** A rough guide, before any target is known. */
const mightOfPower = ({ damage, missiles = 1, area, level = 0 }: Power): number =>
  (damage ? weightOf(damage) * missiles : 2 * level) * (area ? 2 : 1);

/** Nearer than this is no safer than melee. */
export const LEAST_STANDOFF = 30;

function arsenalAmong(all: readonly Usable[]): Arsenal {
  const ways = all
    .filter(({ power, left }) => left !== 0 && (power.healing || !isHelpful(power)))
    .filter(({ power }, i, open) => open.findIndex((it) => it.power.name === power.name) === i);
  const harmful = ways.map(({ power }) => power).filter((power) => !isHelpful(power));
  harmful.sort((a, b) => mightOfPower(b) - mightOfPower(a));
  const mainstay = harmful.find((it) => !(it.recharge ?? it.wait) && reachOf(it) >= LEAST_STANDOFF);
  return {
    ways,
    mainstay: mainstay ?? null,
    might: mainstay ? mightOfPower(mainstay) : 0,
    isGifted: all.length > 0,
  };
}

const NO_ARSENAL = arsenalAmong([]);

export function arsenalOf(turn: Turn, unit = turn.unit): Arsenal {
  if (turn.drill.isPlain(unit)) return NO_ARSENAL;
  const key = giftsOf(unit).spent.reduce(
    (all, { name, times }) => all + name + times,
    effectsOn(unit),
  );
  return entryOf(dossierOf(turn, unit).arsenals, key, () =>
    arsenalAmong(turn.drill.powers.waysOf(turn.simulation.battle, unit)),
  );
}

/** About what a unit deals in a turn of melee, or of shooting. */
export function weightIn({ drill }: Turn, unit: Unit, ranged: boolean): number {
  const { blows, shots } = drill.stanceOf(unit);
  return weightOf(ranged ? shots : blows) * (drill.timesOf?.(unit, unit, ranged) ?? 1);
}

export function expectedOf(
  turn: Turn,
  target: Unit,
  use: Manner | Usable,
  command: () => unknown,
): Expected {
  const { simulation, drill, unit } = turn;
  const known = entryOf(dossierOf(turn, unit).odds, dossierOf(turn, target), newMap);
  const effects = effectsOn(unit) + effectsOn(target);
  const isPower = typeof use === 'object';
  const tag = isPower ? use.power.name + (use.slot ?? '') : use;
  const key = effects ? `${tag} ${effects}` : tag;
  const left = drill.leftOf(target);
  const old = known.get(key);
  if (old && (old.left >= left || old.harm < old.left / 4)) return old;
  const sample = command();
  const all = sample ? ifFeasible(() => drill.odds(simulation.battle, sample)) : [];
  const odds = all?.find(({ id }) => id === target.id);
  const holds = odds?.chances.find(({ label }) => /^(take hold|leave it)/.test(label))?.chance ?? 0;
  // Too many dice to work out are a great deal. A power may be refused for a figure that it lacks.
  const isVast = all ? odds?.chances.length === 0 : !isPower;
  const harm = odds?.expected ?? (isVast ? left / 2 : 0);
  known.set(key, { harm, holds, left });
  return { harm, holds, left };
}

/** What a turn of the unit's attacks would take from a target, on average. */
export function harmOf(turn: Turn, target: Unit, manner: Manner): number {
  const { simulation, drill, unit } = turn;
  const ranged = typeof manner === 'number';
  const covered = ranged && isInCover(simulation, target);
  const { harm } = expectedOf(turn, target, covered ? -1 - manner : manner, () => ({
    ...(drill.sample(unit, target, manner) as object),
    vantage: covered ? [{ id: target.id, fact: 'cover' }] : undefined,
  }));
  return harm * (drill.timesOf?.(unit, target, ranged) ?? 1);
}
