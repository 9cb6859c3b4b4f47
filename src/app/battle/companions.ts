import { refuse } from '../../core/problem';
import { LINKS } from '../../tables/battle/common';
import type { ValuesOf } from '../../tables/battle/layout';
import { SETTINGS, setting } from '../../tables/battle/patch';
import { stagesOf } from '../../tables/battle/stages';
import { logHeaders } from '../../tables/log/entry';
import { logLooks } from '../../tables/log/looks';
import type { Tab } from '../workbook';
import { type Held, mend } from './held';
import { type Log, openLog } from './log';
import { linkOf } from './saved';

type Links = Partial<ValuesOf<typeof LINKS>>;

function setLinks(held: Held, links: Links): Held {
  // Object.keys forgets which keys they are.
  const keys = Object.keys(links) as (keyof Links)[];
  const cells = keys.map((key) => [LINKS[key].header, links[key] ?? ''] as const);
  return mend(held, (table) => stagesOf(table, setting(table, SETTINGS, cells)).cells);
}

/** Names other tabs in the settings. A copied tab first lets go of its original's. */
export function link(held: Held, links: Links): Held {
  const own = held.tab.id;
  if (linkOf(held.outline, 'own') === own) return setLinks(held, links);
  return setLinks(setLinks(held, { log: null, players: null, map: null }), { ...links, own });
}

/** Adds a tab that belongs to the battle, leaving the user on the tab that they were on. */
export function addCompanion({ workbook, tab }: Held, suffix: string): Tab {
  const active = workbook.activeTab();
  const companion = workbook.addTab(`${tab.name().slice(0, 75)} ${suffix}`);
  active.show();
  return companion;
}

export function withLog(held: Held): Held & { readonly log: Log } {
  if (held.log) return { ...held, log: held.log };
  const tab = addCompanion(held, 'log');
  tab.write(0, 0, [logHeaders(held.tab.id)]);
  tab.format(logLooks());
  const linked = link(held, { log: tab.id });
  const log = openLog(held.workbook, tab, held.tab.id);
  return { ...linked, log: log ?? refuse('The new log was changed as it was made. Try again.') };
}
