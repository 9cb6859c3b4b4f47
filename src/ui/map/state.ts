import { computed, effect, signal } from '@preact/signals';
import type { Point, Unit } from '../../core/battle';
import type { Aim, MovePreview } from '../../editions/edition-page';
import { soundBoardOf } from '../../engine/edition';
import type { SpellArea } from '../../map/areas';
import { present } from '../../map/board';
import type { Shift } from '../../map/command';
import { unitsUnder } from '../../map/footprint-cache';
import { shifted } from '../../map/squares';
import { actor, draft } from '../battle/draft';
import { battle, latest } from '../battle/store';
import { aimAt, pageOf, previewMove } from '../edition-page';

/** The battle as drawn: hand edits to its tab have already reshaped the formations. */
export const board = computed(() => battle.value && soundBoardOf(battle.value));

export const scene = computed(() => board.value?.battle ?? null);

export const acting = computed(() => scene.value && present(scene.value, actor.value?.id));

/** A unit that is being dragged or walked by keys, and how far it has gone. */
export const moving = signal<{ readonly id: string; readonly by: Point } | null>(null);

/** A move that ends beside enemies, and waits to hear which of them it attacks. */
export const undeclared = signal<{ shift: Shift; beside: readonly Unit[] } | null>(null);

export function abandonMove(): void {
  moving.value = null;
  undeclared.value = null;
}

export const isMoving = computed(() => moving.value !== null);

export const move = computed(
  () => board.value && moving.value && previewMove(board.value, moving.value.id, moving.value.by),
);

/** Where a move would leave a unit's blocks. */
export const endOf = (unit: Unit, { place, by }: MovePreview): readonly Point[] =>
  place ?? shifted(unit.place, by.x, by.y);

/** Whose movement the ground shows. */
export const mover = computed(
  () => (scene.value && present(scene.value, moving.value?.id)) ?? acting.value,
);

/** Whether the pointer paints terrain, in place of moving and aiming. */
export const painting = signal(false);

/** The spot that the mouse or the keyboard points at. */
export const pointer = signal<Point | null>(null);

/** The ID of the unit whose row in the tracker is pointed at, or has the focus. */
export const spotlight = signal<string | null>(null);

/** Those who are picked out and named in full, the one most likely meant first. */
export const named = computed((): Unit[] => {
  const [now, spot] = [board.value, pointer.value];
  if (!now || moving.value || painting.value) return [];
  if (!spot) return [present(now.battle, spotlight.value) ?? []].flat();
  const cell = { place: [now.footprints.rules.grid.cellAt(spot)], blockSize: 1 };
  return unitsUnder(now, cell)
    .map(({ unit }) => unit)
    .sort((a, b) => a.place.length - b.place.length);
});

/** The areas that the DM gave to spells. */
const areas = signal<ReadonlyMap<string, SpellArea | null>>(new Map());

/** Set when the draft is a spell that may cover ground. */
export const areaSpell = computed(
  () => scene.value && draft.value && pageOf(scene.value).areaOf(draft.value),
);

export const area = computed((): SpellArea | null => {
  const spell = areaSpell.value;
  const chosen = spell && areas.value.get(spell.key);
  return chosen === undefined ? (spell?.usual ?? null) : chosen;
});

export function chooseArea(chosen: SpellArea | null): void {
  if (areaSpell.value) areas.value = new Map(areas.value).set(areaSpell.value.key, chosen);
}

export function aimFor(spot: Point | null): Aim | null {
  const [now, unit, command] = [board.value, acting.value, draft.value];
  return now && unit && command && spot ? aimAt(now, unit.id, command, area.value, spot) : null;
}

export const hovered = computed(() =>
  moving.value || painting.value ? null : aimFor(pointer.value),
);

/** The aim that was last clicked. */
export const locked = signal<Aim | null>(null);

const targetsOf = (command: object | null): string =>
  JSON.stringify(command, ['kind', 'unit', 'target', 'others', 'targets', 'id']);

/** It stays on show for as long as the draft is at the same targets. */
export const placed = computed(() =>
  locked.value && targetsOf(locked.value.command) === targetsOf(draft.value) ? locked.value : null,
);

const areaWords = computed(() => `${area.value?.kind} ${area.value?.feet}`);

const actingId = computed(() => acting.value?.id);

effect(() => {
  void actingId.value;
  moving.value = null;
});
effect(() => {
  void latest.value;
  void areaWords.value;
  locked.value = null;
});
