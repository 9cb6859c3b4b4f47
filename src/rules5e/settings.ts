import { remark } from '../core/play';
import type { Play5e } from './battle';
import { CHOICES, SETTING_KEYS } from './choices';
import type { CommandOf } from './command';
import { hpOfUnits, isActive, unitsLeft } from './strength';
import { beginRound } from './turns';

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
  const units = play.battle.units.map((unit) => ({
    ...unit,
    // Where damage counts units, none is partly wounded.
    hp: unit.lone || settings.everyCreature ? unit.hp : hpOfUnits(unit, unitsLeft(unit)),
    initiative: reordered ? null : unit.initiative,
  }));
  play.battle = { ...play.battle, settings, units };
  if (reordered && units.some(isActive)) beginRound(play, round);
}
