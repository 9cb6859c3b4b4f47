import { areAllies, type Point } from '../../../core/battle';
import { present } from '../../../map/board';
import type { Under } from '../../../map/footprint-cache';
import { unitsUnder } from '../../../map/footprint-cache';
import { sightOf } from '../../../map/sight';
import { FEET_A_SQUARE, gapBetween, paces, shifted, squaresOf } from '../../../map/squares';
import type { Unit35 } from '../rules/battle';
import type { CommandOf, Covered } from '../rules/command';
import { inMeleeWith } from '../rules/contact';
import { canAct, factorOf, isRegiment } from '../rules/unit';
import { COMPASS } from '../rules/volley';
import { asCovered, overlapsOf } from './facts';
import type { Board35 } from './map-rules';
import { footprintOf } from './map-rules';
import { nearestSquare, volleyPattern } from './volley';

export type Volley = CommandOf<'volley'>;

/** A12. One that has just walked out of a melee is known only by the blows that it took there. */
function isEngaged(board: Board35, unit: Unit35): boolean {
  if (overlapsOf(board, unit).length > 0) return true;
  const foe = inMeleeWith(board.battle, unit);
  return foe !== undefined && isRegiment(foe) && canAct(foe);
}

/** Where a volley is pointed: at its own aim, or else at the near edge of its first target. */
function aimOf(board: Board35, volley: Volley): Point | null {
  const { battle } = board;
  const [unit, target] = [present(battle, volley.unit), present(battle, volley.targets[0]?.id)];
  if (!unit) return null;
  return volley.aim ?? (target && aimAtUnit(board, unit, target));
}

/** The nearest square of a target, of those that the shooter has a line to if there are any (T4). */
export function aimAtUnit(board: Board35, unit: Unit35, target: Unit35): Point {
  const [own, other] = [footprintOf(unit), footprintOf(target)];
  const nearest = nearestSquare(own, other);
  const sees = sightOf(board, unit, [nearest]);
  if (!sees || target.aloft || sees(nearest)) return nearest;
  const away = ({ x, y }: Point) => paces(x - nearest.x, y - nearest.y);
  const [seen = nearest] = squaresOf(other)
    .filter(sees)
    .sort((a, b) => away(a) - away(b));
  return seen;
}

/** The squares that a volley spreads over. Aimed in the open, none of it falls behind a wall. */
function spreadOf(board: Board35, unit: Unit35, aim: Point): Point[] {
  const pattern = volleyPattern(board, unit, aim, factorOf(unit));
  const sees = sightOf(board, unit, pattern);
  return sees?.(aim) ? pattern.filter((square) => sees(square)) : pattern;
}

/** The squares that a volley is meant to fall on. */
export function patternOf(board: Board35, volley: Volley): Point[] {
  const [unit, aim] = [present(board.battle, volley.unit), aimOf(board, volley)];
  return unit && aim ? spreadOf(board, unit, aim) : [];
}

/** A volley pointed at a square, with its distance and all who stand under it. */
export function aimedAt(board: Board35, volley: Volley, aim: Point): Volley {
  const unit = present(board.battle, volley.unit);
  if (!unit) return volley;
  const place = spreadOf(board, unit, aim);
  const isFriend = (under: Under) => Number(areAllies(unit, under.unit));
  const all = unitsUnder(board, { place, blockSize: 1 });
  const creatures = all.filter((it) => !it.unit.object);
  // Arrows that are meant for those on a bridge, or beside a gate, do it no harm.
  const under = (creatures.length > 0 ? creatures : all).sort((a, b) => isFriend(a) - isFriend(b));
  return {
    kind: 'volley',
    unit: unit.id,
    weapon: volley.weapon,
    modifiers: volley.modifiers,
    range: volley.range,
    thrown: volley.thrown,
    aim,
    distance: gapBetween(footprintOf(unit), { place: [aim], blockSize: 1 }) * FEET_A_SQUARE,
    targets: asCovered(under),
    engaged: isEngaged(board, unit),
  };
}

/** A pattern as it falls, so many squares off in the direction of a d8 (A13). */
export function scattered(pattern: readonly Point[], squares: number, direction: number): Point[] {
  const { x = 0, y = 0 } = COMPASS[direction - 1] ?? {};
  return shifted(pattern, x * squares, y * squares);
}

/** The volley with the answer to what lies under its scatter, if the map knows. */
export function landed(board: Board35, volley: Volley, squares: number, direction: number): Volley {
  const place = scattered(patternOf(board, volley), squares, direction);
  if (place.length === 0) return volley;
  return { ...volley, landed: asCovered(unitsUnder(board, { place, blockSize: 1 })) };
}

export function volleyWithFacts(board: Board35, volley: Volley): Volley {
  const first = volley.targets[0]?.id;
  const pointed = volley.aim && aimedAt(board, volley, volley.aim);
  if (pointed && pointed.targets[0]?.id === first) {
    // The aim stands, and so does any target that the DM has added or dropped.
    const counted = (it: Covered) => pointed.targets.find(({ id }) => id === it.id) ?? it;
    return { ...pointed, targets: volley.targets.map(counted) };
  }
  const afresh = { ...volley, aim: undefined };
  const aim = aimOf(board, afresh);
  if (!aim) return afresh;
  const facts = aimedAt(board, afresh, aim);
  facts.targets.sort((a, b) => Number(b.id === first) - Number(a.id === first));
  return facts;
}
