import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Point, Unit } from '../../core/battle';
import type { Caption } from '../../editions/edition-page';
import { standingOf } from '../../engine/edition';
import type { Board } from '../../map/board';
import { present } from '../../map/board';
import { type Box, boxOf, type Footprint } from '../../map/squares';
import { berthFor, counterBoxes } from './berths';
import { work } from './blocks';
import { camera, frame, RULER, toPixels, toSpot } from './camera';
import { endOf, hovered, move, named, pointer, undeclared } from './state';

interface Shown {
  readonly caption: Caption;
  /** Spots on what it speaks of, all of which it keeps clear of. */
  readonly about: readonly Point[];
}

function shownOn(board: Board): Shown | null {
  const { battle } = board;
  const { grid, footprintOf } = board.footprints.rules;
  const [preview, spot, aim] = [move.value, pointer.value, hovered.value];
  const mover = present(battle, preview?.id);
  const cornersOf = (footprint: Footprint) => {
    const { left, top, right, bottom } = boxOf(footprint);
    return [grid.centre({ x: left, y: top }), grid.centre({ x: right, y: bottom })];
  };
  if (work.value || undeclared.value) return null;
  if (preview && mover) {
    const place = endOf(mover, preview);
    return { caption: preview, about: cornersOf({ ...footprintOf(mover), place }) };
  }
  if (spot && aim)
    return { caption: aim, about: [spot, ...aim.cells.slice(0, 200).map(grid.centre)] };
  const [unit, ...others] = named.value;
  if (!unit) return null;
  const { figures, states } = standingOf(unit, battle);
  const nameOf = ({ name, side }: Unit) => `${name} (${side})`;
  const lines = [figures, ...states, ...others.map((other) => `Also here: ${nameOf(other)}`)];
  return {
    caption: { title: nameOf(unit), lines, warnings: [] },
    about: cornersOf(footprintOf(unit)),
  };
}

const MOST_LINES = 5;
/** In pixels. */
const [GAP, STEP] = [10, 24];

/** Puts the caption as near to its subject as it can be without covering that or any counter. */
function berth(element: HTMLElement, about: readonly Point[], counters: readonly Box[]): void {
  const [{ scale }, { width, height }] = [camera.value, frame.value];
  const { left, top, right, bottom } = boxOf({ place: about, blockSize: 1 });
  const subject = { left: left - 0.5, top: top - 0.5, right: right + 0.5, bottom: bottom + 0.5 };
  const [from, to] = [toSpot({ x: RULER, y: RULER }), toSpot({ x: width, y: height })];
  const [wide, tall] = [element.offsetWidth, element.offsetHeight];
  const search = {
    near: { x: (left + right) / 2, y: (top + bottom) / 2 },
    size: { width: (wide + 2 * GAP) / scale, height: (tall + 2 * GAP) / scale },
    within: { left: from.x, top: from.y, right: to.x, bottom: to.y },
    step: STEP / scale,
    steps: Math.max(width, height) / STEP,
  };
  const spot =
    berthFor({ ...search, clearOf: [subject, ...counters] }) ??
    berthFor({ ...search, clearOf: [subject] });
  const { x, y } = spot ? toPixels(spot) : { x: RULER + wide / 2, y: RULER + tall / 2 };
  element.style.translate = `${Math.round(x - wide / 2)}px ${Math.round(y - tall / 2)}px`;
}

/** Who is pointed at, or what a move or an aim would come to, for screen readers too. */
export function CaptionBox({ board }: { readonly board: Board }) {
  const box = useRef<HTMLDivElement>(null);
  const counters = useMemo(() => counterBoxes(board.battle), [board]);
  const shown = shownOn(board);
  // Reading the camera makes the caption follow a zoom.
  if (shown) void camera.value;
  useLayoutEffect(() => {
    if (shown && box.current) berth(box.current, shown.about, counters);
  });
  if (!shown) return <div role="status" class="unseen" />;
  const { title, lines, warnings } = shown.caption;
  return (
    <div ref={box} role="status" class="map-caption">
      <strong>{title}</strong>
      {lines.slice(0, MOST_LINES).map((line) => (
        <p key={line}>{line}</p>
      ))}
      {lines.length > MOST_LINES && <p>and {lines.length - MOST_LINES} more</p>}
      {warnings.slice(0, MOST_LINES).map((line) => (
        <p key={line} class="warned">
          {line}
        </p>
      ))}
    </div>
  );
}
