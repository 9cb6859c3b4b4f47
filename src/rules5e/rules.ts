import type { RuleSet } from '../core/rule-set';
import { attack } from './attack';
import { type Battle5e, newBattle5e, type Play5e } from './battle';
import type { Command5e } from './command';
import { copier5e } from './copy';
import type { Event5e } from './event';
import { damage, heal, releaseSurvivors } from './harm';
import { march } from './march';
import { fellLeader, rally, testRout } from './morale';
import { changeSettings } from './settings';
import { cast } from './spell';
import { rematch5e, standing5e, survivors5e } from './standing';
import { tell5e } from './tell';
import { begin, endTurn, passWithinSide } from './turns';

function act(play: Play5e, command: Command5e): void {
  if (command.kind === 'attack') attack(play, command);
  else if (command.kind === 'endTurn') endTurn(play);
  else if (command.kind === 'march') march(play, command);
  else if (command.kind === 'spell') cast(play, command);
  else if (command.kind === 'routTest') testRout(play, command);
  else if (command.kind === 'rally') rally(play, command);
  else if (command.kind === 'leaderFalls') fellLeader(play, command);
  else if (command.kind === 'damage') damage(play, command);
  else if (command.kind === 'heal') heal(play, command);
  else if (command.kind === 'begin') begin(play);
  else changeSettings(play, command);
  if (command.kind === 'attack' || command.kind === 'spell' || command.kind === 'march') {
    passWithinSide(play, command.unit);
  }
}

/** A regiment whose strength was typed down to 0 still leaves its leaders standing. */
function upkeep(play: Play5e): void {
  for (const unit of play.battle.units) if (unit.hp <= 0) releaseSurvivors(play, unit);
}

export const rules5e: RuleSet<Battle5e, Command5e, Event5e> = {
  copier: copier5e,
  newBattle: newBattle5e,
  upkeep,
  act,
  tell: tell5e,
  standing: standing5e,
  rematch: rematch5e,
  survivors: survivors5e,
};
