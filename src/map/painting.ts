import { amendBattle } from '../core/amend';
import type { Handlers } from '../core/play';
import { remark } from '../core/play';
import { refuse } from '../core/problem';
import { counted } from '../core/words';
import { requireMap } from './board';
import type { MapCommand } from './command';
import type { MapPlay } from './map-rules';
import { isOn, samePoint } from './squares';
import { cellsOfStroke } from './strokes';
import { MAX_MAP_LABELS, painted, plotAt, withinLimit } from './terrain';

const OFF_THE_MAP = 'That is beyond the edge. Choose a spot on the map, or enlarge it.';

export const PAINTING: Handlers<MapPlay, Extract<MapCommand, { kind: 'paint' | 'label' }>> = {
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
