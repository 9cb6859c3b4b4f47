import { type Battle, findUnit, type MapSize, type Point, type Unit } from '../../core/battle';
import { hexDistance, hexesWithin } from '../../core/hexes';
import { amend, type Play } from '../../core/play';
import { boxOf, fitsOn, samePoint } from '../../core/squares';
import type { RulesEvent } from '../rules';
import { deploy } from './deploy';
import { blocksOf, footprintOf, sideOf } from './figures';
import { hasClash, keepBlocks, piecesOf, without } from './formation';
import { byNearnessToEnemy } from './mend';
import { unitsUnder } from './volley';

type MapPlay = Play<Battle, RulesEvent>;

/** A newcomer that holds another unit's place has come out of it. Any other has just joined. */
export function placeNewcomers(play: MapPlay, map: MapSize, before: Battle): void {
  const known = new Set(before.units.map(({ id }) => id));
  const newcomers = play.battle.units.filter(({ id }) => !known.has(id));
  const joiners: Unit[] = [];
  for (const unit of newcomers) amend(play, unit).place = [];
  for (const unit of newcomers) {
    const parent = before.units.find(({ place }) => samePlace(place, unit.place));
    if (!parent) joiners.push(unit);
    else if (parent.place.length > 0) separate(play, map, parent, unit);
  }
  if (joiners.length > 0) deploy(play, map, joiners);
  const gone = before.units.find(({ id }) => !findUnit(play.battle, id));
  if (gone) for (const unit of play.battle.units) absorb(play, unit, gone);
}

const samePlace = (a: readonly Point[], b: readonly Point[]): boolean =>
  a === b || (a.length > 0 && a.length === b.length && a.every((p, i) => samePoint(p, b[i] ?? p)));

function separate(play: MapPlay, map: MapSize, parent: Unit, child: Unit): void {
  const rest = findUnit(play.battle, parent.id) ?? parent;
  const ground = { place: rest.place, side: sideOf(parent) };
  const rank = byNearnessToEnemy(play.battle, rest, ground.side);
  const split = play.events.find(
    (event) => event.kind === 'split' && event.parts[0]?.id === child.id,
  );
  if (split?.kind !== 'split') {
    const [spot = { x: 0, y: 0 }] = keepBlocks(ground, 1, rank);
    const free = freeSpotNear(play.battle, map, spot, sideOf(child));
    amend(play, child).place = [free];
    return;
  }
  const uncovered = without(rest.place, split.at);
  const staying = Math.max(1, rest.place.length - blocksOf(child));
  const stays = uncovered.length === staying ? uncovered : keepBlocks(ground, staying, rank);
  const leaves = without(rest.place, stays);
  amend(play, rest).place = stays;
  amend(play, child).place = leaves.length > 0 ? leaves : stays;
}

/** Survivors stand on their last block, where an enemy may too. A hex holds only one. */
function freeSpotNear(battle: Battle, map: MapSize, spot: Point, side: number): Point {
  const hexes = battle.rules === '5e';
  const away = ({ x, y }: Point) =>
    hexes ? hexDistance({ x, y }, spot) : Math.hypot(x - spot.x - 0.1, y - spot.y - 0.1);
  const isFree = (at: Point) => {
    const footprint = { place: [at], side };
    const isInTheWay = ({ unit }: { unit: Unit }) => hexes || sideOf(unit) <= side;
    return fitsOn(boxOf(footprint), map) && !unitsUnder(battle, footprint).some(isInTheWay);
  };
  if (isFree(spot)) return spot;
  const spots = hexesWithin(spot, 2 * side + 2, map).sort((a, b) => away(a) - away(b));
  return spots.find(isFree) ?? spot;
}

/** After a merge the blocks of the part that has gone stay where they stood, if they touch. */
function absorb(play: MapPlay, unit: Unit, gone: Unit): void {
  if (unit.place.length === 0 || unit.place.length >= blocksOf(unit)) return;
  const joined = { ...footprintOf(unit), place: [...unit.place, ...gone.place] };
  if (!hasClash(joined) && piecesOf(joined) === 1) amend(play, unit).place = joined.place;
}
