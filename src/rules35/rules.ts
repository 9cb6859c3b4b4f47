import { emptyBattle, unitOf } from '../core/battle';
import { remark } from '../core/play';
import type { RuleSet } from '../core/rule-set';
import type { Battle35 } from './battle';
import type { Command35, CommandOf } from './command';
import { copier35 } from './copy';
import { addEffect, endEffect } from './effects';
import type { Event35, Play35 } from './event';
import { breakUpIfDue, heal, setHp, setTempHp, wound } from './losses';
import { melee, reach } from './melee';
import { cast } from './spell';
import { merge } from './split';
import { rematch35, standing35, survivors35 } from './standing';
import { strike } from './strike';
import { tell35 } from './tell';
import { begin, endTurn } from './turn';
import { volley } from './volley';

function changeSettings(play: Play35, command: CommandOf<'settings'>): void {
  const was = play.battle;
  const { chainCriticals = was.chainCriticals, daylight = was.daylight } = command;
  play.battle = { ...was, chainCriticals, daylight };
  if (command.daylight !== undefined) {
    remark(
      play,
      daylight ? 'Daylight: light-sensitive creatures attack at -1.' : 'The daylight is gone.',
    );
  }
  if (command.chainCriticals !== undefined) {
    remark(play, `Regiment Criticals ${chainCriticals ? 'chain' : 'roll one bonus die'} (A9).`);
  }
}

function act(play: Play35, command: Command35): void {
  const { battle } = play;
  switch (command.kind) {
    case 'begin':
      begin(play);
      break;
    case 'endTurn':
      endTurn(play);
      break;
    case 'melee':
      melee(play, command);
      break;
    case 'reach':
      reach(play, command);
      break;
    case 'volley':
      volley(play, command);
      break;
    case 'strike':
      strike(play, command);
      break;
    case 'spell':
      cast(play, command);
      break;
    case 'damage':
      wound(play, unitOf(battle, command.unit), command.amount, 'plain');
      break;
    case 'heal':
      heal(play, unitOf(battle, command.unit), command.amount);
      break;
    case 'setHp':
      setHp(play, unitOf(battle, command.unit), command.hp);
      break;
    case 'tempHp':
      setTempHp(play, unitOf(battle, command.unit), command.amount);
      break;
    case 'addEffect':
      addEffect(play, unitOf(battle, command.unit), command.name, command.effect);
      break;
    case 'endEffect':
      endEffect(play, unitOf(battle, command.unit), command.name);
      break;
    case 'merge':
      merge(play, command);
      break;
    case 'settings':
      changeSettings(play, command);
      break;
  }
}

export const rules35: RuleSet<Battle35, Command35, Event35> = {
  copier: copier35,
  newBattle: (seed) => ({ ...emptyBattle('3.5e', seed), chainCriticals: false, daylight: false }),
  upkeep(play) {
    for (const unit of play.battle.units) breakUpIfDue(play, unit);
  },
  act,
  tell: tell35,
  standing: standing35,
  rematch: rematch35,
  survivors: survivors35,
};
