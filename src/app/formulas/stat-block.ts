import type { Formula } from './formula';

export const statBlockFormulas: readonly Formula[] = [];
