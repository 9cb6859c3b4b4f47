import type { Editing } from './amend';
import { amend, amendBattle, amendEach, enlist } from './amend';
import type { Battle, Unit, UnitIn } from './battle';
import { byId, findUnit, isFighter } from './battle';
import type { InitiativeRolled } from './initiative';
import { byInitiative, isUnrolled, rollInitiative } from './initiative';
import type { Play } from './play';
import { forbid, remark } from './play';
import { refuse } from './problem';
import { announcementOf, bringOnDue, isInTheFight } from './reinforcements';

type TurnPlay<B extends Battle, E> = Play<B, E | InitiativeRolled>;

/** The count that a new round comes down from. */
export const TOP_OF_ROUND = Infinity;
/** Above every count too, but no time has passed: the first round, or one already under way. */
const BEFORE_ANYONE = Number.MAX_VALUE;

export const hasActed = ({ thisTurn }: Unit): boolean =>
  thisTurn.moved > 0 || thisTurn.attacked || thisTurn.cast;

/** C1: the first in the order of those who have yet to have their turn. Null at the round's end. */
export function nextInRound<B extends Battle>({ units, hadTurn }: B): UnitIn<B> | null {
  // A set costs more to make than a short list does to search.
  const had = hadTurn.length > 30 ? new Set(hadTurn) : null;
  let next: UnitIn<B> | null = null;
  for (const unit of units) {
    if (!isFighter(unit) || (next && byInitiative(unit, next) > 0)) continue;
    if (!(had ? had.has(unit.id) : hadTurn.includes(unit.id))) next = unit;
  }
  return next;
}

export function noteTurns(editing: Editing, ids: readonly string[]): void {
  const { hadTurn } = editing.battle;
  amendBattle(editing).hadTurn = [...hadTurn, ...ids.filter((id) => !hadTurn.includes(id))];
}

/**
 * A tab of format 1 has no list of turns, and a DM may type another unit's ID under Turn. Then
 * everyone ahead of the acting unit is taken to have gone.
 */
export function catchUpTurns(editing: Editing): void {
  const { turn, count, hadTurn, units } = editing.battle;
  if (turn === null || hadTurn.includes(turn)) return;
  const acting = findUnit(editing.battle, turn);
  const at =
    (hadTurn.length > 0 ? acting?.initiative : count) ?? count ?? acting?.initiative ?? Infinity;
  const ahead = units.filter(
    (unit) =>
      (unit.initiative ?? -Infinity) > at ||
      (acting && unit.initiative === at && byId(unit, acting) < 0),
  );
  noteTurns(editing, [...ahead.sort(byInitiative).map(({ id }) => id), turn]);
}

/** Adds a unit that comes out of another, whose turn was its turn too. */
export function enlistFrom<B extends Battle>(
  editing: Editing<B>,
  parent: Unit,
  recruit: UnitIn<B>,
): UnitIn<B> {
  const unit = enlist(editing, recruit);
  const { turn, hadTurn } = editing.battle;
  const unspent = turn === parent.id && !hasActed(parent);
  if (hadTurn.includes(parent.id) && !unspent) noteTurns(editing, [unit.id]);
  return unit;
}

/** Gives every unit its turn back, brings on reinforcements, and calls the edition's hook. */
export function startRound<B extends Battle, E>(play: Play<B, E>, round: number): void {
  const { idle } = play.rules;
  const from = play.battle.count ?? BEFORE_ANYONE;
  amendEach<Battle>(
    play,
    (unit) => unit.thisTurn !== idle,
    (unit) => {
      unit.thisTurn = idle;
    },
  );
  const battle = amendBattle<Battle>(play);
  battle.round = round;
  battle.turn = battle.count = null;
  battle.hadTurn = [];
  const come = bringOnDue(play, round);
  play.rules.onRoundStart(play, from);
  for (const unit of come) remark(play, () => announcementOf(unit));
}

/** False if the edition's hook takes the turn away again. */
export function startTurn<B extends Battle, E>(
  play: Play<B, E>,
  unit: UnitIn<B>,
  from = play.battle.count ?? BEFORE_ANYONE,
): boolean {
  const battle = amendBattle<Battle>(play);
  battle.turn = unit.id;
  // The count never climbs, or effects would run down twice in a round.
  battle.count = Math.min(unit.initiative ?? 0, battle.count ?? Infinity);
  battle.hadTurn = [...battle.hadTurn, unit.id];
  return play.rules.onTurnStart(play, unit, from);
}

/** Hands the turn on in the order of initiative. False once the round has nobody left to act. */
function passTurn<B extends Battle, E>(play: Play<B, E>, from?: number): boolean {
  const next = nextInRound(play.battle);
  return next !== null && (startTurn(play, next, from) || passTurn(play));
}

/** Starts a round by initiative, and its first turn. */
export function openRound<B extends Battle, E>(play: TurnPlay<B, E>, round: number): void {
  if (play.battle.round === 0 || play.battle.units.some(isUnrolled)) rollInitiative(play);
  startRound(play, round);
  if (!passTurn(play, round > 1 ? TOP_OF_ROUND : BEFORE_ANYONE)) remark(play, 'Nobody can act.');
}

export function requireUnbegun({ round, units }: Battle): void {
  if (round > 0) refuse('The battle has begun already.');
  if (!units.some(isInTheFight)) refuse('Add a unit to the battle first.');
}

export function begin<B extends Battle, E>(play: TurnPlay<B, E>): void {
  requireUnbegun(play.battle);
  openRound(play, 1);
}

export function endTurn<B extends Battle, E>(play: TurnPlay<B, E>): void {
  const { round, turn, count, hadTurn, units } = play.battle;
  if (round === 0) {
    begin(play);
    return;
  }
  // A row pasted in by hand has no initiative yet.
  if (units.some(isUnrolled)) rollInitiative(play);
  const acting = findUnit(play.battle, turn);
  // C1: one whose initiative was lowered before it did anything has delayed.
  if (acting && (acting.initiative ?? 0) < (count ?? -Infinity) && !hasActed(acting)) {
    amendBattle<Battle>(play).hadTurn = hadTurn.filter((id) => id !== turn);
  }
  if (!passTurn(play)) openRound(play, round + 1);
}

/** C1: the acting unit lets the next go first. Its initiative drops to just below that one's. */
export function delay<B extends Battle, E>(play: TurnPlay<B, E>): void {
  if (play.battle.units.some(isUnrolled)) rollInitiative(play);
  const { turn, hadTurn, units } = play.battle;
  const acting =
    findUnit(play.battle, turn) ?? refuse('Nobody has the turn. Roll initiative first.');
  if (hasActed(acting))
    forbid(play, 'C1', `It is too late for ${acting.name} to delay, having moved or acted.`);
  const next =
    nextInRound(play.battle) ?? refuse(`Nobody is left to go before ${acting.name} in this round.`);
  const above = next.initiative ?? 0;
  const others = units.filter((unit) => unit !== acting).map(({ initiative }) => initiative ?? 0);
  const below = Math.max(-Infinity, ...others.filter((initiative) => initiative < above));
  const whole = Math.ceil(above) - 1;
  amend<Battle>(play, acting).initiative =
    whole > below ? whole : Number((below + Math.min(0.25, (above - below) / 2)).toFixed(12));
  amendBattle<Battle>(play).hadTurn = hadTurn.filter((id) => id !== turn);
  remark(play, `${acting.name} will wait until after ${next.name}.`);
  passTurn(play);
}
