import type { Battle, Unit } from '../core/battle';
import { areAllies, findUnit, isAfield } from '../core/battle';
import { NO_DICE } from '../core/dice/dice';
import { byInitiative } from '../core/initiative';
import { attempt } from '../core/problem';
import { catchUpTurns, startTurn } from '../core/turns';
import { amended, editionOf } from './edition';

/** Asks the rules, on a copy, whether the unit would keep a turn that came to it. */
function wouldAct(battle: Battle, unit: Unit): boolean {
  const play = { battle, rules: editionOf(battle), dice: NO_DICE, events: [], overrule: false };
  return isAfield(unit) && attempt(() => startTurn(play, unit)) === true;
}

/** The next unit in view that can act, or still the last one at the end of the round. */
function standIn(whole: Battle, seen: readonly Unit[], acting: Unit): Unit | undefined {
  const { hadTurn } = amended(whole, catchUpTurns);
  const order = [...seen].sort(byInitiative);
  const later = order.filter(({ id }) => !hadTurn.includes(id));
  const earlier = order.filter(({ id }) => hadTurn.includes(id)).reverse();
  const allies = editionOf(whole).phaseOf?.(whole)
    ? order.filter((unit) => areAllies(unit, acting))
    : [];
  return [...allies, ...later, ...earlier].find((unit) => wouldAct(whole, unit));
}

/**
 * The battle without its hidden units. Everything that players see is drawn from this. A turn that
 * nobody had would give a hidden unit away, so they see it as another's.
 */
export function seenByPlayers<B extends Battle>(whole: B): B {
  const units = whole.units.filter(({ hidden }) => !hidden);
  const acting = findUnit(whole, whole.turn);
  if (!acting?.hidden) return { ...whole, units };
  const shown = standIn(whole, units, acting);
  return { ...whole, units, turn: shown?.id ?? null, count: shown?.initiative ?? null };
}
