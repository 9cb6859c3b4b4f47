import * as v from 'valibot';
import { isArmyList, readArmyList } from '../../bestiary/army-list';
import type { Workbook } from '../../cells/workbook';
import type { Battle } from '../../core/battle';
import { joinCommand, text } from '../../core/command';
import { orRefuse, refuse } from '../../core/problem';
import { EDITION_NAMES } from '../../engine/edition';
import { readSaved, requireTab } from '../../storage/saved';
import { checkedRecruit } from '../../storage/tab/fields';
import { planOf } from '../../storage/tab/plan';
import { idSchema, whileLocked } from '../battle/act';
import { viewOf } from '../battle/read-view';
import { requestIdSchema } from '../once';
import { route } from '../route';
import { sourcesIn } from './lookup';
import { musterList } from './muster';
import { savePcs } from './party';
import { addListTab, listRows } from './write-list';

const edition = v.picklist(EDITION_NAMES);
const battleIn = (workbook: Workbook, sheetId: number): Battle =>
  orRefuse(viewOf(readSaved(workbook, sheetId)).battle);

export const armyRoutes = {
  /** Without a `tab`, the list on screen, or else the last in the file. With a `battle`, for that one. */
  readArmyList: route(
    v.object({
      tab: v.optional(idSchema),
      battle: v.optional(idSchema),
      rules: v.optional(edition),
      likely: v.optional(edition),
    }),
    (workbook, input) => {
      const { sources, unused } = sourcesIn(workbook);
      const wanted = input.tab ?? workbook.activeTab().id;
      const lists = unused.filter(({ top }) => isArmyList(top)).map(({ tab }) => tab);
      const tab = lists.find(({ id }) => id === wanted) ?? lists[lists.length - 1];
      if (input.tab !== undefined && tab?.id !== input.tab)
        refuse(
          `"${requireTab(workbook, input.tab).name()}" needs the headers Side, Creature and Members.`,
        );
      if (!tab) return { list: null };
      const list = readArmyList(tab.read());
      const battle = input.battle === undefined ? undefined : battleIn(workbook, input.battle);
      const tabs = lists.map((each) => ({ id: each.id, name: each.name() }));
      const mustered = musterList(list, sources.bestiaries, { ...sources, ...input, battle });
      return { list: { ...mustered, tab: tab.id, tabs, unread: list.unread } };
    },
  ),
  newArmyList: route(
    v.object({
      rows: v.pipe(v.array(v.array(v.union([text, v.number()]))), v.maxLength(20)),
      requestId: requestIdSchema,
    }),
    (workbook, { rows, requestId }) =>
      whileLocked(workbook, () => addListTab(workbook, 'Army list', rows, requestId)),
  ),
  writeArmyList: route(
    v.object({ sheetId: idSchema, fresh: v.boolean(), requestId: requestIdSchema }),
    (workbook, { sheetId, fresh, requestId }) =>
      whileLocked(workbook, () => {
        const name = `${requireTab(workbook, sheetId).name().slice(0, 90)} list`;
        const rows = listRows(workbook, battleIn(workbook, sheetId), fresh);
        return addListTab(workbook, name, rows, requestId);
      }),
  ),
  savePcs: route(
    v.object({ rules: edition, units: joinCommand.entries.units, typed: v.boolean() }),
    (workbook, { rules, units, typed }) => {
      const recruits = units.map((unit) => checkedRecruit(planOf(rules).layout, unit));
      return whileLocked(workbook, () => savePcs(workbook, rules, recruits, typed));
    },
  ),
};
