import type { Point } from '../../core/battle';
import type { Caption } from '../../editions/edition-page';
import { standingOf } from '../../engine/edition';
import type { Board } from '../../map/board';
import { present } from '../../map/board';
import { unitAt } from '../../map/footprint-cache';
import { boxOf, shifted } from '../../map/squares';
import { work } from './blocks';
import { frame, toPixels } from './camera';
import { acting, hovered, move, pointer, undeclared } from './state';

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
  if (work.value || undeclared.value) return null;
  if (preview && mover) {
    const place = shifted(mover.place, preview.by.x, preview.by.y);
    const { left, top, right, bottom } = boxOf({ ...footprintOf(mover), place });
    const corners = [grid.centre({ x: left, y: top }), grid.centre({ x: right, y: bottom })];
    return { caption: preview, about: corners };
  }
  if (!spot) return null;
  if (aim) return { caption: aim, about: [spot, ...aim.cells.slice(0, 200).map(grid.centre)] };
  const unit = unitAt(board, spot, acting.value);
  if (!unit) return null;
  const { figures, states } = standingOf(unit, battle);
  const title = `${unit.name} (${unit.side})`;
  return { caption: { title, lines: [figures, ...states], warnings: [] }, about: [spot] };
}

const MOST_LINES = 5;
/** In pixels. A line may wrap once. */
const [WIDTH, GAP, LINE] = [300, 26, 34];

/** What a move or an aim would come to, beside it and for screen readers. */
export function CaptionBox({ board }: { readonly board: Board }) {
  const shown = shownOn(board);
  if (!shown) return <div role="status" class="unseen" />;
  const { width, height } = frame.value;
  const pixels = shown.about.map(toPixels);
  const [xs, ys] = [pixels.map(({ x }) => x), pixels.map(({ y }) => y)];
  const left = Math.max(4, Math.min(width - WIDTH - 4, xs[0] ?? 0));
  const [above, below] = [Math.min(...ys) - GAP, Math.max(...ys) + GAP];
  const { title, lines, warnings } = shown.caption;
  const tall = 30 + LINE * Math.min(MOST_LINES + 2, lines.length + warnings.length);
  const top = Math.max(4, Math.min(height - tall, below));
  const edge = above > tall ? { bottom: `${height - above}px` } : { top: `${top}px` };
  const style = { left: `${left}px`, ...edge };
  return (
    <div role="status" class="map-caption" style={style}>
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
