import { type Battle, findUnit } from '../core/battle';
import { editionOf } from './edition';

/** It goes by the unit whose turn it is alone, so the players' view of a battle is safe to give it. */
export function headlineOf(battle: Battle): string {
  const [{ round }, acting] = [battle, findUnit(battle, battle.turn)];
  if (round === 0) return 'Before the battle';
  if (!acting) return `Round ${round}`;
  const phase = editionOf(battle).phaseOf?.(battle);
  return `Round ${round}: ${phase ? `${acting.side}, ${phase} phase` : acting.name}`;
}
