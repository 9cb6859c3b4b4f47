import { experienceOf } from '../../core/afterwards';
import { type Battle, isSameSide } from '../../core/battle';
import type { SideReport } from '../../engine/report';
import { overcomeOf } from '../../engine/report';
import { pageOf } from '../edition-page';

/** What a side has earned. */
export interface Award {
  readonly side: string;
  readonly total: number;
  readonly pcs: number;
}

export interface Experience {
  /** What each line of the report gives its enemies, by the line's ID. */
  readonly worth: ReadonlyMap<string, number>;
  readonly awards: readonly Award[];
  readonly method: string;
}

/** The PCs' mean level, or 1. */
export function partyLevelOf(battle: Battle): number {
  const levels = battle.units.flatMap(pageOf(battle).reckoning.pcsIn).filter((it) => it !== null);
  const mean = levels.reduce((sum, level) => sum + level, 0) / Math.max(1, levels.length);
  return Math.max(1, Math.round(mean));
}

export const worthOf = ({ units }: SideReport, worth: Experience['worth']): number =>
  units.reduce((sum, { id }) => sum + (worth.get(id) ?? 0), 0);

/** A side earns for all that was overcome of every other. */
export function experienceIn(
  battle: Battle,
  sides: readonly SideReport[],
  level: number,
): Experience {
  const { experienceFor, pcsIn, method } = pageOf(battle).reckoning;
  const worth = new Map(
    Array.from(overcomeOf(battle), ([id, foes]) => [
      id,
      experienceOf(foes, (cr) => experienceFor(cr, level)),
    ]),
  );
  const all = sides.reduce((sum, side) => sum + worthOf(side, worth), 0);
  const awards = sides.map((side) => ({
    side: side.name,
    total: all - worthOf(side, worth),
    pcs: battle.units.filter((unit) => isSameSide(unit.side, side.name)).flatMap(pcsIn).length,
  }));
  return { worth, awards, method: method(level) };
}

export const shareOf = ({ total, pcs }: Award): number => Math.floor(total / pcs);
