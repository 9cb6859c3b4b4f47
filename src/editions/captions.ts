import type { Battle, Unit } from '../core/battle';
import { areAllies } from '../core/battle';
import type { Odds } from '../core/odds';
import { ifFeasible, makeOdds } from '../core/odds';
import type { GroundFact, WithVantage } from '../core/vantage';

// The wording that the editions' aims and moves share.

export const NO_CAPTION = { cells: [], lines: [], warnings: [] };

export const NO_WAY = 'The ground bars it, unless you overrule that';

const BARS: Partial<Record<GroundFact, string>> = {
  walled: 'Behind a wall',
  far: "Beyond the spell's range",
};

/** For those facts that keep an action from arriving. */
export const warningsOf = (facts: readonly GroundFact[]): string[] =>
  facts.flatMap((fact) => BARS[fact] ?? []);

export const barsOf = ({ vantage = [] }: WithVantage, target: string): string[] =>
  warningsOf(vantage.filter(({ id }) => id === target).map(({ fact }) => fact));

export function friendlyFire(battle: Battle, unit: Unit, ids: readonly string[]): string[] {
  const friends = battle.units.filter((it) => ids.includes(it.id) && areAllies(it, unit));
  return friends.map(({ name }) => `Also catches ${name}, on its own side`);
}

/** Gives a line for each target of an action: its name, a fact about it, and the exact odds. */
export const oddsLinesBy =
  <B, C>(oddsOf: (battle: B, command: C) => Odds) =>
  (battle: B, command: C, fact: (id: string) => string = () => ''): string[] => {
    const all = ifFeasible(() => oddsOf(battle, command)) ?? [];
    // With many targets there is room only for the averages.
    const told = all.length > 2 ? all.map((odds) => ({ ...odds, chances: [] })) : all;
    return told.map((odds) => `${odds.name}${fact(odds.id)}: ${makeOdds(odds)}`);
  };
