import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Battle, MapSize } from '../../core/battle';
import type { Board } from '../../map/board';
import { draft } from '../battle/draft';
import { pageOf } from '../edition-page';
import { uiOf } from '../edition-ui';
import { classes } from '../kit/parts';
import { work } from './blocks';
import { camera, frame, isFramed, reveal, zoomed } from './camera';
import { Counters } from './counters';
import { type Band, bandsOf, Terrain } from './ground';
import { asOpened, frameMap, mouse, onKeyDown } from './input';
import { Rulers, Writings } from './labels';
import { Aims, BlockMarks, Ghost, Selection, Spotlight } from './marks';
import { middleOn } from './paths';
import { acting, isMoving, mover } from './state';
import './field.css';

function World({ children }: { readonly children: ComponentChildren }) {
  const { x, y, scale } = camera.value;
  return (
    <g
      class={classes('world', scale < 7 && 'far', scale < 34 && 'small')}
      transform={`translate(${x} ${y}) scale(${scale})`}
    >
      {children}
    </g>
  );
}

function Words(props: { battle: Battle; map: MapSize; bands: readonly Band[] }) {
  const writings = props.bands
    .filter(({ words }) => words)
    .map(({ words, at }) => ({ text: words, at, pixels: 10, look: 'band-words' }));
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
  useEffect(() => {
    if (unit) reveal(middleOn(grid, footprintOf(unit)));
  }, [unit?.id]);
  useEffect(() => {
    if (workedId) box.current?.focus();
  }, [workedId]);

  const shot = command && pageOf(battle).shotOf(command);
  const shooter = shot && !workedId && !isMoving.value ? unit?.id : undefined;
  const weapon = shot?.weapon;
  const bands = useMemo(
    () => (shooter ? bandsOf(battle, map, shooter, weapon) : []),
    [battle, shooter, weapon],
  );
  const terrain = useMemo(() => <Terrain grid={grid} map={map} />, [grid, map.width, map.height]);
  const ground = useMemo(() => <Ground board={board} map={map} id={moverId} />, [battle, moverId]);
  const counters = useMemo(
    () => <Counters battle={battle} shows={({ id }) => id !== workedId} />,
    [battle, workedId],
  );

  return (
    <div
      ref={box}
      class="map-field"
      role="application"
      aria-label="Battlefield"
      aria-describedby="map-hint"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keyboard.
      tabIndex={0}
      onKeyDown={onKeyDown}
      {...mouse}
    >
      <svg aria-hidden="true">
        <World>
          {terrain}
          {ground}
          {bands.map(({ path, accurate }) => (
            <path key={path} class={classes('band', !accurate && 'stray')} d={path} />
          ))}
          <Words battle={battle} map={map} bands={bands} />
          {counters}
          <Spotlight battle={battle} />
          <Selection battle={battle} />
          <BlockMarks battle={battle} />
          <Marks board={board} />
          <Aims board={board} />
          <Ghost battle={battle} />
        </World>
        <Rulers grid={grid} map={map} />
      </svg>
    </div>
  );
}
