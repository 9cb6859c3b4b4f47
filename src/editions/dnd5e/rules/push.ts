// Moving a unit against its will.

import { amend, amendThisTurn } from '../../../core/amend';
import { isAfield, type Point, unitOf } from '../../../core/battle';
import { remark } from '../../../core/play';
import { counted } from '../../../core/words';
import { takesRoom } from '../../../map/board';
import { GROUNDS, groundAt } from '../../../map/ground';
import { hexAt, hexCentre, hexDistance } from '../../../map/hexes';
import { isOn, samePoint } from '../../../map/squares';
import type { Battle5e, Play5e, Unit5e } from './battle';
import { disengage } from './morale';
import { unitsAround } from './nearness';
import { FEET_PER_HEX } from './plan';
import { does } from './wording';

/** Takes a line that runs between two hexes into the same one of them at every step. */
const NUDGE = 1e-6;

function isOpen({ map, terrain, units }: Battle5e, from: Point, hex: Point): boolean {
  const { cost, raised } = GROUNDS[groundAt(terrain, hex)];
  const there = units.filter((it) => isAfield(it) && it.place.some((at) => samePoint(at, hex)));
  if (!map || !isOn(hex, map) || there.some(takesRoom)) return false;
  // What is there and takes no room is a bridge.
  return (
    there.length > 0 || (cost < Infinity && (!raised || !!GROUNDS[groundAt(terrain, from)].raised))
  );
}

/** The hexes straight away from `source`, or toward it, as far as nothing is in the way. */
function trailOf(battle: Battle5e, source: Point, start: Point, hexes: number): Point[] {
  const [from, to] = [hexCentre(source), hexCentre(start)];
  const stride = Math.sign(hexes) / Math.max(1, hexDistance(source, start));
  const trail: Point[] = [];
  for (let step = 1; step <= Math.abs(hexes); step++) {
    const hex = hexAt({
      x: to.x + (to.x - from.x) * stride * step + NUDGE,
      y: to.y + (to.y - from.y) * stride * step + NUDGE,
    });
    if (!isOpen(battle, trail[step - 2] ?? start, hex)) break;
    trail.push(hex);
  }
  return trail;
}

/** Negative feet pull. Off the map a push parts it from its foes, and a pull brings it to the puller. */
export function push(play: Play5e, by: Unit5e, unit: Unit5e, feet: number): void {
  const most = Math.trunc(feet / FEET_PER_HEX);
  const [[source], [start]] = [by.place, unit.place];
  const trail = play.battle.map && source && start && trailOf(play.battle, source, start, most);
  const hexes = trail ? trail.length : Math.abs(most);
  if (hexes === 0 || unit.object) {
    remark(play, () => `${does(unit, 'are', 'is')} not moved.`);
    return;
  }
  const moved = amend(play, unit);
  if (trail) moved.place = trail.slice(-1);
  const beside = trail
    ? unitsAround(play.battle, moved).map(({ id }) => id)
    : feet < 0
      ? [by.id]
      : [];
  if (!beside.includes(moved.engaged ?? '')) {
    moved.engaged = feet < 0 && beside.includes(by.id) ? by.id : null;
    const thisTurn = amendThisTurn(play, moved);
    thisTurn.charging = thisTurn.declared = false;
  }
  disengage(play, unitOf(play.battle, unit.id), beside);
  const far = `${trail || feet > 0 ? '' : 'up to '}${counted(hexes, 'hex', 'hexes')}`;
  remark(play, () => `${does(unit, 'are', 'is')} ${feet < 0 ? 'pulled' : 'pushed'} ${far}.`);
}
