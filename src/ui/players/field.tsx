import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Battle, MapSize, Unit } from '../../core/battle';
import { mapRulesOf } from '../../engine/edition';
import { present } from '../../map/board';
import { classes } from '../kit/parts';
import { Counters } from '../map/counters';
import { armiesOf, detailAt, readableOf, scaleFor } from '../map/framing';
import { labelsOf, Writings } from '../map/labels';
import { Land } from '../map/land/land';
import { Ring } from '../map/marks';
import { picture } from '../map/picture';
import { framing } from '../map/view';

interface Props {
  readonly battle: Battle;
  readonly map: MapSize;
  readonly acting: readonly string[];
  readonly isOurs: (unit: Unit) => boolean;
}

/** A map more than this many cells high is cropped to the armies, to be read across a room. */
const MOST_CELLS = 44;

/** The field, with none of the DM's aids. It frames itself. */
export function PlayersField({ battle, map, acting, isOurs }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const [frame, setFrame] = useState<MapSize>({ width: 1, height: 1 });
  useLayoutEffect(() => {
    const [element, own] = [box.current, box.current?.ownerDocument.defaultView];
    if (!element || !own) return;
    // The dialog's own observer would sleep while the dialog is out of sight.
    const observer = new own.ResizeObserver(() =>
      setFrame({ width: element.clientWidth || 1, height: element.clientHeight || 1 }),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const { grid, footprintOf } = mapRulesOf(battle);
  const part =
    framing.value === armiesOf
      ? armiesOf(battle, map)
      : readableOf(battle, map, frame, frame.height / MOST_CELLS);
  const scale = Math.min(scaleFor(part, frame), frame.height / 10);
  const x = (frame.width - (part.left + part.right) * scale) / 2;
  const y = (frame.height - (part.top + part.bottom) * scale) / 2;
  const labels = labelsOf(battle, Math.max(14, frame.height / 36));
  return (
    <div ref={box} class="players-field">
      <svg role="img" aria-label="Battlefield">
        <g class={detailAt(scale)} transform={`translate(${x} ${y}) scale(${scale})`}>
          <Land grid={grid} map={map} terrain={battle.terrain} picture={picture.value} />
          <g class={classes('world', detailAt(scale))}>
            <Writings battle={battle} map={map} writings={labels} scale={scale} />
            <Counters battle={battle} numbers={isOurs}>
              {acting.map((id) => {
                const unit = present(battle, id);
                return (
                  unit && <Ring key={id} grid={grid} footprint={footprintOf(unit)} look="named" />
                );
              })}
            </Counters>
          </g>
        </g>
      </svg>
    </div>
  );
}
