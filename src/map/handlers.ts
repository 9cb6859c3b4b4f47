import { amend, amendBattle, amendEach } from '../core/amend';
import type { MapSize, Point, Unit } from '../core/battle';
import { isAfield, unitOf } from '../core/battle';
import type { Handlers } from '../core/play';
import { forbid, remark } from '../core/play';
import { refuse } from '../core/problem';
import { counted, isPluralName } from '../core/words';
import { holderOf, requireMap } from './board';
import { inTheWayOf } from './clear-ground';
import type { MapCommand } from './command';
import { deploy } from './deploy';
import { hasClash, piecesOf } from './formation';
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
      battle.units.filter((unit) => isAfield(unit) && (!battle.map || isCutOff(unit))),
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
    deploy(play, map, unit ? [unit] : battle.units.filter(isAfield));
  },
  shift(play, { unit: id, dx, dy }) {
    const { rules } = play.footprints;
    const map = requireMap(play.battle);
    const unit = unitOf(play.battle, id);
    if (unit.place.length === 0) refuse(`${unit.name}: not on the map. Deploy it first.`);
    // One cell cannot be out of shape.
    if (!rules.singleCell || unit.place.length > 1) repairPlaces(play, play.battle);
    const moved = standAt(play, map, unit, shifted(unitOf(play.battle, id).place, dx, dy));
    rules.onShift?.(play, moved, dx, dy);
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
    const [count, blockSize] = [rules.blocksOf(unit), rules.blockSizeOf(unit)];
    if (to.length < count) refuse(`${name}: place all ${counted(count, 'block')}.`);
    if (hasClash({ place: to, blockSize })) refuse(`${name}: two blocks cannot share a square.`);
    // A spell can cut a regiment in two. It may stay so, but not scatter any further.
    if (piecesOf({ place: to, blockSize }) > Math.max(1, piecesOf({ place, blockSize }))) {
      forbid(play, 'A6', `${name}: each block must touch the rest of the regiment.`);
    }
    standAt(play, map, unit, to);
    if (place.length === 0) remark(play, `${name}: onto the map.`);
    else if (count === 1) remark(play, `${name}: a new position.`);
    else remark(play, `${name} ${isPluralName(name) ? 'take' : 'takes'} a new formation.`);
  },
};

function standAt(play: MapPlay, map: MapSize, unit: Unit, at: readonly Point[]): Unit {
  const { grid, singleCell, blockSizeOf } = play.footprints.rules;
  const there = occupancyOf({ place: at, blockSize: blockSizeOf(unit) });
  if (!fitsOn(there, map)) {
    refuse(`${unit.name}: that is beyond the edge. Stop short of it, or enlarge the map.`);
  }
  const holder = singleCell ? at[0] && holderOf(play.battle, at[0]) : inTheWayOf(play, unit, there);
  if (holder && holder.id !== unit.id) {
    refuse(
      singleCell
        ? `That ${grid.cell} is held by ${holder.name}. Choose an empty one.`
        : `${unit.name} cannot stop on ${holder.name}, on the same side. Choose clear ground.`,
    );
  }
  const placed = amend(play, unit);
  placed.place = at;
  return placed;
}
