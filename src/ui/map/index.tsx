import type { AnyBattle } from '../../engine/rules';

export const BattleMap = (_: { readonly battle: AnyBattle }) => null;
