import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { MapSize } from '../../core/battle';
import { footprintOf } from '../../engine/map/figures';
import type { AnyBattle } from '../../engine/rules';
import { draft } from '../battle/draft';
import { classes } from '../kit/parts';
import { work } from './blocks';
import { camera, frame, reveal, showsAll } from './camera';
import { Counters } from './counters';
import { gridOf, middleOn } from './grid';
import { bandsOf, Ground, Terrain } from './ground';
import { fitMap, mouse, onKeyDown } from './input';
import { BandWords, Names, Rulers } from './labels';
import { Aims, BlockMarks, Flight, Ghost, Scatter, Selection } from './marks';
import { acting, isMoving, mover } from './state';
import './field.css';

function World({ children }: { readonly children: ComponentChildren }) {
  const { x, y, scale } = camera.value;
  return (
    <g
      class={classes('world', scale < 7 && 'far')}
      transform={`translate(${x} ${y}) scale(${scale})`}
    >
      {children}
    </g>
  );
}

/** The drawing. Each layer is rebuilt only when what it shows has changed. */
export function Field({ battle, map }: { readonly battle: AnyBattle; readonly map: MapSize }) {
  const box = useRef<HTMLDivElement>(null);
  const grid = gridOf(battle);
  const [unit, command] = [acting.value, draft.value];
  const workedId = work.value?.id;
  const moverId = workedId ?? mover.value?.id;

  useLayoutEffect(() => {
    const measure = (element: Element) => {
      frame.value = { width: element.clientWidth, height: element.clientHeight };
      if (showsAll()) fitMap();
    };
    const observer = new ResizeObserver(([entry]) => entry && measure(entry.target));
    if (box.current) {
      measure(box.current);
      observer.observe(box.current);
    }
    fitMap();
    return () => observer.disconnect();
  }, [map.width, map.height]);
  useEffect(() => {
    if (unit) reveal(middleOn(grid, footprintOf(unit)));
  }, [unit?.id]);
  useEffect(() => {
    if (workedId) box.current?.focus();
  }, [workedId]);

  const shoots =
    command?.kind === 'volley' ||
    (command?.kind === 'strike' && command.distance !== undefined) ||
    (command?.kind === 'attack' && command.ranged);
  const shooter = shoots && !workedId && !isMoving.value ? unit?.id : undefined;
  const weapon = shoots ? command.weapon : undefined;
  const bands = useMemo(
    () => (shooter ? bandsOf(battle, map, shooter, weapon) : []),
    [battle, shooter, weapon],
  );
  const terrain = useMemo(() => <Terrain grid={grid} map={map} />, [grid, map.width, map.height]);
  const ground = useMemo(
    () => <Ground battle={battle} map={map} id={moverId} />,
    [battle, moverId],
  );
  const counters = useMemo(
    () => <Counters battle={battle} except={workedId} />,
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
          {counters}
          <BlockMarks battle={battle} />
          <Selection battle={battle} />
          <Scatter battle={battle} />
          <Flight battle={battle} />
          <Aims battle={battle} />
          <Ghost battle={battle} />
        </World>
        <BandWords bands={bands} />
        {!workedId && <Names battle={battle} />}
        <Rulers grid={grid} map={map} />
      </svg>
    </div>
  );
}
