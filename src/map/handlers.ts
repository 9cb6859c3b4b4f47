import { amend, amendBattle, amendEach } from '../core/amend';
import type { MapSize, Point, Unit } from '../core/battle';
import { isAfield, unitOf } from '../core/battle';
import type { Handlers } from '../core/play';
import { forbid, remark } from '../core/play';
import { refuse } from '../core/problem';
import { counted, isPluralName } from '../core/words';
import { holderOf, isBuilt, requireMap, takesRoom } from './board';
import { inTheWayOf } from './clear-ground';
import type { MapCommand } from './command';
import { deploy } from './deploy';
import { hasClash, piecesOf } from './formation';
import { goingOf, standsOn } from './going';
import type { MapPlay } from './map-rules';
import { PAINTING } from './painting';
import { repairPlaces } from './repair-formations';
import { boxOf, fitsOn, occupancyOf, shifted } from './squares';

export const MAP_HANDLERS: Handlers<MapPlay, MapCommand> = {
  ...PAINTING,
  setMap(play, { width, height }) {
    const { battle } = play;
    const { grid, footprintOf } = play.footprints.rules;
    const map = { width, height };
    const size = `${width} x ${height} ${grid.cells}`;
    amendBattle(play).map = map;
    remark(play, battle.map ? `The map is now ${size}.` : `The armies deploy on a map of ${size}.`);
    const isCutOff = (unit: Unit) =>
      unit.place.length > 0 && !fitsOn(boxOf(footprintOf(unit)), map);
    deploy(
      play,
      map,
      battle.units.filter(
        (unit) => isAfield(unit) && (isCutOff(unit) || (!battle.map && !isBuilt(unit))),
      ),
    );
  },
  removeMap(play) {
    requireMap(play.battle);
    const bare = amendBattle(play);
    bare.map = null;
    bare.terrain = [];
    bare.labels = [];
    amendEach(
      play,
      ({ place }) => place.length > 0,
      (unit) => {
        unit.place = [];
      },
    );
    remark(play, 'The map is put away.');
  },
  deploy(play, command) {
    const { battle } = play;
    const map = requireMap(battle);
    const unit = command.unit === undefined ? null : unitOf(battle, command.unit);
    remark(play, unit ? `${unit.name}: deployed.` : 'The armies deploy afresh.');
    deploy(play, map, unit ? [unit] : battle.units.filter((it) => isAfield(it) && !isBuilt(it)));
  },
  shift(play, command) {
    const { unit: id, dx, dy, place, barred } = command;
    const { rules } = play.footprints;
    const map = requireMap(play.battle);
    const unit = unitOf(play.battle, id);
    if (unit.place.length === 0) refuse(`${unit.name}: not on the map. Deploy it first.`);
    // One cell cannot be out of shape.
    if (!rules.singleCell || unit.place.length > 1) repairPlaces(play, play.battle);
    if (place) checkFormation(play, unit, place);
    const to = place ?? shifted(unitOf(play.battle, id).place, dx, dy);
    const moved = standAt(play, map, unit, to, barred);
    rules.onShift?.(play, moved, command);
  },
  place(play, { unit: id, place: to }) {
    const { rules } = play.footprints;
    const map = requireMap(play.battle);
    const unit = unitOf(play.battle, id);
    const { name, place } = unit;
    if (to.length === 0) {
      amend(play, unit).place = [];
      remark(play, `${name}: off the map.`);
      return;
    }
    checkFormation(play, unit, to);
    standAt(play, map, unit, to);
    if (place.length === 0) remark(play, `${name}: onto the map.`);
    else if (rules.blocksOf(unit) === 1 || unit.object) remark(play, `${name}: a new position.`);
    else remark(play, `${name} ${isPluralName(name) ? 'take' : 'takes'} a new formation.`);
  },
};

function checkFormation(play: MapPlay, unit: Unit, to: readonly Point[]): void {
  const { blocksOf, blockSizeOf } = play.footprints.rules;
  const { name, place } = unit;
  const [count, blockSize] = [blocksOf(unit), blockSizeOf(unit)];
  if (to.length < count) refuse(`${name}: place all ${counted(count, 'block')}.`);
  if (hasClash({ place: to, blockSize })) refuse(`${name}: two blocks cannot share a square.`);
  // A spell can cut a regiment in two. It may stay so, but not scatter any further.
  if (piecesOf({ place: to, blockSize }) > Math.max(1, piecesOf({ place, blockSize }))) {
    forbid(play, 'A6', `${name}: each block must touch the rest of the regiment.`);
  }
}

function standAt(
  play: MapPlay,
  map: MapSize,
  unit: Unit,
  at: readonly Point[],
  barred = false,
): Unit {
  const { grid, singleCell, blockSizeOf } = play.footprints.rules;
  const there = occupancyOf({ place: at, blockSize: blockSizeOf(unit) });
  if (!fitsOn(there, map)) {
    refuse(`${unit.name}: that is beyond the edge. Stop short of it, or enlarge the map.`);
  }
  const holder = singleCell ? at[0] && holderOf(play.battle, at[0]) : inTheWayOf(play, unit, there);
  if (holder && holder.id !== unit.id && takesRoom(unit)) {
    refuse(
      singleCell
        ? `That ${grid.cell} is held by ${holder.name}. Choose an empty one.`
        : `${unit.name} cannot stop on ${holder.name}, on the same side. Choose clear ground.`,
    );
  }
  if (!standsOn(goingOf(play, unit), at))
    forbid(play, 'T3', `${unit.name} cannot stand on that ground.`);
  else if (barred) forbid(play, 'T3', `The ground gives ${unit.name} no way there.`);
  const placed = amend(play, unit);
  placed.place = at;
  return placed;
}
