import { byId, findUnit, sideKey } from '../core/battle';
import { amendBattle, forbid } from '../core/play';
import { refuse } from '../core/problem';
import { nextInRound, rollInitiative } from '../core/turns';
import { counted } from '../core/words';
import { type Battle5e, NO_DEEDS, type Phase, type Play5e, type Unit5e } from './battle';
import { declaredTarget, nextSide, rollSides } from './sides';
import { isActive } from './strength';

const SECONDS_PER_TURN = 20;

/** Whose turn it is: one unit by initiative, a whole side by sides, anyone before the first round. */
export function mayAct(battle: Battle5e): Unit5e[] {
  const { round, side, turn, units } = battle;
  const isUp = (unit: Unit5e) =>
    side === null ? round === 0 || unit.id === turn : sideKey(unit.side) === sideKey(side);
  return units.filter((unit) => isUp(unit) && isActive(unit)).sort(byId);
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

function giveTurn(play: Play5e, unit: Unit5e, phase: Phase | null): void {
  const battle = amendBattle(play);
  battle.turn = unit.id;
  battle.count = unit.initiative;
  battle.phase = phase;
  battle.side = phase && unit.side;
  play.events.push({ kind: 'turnBegan', unit, phase });
}

export function beginRound(play: Play5e, round: number): void {
  const { settings } = play.battle;
  if (!play.battle.units.some(isActive)) refuse('Nobody is on the field. Add a unit first.');
  if (!settings.bySides && (play.battle.round === 0 || play.battle.units.some(isUnrolled))) {
    rollInitiative(play);
  }
  const battle = amendBattle(play);
  battle.units = battle.units.map((unit) => {
    if (unit.deeds === NO_DEEDS) return unit;
    const rested = play.copier.unit(unit);
    rested.deeds = NO_DEEDS;
    return rested;
  });
  battle.round = round;
  battle.turn = battle.count = battle.phase = battle.side = null;
  play.events.push({ kind: 'roundBegan', round });
  if (settings.bySides) rollSides(play);
  const first = settings.bySides ? nextSide(play.battle) : nextInRound(play.battle, isActive);
  if (first) giveTurn(play, first, settings.bySides ? 'move' : null);
}

const isUnrolled = ({ initiative }: Unit5e): boolean => initiative === null;

export function begin(play: Play5e): void {
  if (play.battle.round > 0) refuse('The battle has already begun.');
  beginRound(play, 1);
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
  const next = nextSide(battle);
  const fighter = !next && battle.phase === 'move' && nextSide({ ...battle, side: null });
  if (next) giveTurn(play, next, battle.phase);
  else if (fighter) giveTurn(play, fighter, 'combat');
  else beginRound(play, battle.round + 1);
}

/** Ends a unit's turn or, by sides, a side's moves or its attacks. */
export function endTurn(play: Play5e): void {
  const { battle } = play;
  if (battle.phase) {
    endSide(play);
    return;
  }
  const next = battle.round > 0 && !battle.settings.bySides && nextInRound(battle, isActive);
  if (next) giveTurn(play, next, null);
  else beginRound(play, battle.round + 1);
}

/** By sides, points the turn at a unit of the side that has yet to move, or to fight. */
export function passWithinSide(play: Play5e, done: string): void {
  const { phase, turn } = play.battle;
  if (!phase || turn !== done) return;
  const waiting = mayAct(play.battle).filter(({ id, deeds, morale }) =>
    phase === 'move'
      ? id !== done && deeds.moved === 0 && !deeds.declared
      : !deeds.attacked && !deeds.cast && morale !== 'routing',
  );
  if (waiting[0]) amendBattle(play).turn = waiting[0].id;
}
