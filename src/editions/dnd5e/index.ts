import { MAX_BATTLE_MEMBERS } from '../../core/limits';
import type { Edition } from '../edition';
import { MAP_5E } from './map/map-rules';
import type { Battle5e } from './rules/battle';
import { newBattle5e } from './rules/battle';
import type { Command5e } from './rules/command';
import { commands5e } from './rules/command';
import type { Event5e } from './rules/event';
import { overcome5e } from './rules/experience';
import { HANDLERS_5E } from './rules/handlers';
import { releaseSurvivors } from './rules/harm';
import { traitThat } from './rules/kit';
import { resized5e } from './rules/muster';
import { POWERS_5E } from './rules/power-rules';
import { rematch5e, standing5e } from './rules/standing';
import { survivors5e } from './rules/survivors';
import { tell5e } from './rules/tell';
import { TURNS_5E } from './rules/turns';
import { tactics5e } from './tactics';

/** Xillian's Mass Combat for 5e. */
export const dnd5e: Edition<Battle5e, Command5e, Event5e> = {
  name: '5e',
  commands: commands5e,
  handlers: HANDLERS_5E,
  ...TURNS_5E,
  newBattle: newBattle5e,
  // A regiment whose strength was typed down to 0 still leaves its leaders standing.
  upkeep(play) {
    for (const unit of play.battle.units) if (unit.hp <= 0) releaseSurvivors(play, unit);
  },
  tell: tell5e,
  standing: standing5e,
  phaseOf: ({ phase }) => phase,
  mayRise: ({ lone, troops }) => lone !== null && !!traitThat(troops[0].creature, 'regenerates'),
  // They are not units (B5). One left alone has a row already.
  heroesIn: ({ leaders }) =>
    leaders
      .filter(({ alone }) => !alone)
      .map(({ creature: { name, cr }, hp, pc }) => ({ name, cr, fallen: hp <= 0, pc })),
  headCounts: ({ lone, troops }) =>
    lone ? null : [1 + (troops[1]?.count ?? 0), MAX_BATTLE_MEMBERS],
  resized: resized5e,
  rematch: rematch5e,
  survivors: survivors5e,
  overcome: overcome5e,
  map: MAP_5E,
  tactics: tactics5e,
  powers: POWERS_5E,
};
