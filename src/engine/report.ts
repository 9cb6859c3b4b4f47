import { type Rated, tallied } from '../core/afterwards';
import type { Battle, Departed, Unit } from '../core/battle';
import { byId, findUnit, isSameSide, sideKey, sidesOf } from '../core/battle';
import { makeCr } from '../core/creature';
import { isInTheFight } from '../core/reinforcements';
import { counted, grouped, listed } from '../core/words';
import { editionOf, standingOf } from './edition';
import { achieverIn } from './objective';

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

const departedId = (place: number): string => `departed/${place}`;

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
  const rows = battle.units
    .filter(({ object }) => !object)
    .sort(byId)
    .map((unit: Unit) => {
      const { alive, members, cr, origin = null } = rules.standing(unit, battle);
      const root = findUnit(battle, origin) ?? unit;
      return { unit, root, cr, survivors: alive, losses: members - alive, dealt: unit.dealt };
    });
  return everySideOf(battle).map((side) => {
    const units = rows
      .filter(({ unit, root }) => unit === root && sideKey(unit.side) === sideKey(side))
      .flatMap(({ unit, cr }) => {
        const parts = rows.filter(({ root }) => root === unit);
        return [{ ...total(unit.name, parts), id: unit.id, cr }, ...heroesIn(unit)];
      });
    for (const [i, { side: theirs, overcome: _, ...tally }] of battle.departed.entries()) {
      if (isSameSide(theirs, side)) units.push({ ...tally, id: departedId(i), cr: null });
    }
    return { ...total(side, units), units };
  });
}

const overcomeIn = (unit: Unit, battle: Battle): Rated[] =>
  editionOf(battle).overcome?.(unit, battle) ?? [];

/** What has been overcome of each line of the report, by its ID. */
export function overcomeOf(battle: Battle): Map<string, readonly Rated[]> {
  const lines = new Map(battle.departed.map(({ overcome }, i) => [departedId(i), overcome]));
  for (const unit of battle.units) {
    const { id } = findUnit(battle, standingOf(unit, battle).origin ?? null) ?? unit;
    lines.set(id, [...(lines.get(id) ?? []), ...overcomeIn(unit, battle)]);
  }
  return lines;
}

/** Those whose last row has been removed too. */
function everySideOf(battle: Battle): string[] {
  const sides = [...sidesOf(battle), ...battle.departed.map(({ side }) => side)];
  return sides.filter((side, i) => sides.findIndex((other) => isSameSide(side, other)) === i);
}

/** They share one cell, so past this many the newest is counted in with another of its side. */
const MOST_DEPARTED = 60;

/** Keeps whatever a removal would take out of the report. One that never fought leaves no trace. */
export function departedWith(unit: Unit, before: Battle, after: Battle): Departed[] {
  const { name, side } = unit;
  const [was, now] = [total('', reportOf(before)), total('', reportOf(after))];
  const [losses, dealt] = [was.losses - now.losses, was.dealt - now.dealt];
  const departed = [...before.departed];
  if (losses <= 0 && dealt === 0) return departed;
  // The living survivor of a break-up goes back into its regiment's losses.
  const gone = {
    name,
    survivors: was.survivors - now.survivors + Math.min(0, losses),
    losses: Math.max(0, losses),
    dealt,
  };
  const at =
    departed.length < MOST_DEPARTED ? -1 : departed.findIndex((it) => isSameSide(it.side, side));
  const others = departed[at];
  const overcome = tallied([...(others?.overcome ?? []), ...overcomeIn(unit, before)]);
  if (others) departed[at] = { ...total('Others', [others, gone]), side, overcome };
  else departed.push({ ...gone, side, overcome });
  return departed;
}

/** One line for many turns: who has won, if anyone, and what each side has lost in them. */
export function summaryOf(before: Battle, after: Battle): string {
  const earlier = reportOf(before);
  const losses = reportOf(after).flatMap(({ name, losses }) => {
    const lost = losses - (earlier.find((side) => side.name === name)?.losses ?? 0);
    return lost > 0 ? `${grouped(lost)} for ${name}` : [];
  });
  const first = Math.max(1, before.round);
  return [
    after.round > first
      ? `Auto-play from round ${first} to round ${after.round}.`
      : `Auto-play in round ${first}.`,
    victoryOf(after),
    losses.length > 0 ? `Losses: ${listed(losses)}.` : 'Nobody falls.',
  ]
    .filter(Boolean)
    .join(' ');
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

/** "The field belongs to Town, having held for 6 rounds." A hidden quarry is not named. */
export function victoryOf(battle: Battle): string | null {
  const victor = victorOf(battle);
  const met = achieverIn(battle) && battle.objective;
  const how =
    met && ('rounds' in met ? `held for ${counted(met.rounds, 'round')}` : 'met the objective');
  return victor && `The field belongs to ${victor}${how ? `, having ${how}` : ''}.`;
}

/** The side that has met the objective, or the one still on the field, once it has had enemies and has none left. */
export function victorOf(battle: Battle): string | null {
  const achiever = achieverIn(battle);
  if (achiever) return achiever.side;
  const [victor, rival] = sidesOf({ ...battle, units: battle.units.filter(isInTheFight) });
  return victor && !rival && everySideOf(battle).length > 1 ? victor : null;
}
