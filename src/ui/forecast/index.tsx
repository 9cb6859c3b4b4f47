import type { AnyBattle, AnyUnit } from '../../engine/rules';

export const ForecastView = (_: { readonly battle: AnyBattle }) => null;
export const AutoPlay = (_: { readonly battle: AnyBattle; readonly unit: AnyUnit | null }) => null;
