import { signal } from '@preact/signals';

export const PAGES = ['Battle', 'Muster', 'Forecast', 'Report', 'Setup'] as const;
export type Page = (typeof PAGES)[number];

const current = signal<Page>('Battle');

export const page = {
  current,
  go(to: Page): void {
    current.value = to;
  },
};
