import type { Formula } from './formula';

export const formulas35: readonly Formula[] = [];
