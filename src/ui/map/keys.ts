import type { Point } from '../../core/battle';
import { byInitiative } from '../../core/initiative';
import { mapRulesOf } from '../../engine/edition';
import { isPresent } from '../../map/board';
import { dispatch } from '../battle/dispatch';
import { draft } from '../battle/draft';
import { finishWork, moveBlock, toggleLoss, work } from './blocks';
import { frame, reveal, toSpot, zoom } from './camera';
import { wholeOf } from './framing';
import { choose, letGo, plus } from './mouse';
import { finishMove } from './moves';
import { brush, extendStroke, finishStroke, trail } from './paint/brush';
import { middleOn } from './paths';
import {
  acting,
  board,
  hovered,
  move,
  moving,
  painting,
  pointer,
  scene,
  spotlight,
  undeclared,
} from './state';
import { frameMap } from './view';

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

function workKey(key: string): boolean {
  const now = work.value;
  const block = now?.place[now.picked];
  if (!now || !block) return false;
  const [way, count] = [ARROWS[key], now.place.length];
  const step = key === ']' ? 1 : key === '[' ? -1 : now.lost && way ? way.x + way.y : 0;
  if (step) work.value = { ...now, picked: (now.picked + step + count) % count };
  else if (way) moveBlock(now.picked, plus(block, way));
  else if (key === ' ') toggleLoss(now.picked);
  else if (key === 'Enter') finishWork();
  else return false;
  return true;
}

/** Arrows move the brush. Enter puts it down, and lifts it again. */
function paintKey(key: string): boolean {
  const [way, grid] = [ARROWS[key], board.value?.footprints.rules.grid];
  if (!grid || (!way && key !== 'Enter')) return false;
  const from = grid.cellAt(
    pointer.value ?? toSpot({ x: frame.value.width / 2, y: frame.value.height / 2 }),
  );
  const down = trail.value.length > 0;
  pointer.value = grid.centre(way ? plus(from, way) : from);
  reveal(pointer.value);
  if (down || !way) extendStroke(pointer.value);
  if (!way && (down || ['fill', 'label'].includes(brush.value.tool))) finishStroke();
  return true;
}

function arrowKey(way: Point, aims: boolean): void {
  const [battle, unit] = [scene.value, acting.value];
  if (!battle || !unit || undeclared.value) return;
  const { grid, footprintOf, nearestEnemy } = mapRulesOf(battle);
  if (aims) {
    const enemy = nearestEnemy(battle, unit) ?? unit;
    const from = pointer.value && plus(grid.cellAt(pointer.value), way);
    moving.value = null;
    pointer.value = grid.centre(from ?? grid.cellAt(middleOn(grid, footprintOf(enemy))));
    reveal(pointer.value);
    return;
  }
  const by = (move.value?.target ? moving.value : move.value)?.by ?? { x: 0, y: 0 };
  moving.value = { id: unit.id, by: plus(by, way) };
  reveal(plus(middleOn(grid, footprintOf(unit)), plus(by, way)));
}

/** Picks out the next unit in the order of play, or the one before. */
function stepKey(step: number): void {
  const battle = scene.value;
  if (!battle) return;
  const units = battle.units.filter(isPresent).sort(byInitiative);
  const at = units.findIndex(({ id }) => id === spotlight.value);
  const unit = units.at(at < 0 ? Math.min(0, step) : (at + step) % units.length);
  if (!unit) return;
  const { grid, footprintOf } = mapRulesOf(battle);
  pointer.value = null;
  spotlight.value = unit.id;
  reveal(middleOn(grid, footprintOf(unit)));
}

/** Enter ends a move, or else places the aim, or else rolls the draft. */
function enterKey(): void {
  if (moving.value) finishMove();
  else if (pointer.value && hovered.value) choose(pointer.value);
  else if (draft.value) dispatch(draft.value);
  pointer.value = null;
}

function handle(key: string, shift: boolean): boolean {
  const way = ARROWS[key];
  if (key === 'Escape') {
    letGo();
    pointer.value = null;
    spotlight.value = null;
    work.value = null;
  } else if (key === '+' || key === '=' || key === '-') zoom(key === '-' ? 0.8 : 1.25);
  else if (key === '0') frameMap(wholeOf);
  else if (painting.value) return paintKey(key);
  else if (work.value) return workKey(key);
  else if (way) arrowKey(way, shift);
  else if (key === '[' || key === ']') stepKey(key === ']' ? 1 : -1);
  else if (key === 'Enter') enterKey();
  else return false;
  return true;
}

export function onKeyDown(event: KeyboardEvent): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key === 'Enter' && event.repeat) return;
  if (handle(event.key, event.shiftKey)) event.preventDefault();
}
