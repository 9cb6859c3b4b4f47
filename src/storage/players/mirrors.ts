import type { Tab } from '../../cells/workbook';
import type { Battle } from '../../core/battle';
import { isProblem, Refusal } from '../../core/problem';
import { addCompanion, type Links, link, linkWrites } from '../companions';
import { type Locked, staleOutputs, writeIfNeeded } from '../locked';
import { resultsIn } from '../log/log';
import { migrate } from '../migrate';
import { linkedTab, linkOf, type Saved } from '../saved';
import { tabWith } from '../tab/battle-tab';
import { LINKS } from '../tab/columns';
import { settingsSource } from '../tab/outline';
import { behindOf, readingOf } from '../tab/reading';
import { noticeOf, paintingOf } from './map-tab';
import { paintMapTab } from './paint-map';
import { PAUSE, playersFormats, playersGrid, writePlayersTab } from './players-tab';

export const playersSideOf = ({ outline }: Pick<Saved, 'outline'>): string =>
  String(settingsSource(outline).cell(LINKS.side));

/** A pass that writes is followed by one that checks, since a column may have been inserted. */
const PASSES = 3;

interface Mirror {
  readonly tab: Tab;
  /** False if the tab was right already. */
  draw(doubted: boolean): boolean;
}

function mirrorsOf(saved: Saved, battle: Battle | null): Mirror[] {
  const [players, map] = [linkedTab(saved, 'players'), linkedTab(saved, 'map')];
  const mirrors: Mirror[] = [];
  if (players) {
    const grid = battle
      ? playersGrid(battle, playersSideOf(saved), resultsIn(saved.log))
      : { title: PAUSE, rows: [] };
    mirrors.push({ tab: players, draw: () => writePlayersTab(players, grid) });
  }
  if (map) {
    const painting = battle ? paintingOf(battle) : noticeOf(PAUSE);
    mirrors.push({ tab: map, draw: (doubted) => paintMapTab(map, painting, doubted) });
  }
  return mirrors;
}

/** Null if all went well, else the error. What follows the commit must not fail the action. */
function failureOf({ workbook }: Pick<Saved, 'workbook'>, work: () => void): unknown {
  try {
    try {
      work();
    } finally {
      workbook.flush();
    }
    return null;
  } catch (error) {
    return error;
  }
}

/** Draws the players' tabs, and gives what the DM must be told if one is left behind. */
export function drawMirrors(saved: Saved, battle: Battle | null): string {
  const draw = (mirrors: readonly Mirror[], doubted: boolean) =>
    failureOf(saved, () => {
      let due = mirrors;
      for (let pass = 0; pass < PASSES && due.length > 0; pass++) {
        due = due.filter((mirror) => mirror.draw(doubted && pass === 0));
        saved.workbook.flush();
      }
    });
  const all = mirrorsOf(saved, battle);
  // They share one flush, unless that fails: then neither may hold the other back.
  if (!draw(all, behindOf(saved.outline) !== '')) return '';
  const troubles = all.flatMap((mirror) => {
    const error = draw([mirror], true);
    if (!error) return [];
    const why = error instanceof Refusal ? error.message : 'Google would not write it.';
    return `The tab "${mirror.tab.name()}" is out of date, and may show a hidden unit. ${why}`;
  });
  return troubles.join(' ');
}

/** Brings the players' tabs into line with the battle, and then the outputs, which vouch for them. */
export function refresh(start: Locked): Locked {
  const { battle } = readingOf(start.outline);
  const behind = drawMirrors(start, isProblem(battle) ? null : battle);
  let locked = start;
  const error = failureOf(start, () => {
    locked = writeIfNeeded(behind ? migrate(start) : start, (tab) => {
      const noted = linkWrites(tab, { behind });
      return [...noted, ...staleOutputs(tabWith(tab, noted))];
    });
  });
  if (!error) return locked;
  console.warn(`A tab could not be brought up to date. ${error}`);
  return { ...locked, outline: tabWith(locked.outline, linkWrites(locked.outline, { behind })) };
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
  if (mirror === 'players') added.format(playersFormats());
  return link(locked, { [mirror]: added.id });
}

/** The next battle takes over the same tabs, so that a published link goes on working. */
export function mirrorLinksOf(last: Locked): Links {
  const [players, map] = [linkedTab(last, 'players'), linkedTab(last, 'map')];
  return {
    ...(players && { players: players.id, side: playersSideOf(last) }),
    ...(map && { map: map.id }),
  };
}

/** Only once the next battle has them, so that a second try finds them with one or the other. */
export function letGoOfMirrors(last: Locked): void {
  if (linkOf(last.outline, 'own') !== last.tab.id) return;
  link(last, { players: null, side: '', map: null, behind: '' });
}
