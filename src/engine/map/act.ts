import { type Battle, type MapSize, type Point, type Unit, unitOf } from '../../core/battle';
import { amend, forbid, type Play, put, remark } from '../../core/play';
import { refuse } from '../../core/problem';
import { boxOf, FEET_A_SQUARE, fitsOn, paces, shifted } from '../../core/squares';
import { counted } from '../../core/words';
import { does } from '../../rules35/wording';
import type { MapCommand } from './command';
import { deploy } from './deploy';
import { blocksOf, footprintOf, holderOf, is35, isAfield, sideOf } from './figures';
import { hasClash, piecesOf } from './formation';
import { formed } from './keep';

export { keepFormations } from './keep';

export function actOnMap<E>(play: Play<Battle, E>, command: MapCommand): void {
  const { battle } = play;
  if (command.kind === 'setMap') {
    const map = { width: command.width, height: command.height };
    const size = `${map.width} x ${map.height} ${battle.rules === '5e' ? 'hexes' : 'squares'}`;
    play.battle = { ...battle, map };
    remark(play, battle.map ? `The map is now ${size}.` : `The armies deploy on a map of ${size}.`);
    const isCutOff = (unit: Unit) =>
      unit.place.length > 0 && !fitsOn(boxOf(footprintOf(unit)), map);
    deploy(
      play,
      map,
      battle.units.filter((unit) => isAfield(unit) && (!battle.map || isCutOff(unit))),
    );
    return;
  }
  const map = battle.map ?? refuse('This battle has no map. Make one first.');
  if (command.kind === 'removeMap') {
    const units = battle.units.map((unit) => ({ ...unit, place: [] }));
    play.battle = { ...battle, map: null, units };
    remark(play, 'The map is put away.');
  } else if (command.kind === 'deploy') {
    const unit = command.unit === undefined ? null : unitOf(battle, command.unit);
    remark(play, unit ? `${unit.name}: deployed.` : 'The armies deploy afresh.');
    deploy(play, map, unit ? [unit] : battle.units.filter(isAfield));
  } else if (command.kind === 'shift') {
    const unit = unitOf(battle, command.unit);
    shift(play, map, unit, command.dx, command.dy);
  } else {
    place(play, map, unitOf(battle, command.unit), command.place);
  }
}

function shift<E>(play: Play<Battle, E>, map: MapSize, unit: Unit, dx: number, dy: number): void {
  if (unit.place.length === 0) refuse(`${unit.name}: not on the map. Deploy it first.`);
  // One hex cannot be out of shape.
  const battle =
    play.battle.rules === '5e' && unit.place.length === 1 ? play.battle : formed(play.battle);
  stand(play, map, unit, shifted(unitOf(battle, unit.id).place, dx, dy));
  // On hexes the march tells of the move.
  if (!is35(unit)) return;
  const feet = paces(dx, dy) * FEET_A_SQUARE;
  remark(play, () => `${does(unit, 'move')} ${feet} ft ${headingOf(dx, dy)}.`);
}

function headingOf(dx: number, dy: number): string {
  const northing = 2 * Math.abs(dy) < Math.abs(dx) ? '' : dy < 0 ? 'north' : 'south';
  const easting = 2 * Math.abs(dx) < Math.abs(dy) ? '' : dx < 0 ? 'west' : 'east';
  return northing && easting ? `${northing}-${easting}` : northing || easting;
}

function place<E>(play: Play<Battle, E>, map: MapSize, unit: Unit, to: readonly Point[]): void {
  if (to.length === 0) {
    put(play, { ...unit, place: [] });
    remark(play, `${unit.name}: off the map.`);
    return;
  }
  const [count, side] = [blocksOf(unit), sideOf(unit)];
  if (to.length < count) refuse(`${unit.name}: place all ${counted(count, 'block')}.`);
  if (hasClash({ place: to, side })) refuse(`${unit.name}: two blocks cannot share a square.`);
  // A spell can cut a regiment in two. It may stay so, but not scatter any further.
  if (piecesOf({ place: to, side }) > Math.max(1, piecesOf({ place: unit.place, side }))) {
    forbid(play, 'A6', `${unit.name}: each block must touch the rest of the regiment.`);
  }
  stand(play, map, unit, to);
  if (unit.place.length === 0) remark(play, `${unit.name}: onto the map.`);
  else if (is35(unit) && count > 1) remark(play, `${does(unit, 'take')} a new formation.`);
  else remark(play, `${unit.name}: a new position.`);
}

function stand<E>(play: Play<Battle, E>, map: MapSize, unit: Unit, at: readonly Point[]): void {
  if (!fitsOn(boxOf({ place: at, side: sideOf(unit) }), map)) {
    refuse(`${unit.name}: that is beyond the edge. Stop short of it, or enlarge the map.`);
  }
  const holder = play.battle.rules === '5e' && at[0] && holderOf(play.battle, at[0]);
  if (holder && holder !== unit) {
    refuse(`That hex is held by ${holder.name}. Choose an empty one.`);
  }
  amend(play, unit).place = at;
}
