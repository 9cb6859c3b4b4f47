import { type Battle, isAfield, isStanding, type Unit } from '../../core/battle';
import { isAwaited } from '../../core/reinforcements';
import { editionOf } from '../edition';

/** In how many battles a unit survived, or a PC fell. */
export interface Fate {
  readonly name: string;
  readonly side: string;
  /** The row that it is, or that it marches in. */
  readonly id: string;
  readonly pc: boolean;
  /** Some of it stood at the end. */
  survived: number;
  /** A PC was brought to 0 hp, even if healed afterwards. */
  fell: number;
}

/** Follows everyone who is in a battle at its start, through each playing of it. */
export function fatesOf(start: Battle) {
  const { tactics, heroesIn } = editionOf(start);
  const pcsIn = (unit: Unit) => heroesIn?.(unit).filter(({ pc }) => pc) ?? [];
  const fates = start.units
    .filter((unit) => isAfield(unit) || isAwaited(unit))
    .flatMap((unit) =>
      [
        { name: unit.name, pc: tactics.isPc(unit) },
        ...pcsIn(unit).filter(({ fallen }) => !fallen),
      ].map(
        ({ name, pc }): Fate => ({ name, side: unit.side, id: unit.id, pc, survived: 0, fell: 0 }),
      ),
    );
  const pcs = fates.filter(({ pc }) => pc);
  const atStart = new Set(start.units.map(({ id }) => id));
  const down = new Set<Fate>();

  /** A PC who outlives a regiment gets a row, whose name may be numbered. */
  function isUp({ id, name, pc }: Fate, { units }: Battle): boolean {
    for (const unit of units) {
      const isHeir = unit.origin === id && !atStart.has(unit.id);
      if (unit.id !== id && !isHeir) continue;
      if (!pc) {
        if (isStanding(unit) && !tactics.isPc(unit)) return true;
      } else if (tactics.isPc(unit)) {
        if (unit.hp > 0 && [unit.name, unit.name.replace(/ \d+$/, '')].includes(name)) return true;
      } else if (pcsIn(unit).some((hero) => hero.name === name && !hero.fallen)) return true;
    }
    return false;
  }

  return {
    fates,
    afterAct(battle: Battle): void {
      for (const fate of pcs) if (!isUp(fate, battle)) down.add(fate);
    },
    atEnd(battle: Battle): void {
      for (const fate of fates) {
        const stands = isUp(fate, battle);
        if (stands) fate.survived++;
        if (fate.pc && (down.delete(fate) || !stands)) fate.fell++;
      }
    },
  };
}
