import { unitOf } from '../core/battle';
import { amendBattle, remark } from '../core/play';
import { refuse } from '../core/problem';
import { nextInRound, rollInitiative } from '../core/turns';
import type { Unit35 } from './battle';
import { passCounts } from './effects';
import type { Play35 } from './event';
import { canAct, isOnField } from './unit';
import { does } from './wording';

/** Above every count, yet not the top of a round, where effects without a count run down. */
const BELOW_THE_TOP = Number.MAX_VALUE;

export function begin(play: Play35): void {
  if (play.battle.round > 0) refuse('The battle has begun already.');
  if (!play.battle.units.some(isOnField)) refuse('Add a unit to the battle first.');
  rollInitiative(play);
  openRound(play);
  play.events.push({ kind: 'turn', unit: passTurn(play, BELOW_THE_TOP) });
}

export function endTurn(play: Play35): void {
  if (play.battle.round === 0) {
    begin(play);
    return;
  }
  // A row pasted in by hand has no initiative yet.
  if (play.battle.units.some((unit) => unit.initiative === null)) rollInitiative(play);
  let unit = passTurn(play, play.battle.count ?? BELOW_THE_TOP);
  if (!unit) {
    openRound(play);
    unit = passTurn(play, Infinity);
  }
  play.events.push({ kind: 'turn', unit });
}

function openRound(play: Play35): void {
  const battle = amendBattle(play);
  battle.round++;
  battle.turn = null;
  battle.count = null;
  play.events.push({ kind: 'round', round: battle.round });
}

/** Hands the turn on, past the helpless. Null once the round has nobody left to act. */
function passTurn(play: Play35, from: number): Unit35 | null {
  let above = from;
  for (;;) {
    const next = nextInRound(play.battle, isOnField);
    const count = next ? (next.initiative ?? 0) : -Infinity;
    passCounts(play, above, count);
    if (!next) return null;
    above = count;
    const battle = amendBattle(play);
    battle.turn = next.id;
    battle.count = count;
    const unit = unitOf(play.battle, next.id);
    if (canAct(unit)) return unit;
    remark(play, `${does(unit, 'miss', 'misses')} a turn.`);
  }
}
