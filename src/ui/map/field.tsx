import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Battle, MapSize } from '../../core/battle';
import type { Board } from '../../map/board';
import { draft } from '../battle/draft';
import { pageOf } from '../edition-page';
import { uiOf } from '../edition-ui';
import { classes } from '../kit/parts';
import { type Band, bandsOf } from './bands';
import { work } from './blocks';
import { camera, frame, isFramed, reveal, zoomed } from './camera';
import { Counters } from './counters';
import { detailAt } from './framing';
import { onKeyDown } from './keys';
import { labelsOf, Rulers, Writings } from './labels';
import { Land } from './land/land';
import { Aims, BlockMarks, Ghost, Selection, Spotlight } from './marks';
import { mouse } from './mouse';
import { WetPaint } from './paint/stroke';
import { middleOn } from './paths';
import { fetchPictures, picture } from './picture';
import { acting, isMoving, mover, painting } from './state';
import { asOpened, frameMap } from './view';
import './field.css';

function Layer({
  look,
  children,
}: {
  readonly look: string;
  readonly children: ComponentChildren;
}) {
  const { x, y, scale } = camera.value;
  return (
    <g class={classes(look, detailAt(scale))} transform={`translate(${x} ${y}) scale(${scale})`}>
      {children}
    </g>
  );
}

const LABEL_PIXELS = 14;

function Words(props: { battle: Battle; map: MapSize; bands: readonly Band[] }) {
  const ranges = props.bands
    .filter(({ words }) => words)
    .map(({ words, at }) => ({ text: words, at, pixels: 10, look: 'band-words' }));
  const writings = [...labelsOf(props.battle, LABEL_PIXELS), ...ranges];
  return <Writings {...props} writings={writings} scale={zoomed.value} />;
}

/** The drawing. Each layer is rebuilt only when what it shows has changed. */
export function Field({ board, map }: { readonly board: Board; readonly map: MapSize }) {
  const { battle } = board;
  const box = useRef<HTMLDivElement>(null);
  const { grid, footprintOf } = board.footprints.rules;
  const { Ground, Marks } = uiOf(battle.rules).map;
  const [unit, command] = [acting.value, draft.value];
  const workedId = work.value?.id;
  const moverId = workedId ?? mover.value?.id;

  useLayoutEffect(() => {
    const measure = (element: Element) => {
      frame.value = { width: element.clientWidth, height: element.clientHeight };
      if (isFramed()) frameMap();
    };
    const observer = new ResizeObserver(([entry]) => entry && measure(entry.target));
    if (box.current) {
      measure(box.current);
      observer.observe(box.current);
    }
    frameMap(asOpened);
    return () => observer.disconnect();
  }, [map.width, map.height]);
  useEffect(fetchPictures, []);
  useEffect(() => {
    if (unit) reveal(middleOn(grid, footprintOf(unit)));
  }, [unit?.id]);
  useEffect(() => {
    if (workedId) box.current?.focus();
  }, [workedId]);

  const shot = command && pageOf(battle).shotOf(command);
  const shooter = shot && !workedId && !painting.value && !isMoving.value ? unit?.id : undefined;
  const weapon = shot?.weapon;
  const bands = useMemo(
    () => (shooter ? bandsOf(battle, map, shooter, weapon) : []),
    [battle, shooter, weapon],
  );
  const ground = useMemo(() => <Ground board={board} map={map} id={moverId} />, [battle, moverId]);
  const counters = useMemo(
    () => (
      <Counters battle={battle} shows={({ id }) => id !== workedId}>
        {!painting.value && (
          <>
            <Spotlight battle={battle} />
            <Selection battle={battle} />
            <Aims board={board} />
          </>
        )}
      </Counters>
    ),
    [battle, workedId, painting.value],
  );

  return (
    <div
      ref={box}
      class={classes('map-field', painting.value && 'painting')}
      role="application"
      aria-label="Battlefield"
      aria-describedby="map-hint"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keyboard.
      tabIndex={0}
      onKeyDown={onKeyDown}
      {...mouse}
    >
      {/* A drawing of its own, which the browser keeps while counters move over it. */}
      <svg class="backdrop" aria-hidden="true">
        <Layer look="land">
          <Land grid={grid} map={map} terrain={battle.terrain} picture={picture.value} />
        </Layer>
      </svg>
      <svg aria-hidden="true">
        <Layer look="world">
          {painting.value ? <WetPaint grid={grid} /> : ground}
          {bands.map(({ path, accurate }) => (
            <path key={path} class={classes('band', !accurate && 'stray')} d={path} />
          ))}
          <Words battle={battle} map={map} bands={bands} />
          {counters}
          {!painting.value && (
            <>
              <BlockMarks battle={battle} />
              <Marks board={board} />
              <Ghost battle={battle} />
            </>
          )}
        </Layer>
        <Rulers grid={grid} map={map} />
      </svg>
    </div>
  );
}
