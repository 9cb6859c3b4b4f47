// What a unit could do from where it stands. Each option is valued cheaply, and only the best are aimed.

import { areAllies, isFighter, type Point, type Unit } from '../core/battle';
import { isOnSide, isTouchedBy } from '../core/powers/kit';
import type { Power } from '../core/powers/power';
import type { Usable } from '../core/powers/uses';
import { barOf } from '../core/vantage';
import { listed } from '../core/words';
import { unitsUnder } from '../map/footprint-cache';
import { areaOnGround, vantageOf } from '../map/ground-facts';
import { arsenalOf, reachOf } from './dossier';
import type { Aim, Turn } from './drill';
import { feetBetween } from './open-field';
import { spotOf } from './rough-ground';
import { areMapped, isKnown, takeBest } from './simulation';
import { burns, isConcentrating, worthOfAttack, worthOfPower } from './worth';

export interface Choice {
  readonly worth: number;
  readonly commands: readonly unknown[];
  /** If it is the use of a power. */
  readonly way?: Usable;
  reason(): string;
}

interface Option {
  /** About the most that it can be worth. */
  readonly worth: number;
  aim(): Choice | null;
}

/** Aiming an area is slow, and the options past these are seldom better. */
const MOST_AIMS = 8;

function bestOf(
  { simulation }: Turn,
  options: Option[],
  least: Choice | null = null,
): Choice | null {
  let best = least;
  for (let aims = 0; aims < MOST_AIMS; aims++) {
    const option = takeBest(simulation.lots, options, ({ worth }) => worth);
    if (!option || option.worth <= (best?.worth ?? -1)) break;
    const choice = option.aim();
    if (choice && choice.worth > (best?.worth ?? -1)) best = choice;
  }
  return best;
}

/** Distances that are alike share their odds. */
const BAND = 10;

/** The best blow at any of these marks, or the best shot. `weighs` is false when the first will do. */
export function bestAttack(
  turn: Turn,
  marks: readonly Unit[],
  ranged: boolean,
  weighs: boolean,
): Choice | null {
  const { simulation, drill, unit } = turn;
  const { hasMelee, longRange } = drill.stanceOf(unit);
  if (ranged ? longRange === 0 : !hasMelee) return null;
  const options: Option[] = [];
  for (const mark of marks) {
    const feet = drill.feetTo(simulation, unit, mark);
    if (ranged ? feet > longRange : feet > drill.contactOf(unit) || mark.aloft !== unit.aloft)
      continue;
    if (weighs) {
      const worth = worthOfAttack(
        turn,
        mark,
        ranged ? Math.min(longRange, BAND * Math.ceil(feet / BAND)) : 'blow',
      );
      options.push({ worth, aim: () => attackOn(turn, mark, ranged, worth) });
    } else {
      const choice = attackOn(turn, mark, ranged, 0);
      if (choice) return choice;
    }
  }
  return weighs ? bestOf(turn, options) : null;
}

function attackOn(
  { simulation, drill, unit }: Turn,
  mark: Unit,
  ranged: boolean,
  worth: number,
): Choice | null {
  const commands = drill.attack(simulation, unit, mark, ranged);
  return (
    commands && {
      worth,
      commands,
      reason: () => `Its ${ranged ? 'shots' : 'blows'} count for most against ${mark.name}.`,
    }
  );
}

/** Friends off the map may be side by side without being in contact. */
export const feetApart = ({ simulation, drill }: Turn, a: Unit, b: Unit): number =>
  areAllies(a, b) && !areMapped(simulation.battle, a, b)
    ? feetBetween(simulation, a, b)
    : drill.feetTo(simulation, a, b);

/** A touch reaches the next square or hex. */
export const rangeOf = ({ simulation }: Turn, power: Power): number =>
  Math.max(reachOf(power), simulation.footprints.rules.feet);

/** A burst is tried on its mark, then between that and a neighbour, and then beyond, where it may miss a friend. */
function spotsFor(
  { simulation, unit }: Turn,
  power: Power,
  size: number,
  [mark, next]: readonly Unit[],
): Point[] {
  const [own, there] = [spotOf(simulation, unit), spotOf(simulation, mark ?? unit)];
  if (power.area?.kind !== 'burst') return [there];
  if (power.range === 0) return [own];
  const toward = ({ x, y }: Point, share: number) => ({
    x: there.x + (x - there.x) * share,
    y: there.y + (y - there.y) * share,
  });
  const beyond = toward(own, -size / Math.max(1, Math.hypot(own.x - there.x, own.y - there.y)));
  return [there, ...(next ? [toward(spotOf(simulation, next), 0.5)] : []), beyond];
}

