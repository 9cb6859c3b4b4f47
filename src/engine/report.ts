import type { Battle, Unit } from '../core/battle';
import { byId, findUnit, isAfield, sideKey, sidesOf } from '../core/battle';
import { makeCr } from '../core/creature';
import { grouped } from '../core/words';
import { editionOf } from './edition';

export interface Tally {
  readonly name: string;
  readonly survivors: number;
  readonly losses: number;
  readonly dealt: number;
}

export interface SideReport extends Tally {
  /** Each unit as it was mustered, with whatever split off from it counted in. */
  readonly units: readonly (Tally & { readonly id: string; readonly cr: number | null })[];
}

const total = (name: string, tallies: readonly Omit<Tally, 'name'>[]): Tally => ({
  name,
  survivors: tallies.reduce((sum, tally) => sum + tally.survivors, 0),
  losses: tallies.reduce((sum, tally) => sum + tally.losses, 0),
  dealt: tallies.reduce((sum, tally) => sum + tally.dealt, 0),
});

export function reportOf(battle: Battle): SideReport[] {
  const rules = editionOf(battle);
  const heroesIn = (unit: Unit) =>
    (rules.heroesIn?.(unit) ?? []).map(({ name, cr, fallen }, place) => ({
      id: `${unit.id}/${place}`,
      name: `${name}, with ${unit.name}`,
      cr,
      survivors: Number(!fallen),
      losses: Number(fallen),
      dealt: 0,
    }));
  const rows = [...battle.units].sort(byId).map((unit: Unit) => {
    const { alive, members, cr, origin = null } = rules.standing(unit, battle);
    const root = findUnit(battle, origin) ?? unit;
    return { unit, root, cr, survivors: alive, losses: members - alive, dealt: unit.dealt };
  });
  return sidesOf(battle).map((side) => {
    const units = rows
      .filter(({ unit, root }) => unit === root && sideKey(unit.side) === sideKey(side))
      .flatMap(({ unit, cr }) => {
        const parts = rows.filter(({ root }) => root === unit);
        return [{ ...total(unit.name, parts), id: unit.id, cr }, ...heroesIn(unit)];
      });
    return { ...total(side, units), units };
  });
}

const makeTally = ({ survivors, losses, dealt }: Tally): string =>
  `${grouped(survivors)} left, ${grouped(losses)} lost, ${grouped(dealt)} damage dealt`;

export const makeReport = (sides: readonly SideReport[]): string =>
  sides
    .flatMap((side) => [
      `${side.name}: ${makeTally(side)}`,
      ...side.units.map((unit) => {
        const rating = unit.cr === null ? '' : ` (CR ${makeCr(unit.cr)})`;
        return `- ${unit.name}${rating}: ${makeTally(unit)}`;
      }),
    ])
    .join('\n');

/** The one side still on the field, once it has had enemies and has none left. */
export function victorOf(battle: Battle): string | null {
  const [victor, rival] = sidesOf({ ...battle, units: battle.units.filter(isAfield) });
  return victor && !rival && sidesOf(battle).length > 1 ? victor : null;
}
