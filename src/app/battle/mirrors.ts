import { attempt, isProblem } from '../../core/problem';
import type { AnyBattle } from '../../engine/rules';
import { LINKS } from '../../tables/battle/common';
import { settingsSource } from '../../tables/battle/outline';
import { playersGrid, playersLooks } from '../../tables/battle/players';
import { readBattle } from '../../tables/battle/table';
import { paintMapTab } from '../map/paint';
import type { Tab } from '../workbook';
import { addCompanion, link } from './companions';
import { type Held, mend, staleOutputs } from './held';
import { linkedTab, type Saved } from './saved';

export const playersSideOf = ({ outline }: Saved): string =>
  String(settingsSource(outline).cell(LINKS.side));

function writePlayers(tab: Tab, battle: AnyBattle, side: string): void {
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
export function refresh(start: Held): Held {
  const held = optionally(start, () => mend(start, staleOutputs)) ?? start;
  const [players, map] = [linkedTab(held, 'players'), linkedTab(held, 'map')];
  const battle = (players || map) && attempt(() => readBattle(held.outline));
  if (!battle || isProblem(battle)) return held;
  if (players) optionally(held, () => writePlayers(players, battle, playersSideOf(held)));
  if (map) optionally(held, () => paintMapTab(battle, map));
  return held;
}

/** Adds or removes a mirror. It is filled by the next `refresh`. */
export function switchMirror(held: Held, mirror: 'players' | 'map', on: boolean): Held {
  const tab = linkedTab(held, mirror);
  if (!on) {
    tab?.remove();
    return link(held, { [mirror]: null });
  }
  if (tab) return held;
  const added = addCompanion(held, mirror);
  const linked = link(held, { [mirror]: added.id });
  if (mirror === 'players') added.format(playersLooks());
  return linked;
}

/** The next battle takes over the same tabs, so that a published link goes on working. */
export function handOverMirrors(last: Held, next: Held): Held {
  const [players, map] = [linkedTab(last, 'players'), linkedTab(last, 'map')];
  link(last, { players: null, side: '', map: null });
  return link(next, {
    players: players?.id ?? null,
    side: playersSideOf(last),
    map: map?.id ?? null,
  });
}
