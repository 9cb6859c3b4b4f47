import { amendBattle, amendEach } from './amend';
import type { Battle, Unit, UnitIn } from './battle';
import { findUnit, isAfield } from './battle';
import type { InitiativeRolled } from './initiative';
import { byInitiative, rollInitiative } from './initiative';
import type { Play } from './play';
import { remark } from './play';
import { refuse } from './problem';

type TurnPlay<B extends Battle, E> = Play<B, E | InitiativeRolled>;

/** The count that a new round comes down from. */
export const TOP_OF_ROUND = Infinity;
/** Above every count too, but no time has passed: the first round, or one already under way. */
const BEFORE_ANYONE = Number.MAX_VALUE;

/** Who goes next in this round, or null at its end. With no turn yet, who goes first. */
export function nextInRound<B extends Battle>(battle: B): UnitIn<B> | null {
  const { turn, count } = battle;
  const current = findUnit(battle, turn);
  let next: UnitIn<B> | null = null;
  for (const unit of battle.units) {
    const later = current
      ? byInitiative(current, unit) < 0
      : count === null || (unit.initiative ?? count) <= count;
    if (later && (!next || byInitiative(unit, next) < 0) && isAfield(unit)) next = unit;
  }
  return next;
}

/** Gives every unit its turn back, and calls the edition's hook. */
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
  play.rules.onRoundStart(play, from);
}

/** False if the edition's hook takes the turn away again. */
export function startTurn<B extends Battle, E>(
  play: Play<B, E>,
  unit: UnitIn<B>,
  from = play.battle.count ?? BEFORE_ANYONE,
): boolean {
  const battle = amendBattle<Battle>(play);
  battle.turn = unit.id;
  battle.count = unit.initiative;
  return play.rules.onTurnStart(play, unit, from);
}

/** Hands the turn on in the order of initiative. False once the round has nobody left to act. */
function passTurn<B extends Battle, E>(play: Play<B, E>, from?: number): boolean {
  const next = nextInRound(play.battle);
  return next !== null && (startTurn(play, next, from) || passTurn(play));
}

const isUnrolled = ({ initiative }: Unit): boolean => initiative === null;

/** Starts a round by initiative, and its first turn. */
export function openRound<B extends Battle, E>(play: TurnPlay<B, E>, round: number): void {
  if (play.battle.round === 0 || play.battle.units.some(isUnrolled)) rollInitiative(play);
  startRound(play, round);
  if (!passTurn(play, round > 1 ? TOP_OF_ROUND : BEFORE_ANYONE)) remark(play, 'Nobody can act.');
}

export function requireUnbegun({ round, units }: Battle): void {
  if (round > 0) refuse('The battle has begun already.');
  if (!units.some(isAfield)) refuse('Add a unit to the battle first.');
}

export function begin<B extends Battle, E>(play: TurnPlay<B, E>): void {
  requireUnbegun(play.battle);
  openRound(play, 1);
}

export function endTurn<B extends Battle, E>(play: TurnPlay<B, E>): void {
  const { round, units } = play.battle;
  if (round === 0) {
    begin(play);
    return;
  }
  // A row pasted in by hand has no initiative yet.
  if (units.some(isUnrolled)) rollInitiative(play);
  if (!passTurn(play)) openRound(play, round + 1);
}