/** The ways to point a power at the first of a crowd. */
function aimsAt(turn: Turn, power: Power, crowd: readonly [Unit, ...Unit[]]): Aim<Unit>[] {
  const { simulation, unit } = turn;
  const { battle, footprints } = simulation;
  const [mark] = crowd;
  const { area } = power;
  const mapped = areMapped(battle, unit, mark);
  if (!area || power.healing) {
    const terms = { melee: false, targets: crowd, range: rangeOf(turn, power) };
    const vantage = mapped ? vantageOf(simulation, unit, terms) : undefined;
    const targets = crowd.filter((it) => !barOf({ vantage }, it));
    return targets.length > 0 ? [{ targets, vantage }] : [];
  }
  const isTouched = (it: Unit) =>
    isOnSide(power.only, unit, it) && (it !== unit || (area.kind === 'burst' && power.range !== 0));
  if (!mapped) {
    // With no map it takes its mark, and anyone of the other side who is fighting them.
    const isCaught = (it: Unit) =>
      it === mark ||
      (isFighter(it) &&
        !areAllies(it, mark) &&
        feetApart(turn, it, mark) <= turn.drill.contactOf(it));
    return [{ targets: battle.units.filter((it) => isCaught(it) && isTouched(it)) }];
  }
  const size = Math.max(
    Number(area.kind !== 'burst' || power.range === 0),
    Math.floor(area.feet / footprints.rules.feet),
  );
  return spotsFor(turn, power, size, crowd).flatMap((spot) => {
    const { cells, aimed } = areaOnGround(
      simulation,
      unit,
      area.kind,
      size,
      spot,
      rangeOf(turn, power),
    );
    if (aimed.length > 0) return [];
    const targets = unitsUnder(simulation, { place: cells, blockSize: 1 })
      .map((it) => it.unit)
      .filter(isTouched);
    return {
      targets,
      cells,
      vantage: vantageOf(simulation, unit, { melee: false, targets, aimed }),
    };
  });
}

function reasonFor(
  turn: Turn,
  { name, healing, damage = [] }: Power,
  targets: readonly Unit[],
): string {
  const names = listed(targets.map((it) => it.name));
  if (healing) return `${name} does most good on ${names}.`;
  const burnt = targets.some((it) => burns(turn, it, damage));
  return `${name} does most against ${names}${burnt ? ', and stops regeneration' : ''}. No friend is in its way.`;
}

function optionFor(turn: Turn, way: Usable, crowd: readonly [Unit, ...Unit[]]): Option {
  const { simulation, drill, unit } = turn;
  const { power, left, slot = 0 } = way;
  // What is spent now cannot be used later.
  const thrift = left === null ? 1 : 0.9 - slot / 100;
  const worthOn = (targets: readonly Unit[]) =>
    thrift * targets.reduce((sum, it) => sum + worthOfPower(turn, way, it), 0);
  function aim(): Choice | null {
    let best: Choice | null = null;
    for (const aim of aimsAt(turn, power, crowd)) {
      if (!power.healing && aim.targets.some((it) => areAllies(unit, it))) continue;
      const meant = aim.targets.filter((it) => power.healing || isKnown(simulation.battle, it));
      const worth = worthOn(meant);
      if (worth <= (best?.worth ?? 0)) continue;
      const ids = aim.targets.map(({ id }) => id);
      const command = drill.aimed(
        simulation,
        drill.powers.commandFor(simulation.battle, unit, way, ids),
        power,
        aim,
      );
      if (command)
        best = { worth, commands: [command], way, reason: () => reasonFor(turn, power, meant) };
    }
    return best;
  }
  return { worth: worthOn(crowd), aim };
}

/** The friends that a power could heal, wherever they are. */
export const patientsOf = ({ simulation, drill, unit }: Turn, power: Power): Unit[] =>
  simulation.battle.units.filter(
    (it) =>
      areAllies(unit, it) &&
      (isFighter(it) || (drill.isPc(it) && !it.withdrawn)) &&
      drill.woundsOf(it) > 0 &&
      (power.range !== 0 || it === unit) &&
      isTouchedBy(power, drill.creatureOf(it)),
  );

/** Whom else a power may take with its mark: those under its area, or the best of the rest up to its count. */
function othersWith(turn: Turn, way: Usable, mark: Unit, near: readonly Unit[]): Unit[] {
  const { area, healing, targets = 1 } = way.power;
  if (area && !healing) {
    if (!areMapped(turn.simulation.battle, turn.unit, mark)) return [];
    return near.filter((it) => it !== mark && feetApart(turn, mark, it) <= area.feet);
  }
  if (targets === 1) return [];
  const worthOn = (it: Unit) => worthOfPower(turn, way, it);
  return near
    .filter((it) => it !== mark && worthOn(it) > 0)
    .sort((a, b) => worthOn(b) - worthOn(a))
    .slice(0, targets - 1);
}

/** The best use of a power that `isOpen`, on these marks or on friends, if that beats `least`. */
export function bestPower(
  turn: Turn,
  marks: readonly Unit[],
  isOpen: (way: Usable) => boolean,
  least: Choice | null,
): Choice | null {
  const { unit } = turn;
  const options: Option[] = [];
  const feet = marks.map((mark) => feetApart(turn, unit, mark));
  for (const way of arsenalOf(turn).ways) {
    const { power } = way;
    if (!isOpen(way)) continue;
    if (power.concentration && !(power.repeats && way.left === null) && isConcentrating(turn))
      continue;
    const range = rangeOf(turn, power);
    const near = power.healing
      ? patientsOf(turn, power).filter((it) => feetApart(turn, unit, it) <= range)
      : marks.filter((_, i) => (feet[i] ?? 0) <= range);
    for (const mark of near) {
      const option = optionFor(turn, way, [mark, ...othersWith(turn, way, mark, near)]);
      if (option.worth > (least?.worth ?? 0)) options.push(option);
    }
  }
  return bestOf(turn, options, least);
}
