import type { ComponentChildren } from 'preact';
import type { Point } from '../../core/battle';

// The small pieces that the editions draw with too.

/** One glyph at each of many spots, as a single element. */
export function Glyphs(props: {
  readonly at: readonly Point[];
  readonly glyph: string;
  readonly size: number;
  readonly fill: string;
}) {
  const { at, size } = props;
  return (
    <text
      x={at.map(({ x }) => x).join(' ')}
      y={at.map(({ y }) => y + size / 3).join(' ')}
      font-size={size}
      fill={props.fill}
    >
      {props.glyph.repeat(at.length)}
    </text>
  );
}

/** A `joined` one carries on from a line. */
export function Arrow(props: { from: Point; to: Point; look: string; joined?: boolean }) {
  const { from, to, look } = props;
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const turn = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  // Its ends keep clear of what is written on the counters.
  const spare = Math.min(0.35, length / 4);
  return length === 0 ? null : (
    <path
      class={`arrow ${look}`}
      transform={`translate(${from.x} ${from.y}) rotate(${turn})`}
      d={`M${props.joined ? 0 : spare} 0H${length - spare}m-.3 -.2l.3 .2l-.3 .2`}
    />
  );
}

export const Card = (props: { says: string; urgent?: boolean; children?: ComponentChildren }) => (
  <div class={props.urgent ? 'map-card urgent' : 'map-card'}>
    <p role="status">{props.says}</p>
    {props.children}
  </div>
);

export const Key = ({ look, children }: { readonly look: string; readonly children: string }) => (
  <span>
    <i class={`swatch ${look}`} />
    {children}
  </span>
);
