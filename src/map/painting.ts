import { amendBattle, enlist } from '../core/amend';
import { isFighter, sidesOf } from '../core/battle';
import type { Handlers } from '../core/play';
import { remark } from '../core/play';
import { refuse } from '../core/problem';
import { counted } from '../core/words';
import { requireMap } from './board';
import type { MapCommand } from './command';
import { deploy } from './deploy';
import { FIELDS, fieldOf } from './fields';
import type { MapPlay } from './map-rules';
import { isOn, samePoint } from './squares';
import { cellsOfStroke } from './strokes';
import { MAX_MAP_LABELS, painted, plotAt, withinLimit } from './terrain';

/** In squares: a block of ogres. */
const LEAST_GAP = 4;

const OFF_THE_MAP = 'That is beyond the edge. Choose a spot on the map, or enlarge it.';

export const PAINTING: Handlers<
  MapPlay,
  Extract<MapCommand, { kind: 'paint' | 'label' | 'setField' }>
> = {
  setField(play, { field, seed = play.battle.seed }) {
    const { grid, feet, blockSizeOf, objects } = play.footprints.rules;
    const map = requireMap(play.battle);
    const [first = 'Defenders', holder = first] = sidesOf(play.battle);
    const gap = Math.max(grid.staggered ? 1 : LEAST_GAP, ...play.battle.units.map(blockSizeOf));
    const drawn = fieldOf(field, { ...map, grid, feet, gap, seed });
    const battle = amendBattle(play);
    battle.terrain = withinLimit(drawn.terrain);
    battle.labels = drawn.labels;
    battle.units = battle.units.filter(({ object, place }) => !object || place.length === 0);
    for (const { kind, place } of drawn.objects) {
      if (objects)
        enlist(play, { ...objects.recruit({ kind, ...objects.usual[kind] }, holder), place });
    }
    remark(play, `The field is now ${FIELDS[field].name.toLowerCase()}.`);
    if (battle.round === 0) deploy(play, map, play.battle.units.filter(isFighter));
  },
  paint(play, stroke) {
    const { grid } = play.footprints.rules;
    const { terrain } = play.battle;
    const cells = cellsOfStroke(grid, requireMap(play.battle), terrain, stroke);
    if (cells.length === 0) refuse(OFF_THE_MAP);
    const plots = cells.map((cell) => plotAt(stroke.ground, cell));
    amendBattle(play).terrain = withinLimit(painted(terrain, plots));
    remark(play, `Painted ${counted(cells.length, grid.cell, grid.cells)} as ${stroke.ground}.`);
  },
  label(play, { at, text: typed }) {
    if (!isOn(at, requireMap(play.battle))) refuse(OFF_THE_MAP);
    const text = typed.trim().replace(/\s+/g, ' ');
    const others = play.battle.labels.filter((label) => !samePoint(label, at));
    if (text && others.length >= MAX_MAP_LABELS) {
      refuse(`A map has at most ${MAX_MAP_LABELS} labels. Remove one first.`);
    }
    amendBattle(play).labels = text ? [...others, { x: at.x, y: at.y, text }] : others;
    remark(play, text ? `The map is labelled "${text}".` : 'A label is taken off the map.');
  },
};
