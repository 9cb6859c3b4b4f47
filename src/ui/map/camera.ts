import { computed, signal } from '@preact/signals';
import type { MapSize, Point } from '../../core/battle';
import type { Box } from '../../map/squares';
import { scaleFor } from './framing';

/** The drawing's origin in pixels from the frame's corner, and the pixels to a cell. */
export interface Camera extends Point {
  readonly scale: number;
}

/** Room for the letters and numbers along two edges, in pixels. */
export const RULER = 20;
const [LEAST_SCALE, MOST_SCALE] = [2, 120];

export const frame = signal<MapSize>({ width: 0, height: 0 });
export const camera = signal<Camera>({ x: 0, y: 0, scale: 20 });

/** The camera's scale, for those that need not hear of a pan. */
export const zoomed = computed(() => camera.value.scale);

export function toPixels(spot: Point): Point {
  const { x, y, scale } = camera.value;
  return { x: x + spot.x * scale, y: y + spot.y * scale };
}

export function toSpot(pixel: Point): Point {
  const { x, y, scale } = camera.value;
  return { x: (pixel.x - x) / scale, y: (pixel.y - y) / scale };
}

/** The camera that was last set by `show`, to tell whether the DM has moved it since. */
let framed: Camera | null = null;

export const isFramed = (): boolean => camera.peek() === framed;

/** The frame, less its rulers and a margin. */
export const roomOf = ({ width, height }: MapSize): MapSize => ({
  width: width - RULER - 8,
  height: height - RULER - 8,
});

export function show(box: Box): void {
  const { width, height } = frame.peek();
  const snug = scaleFor(box, roomOf({ width, height }));
  const scale = Math.max(LEAST_SCALE, Math.min(MOST_SCALE / 2, snug));
  framed = {
    x: (RULER + width - (box.left + box.right) * scale) / 2,
    y: (RULER + height - (box.top + box.bottom) * scale) / 2,
    scale,
  };
  camera.value = framed;
}

export function pan(dx: number, dy: number): void {
  const { x, y, scale } = camera.value;
  camera.value = { x: x + dx, y: y + dy, scale };
}

/** What is under `about` stays there. */
export function zoom(
  factor: number,
  about: Point = { x: frame.value.width / 2, y: frame.value.height / 2 },
): void {
  const spot = toSpot(about);
  const scale = Math.max(LEAST_SCALE, Math.min(MOST_SCALE, camera.value.scale * factor));
  camera.value = { x: about.x - spot.x * scale, y: about.y - spot.y * scale, scale };
}

/** Pans just enough to show a spot. */
export function reveal(spot: Point): void {
  const { x, y } = toPixels(spot);
  const needed = (at: number, size: number) => Math.max(RULER - at, Math.min(0, size - 8 - at));
  const [dx, dy] = [needed(x, frame.value.width), needed(y, frame.value.height)];
  if (dx || dy) pan(dx + Math.sign(dx) * 80, dy + Math.sign(dy) * 80);
}
