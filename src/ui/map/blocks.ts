import { computed, effect, signal } from '@preact/signals';
import type { Battle } from '../../core/battle';
import { findUnit, type Point } from '../../core/battle';
import { counted } from '../../core/words';
import { mapRulesOf, standingOf } from '../../engine/edition';
import { isPresent, present } from '../../map/board';
import { inTheWayOf } from '../../map/clear-ground';
import { hasClash, piecesOf, without } from '../../map/formation';
import { boxOf, fitsOn, occupancyOf } from '../../map/squares';
import { dispatch } from '../battle/dispatch';
import { unsaved, view } from '../battle/store';
import { reshape } from './moves';
import { board, scene } from './state';

/** Work on one regiment's blocks, which is saved as a single action when it is done. */
export interface BlockWork {
  readonly id: string;
  readonly blockSize: number;
  readonly place: readonly Point[];
  /** When choosing losses, the blocks to lose. Null when moving blocks. */
  readonly lost: readonly Point[] | null;
  /** The block that the keys act on. */
  readonly picked: number;
}

export const work = signal<BlockWork | null>(null);

/** The blocks that the latest change took from each regiment. */
export const losses = signal<ReadonlyMap<string, readonly Point[]>>(new Map());

const isUndo = (): boolean =>
  (unsaved.peek().at(-1)?.type ?? view.peek()?.log.at(-1)?.kind) === 'undo';

let last: Battle | null = null;

effect(() => {
  const [now, was] = [scene.value, last];
  last = now;
  const placesOf = (of: Battle | null) => JSON.stringify(of?.units.map(({ place }) => place));
  if (!now?.map || placesOf(now) === placesOf(was)) return;
  const held = now.units.filter((unit) => was && !findUnit(was, unit.id)).flatMap((it) => it.place);
  const lost = now.units.filter(isPresent).flatMap((unit) => {
    const { id, place } = unit;
    const earlier = was?.seed === now.seed && !isUndo() ? findUnit(was, id) : undefined;
    // A smaller head count, as from Balance, is no loss.
    const fought =
      was && earlier && standingOf(earlier, was).members === standingOf(unit, now).members;
    const before = fought ? earlier.place : [];
    const gone = without(before, [...place, ...held]);
    return gone.length > 0 && without(place, before).length === 0 ? [[id, gone] as const] : [];
  });
  losses.value = new Map(lost);
  work.value = null;
});

export function startWork(id: string, lost: readonly Point[] | null): void {
  const battle = scene.value;
  const unit = battle && present(battle, id);
  if (!unit) return;
  work.value = {
    id,
    blockSize: mapRulesOf(battle).blockSizeOf(unit),
    place: [...unit.place, ...(lost ?? [])],
    lost,
    picked: 0,
  };
}

export const blockAt = ({ place, blockSize }: BlockWork, { x, y }: Point): number =>
  place.findIndex((it) => x >= it.x && x < it.x + blockSize && y >= it.y && y < it.y + blockSize);

export function moveBlock(index: number, to: Point): void {
  const [now, map] = [work.value, scene.value?.map];
  if (!now || !map || !fitsOn(boxOf({ place: [to], blockSize: now.blockSize }), map)) return;
  work.value = { ...now, place: now.place.map((it, i) => (i === index ? to : it)), picked: index };
}

export function toggleLoss(index: number): void {
  const now = work.value;
  const block = now?.place[index];
  if (!now?.lost || !block) return;
  const lost = now.lost.includes(block) ? without(now.lost, [block]) : [...now.lost, block];
  work.value = { ...now, lost, picked: index };
}

const keptOf = ({ place, lost }: BlockWork) => (lost ? without(place, lost) : [...place]);

/** Why the work cannot be saved as it stands, or null if it can. */
export const flaw = computed((): string | null => {
  const now = work.value;
  const unit = now && scene.value && present(scene.value, now.id);
  if (!unit) return null;
  const kept = { place: keptOf(now), blockSize: now.blockSize };
  const extra = kept.place.length - unit.place.length;
  if (extra > 0) return `Mark ${counted(extra, 'more block')} as lost.`;
  if (extra < 0) return `Bring back ${counted(-extra, 'block')}.`;
  if (hasClash(kept)) return 'Two blocks share a square.';
  const friend = board.value && inTheWayOf(board.value, unit, occupancyOf(kept));
  if (friend) return `A block stands on ${friend.name}.`;
  const apart = piecesOf(kept) > piecesOf({ place: unit.place, blockSize: now.blockSize });
  return apart ? 'Each block must touch the rest.' : null;
});

export function finishWork(): void {
  const now = work.value;
  if (!now || flaw.value) return;
  work.value = null;
  if (now.lost) dispatch({ kind: 'place', unit: now.id, place: keptOf(now) });
  else reshape(now.id, keptOf(now));
}
