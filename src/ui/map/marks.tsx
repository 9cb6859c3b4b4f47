import { useMemo } from 'preact/hooks';
import type { Point } from '../../core/battle';
import { liveriesOf } from '../../core/colours';
import { type Footprint, shifted, squaresOf } from '../../core/squares';
import { patternOf, scattered } from '../../engine/map/facts35';
import { footprintOf, present } from '../../engine/map/figures';
import { without } from '../../engine/map/formation';
import { formed } from '../../engine/map/keep';
import { flight } from '../../engine/map/moves5e';
import type { AnyBattle } from '../../engine/rules';
import { hexesLeft } from '../../rules5e/march';
import { draft } from '../battle/draft';
import { latest } from '../battle/store';
import { classes } from '../kit/parts';
import { flaw, losses, work } from './blocks';
import { Blocks, Counter, Glyphs } from './counters';
import { centreOf, countersOf, type Grid, gridOf, middleOn, outlineOf } from './grid';
import { acting, hovered, isMoving, move, placed } from './state';

// What is drawn over the counters.

interface Props {
  readonly battle: AnyBattle;
}

function Arrow({ from, to, look }: { from: Point; to: Point; look: string }) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const turn = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  // Its ends keep clear of what is written on the counters.
  const spare = Math.min(0.35, length / 4);
  return length === 0 ? null : (
    <path
      class={`arrow ${look}`}
      transform={`translate(${from.x} ${from.y}) rotate(${turn})`}
      d={`M${spare} 0H${length - spare}m-.3 -.2l.3 .2l-.3 .2`}
    />
  );
}

const Ring = (props: { grid: Grid; footprint: Footprint; look: string }) => (
  <path class={props.look} d={outlineOf(props.grid, squaresOf(props.footprint))} />
);

/** The acting unit, and whoever the draft is aimed at. */
export function Selection({ battle }: Props) {
  const [grid, unit, command] = [gridOf(battle), acting.value, draft.value];
  if (work.value) return null;
  const listed = command && 'targets' in command ? command.targets.map(({ id }) => id) : [];
  const ids = command && 'target' in command ? [command.target] : listed;
  return (
    <>
      {ids.map((id) => {
        const target = present(battle, id);
        return (
          target && <Ring key={id} grid={grid} footprint={footprintOf(target)} look="target" />
        );
      })}
      {unit && <Ring grid={grid} footprint={footprintOf(unit)} look="acting" />}
    </>
  );
}

export function Ghost({ battle }: Props) {
  const preview = move.value;
  const unit = present(battle, preview?.id);
  const counter = useMemo(
    () => unit && <Counter battle={battle} unit={unit} livery={liveriesOf(battle)(unit.side)} />,
    [battle, unit],
  );
  if (!preview || !unit) return null;
  const [grid, footprint] = [gridOf(battle), footprintOf(unit)];
  const from = middleOn(grid, footprint);
  const to = middleOn(grid, {
    ...footprint,
    place: shifted(unit.place, preview.by.x, preview.by.y),
  });
  return (
    <>
      <g class="ghost" transform={`translate(${to.x - from.x} ${to.y - from.y})`}>
        {counter}
      </g>
      <Arrow from={from} to={to} look={preview.warnings.length > 0 ? 'warned' : ''} />
    </>
  );
}

/** Where the draft will fall, and where it would if the DM clicked. */
export function Aims({ battle }: Props) {
  const [grid, command] = [gridOf(battle), draft.value];
  if (work.value || isMoving.value) return null;
  // Just after a volley, where it fell matters more than where another would.
  const loosed = !placed.value && latest.value?.asked[0]?.kind === 'volley';
  const volley = battle.rules === '3.5e' && command?.kind === 'volley' && !loosed;
  const set = volley ? { cells: patternOf(battle, command), marked: [] } : placed.value;
  return (
    <>
      {[set, hovered.value].map((aim, i) => (
        <g key={i} class={i === 0 ? 'aim set' : 'aim'}>
          <path class="area" d={outlineOf(grid, aim?.cells ?? [])} />
          <path class="covered" d={aim?.marked.map((it) => countersOf(grid, it)).join('')} />
        </g>
      ))}
    </>
  );
}

/** Where the last volley was meant to fall, and where it did. */
export function Scatter({ battle }: Props) {
  const deed = latest.value;
  const volley = deed?.asked.find((command) => command.kind === 'volley');
  const scatter = deed?.events.find((event) => event.kind === 'scatter');
  if (deed?.origin.rules !== '3.5e' || !volley || !scatter?.squares) return null;
  const grid = gridOf(battle);
  const meant = patternOf(formed(deed.origin), volley);
  const fell = scattered(meant, scatter.squares, scatter.direction);
  const middle = (place: Point[]) => middleOn(grid, { place, side: 1 });
  return meant.length === 0 ? null : (
    <g class="scatter">
      <path class="meant" d={outlineOf(grid, meant)} />
      <path class="fell" d={outlineOf(grid, fell)} />
      <Glyphs at={fell.map(grid.centre)} glyph="↓" size={0.7} fill="#1f1f1f" />
      <Arrow from={middle(meant)} to={middle(fell)} look="" />
    </g>
  );
}

export function suggestedFlight(battle: AnyBattle) {
  const unit = battle.rules === '5e' && present(battle, acting.value?.id);
  const halt = unit && unit.morale === 'routing' && hexesLeft(unit) > 0 && flight(battle, unit);
  return halt && halt.cost > 0 ? { unit, halt } : null;
}

export function Flight({ battle }: Props) {
  const [grid, way] = [gridOf(battle), suggestedFlight(battle)];
  if (!way) return null;
  return (
    <>
      <path class="flight" d={outlineOf(grid, [way.halt])} />
      <Arrow
        from={middleOn(grid, footprintOf(way.unit))}
        to={grid.centre(way.halt)}
        look="flight"
      />
    </>
  );
}

function Lost({ grid, footprint }: { grid: Grid; footprint: Footprint }) {
  const { place, side } = footprint;
  const centres = place.map((block) => centreOf(grid, block, side));
  return (
    <>
      <path class="lost" d={countersOf(grid, footprint)} />
      <Glyphs at={centres} glyph="✕" size={side / 2} fill="#80868b" />
    </>
  );
}

/** The blocks just lost, or the regiment whose blocks are being worked on. */
export function BlockMarks({ battle }: Props) {
  const [grid, now] = [gridOf(battle), work.value];
  const unit = present(battle, now?.id);
  if (!now || !unit) {
    return (
      <>
        {[...losses.value].map(([id, place]) => {
          const loser = present(battle, id);
          return (
            loser && <Lost key={id} grid={grid} footprint={{ ...footprintOf(loser), place }} />
          );
        })}
      </>
    );
  }
  const { side, picked, lost } = now;
  const kept = { place: lost ? without(now.place, lost) : now.place, side };
  return (
    <g class="block-work">
      <Blocks grid={grid} footprint={kept} livery={liveriesOf(battle)(unit.side)} />
      <Lost grid={grid} footprint={{ place: lost ?? [], side }} />
      <path
        class={classes('acting', flaw.value && 'flawed')}
        d={countersOf(grid, { place: now.place.slice(picked, picked + 1), side }, 0)}
      />
    </g>
  );
}
