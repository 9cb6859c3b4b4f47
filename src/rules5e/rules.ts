import type { RuleSet } from '../core/rule-set';
import { attack } from './attack';
import { type Battle5e, newBattle5e, type Play5e } from './battle';
import type { Command5e } from './command';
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
  switch (command.kind) {
    case 'begin':
      return begin(play);
    case 'endTurn':
      return endTurn(play);
    case 'damage':
      return damage(play, command);
    case 'heal':
      return heal(play, command);
    case 'routTest':
      return testRout(play, command);
    case 'rally':
      return rally(play, command);
    case 'leaderFalls':
      return fellLeader(play, command);
    case 'settings':
      return changeSettings(play, command);
    case 'attack':
      attack(play, command);
      break;
    case 'spell':
      cast(play, command);
      break;
    case 'march':
      march(play, command);
      break;
  }
  passWithinSide(play, command.unit);
}

/** A regiment whose strength was typed down to 0 still leaves its leaders standing. */
function upkeep(play: Play5e): void {
  for (const unit of play.battle.units) if (unit.hp <= 0) releaseSurvivors(play, unit);
}

export const rules5e: RuleSet<Battle5e, Command5e, Event5e> = {
  newBattle: newBattle5e,
  upkeep,
  act,
  tell: tell5e,
  standing: standing5e,
  rematch: rematch5e,
  survivors: survivors5e,
};
