import { amendBattle } from '../../../core/amend';
import { byId, findUnit, isFighter, isSameSide, unitOf } from '../../../core/battle';
import { passCounts } from '../../../core/effects/lasting';
import type { TurnRules } from '../../../core/play';
import { forbid, remark } from '../../../core/play';
import { refuse } from '../../../core/problem';
import { isInTheFight } from '../../../core/reinforcements';
import {
  endTurn,
  noteTurns,
  openRound,
  requireUnbegun,
  startRound,
  startTurn,
  TOP_OF_ROUND,
} from '../../../core/turns';
import { counted } from '../../../core/words';
import { type Battle5e, IDLE_5E, type Phase, type Play5e, type Unit5e } from './battle';
import { idledBy } from './conditions';
import { copier5e } from './copy';
import type { Event5e } from './event';
import { declaredTarget, nextSide, rollSides } from './sides';
import { closeTurn, openTurn, raiseFallen } from './upkeep';
import { does } from './wording';

const SECONDS_PER_TURN = 20;

/** Whose turn it is: one unit by initiative, a whole side by sides, anyone before the first round. */
function unitsUp(battle: Battle5e): Unit5e[] {
  const { round, side, turn, units } = battle;
  if (side === null && round > 0) {
    const unit = findUnit(battle, turn);
    return unit && isFighter(unit) ? [unit] : [];
  }
  const isUp = (unit: Unit5e) => side === null || isSameSide(unit.side, side);
  return units.filter((unit) => isUp(unit) && isFighter(unit)).sort(byId);
}

export function mayAct(battle: Battle5e): Unit5e[] {
  const units = unitsUp(battle);
  return units.some(idledBy) ? units.filter((unit) => !idledBy(unit)) : units;
}

const secondsAt = (round: number): number => Math.max(0, round - 1) * SECONDS_PER_TURN;

/** The time at the start of a round, such as "1 minute 20 seconds". */
export function elapsedAt(round: number): string {
  const seconds = secondsAt(round);
  const minutes = seconds >= 60 ? counted(Math.floor(seconds / 60), 'minute') : '';
  return minutes && seconds % 60 === 0 ? minutes : `${minutes} ${seconds % 60} seconds`.trim();
}

/** What is going on, for a header, and what ending the turn would do. */
export function situation5e(battle: Battle5e): { now: string; elapsed: string; end: string } {
  const { phase, side, round } = battle;
  const seconds = secondsAt(round);
  const elapsed = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  if (phase === 'move') return { now: `${side} to move`, elapsed, end: 'End moves' };
  if (phase === 'combat') return { now: `${side} to fight`, elapsed, end: 'End attacks' };
  return { now: findUnit(battle, battle.turn)?.name ?? '', elapsed, end: 'End turn' };
}

export const TURNS_5E: TurnRules<Battle5e, Event5e> = {
  copier: copier5e,
  idle: IDLE_5E,
  onRoundStart(play, from) {
    if (!play.battle.units.some(isInTheFight)) refuse('Nobody is on the field. Add a unit first.');
    if (play.battle.phase) setPhase(play, null, null);
    const { round, settings } = play.battle;
    // The last round's counts run out first.
    if (round > 1 && !settings.bySides) passCounts(play, from, -Infinity);
    play.events.push({ kind: 'roundBegan', round });
    raiseFallen(play, !settings.bySides);
  },
  onTurnStart(play, unit, from) {
    const { phase, count } = play.battle;
    if (!phase) passCounts(play, from, count ?? 0);
    const idled = !phase && unit.effects.length > 0 && idledBy(unitOf(play.battle, unit.id));
    if (idled) remark(play, () => `${does(unit, 'miss', 'misses')} a turn, ${idled}.`);
    else play.events.push({ kind: 'turnBegan', unit, phase });
    if (phase === 'move') for (const each of unitsUp(play.battle)) openTurn(play, each);
    if (!phase) openTurn(play, unit);
    if (idled) closeTurn(play, unit.id);
    return !idled;
  },
};

function setPhase(play: Play5e, phase: Phase | null, side: string | null): void {
  const battle = amendBattle(play);
  battle.phase = phase;
  battle.side = side;
}

/** By sides, a side's turn is held by the unit that stands for it. */
function giveTurn(play: Play5e, captain: Unit5e, phase: Phase | null): void {
  setPhase(play, phase, captain.side);
  startTurn(play, captain);
  noteTurns(
    play,
    unitsUp(play.battle).map(({ id }) => id),
  );
}

export function openRound5e(play: Play5e, round: number): void {
  if (!play.battle.settings.bySides) {
    openRound(play, round);
    return;
  }
  startRound(play, round);
  rollSides(play);
  const first = nextSide(play.battle);
  if (first) giveTurn(play, first, 'move');
}

export function begin5e(play: Play5e): void {
  requireUnbegun(play.battle);
  openRound5e(play, 1);
}

function endSide(play: Play5e): void {
  const { battle } = play;
  if (battle.phase === 'combat') {
    for (const unit of mayAct(battle)) {
      const target = declaredTarget(battle, unit);
      if (target)
        forbid(play, 'B16', `${unit.name} must still attack ${target.name}, as declared.`);
    }
  }
  if (battle.phase === 'combat') for (const { id } of unitsUp(battle)) closeTurn(play, id);
  const next = nextSide(battle);
  if (next) {
    giveTurn(play, next, battle.phase);
    return;
  }
  const rested = amendBattle(play);
  rested.hadTurn = [];
  rested.count = null;
  const fighter = battle.phase === 'move' && nextSide(rested);
  // By sides, a round of an effect runs from one round's fighting to the next's.
  if (fighter) passCounts(play, TOP_OF_ROUND, -Infinity);
  if (fighter) giveTurn(play, fighter, 'combat');
  else openRound5e(play, battle.round + 1);
}

/** Ends a unit's turn or, by sides, a side's moves or its attacks. */
export function endTurn5e(play: Play5e): void {
  const { phase, settings, round } = play.battle;
  if (phase) endSide(play);
  else if (settings.bySides) openRound5e(play, round + 1);
  else {
    closeTurn(play, play.battle.turn);
    raiseFallen(play, true);
    endTurn(play);
  }
}

/** By sides, points the turn at a unit of the side that has yet to move, or to fight. */
export function passWithinSide(play: Play5e, done: string): void {
  const { phase, turn } = play.battle;
  if (!phase || turn !== done) return;
  const waiting = mayAct(play.battle).filter(({ id, thisTurn, morale }) =>
    phase === 'move'
      ? id !== done && thisTurn.moved === 0 && !thisTurn.declared
      : !thisTurn.attacked && !thisTurn.cast && morale !== 'routing',
  );
  if (waiting[0]) amendBattle(play).turn = waiting[0].id;
}
