import { amendBattle } from '../../../core/amend';
import { unitOf } from '../../../core/battle';
import { addEffect, endEffect } from '../../../core/effects/lasting';
import { typedEffect } from '../../../core/effects/notation';
import type { Handlers } from '../../../core/play';
import { remark } from '../../../core/play';
import { begin, endTurn } from '../../../core/turns';
import { ROUNDS_A_MINUTE } from './battle';
import type { Command35, CommandOf } from './command';
import type { Play35 } from './event';
import { heal, patientOf, setHp, setTempHp, wound } from './losses';
import { melee, reach } from './melee';
import { learn } from './powers';
import { cast } from './spell';
import { merge, recruit } from './split';
import { strike } from './strike';
import { raiseFallen } from './upkeep';
import { volley } from './volley';

function changeSettings(play: Play35, command: CommandOf<'settings'>): void {
  const was = play.battle;
  const {
    chainCriticals = was.chainCriticals,
    daylight = was.daylight,
    capAreas = was.capAreas,
  } = command;
  Object.assign(amendBattle(play), { chainCriticals, daylight, capAreas });
  if (command.daylight !== undefined) {
    remark(
      play,
      daylight ? 'Daylight: light-sensitive creatures attack at -1.' : 'The daylight is gone.',
    );
  }
  if (command.capAreas !== undefined) {
    remark(
      play,
      `Area damage is ${capAreas ? 'capped at the members covered' : 'not capped'} (A15).`,
    );
  }
  if (command.chainCriticals !== undefined) {
    remark(play, `Regiment Criticals ${chainCriticals ? 'chain' : 'roll one bonus die'} (A9).`);
  }
}

export const HANDLERS_35: Handlers<Play35, Command35> = {
  begin,
  endTurn(play) {
    if (play.battle.round > 0) raiseFallen(play);
    endTurn(play);
  },
  melee,
  reach,
  volley,
  strike,
  spell: cast,
  learn,
  damage: (play, { unit, amount }) => wound(play, patientOf(play, unit), amount, 'plain'),
  heal: (play, { unit, amount }) => heal(play, patientOf(play, unit), amount),
  setHp: (play, { unit, hp }) => setHp(play, unitOf(play.battle, unit), hp),
  tempHp: (play, { unit, amount }) => setTempHp(play, unitOf(play.battle, unit), amount),
  addEffect: (play, { unit, name, terms }) =>
    addEffect(
      play,
      unitOf(play.battle, unit),
      typedEffect(name, terms, ROUNDS_A_MINUTE, play.battle.count),
    ),
  endEffect: (play, { unit, name }) => endEffect(play, unitOf(play.battle, unit), name),
  recruit,
  merge,
  settings: changeSettings,
};
