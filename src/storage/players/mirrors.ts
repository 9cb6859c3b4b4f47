import type { Tab } from '../../cells/workbook';
import type { Battle } from '../../core/battle';
import { attempt, isProblem } from '../../core/problem';
import { addCompanion, link } from '../companions';
import { type Locked, staleOutputs, writeIfNeeded } from '../locked';
import { linkedTab, type Saved } from '../saved';
import { readBattle } from '../tab/battle-tab';
import { LINKS } from '../tab/columns';
import { settingsSource } from '../tab/outline';
import { paintMapTab } from './paint-map';
import { playersFormats, playersGrid } from './players-tab';

export const playersSideOf = ({ outline }: Saved): string =>
  String(settingsSource(outline).cell(LINKS.side));

function writePlayers(tab: Tab, battle: Battle, side: string): void {
  const grid = playersGrid(battle, side);
  // One write covers the old rows too, so a phone never shows an empty tab.
  const spare = Array.from({ length: tab.height() - grid.length }, () => []);
  tab.write(0, 0, [...grid, ...spare]);
}

/** What follows the commit only repeats it, so a failure is left for the next action to mend. */
function optionally<T>({ workbook }: Saved, work: () => T): T | null {
  try {
    const result = work();
    workbook.flush();
    return result;
  } catch (error) {
    console.warn(`A tab could not be brought up to date. ${error}`);
    return null;
  }
}

/** Brings the outputs, the players' tab and the map tab into line with the battle. */
export function refresh(start: Locked): Locked {
  const locked = optionally(start, () => writeIfNeeded(start, staleOutputs)) ?? start;
  const [players, map] = [linkedTab(locked, 'players'), linkedTab(locked, 'map')];
  const battle = (players || map) && attempt(() => readBattle(locked.outline));
  if (!battle || isProblem(battle)) return locked;
  if (players) optionally(locked, () => writePlayers(players, battle, playersSideOf(locked)));
  if (map) optionally(locked, () => paintMapTab(battle, map));
  return locked;
}

/** Adds or removes a mirror. It is filled by the next `refresh`. */
export function switchMirror(locked: Locked, mirror: 'players' | 'map', on: boolean): Locked {
  const tab = linkedTab(locked, mirror);
  if (!on) {
    tab?.remove();
    return link(locked, { [mirror]: null });
  }
  if (tab) return locked;
  const added = addCompanion(locked, mirror);
  const linked = link(locked, { [mirror]: added.id });
  if (mirror === 'players') added.format(playersFormats());
  return linked;
}

/** The next battle takes over the same tabs, so that a published link goes on working. */
export function handOverMirrors(last: Locked, next: Locked): Locked {
  const [players, map] = [linkedTab(last, 'players'), linkedTab(last, 'map')];
  link(last, { players: null, side: '', map: null });
  return link(next, {
    players: players?.id ?? null,
    side: playersSideOf(last),
    map: map?.id ?? null,
  });
}
