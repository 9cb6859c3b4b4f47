import { NO_RESPITE } from '../core/afterwards';
import { type Battle, isSameSide, type Unit } from '../core/battle';
import { editionOf } from './edition';

export const SEQUELS = ['rematch', 'survivors'] as const;
export type Sequel = (typeof SEQUELS)[number];

export const sequelName = (last: string, mode: Sequel): string =>
  `${last.replace(/ (rematch|survivors)( \d+)?$/, '')} ${mode}`;

/** Those of these sides, or of any, who go on to the next battle. */
export const marchingOn = (
  battle: Battle,
  respite = NO_RESPITE,
  sides?: readonly string[],
): Unit[] =>
  editionOf(battle)
    .survivors(battle, respite)
    .filter((unit) => sides?.some((side) => isSameSide(side, unit.side)) ?? true);
