import type { Formula } from './formula';

export const forecastFormulas: readonly Formula[] = [];
