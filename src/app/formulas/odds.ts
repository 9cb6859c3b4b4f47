import type { Formula } from './formula';

export const oddsFormulas: readonly Formula[] = [];
