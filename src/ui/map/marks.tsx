import { useMemo } from 'preact/hooks';
import type { Battle, Point } from '../../core/battle';
import { liveriesOf } from '../../core/colours';
import { mapRulesOf } from '../../engine/edition';
import type { Board } from '../../map/board';
import { present } from '../../map/board';
import { isShiftOf } from '../../map/footprint-cache';
import { without } from '../../map/formation';
import type { Grid } from '../../map/grid';
import { type Footprint, squaresOf } from '../../map/squares';
import { draft } from '../battle/draft';
import { latest } from '../battle/store';
import { pageOf } from '../edition-page';
import { classes } from '../kit/parts';
import { flaw, losses, work } from './blocks';
import { Blocks, Counters } from './counters';
import { Arrow, Glyphs } from './parts';
import { centreOf, countersOf, lineThrough, middleOn, outlineOf } from './paths';
import { acting, endOf, hovered, isMoving, move, named, placed } from './state';

// What is drawn over the counters.

interface Props {
  readonly battle: Battle;
}

export const Ring = (props: { grid: Grid; footprint: Footprint; look: string }) => (
  <path class={props.look} d={outlineOf(props.grid, squaresOf(props.footprint))} />
);

/** The acting unit, and whoever the draft is aimed at. */
export function Selection({ battle }: Props) {
  const { grid, footprintOf } = mapRulesOf(battle);
  const [unit, command] = [acting.value, draft.value];
  if (work.value) return null;
  const ids = command ? pageOf(battle).targetsOf(command) : [];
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

export function Spotlight({ battle }: Props) {
  const [{ grid, footprintOf }, [unit]] = [mapRulesOf(battle), named.value];
  return unit && !work.value ? (
    <Ring grid={grid} footprint={footprintOf(unit)} look="named" />
  ) : null;
}

export function Ghost({ battle }: Props) {
  const preview = move.value;
  const unit = present(battle, preview?.id);
  // A formation that keeps its shape is drawn once, and then only slid along.
  const shape =
    unit && preview?.place && !isShiftOf(preview.place, unit.place) ? preview.place : unit?.place;
  const counter = useMemo(() => {
    const units = battle.units.map((other) =>
      other === unit && shape ? { ...other, place: shape } : other,
    );
    return <Counters battle={{ ...battle, units }} shows={({ id }) => id === unit?.id} />;
  }, [battle, unit, shape]);
  if (!preview || !unit || !shape) return null;
  const { grid, footprintOf } = mapRulesOf(battle);
  const middleAt = (place: readonly Point[]) => middleOn(grid, { ...footprintOf(unit), place });
  const [drawn, to] = [middleAt(shape), middleAt(endOf(unit, preview))];
  const way = preview.route?.[1] ? preview.route : [middleAt(unit.place), to];
  const look = preview.warnings.length > 0 ? 'warned' : '';
  return (
    <>
      <g class="ghost" transform={`translate(${to.x - drawn.x} ${to.y - drawn.y})`}>
        {counter}
      </g>
      {way.length > 2 && <path class={`arrow ${look}`} d={lineThrough(way.slice(0, -1))} />}
      <Arrow from={way.at(-2) ?? to} to={way.at(-1) ?? to} look={look} joined={way.length > 2} />
    </>
  );
}

/** Where the draft will fall, and where it would if the DM clicked. */
export function Aims({ board }: { readonly board: Board }) {
  const [{ grid }, command] = [board.footprints.rules, draft.value];
  if (work.value || isMoving.value) return null;
  // Just after a volley, where it fell matters more than where another would.
  const loosed = !placed.value && latest.value?.asked[0]?.kind === command?.kind;
  const cells = command && !loosed && pageOf(board.battle).cellsOf?.(board, command);
  const set = cells ? { cells, marked: [] } : placed.value;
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

function Lost({ grid, footprint }: { grid: Grid; footprint: Footprint }) {
  const { place, blockSize } = footprint;
  const centres = place.map((block) => centreOf(grid, block, blockSize));
  return (
    <>
      <path class="lost" d={countersOf(grid, footprint)} />
      <Glyphs at={centres} glyph="✕" size={blockSize / 2} fill="#80868b" />
    </>
  );
}

/** The blocks just lost, or the regiment whose blocks are being worked on. */
export function BlockMarks({ battle }: Props) {
  const [{ grid, footprintOf }, now] = [mapRulesOf(battle), work.value];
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
  const { blockSize, picked, lost } = now;
  const kept = { place: lost ? without(now.place, lost) : now.place, blockSize };
  return (
    <g class="block-work">
      <Blocks grid={grid} footprint={kept} livery={liveriesOf(battle)(unit.side)} />
      <Lost grid={grid} footprint={{ place: lost ?? [], blockSize }} />
      <path
        class={classes('acting', flaw.value && 'flawed')}
        d={countersOf(grid, { place: now.place.slice(picked, picked + 1), blockSize }, 0)}
      />
    </g>
  );
}
