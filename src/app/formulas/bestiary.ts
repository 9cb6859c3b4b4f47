import type { Formula } from './formula';

export const bestiaryFormulas: readonly Formula[] = [];
