import { signal } from '@preact/signals';
import type { Creature, Edition } from '../../core/creature';

/** Null until the server has answered. */
export const hasBestiary = signal<boolean | null>(null);
export async function reloadBestiary(): Promise<void> {}
export const CreaturePicker = (_: { edition?: Edition; onPick: (creature: Creature) => void }) =>
  null;
export const SelectedRows = (_: { onPick: (creatures: readonly Creature[]) => void }) => null;
export const BestiaryView = () => null;
