import { emptyBattle } from '../../core/battle';
import { MAX_BATTLE_MEMBERS, MAX_MAP_BLOCKS } from '../../core/limits';
import type { Edition } from '../edition';
import { MAP_35 } from './map/map-rules';
import { overcome35, survivors35 } from './rules/afterwards';
import type { Battle35 } from './rules/battle';
import type { Command35 } from './rules/command';
import { commands35 } from './rules/command';
import type { Event35 } from './rules/event';
import { HANDLERS_35 } from './rules/handlers';
import { breakUpIfDue, reformIfRevived } from './rules/losses';
import { withMembers } from './rules/muster';
import { POWERS_35 } from './rules/power-rules';
import { BLOCK_MEMBERS } from './rules/regiment';
import { rematch35, standing35 } from './rules/standing';
import { tell35 } from './rules/tell';
import { TURNS_35 } from './rules/turn';
import { isRegiment } from './rules/unit';
import { tactics35 } from './tactics';

/** Aarnott's Regiment template for 3.5e. */
export const dnd35: Edition<Battle35, Command35, Event35> = {
  name: '3.5e',
  commands: commands35,
  handlers: HANDLERS_35,
  ...TURNS_35,
  newBattle: (seed, last) => ({
    ...emptyBattle('3.5e', seed, last),
    chainCriticals: last?.chainCriticals ?? false,
    capAreas: last?.capAreas ?? false,
    daylight: last?.daylight ?? false,
  }),
  upkeep(play) {
    for (const unit of play.battle.units) breakUpIfDue(play, unit);
  },
  followEdits(play) {
    const origins = new Set(play.battle.units.map(({ origin }) => origin));
    for (const unit of play.battle.units) if (origins.has(unit.id)) reformIfRevived(play, unit);
  },
  tell: tell35,
  standing: standing35,
  headCounts(unit, { map }) {
    if (!isRegiment(unit)) return null;
    const mapped = map !== null && unit.place.length > 0;
    return [BLOCK_MEMBERS, mapped ? MAX_MAP_BLOCKS * BLOCK_MEMBERS : MAX_BATTLE_MEMBERS];
  },
  resized: withMembers,
  rematch: rematch35,
  survivors: survivors35,
  overcome: overcome35,
  map: MAP_35,
  tactics: tactics35,
  powers: POWERS_35,
};
