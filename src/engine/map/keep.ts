import { areAllies, type Battle, type MapSize, type Point, type Unit } from '../../core/battle';
import { hexDistance, hexesWithin } from '../../core/hexes';
import { MAX_MAP_BLOCKS } from '../../core/limits';
import { type Play, put, remark } from '../../core/play';
import {
  apart,
  type Box,
  boxGap,
  boxOf,
  type Footprint,
  fitsOn,
  keyOf,
  samePoint,
  sharedSquares,
  shifted,
} from '../../core/squares';
import { deploy, facingOf, noRoomFor } from './deploy';
import { blocksOf, footprintOf, isAfield, sideOf } from './figures';
import {
  formUp,
  growBlocks,
  hasClash,
  keepBlocks,
  middleOf,
  piecesOf,
  slideOnto,
} from './formation';

/** Brings every place into line with what a command or a hand edit did to its unit. */
export function keepFormations<E>(play: Play<Battle, E>, before: Battle): void {
  const { map, units } = play.battle;
  if (!map) return;
  if (units.length !== before.units.length || play.battle.lastId !== before.lastId) {
    placeNewcomers(play, map, before);
  }
  const current = play.battle.units;
  for (let i = 0; i < current.length; i++) {
    const unit = current[i];
    if (!unit || unit.place.length === 0) continue;
    const count = blocksOf(unit);
    if (count === unit.place.length && isSound(unit, before.units[i], map === before.map)) continue;
    const place = mended(play.battle, map, unit, before);
    if (place !== unit.place) put(play, { ...unit, place });
    if (place.length === 0) remark(play, noRoomFor([unit.name]));
  }
}

/** Cheap, since it runs for every unit at every step. What it misses, `formed` mends. */
const isSound = (unit: Unit, was: Unit | undefined, sameMap: boolean): boolean =>
  sameMap && (unit === was || (unit.id === was?.id && sideOf(unit) === sideOf(was)));

/** The battle with every place mended, whatever was typed into its tab. */
export function formed<B extends Battle>(battle: B): B {
  const { map } = battle;
  if (!map) return battle;
  const units = battle.units.map((unit) => {
    if (unit.place.length === 0) return unit;
    const place = mended(battle, map, unit, battle, hasClash(footprintOf(unit)));
    return place === unit.place ? unit : { ...unit, place };
  });
  return units.every((unit, i) => unit === battle.units[i]) ? battle : { ...battle, units };
}

function mended(
  battle: Battle,
  map: MapSize,
  unit: Unit,
  before: Battle,
  jumbled = false,
): readonly Point[] {
  const [count, side] = [blocksOf(unit), sideOf(unit)];
  if (count > MAX_MAP_BLOCKS) return [];
  const was = before.units.find(({ id }) => id === unit.id) ?? unit;
  const oldSide = sideOf(was);
  let { place } = unit;
  if (place.length > count) {
    place = keepBlocks({ place, side: oldSide }, count, byNearnessToEnemy(battle, unit, oldSide));
  }
  if (side !== oldSide) place = rescaled({ place, side: oldSide }, side);
  place = slideOnto({ place, side }, map);
  if (place.length < count) place = growBlocks({ place, side }, count, map);
  const box = boxOf({ place, side });
  const broken = jumbled || (side !== oldSide && hasClash({ place, side }));
  if (!broken && place.length === count && fitsOn(box, map)) return place;
  return formUp({ count, side }, 'square', middleOf(box), facingOf(battle, unit), map);
}

/** Rear ranks step up to fill the front, so the blocks farthest from the enemy are lost first. */
function byNearnessToEnemy(battle: Battle, unit: Unit, side: number): (block: Point) => number {
  const own = boxOf({ place: unit.place, side });
  let enemy: Box = own;
  let least = Infinity;
  for (const other of battle.units) {
    if (other.place.length === 0 || areAllies(unit, other) || !isAfield(other)) continue;
    const box = boxOf(footprintOf(other));
    const gap = boxGap(own, box) + (box.left + box.top / 1e3) / 1e3;
    if (gap < least) [enemy, least] = [box, gap];
  }
  const middle = middleOf(own);
  return ({ x, y }) =>
    1000 * apart(x, x + side - 1, enemy.left, enemy.right) +
    1000 * apart(y, y + side - 1, enemy.top, enemy.bottom) +
    Math.abs(x + (side - 1) / 2 - middle.x) +
    Math.abs(y + (side - 1) / 2 - middle.y);
}

