import type { Battle, MapSize, Point } from '../../core/battle';
import { byInitiative } from '../../core/initiative';
import { mapRulesOf } from '../../engine/edition';
import { isPresent } from '../../map/board';
import { unitAt, unitsUnder } from '../../map/footprint-cache';
import { type Box, samePoint } from '../../map/squares';
import { dispatch } from '../battle/dispatch';
import { chooseActor, draft, editDraft } from '../battle/draft';
import { blockAt, finishWork, moveBlock, toggleLoss, work } from './blocks';
import { frame, pan, reveal, roomOf, show, toSpot, zoom } from './camera';
import { readableOf, wholeOf } from './framing';
import { finishMove } from './moves';
import { middleOn } from './paths';
import {
  abandonMove,
  acting,
  aimFor,
  board,
  hovered,
  locked,
  move,
  moving,
  pointer,
  scene,
  spotlight,
  undeclared,
} from './state';

/** What a press does as the pointer travels, and when it lifts after travelling or not. */
interface Gesture {
  drag(pixel: Point, from: Point): void;
  drop?(): void;
  click?(): void;
}

/** Pixels that a hand may slip in a click. */
const SLACK = 4;

let press: { gesture: Gesture; start: Point; last: Point; dragged: boolean } | null = null;

const pixelOf = ({ clientX, clientY, currentTarget }: MouseEvent): Point => {
  const box = currentTarget instanceof Element ? currentTarget.getBoundingClientRect() : null;
  return { x: clientX - (box?.left ?? 0), y: clientY - (box?.top ?? 0) };
};

const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });

/** Aims the draft at a spot, or else makes whoever stands there the acting unit. */
function choose(spot: Point): void {
  const aim = aimFor(spot);
  const unit = board.value && unitAt(board.value, spot, null);
  if (aim) {
    editDraft(aim.command);
    locked.value = aim;
  } else if (unit) chooseActor(unit.id);
}

function gestureAt(spot: Point, pans: boolean): Gesture {
  const panning: Gesture = { drag: (to, from) => pan(to.x - from.x, to.y - from.y) };
  const shown = board.value;
  if (!shown || pans) return panning;
  const { grid } = shown.footprints.rules;
  const start = grid.cellAt(spot);
  const travelled = (pixel: Point) => {
    const { x, y } = grid.cellAt(toSpot(pixel));
    return { x: x - start.x, y: y - start.y };
  };
  if (work.value) {
    const index = blockAt(work.value, start);
    const block = work.value.place[index];
    if (!block) return panning;
    if (work.value.lost) return { ...panning, click: () => toggleLoss(index) };
    moveBlock(index, block);
    return { drag: (pixel) => moveBlock(index, plus(block, travelled(pixel))) };
  }
  const click = () => choose(spot);
  const under = unitsUnder(shown, { place: [start], blockSize: 1 });
  const unit = under.find((it) => it.unit === acting.value)?.unit ?? unitAt(shown, spot, null);
  if (!unit) return { ...panning, click };
  const drag = (pixel: Point) => {
    const by = travelled(pixel);
    if (!moving.value || !samePoint(by, moving.value.by)) moving.value = { id: unit.id, by };
  };
  return { drag, drop: finishMove, click };
}

export const mouse = {
  onPointerDown(event: PointerEvent): void {
    if (event.button === 2) return;
    abandonMove();
    const start = pixelOf(event);
    const gesture = gestureAt(toSpot(start), event.button === 1);
    press = { gesture, start, last: start, dragged: false };
    if (event.currentTarget instanceof Element)
      event.currentTarget.setPointerCapture(event.pointerId);
  },
  onPointerMove(event: PointerEvent): void {
    const pixel = pixelOf(event);
    spotlight.value = null;
    pointer.value = press ? null : toSpot(pixel);
    if (!press) return;
    press.dragged ||= Math.hypot(pixel.x - press.start.x, pixel.y - press.start.y) > SLACK;
    if (!press.dragged) return;
    press.gesture.drag(pixel, press.last);
    press.last = pixel;
  },
  onPointerUp(): void {
    const ended = press;
    press = null;
    if (ended?.dragged) ended.gesture.drop?.();
    else ended?.gesture.click?.();
  },
  onPointerCancel(): void {
    press = null;
    abandonMove();
  },
  onPointerLeave(): void {
    pointer.value = null;
  },
  onDblClick(event: MouseEvent): void {
    const unit = board.value && unitAt(board.value, toSpot(pixelOf(event)), acting.value);
    if (unit && !work.value) chooseActor(unit.id);
  },
  onWheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30);
    zoom(Math.exp(-Math.max(-120, Math.min(120, pixels)) / 500), pixelOf(event));
  },
};

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

type Framing = (battle: Battle, map: MapSize) => Box;

/** In pixels to a cell. On a map that would be smaller, no tag could be read. */
const READABLE = 9;

export const asOpened: Framing = (battle, map) =>
  readableOf(battle, map, roomOf(frame.peek()), READABLE);

let framing = asOpened;

/** Shows a part of the map, by default the same part as last time. */
export function frameMap(part = framing): void {
  const battle = scene.peek();
  framing = part;
  if (battle?.map) show(part(battle, battle.map));
}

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
    press = null;
    pointer.value = null;
    spotlight.value = null;
    work.value = null;
    abandonMove();
  } else if (key === '+' || key === '=' || key === '-') zoom(key === '-' ? 0.8 : 1.25);
  else if (key === '0') frameMap(wholeOf);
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
