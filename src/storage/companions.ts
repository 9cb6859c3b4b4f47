import type { Tab } from '../cells/workbook';
import { refuse } from '../core/problem';
import type { ValuesOf } from './codecs/layout';
import { type Locked, writeIfNeeded } from './locked';
import { logHeaders } from './log/entry';
import { logFormats } from './log/formats';
import { type Log, openLog } from './log/log';
import { linkOf } from './saved';
import type { BattleTab } from './tab/battle-tab';
import { LINKS } from './tab/columns';
import type { Write } from './tab/outline';
import { SETTINGS, setting } from './tab/patch';
import { stagesOf } from './tab/stages';

export type Links = Partial<ValuesOf<typeof LINKS>>;

export function linkWrites(tab: BattleTab, links: Links): Write[] {
  // Object.keys forgets which keys they are.
  const keys = Object.keys(links) as (keyof Links)[];
  const cells = keys.map((key) => [LINKS[key].header, links[key] ?? ''] as const);
  return stagesOf(tab, setting(tab, SETTINGS, cells)).flat();
}

const setLinks = (locked: Locked, links: Links): Locked =>
  writeIfNeeded(locked, (tab) => linkWrites(tab, links));

/** Names other tabs in the settings. A copied tab first lets go of its original's. */
export function link(locked: Locked, links: Links): Locked {
  const own = locked.tab.id;
  if (linkOf(locked.outline, 'own') === own) return setLinks(locked, links);
  return setLinks(setLinks(locked, { log: null, players: null, map: null }), { ...links, own });
}

export const companionName = (tab: Tab, suffix: string): string =>
  `${tab.name().slice(0, 75)} ${suffix}`;

/** Adds a tab that belongs to the battle, leaving the user on the tab that they were on. */
export function addCompanion({ workbook, tab }: Locked, suffix: string): Tab {
  const active = workbook.activeTab();
  const companion = workbook.addTab(companionName(tab, suffix));
  active.show();
  return companion;
}

type Logged = Locked & { readonly log: Log };

/** Makes an empty tab the battle's log. */
export function startLog(locked: Locked, tab: Tab): Logged {
  const linked = link(locked, { log: tab.id });
  tab.write(0, 0, [logHeaders(locked.tab.id)]);
  tab.format(logFormats());
  const log = openLog(locked.workbook, tab, locked.tab.id);
  return { ...linked, log: log ?? refuse('The new log was changed as it was made. Try again.') };
}

export const withLog = (locked: Locked): Logged =>
  locked.log ? { ...locked, log: locked.log } : startLog(locked, addCompanion(locked, 'log'));
