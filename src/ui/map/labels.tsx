import { columnLetters } from '../../cells/cell';
import type { Battle } from '../../core/battle';
import { byId, type MapSize, type Point } from '../../core/battle';
import { liveriesOf } from '../../core/colours';
import { healthOf } from '../../core/standing';
import { mapRulesOf, standingOf } from '../../engine/edition';
import { isPresent } from '../../map/board';
import type { Grid } from '../../map/grid';
import { type Box, boxGap, boxOf } from '../../map/squares';
import { camera, frame, RULER, toPixels } from './camera';
import type { Band } from './ground';

// Words keep their size at any zoom, so they are laid out in pixels.

const LONGEST_NAME = 18;
const [LETTER, HEIGHT] = [6.2, 18];

const clipped = (name: string): string =>
  [...name].length > LONGEST_NAME ? `${[...name].slice(0, LONGEST_NAME - 1).join('')}…` : name;

function pixelBox(grid: Grid, { left, top, right, bottom }: Box): Box {
  const [from, to] = [grid.centre({ x: left, y: top }), grid.centre({ x: right, y: bottom })];
  const start = toPixels({ x: from.x - 0.5, y: from.y - 0.5 });
  const end = toPixels({ x: to.x + 0.5, y: to.y + 0.5 });
  return { left: start.x, top: start.y, right: end.x, bottom: end.y };
}

/** Under, over and beside a counter. */
function berthsAt({ left, top, right, bottom }: Box, width: number): Box[] {
  const [x, y] = [(left + right - width) / 2, (top + bottom - HEIGHT) / 2];
  return [
    { x, y: bottom + 3 },
    { x, y: top - HEIGHT - 3 },
    { x: right + 3, y },
    { x: left - width - 3, y },
    { x, y: bottom + HEIGHT + 6 },
    { x, y: top - 2 * HEIGHT - 6 },
  ].map((it) => ({ left: it.x, top: it.y, right: it.x + width, bottom: it.y + HEIGHT }));
}

/** Each unit's name and health, wherever there is room. Pointing at a unit always names it. */
export function Names({ battle }: { readonly battle: Battle }) {
  const { grid, footprintOf } = mapRulesOf(battle);
  const [liveryOf, { width, height }] = [liveriesOf(battle), frame.value];
  const view = { left: RULER, top: RULER, right: width, bottom: height };
  const shown = [...battle.units]
    .filter(isPresent)
    .sort(byId)
    .map((unit) => ({ unit, box: pixelBox(grid, boxOf(footprintOf(unit))) }))
    .filter(({ box }) => boxGap(box, view) === 0);
  const written: Box[] = [];
  const isClear = (berth: Box, of: readonly Box[]) => of.every((box) => boxGap(berth, box) > 0);
  const counters = shown.map(({ box }) => box);
  return (
    <>
      {shown.map(({ unit, box }) => {
        const standing = standingOf(unit, battle);
        const state = unit.hidden ? 'Hidden' : standing.states[0];
        const { ink, mark } = liveryOf(unit.side);
        const words = [`${mark} ${clipped(unit.name)}`, state && clipped(state)]
          .filter(Boolean)
          .join(' · ');
        const wide = words.length * LETTER + 10;
        const free = berthsAt(box, wide).filter(
          (it) =>
            it.top > RULER &&
            it.left > RULER &&
            it.bottom < height &&
            it.right < width &&
            isClear(it, written),
        );
        const berth = free.find((it) => isClear(it, counters)) ?? (shown.length < 20 && free[0]);
        if (!berth) return null;
        written.push(berth);
        return (
          <g key={unit.id} class="name" transform={`translate(${berth.left} ${berth.top})`}>
            <rect width={wide} height={HEIGHT} rx="3" />
            <text x={wide / 2} y="12" fill={ink}>
              {words}
            </text>
            <path d={`M2 ${HEIGHT - 2}h${wide - 4}`} stroke="#dadce0" />
            <path d={`M2 ${HEIGHT - 2}h${(wide - 4) * healthOf(standing)}`} stroke={ink} />
          </g>
        );
      })}
    </>
  );
}

export const BandWords = ({ bands }: { readonly bands: readonly Band[] }) => (
  <>
    {bands.map(({ words, at }) => {
      const { x, y } = toPixels(at);
      return (
        <text key={words} class="band-words" transform={`translate(${x + 3} ${y}) rotate(-90)`}>
          {words}
        </text>
      );
    })}
  </>
);

/** The letters and numbers by which the battle tab names each place. */
export function Rulers({ grid, map }: { readonly grid: Grid; readonly map: MapSize }) {
  const every = Math.ceil(18 / camera.value.scale);
  const ticks = (count: number, cell: (i: number) => Point) =>
    Array.from({ length: Math.ceil(count / every) }, (_, n) => ({
      i: n * every,
      ...toPixels(grid.centre(cell(n * every))),
    }));
  return (
    <g class="rulers">
      <path d={`M0 0H${frame.value.width}V${RULER}H${RULER}V${frame.value.height}H0Z`} />
      {ticks(map.width, (x) => ({ x, y: 0 }))
        .filter(({ x }) => x > RULER && x < frame.value.width)
        .map(({ i, x }) => (
          <text key={`x${i}`} x={x} y="14">
            {columnLetters(i)}
          </text>
        ))}
      {ticks(map.height, (y) => ({ x: 0, y }))
        .filter(({ y }) => y > RULER && y < frame.value.height)
        .map(({ i, y }) => (
          <text key={`y${i}`} x={RULER / 2} y={y + 3}>
            {i + 1}
          </text>
        ))}
    </g>
  );
}
