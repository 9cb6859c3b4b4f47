import { amendBattle, amendEach } from '../../../core/amend';
import { isAfield } from '../../../core/battle';
import { remark } from '../../../core/play';
import type { Play5e } from './battle';
import type { CommandOf } from './command';
import { CHOICES, SETTING_KEYS } from './house-rules';
import { hpOfUnits, unitsLeft } from './strength';
import { openRound5e } from './turns';

export function changeSettings(play: Play5e, command: CommandOf<'settings'>): void {
  const was = play.battle.settings;
  const settings = { ...was };
  for (const key of SETTING_KEYS) {
    const { title, on, off } = CHOICES[key];
    settings[key] = command[key] ?? was[key];
    if (settings[key] === was[key]) continue;
    remark(play, `${title}: ${(settings[key] ? on : off).toLowerCase()}.`);
  }
  if (SETTING_KEYS.every((key) => settings[key] === was[key])) remark(play, 'No setting changed.');
  const { round } = play.battle;
  const reordered = settings.bySides !== was.bySides && round > 0;
  amendBattle(play).settings = settings;
  amendEach(
    play,
    () => true,
    (unit) => {
      // Where damage counts units, none is partly wounded.
      if (!unit.lone && !settings.everyCreature) unit.hp = hpOfUnits(unit, unitsLeft(unit));
      if (reordered) unit.initiative = null;
    },
  );
  if (reordered && play.battle.units.some(isAfield)) openRound5e(play, round);
}
