import { columnLetters } from '../../cells/cell';
import type { Battle, MapSize, Point } from '../../core/battle';
import { mapRulesOf } from '../../engine/edition';
import type { Grid } from '../../map/grid';
import { isOn } from '../../map/squares';
import { berthFor, boxAround, counterBoxes } from './berths';
import { camera, frame, RULER, toPixels } from './camera';
import { wholeOf } from './framing';

/** Words on the drawing. They keep their size, in pixels, at any zoom. */
export interface Writing {
  readonly text: string;
  readonly at: Point;
  readonly pixels: number;
  readonly look: string;
}

/** The DM's own labels. */
export const labelsOf = (battle: Battle, pixels: number): Writing[] =>
  battle.labels
    .filter((label) => battle.map && isOn(label, battle.map))
    .map((label) => ({
      text: label.text,
      at: mapRulesOf(battle).grid.centre(label),
      pixels,
      look: 'place-name',
    }));

/** The widest that letters run, and a line's height, in ems. */
const [LETTER, LINE] = [0.62, 1.4];
const STEPS = 8;

/** Each steps aside from the counters and the other words, or is left out until there is room. */
export function Writings(props: {
  readonly battle: Battle;
  readonly map: MapSize;
  readonly writings: readonly Writing[];
  readonly scale: number;
}) {
  const { battle, writings, scale } = props;
  if (writings.length === 0) return null;
  const within = wholeOf(battle, props.map);
  const clearOf = counterBoxes(battle);
  return (
    <>
      {writings.map(({ text, at, pixels, look }, i) => {
        const em = pixels / scale;
        const size = { width: em * (text.length * LETTER + 0.5), height: em * LINE };
        const spot = berthFor({ near: at, size, within, clearOf, step: em, steps: STEPS });
        if (!spot) return null;
        clearOf.push(boxAround(spot, size));
        return (
          <text
            key={i}
            class={`writing ${look}`}
            font-size={pixels}
            transform={`translate(${spot.x} ${spot.y}) scale(${1 / scale})`}
          >
            {text}
          </text>
        );
      })}
    </>
  );
}

/** The letters and numbers by which the battle tab names each place. */
export function Rulers({ grid, map }: { readonly grid: Grid; readonly map: MapSize }) {
  const every = Math.ceil(21 / camera.value.scale);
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
