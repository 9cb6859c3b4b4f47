import { remark } from '../core/play';
import type { Play5e, Settings5e } from './battle';
import type { CommandOf } from './command';
import { hpOfUnits, isActive, unitsLeft } from './strength';
import { beginRound } from './turns';

export interface Choice {
  readonly key: keyof Settings5e;
  readonly title: string;
  readonly off: string;
  readonly on: string;
  /** What turning it on does to play. */
  readonly effect: string;
}

/** The order of play and the three house rules, in the words of the sidebar, the sheet and the log. */
export const CHOICES: readonly Choice[] = [
  {
    key: 'bySides',
    title: 'Order of play',
    off: 'Initiative',
    on: 'Sides',
    effect: 'Leaders roll each round for their sides. Every side moves, then every side fights.',
  },
  {
    key: 'everyCreature',
    title: 'Attack rolls',
    off: 'One a kind',
    on: 'One a creature',
    effect:
      'Every creature rolls and damage removes hit points, not units, so numbers tell and luck evens out.',
  },
  {
    key: 'printedToHit',
    title: 'Attack bonus',
    off: 'Ability modifier',
    on: 'Printed to-hit',
    effect: 'Attacks add the whole to-hit, so guards hit guards 47.5% of the time, up from 38%.',
  },
  {
    key: 'hardCap',
    title: 'Mounted regiments',
    off: 'Round up',
    on: 'Never past 1,000',
    effect: 'Mounted regiments round down like foot, so knights on warhorses muster 10, not 15.',
  },
];

export function changeSettings(play: Play5e, command: CommandOf<'settings'>): void {
  const was = play.battle.settings;
  const settings = { ...was };
  for (const { key, title, on, off } of CHOICES) {
    settings[key] = command[key] ?? was[key];
    if (settings[key] === was[key]) continue;
    remark(play, `${title}: ${(settings[key] ? on : off).toLowerCase()}.`);
  }
  if (CHOICES.every(({ key }) => settings[key] === was[key])) remark(play, 'No setting changed.');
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
