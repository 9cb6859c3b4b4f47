import { findUnit } from '../core/battle';
import { remark } from '../core/play';
import { refuse } from '../core/problem';
import { nextInRound, rollInitiative } from '../core/turns';
import type { Unit35 } from './battle';
import { passCounts } from './effects';
import type { Play35 } from './event';
import { canAct, isOnField } from './unit';
import { does } from './wording';

export function begin(play: Play35): void {
  if (play.battle.round > 0) refuse('The battle has begun already.');
  if (!play.battle.units.some(isOnField)) refuse('Add a unit to the battle first.');
  rollInitiative(play);
  play.battle = { ...play.battle, round: 1, turn: null, count: null };
  passTurn(play, true);
}

export function endTurn(play: Play35): void {
  if (play.battle.round === 0) {
    begin(play);
    return;
  }
  // A row pasted in by hand has no initiative yet.
  if (play.battle.units.some((unit) => unit.initiative === null)) rollInitiative(play);
  passTurn(play, false);
}

/** Hands the turn on, past the helpless. If nobody can act, one round goes by. */
function passTurn(play: Play35, opening: boolean): void {
  let round = opening ? 1 : null;
  let above = play.battle.count ?? Number.MAX_VALUE;
  for (;;) {
    const next = nextInRound(play.battle, isOnField);
    if (next) {
      const count = next.initiative ?? 0;
      passCounts(play, above, count);
      above = count;
      play.battle = { ...play.battle, turn: next.id, count };
      const unit = findUnit(play.battle, next.id) ?? next;
      if (canAct(unit)) {
        announce(play, unit, round);
        return;
      }
      remark(play, `${does(unit, 'miss', 'misses')} a turn.`);
    } else if (round === null) {
      passCounts(play, above, -Infinity);
      above = Infinity;
      round = play.battle.round + 1;
      play.battle = { ...play.battle, round, turn: null, count: null };
    } else {
      announce(play, null, round);
      return;
    }
  }
}

function announce(play: Play35, unit: Unit35 | null, round: number | null): void {
  play.events.push({ kind: 'turn', unit, round });
}
