import { computed, effect, signal } from '@preact/signals';
import { findUnit, type Point } from '../../core/battle';
import { boxOf, fitsOn } from '../../core/squares';
import { counted } from '../../core/words';
import { isPresent, present, sideOf } from '../../engine/map/figures';
import { hasClash, piecesOf, without } from '../../engine/map/formation';
import type { AnyBattle } from '../../engine/rules';
import { issue } from '../battle/issue';
import { reshape } from './moves';
import { scene } from './state';

/** Work on one regiment's blocks, which is saved as a single action when it is done. */
export interface BlockWork {
  readonly id: string;
  readonly side: number;
  readonly place: readonly Point[];
  /** When choosing losses, the blocks to lose. Null when moving blocks. */
  readonly lost: readonly Point[] | null;
  /** The block that the keys act on. */
  readonly picked: number;
}

export const work = signal<BlockWork | null>(null);

/** The blocks that the latest change took from each regiment. */
export const losses = signal<ReadonlyMap<string, readonly Point[]>>(new Map());

let earlier: AnyBattle | null = null;

effect(() => {
  const [now, was] = [scene.value, earlier];
  earlier = now;
  const placesOf = (of: AnyBattle | null) => JSON.stringify(of?.units.map(({ place }) => place));
  if (!now?.map || placesOf(now) === placesOf(was)) return;
  const held = now.units.filter((unit) => was && !findUnit(was, unit.id)).flatMap((it) => it.place);
  const lost = now.units.filter(isPresent).flatMap(({ id, place }) => {
    const before = (was?.seed === now.seed && findUnit(was, id)?.place) || [];
    const gone = without(before, [...place, ...held]);
    return gone.length > 0 && without(place, before).length === 0 ? [[id, gone] as const] : [];
  });
  losses.value = new Map(lost);
  work.value = null;
});

export function startWork(id: string, lost: readonly Point[] | null): void {
  const unit = scene.value && present(scene.value, id);
  if (!unit) return;
  work.value = { id, side: sideOf(unit), place: [...unit.place, ...(lost ?? [])], lost, picked: 0 };
}

export const blockAt = ({ place, side }: BlockWork, { x, y }: Point): number =>
  place.findIndex((it) => x >= it.x && x < it.x + side && y >= it.y && y < it.y + side);

export function moveBlock(index: number, to: Point): void {
  const [now, map] = [work.value, scene.value?.map];
  if (!now || !map || !fitsOn(boxOf({ place: [to], side: now.side }), map)) return;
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
  const kept = { place: keptOf(now), side: now.side };
  const extra = kept.place.length - unit.place.length;
  if (extra > 0) return `Mark ${counted(extra, 'more block')} as lost.`;
  if (extra < 0) return `Bring back ${counted(-extra, 'block')}.`;
  if (hasClash(kept)) return 'Two blocks share a square.';
  const apart = piecesOf(kept) > piecesOf({ place: unit.place, side: now.side });
  return apart ? 'Each block must touch the rest.' : null;
});

export function finishWork(): void {
  const now = work.value;
  if (!now || flaw.value) return;
  work.value = null;
  if (now.lost) issue({ kind: 'place', unit: now.id, place: keptOf(now) });
  else reshape(now.id, keptOf(now));
}
