import type { Point } from '../../core/battle';
import { unitAt, unitsUnder } from '../../map/footprint-cache';
import { samePoint } from '../../map/squares';
import { chooseActor, editDraft } from '../battle/draft';
import { blockAt, moveBlock, toggleLoss, work } from './blocks';
import { pan, toSpot, zoom } from './camera';
import { finishMove } from './moves';
import { abandonStroke, extendStroke, finishStroke } from './paint/brush';
import {
  abandonMove,
  acting,
  aimFor,
  board,
  locked,
  moving,
  painting,
  pointer,
  spotlight,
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

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });

/** Aims the draft at a spot, or else makes whoever stands there the acting unit. */
export function choose(spot: Point): void {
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
  if (painting.value) {
    extendStroke(spot);
    return {
      drag: (pixel) => extendStroke(toSpot(pixel)),
      drop: finishStroke,
      click: finishStroke,
    };
  }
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

/** Gives up whatever is being dragged or painted. */
export function letGo(): void {
  press = null;
  abandonMove();
  abandonStroke();
}

export const mouse = {
  onPointerDown(event: PointerEvent): void {
    if (event.button === 2) return;
    letGo();
    const start = pixelOf(event);
    const gesture = gestureAt(toSpot(start), event.button === 1 || event.shiftKey);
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
  onPointerCancel: letGo,
  onPointerLeave(): void {
    pointer.value = null;
  },
  onDblClick(event: MouseEvent): void {
    const unit = board.value && unitAt(board.value, toSpot(pixelOf(event)), acting.value);
    if (unit && !work.value && !painting.value) chooseActor(unit.id);
  },
  onWheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30);
    zoom(Math.exp(-Math.max(-120, Math.min(120, pixels)) / 500), pixelOf(event));
  },
};
