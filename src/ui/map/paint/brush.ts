import { computed, signal } from '@preact/signals';
import type { MapLabel, Point } from '../../../core/battle';
import type { GroundKind } from '../../../map/ground';
import { samePoint } from '../../../map/squares';
import { cellsOfStroke, MAX_STROKE_POINTS, type Stroke, type Tool } from '../../../map/strokes';
import { dispatch } from '../../battle/dispatch';
import { board, painting, pointer, scene } from '../state';

export interface Brush {
  readonly ground: GroundKind;
  readonly tool: Tool | 'label';
  readonly width: number;
  /** Whether a rectangle is only an outline. */
  readonly hollow: boolean;
}

export const brush = signal<Brush>({ ground: 'wood', tool: 'brush', width: 1, hollow: false });

/** The cells that the stroke in hand has passed over. */
export const trail = signal<readonly Point[]>([]);

/** The label that is being written. */
export const labelling = signal<MapLabel | null>(null);

export function abandonStroke(): void {
  trail.value = [];
  labelling.value = null;
}

export function changeBrush(change: Partial<Brush>): void {
  abandonStroke();
  brush.value = { ...brush.value, ...change };
}

/** A hand that strays off the map paints along its edge. */
function cellUnder(spot: Point): Point | null {
  const now = board.value;
  if (!now?.battle.map) return null;
  const [{ width, height }, { x, y }] = [now.battle.map, now.footprints.rules.grid.cellAt(spot)];
  return { x: Math.max(0, Math.min(width - 1, x)), y: Math.max(0, Math.min(height - 1, y)) };
}

export function extendStroke(spot: Point): void {
  const [cell, cells] = [cellUnder(spot), trail.value];
  const last = cells.at(-1);
  if (!cell || (last && samePoint(last, cell))) return;
  const kept = brush.value.tool === 'brush' ? cells : cells.slice(0, 1);
  if (kept.length < MAX_STROKE_POINTS) trail.value = [...kept, cell];
}

function strokeOf(points: readonly Point[]): Stroke | null {
  const { tool, width, hollow } = brush.value;
  if (tool === 'label' || points.length === 0) return null;
  return tool === 'rectangle' && !hollow ? { tool, points } : { tool, points, width };
}

/** The cells that letting go would paint, or that a click would. */
export const wet = computed((): Point[] => {
  const [now, spot] = [board.value, pointer.value];
  if (!painting.value || !now?.battle.map) return [];
  const points = trail.value.length > 0 ? trail.value : [(spot && cellUnder(spot)) ?? []].flat();
  const stroke = strokeOf(points);
  // A fill may take in the whole map, which is too much to trace at each twitch of the mouse.
  if (!stroke || stroke.tool === 'fill') return points.slice(-1);
  return cellsOfStroke(now.footprints.rules.grid, now.battle.map, now.battle.terrain, stroke);
});

/** In cells, to either side. */
const LABEL_REACH = 2;

export function finishStroke(): void {
  const points = [...trail.value];
  const [stroke, last] = [strokeOf(points), points.at(-1)];
  trail.value = [];
  if (stroke) dispatch({ kind: 'paint', ground: brush.value.ground, ...stroke, points });
  else if (last) {
    const isThere = ({ x, y }: Point) => y === last.y && Math.abs(x - last.x) <= LABEL_REACH;
    labelling.value = scene.value?.labels.find(isThere) ?? { ...last, text: '' };
  }
}

export function writeLabel({ x, y, text }: MapLabel): void {
  if (dispatch({ kind: 'label', at: { x, y }, text })) labelling.value = null;
}
