import * as v from 'valibot';
import { label } from '../../core/command';
import { EDITION_NAMES } from '../../engine/edition';
import { link } from '../../storage/companions';
import { loadLocked } from '../../storage/locked';
import { switchMirror } from '../../storage/players/mirrors';
import { requireTab } from '../../storage/saved';
import { route } from '../route';
import { act, actSchema, finish, idSchema, whileLocked } from './act';
import { createBattle, madeOnce, nextBattle, requestIdSchema } from './create';
import { readLog } from './log-text';
import { commandsSchema } from './orders';
import { listBattles, openFile, viewBattle } from './read-view';

const onBattle = <const F extends v.ObjectEntries>(fields: F) =>
  v.object({ sheetId: idSchema, ...fields });

export const battleRoutes = {
  listBattles: route(v.object({}), listBattles),
  openFile: route(v.object({ sheetId: v.optional(idSchema) }), (workbook, { sheetId }) =>
    openFile(workbook, sheetId),
  ),
  createBattle: route(
    v.object({
      name: label,
      rules: v.picklist(EDITION_NAMES),
      commands: v.optional(commandsSchema),
      seed: v.optional(idSchema),
      requestId: requestIdSchema,
    }),
    (workbook, input) => madeOnce(workbook, input.requestId, () => createBattle(workbook, input)),
  ),
  viewBattle: route(onBattle({ seen: v.optional(v.string()) }), (workbook, { sheetId, seen }) =>
    viewBattle(workbook, sheetId, seen),
  ),
  act: route(actSchema, act),
  readLog: route(
    onBattle({ dice: v.optional(v.boolean(), false) }),
    (workbook, { sheetId, dice }) => ({
      text: readLog(workbook, sheetId, dice),
    }),
  ),
  nextBattle: route(
    onBattle({ mode: v.picklist(['rematch', 'survivors']), requestId: requestIdSchema }),
    (workbook, { sheetId, mode, requestId }) =>
      madeOnce(workbook, requestId, () => nextBattle(workbook, sheetId, mode)),
  ),
  setPlayersTab: route(onBattle({ side: v.nullable(label) }), (workbook, { sheetId, side }) =>
    whileLocked(workbook, () => {
      const locked = link(loadLocked(workbook, sheetId), { side: side ?? '' });
      return finish(switchMirror(locked, 'players', side !== null));
    }),
  ),
  setMapTab: route(onBattle({ on: v.boolean() }), (workbook, { sheetId, on }) =>
    whileLocked(workbook, () => finish(switchMirror(loadLocked(workbook, sheetId), 'map', on))),
  ),
  showCell: route(
    onBattle({ cell: v.optional(v.pipe(v.string(), v.regex(/^[A-Z]{1,3}[1-9]\d{0,6}$/))) }),
    (workbook, { sheetId, cell }) => {
      requireTab(workbook, sheetId).show(cell);
      return {};
    },
  ),
};
