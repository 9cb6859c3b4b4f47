import { computed, effect, signal } from '@preact/signals';
import type { Point } from '../../core/battle';
import { present } from '../../engine/map/figures';
import { formed } from '../../engine/map/keep';
import { presetOf, shapeOf } from '../../rules35/presets';
import { actor, draft } from '../battle/draft';
import { battle, latest } from '../battle/store';
import { type Aim, type Area, aimAt } from './aim';
import { previewMove } from './preview';

/** The battle as drawn: hand edits to its tab have already reshaped the formations. */
export const scene = computed(() => battle.value && formed(battle.value));

export const acting = computed(() => scene.value && present(scene.value, actor.value?.id));

/** A unit that is being dragged or walked by keys, and how far it has gone. */
export const moving = signal<{ readonly id: string; readonly by: Point } | null>(null);

export const isMoving = computed(() => moving.value !== null);

export const move = computed(
  () => scene.value && moving.value && previewMove(scene.value, moving.value.id, moving.value.by),
);

/** Whose movement the ground shows. */
export const mover = computed(
  () => (scene.value && present(scene.value, moving.value?.id)) ?? acting.value,
);

/** The spot that the mouse or the keyboard points at. */
export const pointer = signal<Point | null>(null);

/** The areas that the DM gave to spells. */
const areas = signal<ReadonlyMap<string, Area | null>>(new Map());

const USUAL_AREA: Area = { kind: 'burst', feet: 20 };

/** The draft, when it is a spell that may cover ground. */
export const areaSpell = computed(() => {
  const spell = draft.value;
  if (spell?.kind !== 'spell') return null;
  return !('form' in spell) || ['blast', 'area', 'buff'].includes(spell.form) ? spell : null;
});

/** A known spell keeps its own area. Any other keeps its caster's, while its name is being typed. */
const areaKey = computed(() => {
  const spell = areaSpell.value;
  return spell && 'form' in spell && presetOf(spell.name) ? spell.name : `${spell?.unit}`;
});

export const area = computed((): Area | null => {
  const spell = areaSpell.value;
  if (!spell) return null;
  const chosen = areas.value.get(areaKey.value);
  if (chosen !== undefined || !('form' in spell)) return chosen ?? null;
  return shapeOf(spell.name) ?? (spell.form === 'buff' ? null : USUAL_AREA);
});

export function chooseArea(chosen: Area | null): void {
  areas.value = new Map(areas.value).set(areaKey.value, chosen);
}

export function aimFor(spot: Point | null): Aim | null {
  const [now, unit, command] = [scene.value, acting.value, draft.value];
  return now && unit && command && spot ? aimAt(now, unit.id, command, area.value, spot) : null;
}

export const hovered = computed(() => (moving.value ? null : aimFor(pointer.value)));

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