/** The same formation in blocks of another size, about the same middle. */
function rescaled(footprint: Footprint, side: number): Point[] {
  const box = boxOf(footprint);
  const scale = (offset: number) => Math.floor((offset * side) / footprint.side);
  const place = footprint.place.map(({ x, y }) => ({
    x: scale(x - box.left),
    y: scale(y - box.top),
  }));
  const [from, to] = [middleOf(boxOf({ place, side })), middleOf(box)];
  const [dx, dy] = [to.x - from.x - box.left, to.y - from.y - box.top];
  return shifted(place, box.left + Math.trunc(dx), box.top + Math.trunc(dy));
}

/** A newcomer that holds another unit's place has come out of it. Any other has just joined. */
function placeNewcomers<E>(play: Play<Battle, E>, map: MapSize, before: Battle): void {
  const known = new Set(before.units.map(({ id }) => id));
  const joiners: Unit[] = [];
  for (const unit of play.battle.units) {
    if (known.has(unit.id)) continue;
    const parent = before.units.find(({ place }) => samePlace(place, unit.place));
    if (!parent) joiners.push(unit);
    else if (parent.place.length > 0) separate(play, map, parent, unit);
  }
  if (joiners.length > 0) deploy(play, map, joiners);
  for (const unit of play.battle.units) absorbMerged(play, unit, before);
}

const samePlace = (a: readonly Point[], b: readonly Point[]): boolean =>
  a === b || (a.length > 0 && a.length === b.length && a.every((p, i) => samePoint(p, b[i] ?? p)));

function separate<E>(play: Play<Battle, E>, map: MapSize, parent: Unit, child: Unit): void {
  const stays = play.battle.units.find(({ id }) => id === parent.id);
  const [count, side] = [blocksOf(child), sideOf(child)];
  if (stays && count + blocksOf(stays) <= stays.place.length && side === sideOf(parent)) {
    // A split takes the last blocks listed, which is how an area effect names the ones it covers.
    put(play, { ...stays, place: stays.place.slice(0, -count) });
    put(play, { ...child, place: stays.place.slice(-count) });
    return;
  }
  const others = play.battle.units.filter(
    (unit) => unit !== child && isAfield(unit) && (unit === stays || unit.place !== child.place),
  );
  const taken = others.map((unit) =>
    footprintOf(
      unit === stays
        ? { ...unit, place: mended(play.battle, map, unit, { ...play.battle, units: [parent] }) }
        : unit,
    ),
  );
  const rank = byNearnessToEnemy(play.battle, parent, sideOf(parent));
  const [spot = { x: 0, y: 0 }] = keepBlocks(footprintOf(parent), 1, rank);
  put(play, { ...child, place: [freeSpotNear(play.battle, map, spot, side, taken)] });
}

function freeSpotNear(
  { rules }: Battle,
  map: MapSize,
  spot: Point,
  side: number,
  taken: readonly Footprint[],
): Point {
  const away = (p: Point) =>
    rules === '5e' ? hexDistance(p, spot) : Math.hypot(p.x - spot.x - 0.1, p.y - spot.y - 0.1);
  const spots = hexesWithin(spot, 3 * side + 1, map).sort(
    (a, b) => away(a) - away(b) || keyOf(a.x, a.y) - keyOf(b.x, b.y),
  );
  const isFree = (p: Point) => taken.every((it) => sharedSquares({ place: [p], side }, it) === 0);
  return spots.find(isFree) ?? spot;
}

/** After a merge the blocks of the part that has gone stay where they stood, if they touch. */
function absorbMerged<E>(play: Play<Battle, E>, unit: Unit, before: Battle): void {
  if (unit.place.length === 0 || unit.place.length >= blocksOf(unit)) return;
  const gone = before.units.find(({ id }) => play.battle.units.every((other) => other.id !== id));
  if (!gone) return;
  const joined = { place: [...unit.place, ...gone.place], side: sideOf(unit) };
  if (!hasClash(joined) && piecesOf(joined) === 1) put(play, { ...unit, place: joined.place });
}
