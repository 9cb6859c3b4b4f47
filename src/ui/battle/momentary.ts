import { computed } from '@preact/signals';
import { useState } from 'preact/hooks';
import { lines } from './store';

const moment = computed(() => lines.value.at(-1)?.key);

/** State that lapses with the next action or undo, whoever makes it. */
export function useMomentary<T>(): [T | null, (value: T | null) => void] {
  const [held, hold] = useState<{ at?: string; value: T | null }>({ value: null });
  return [
    held.at === moment.value ? held.value : null,
    (value) => hold({ at: moment.peek(), value }),
  ];
}
