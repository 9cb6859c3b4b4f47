import type { Formula } from './formula';

export const formulas5e: readonly Formula[] = [];
