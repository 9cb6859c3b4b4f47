import { amend, amendThisTurn } from '../../../core/amend';
import { IDLE, isFighter, unitOf } from '../../../core/battle';
import { passCounts } from '../../../core/effects/lasting';
import type { TurnRules } from '../../../core/play';
import { remark } from '../../../core/play';
import type { Battle35 } from './battle';
import { copier35 } from './copy';
import type { Event35 } from './event';
import { canAct } from './unit';
import { openTurn, raiseFallen } from './upkeep';
import { does } from './wording';

export const TURNS_35: TurnRules<Battle35, Event35> = {
  copier: copier35,
  idle: IDLE,
  onRoundStart(play, from) {
    const { round } = play.battle;
    // The last round's counts run out first.
    if (round > 1) passCounts(play, from, -Infinity);
    play.events.push({ kind: 'round', round });
    raiseFallen(play);
  },
  onTurnStart(play, next, from) {
    passCounts(play, from, play.battle.count ?? 0);
    const unit = next.effects.length > 0 ? unitOf(play.battle, next.id) : next;
    const { moved, attacked, cast } = unit.thisTurn;
    // A counter that was only dragged out of turn was pushed, or put right.
    if (moved > 0 && !attacked && !cast) amendThisTurn(play, amend(play, unit)).moved = 0;
    const acts = canAct(unit);
    if (acts) play.events.push({ kind: 'turn', unit });
    else remark(play, `${does(unit, 'miss', 'misses')} a turn.`);
    // A25: one that now shakes off what held it has spent its turn on that.
    if (unit.effects.length + unit.spent.length + unit.base.traits.length > 0) openTurn(play, unit);
    // What lingers on it may just have felled it.
    const goesOn = acts && (unit.effects.length === 0 || isFighter(unitOf(play.battle, unit.id)));
    if (!goesOn) raiseFallen(play);
    return goesOn;
  },
};
