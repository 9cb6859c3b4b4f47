import * as v from 'valibot';
import { COLOURS, MAX_KEPT_COLOURS } from '../../core/colours';
import { label, whole } from '../../core/command';
import { MAX_UNITS } from '../../core/limits';
import { EDITION_NAMES } from '../../engine/edition';
import { SEQUELS } from '../../engine/sequel';
import { link } from '../../storage/companions';
import { loadLocked } from '../../storage/locked';
import { readPicture } from '../../storage/picture';
import { switchMirror } from '../../storage/players/mirrors';
import { requireTab } from '../../storage/saved';
import { requestIdSchema } from '../once';
import { route } from '../route';
import { act, actSchema, finish, idSchema, whileLocked } from './act';
import { catchUp } from './apply-damage';
import { createBattle, nextBattle } from './create';
import { readLog } from './log-text';
import { commandsSchema } from './orders';
import { setPicture } from './picture';
import { listBattles, openFile, viewBattle, viewOf } from './read-view';

const onBattle = <const F extends v.ObjectEntries>(fields: F) =>
  v.object({ sheetId: idSchema, ...fields });

const coloursSchema = v.pipe(
  v.array(v.object({ side: label, colour: v.pipe(v.string(), v.values(COLOURS)) })),
  v.maxLength(MAX_KEPT_COLOURS),
);

export const battleRoutes = {
  listBattles: route(v.object({}), listBattles),
  openFile: route(v.object({ sheetId: v.optional(idSchema) }), (workbook, { sheetId }) => ({
    ...openFile(workbook, sheetId),
    fileId: workbook.id(),
  })),
  createBattle: route(
    v.object({
      name: label,
      rules: v.picklist(EDITION_NAMES),
      commands: v.optional(commandsSchema),
      colours: v.optional(coloursSchema),
      seed: v.optional(idSchema),
      requestId: requestIdSchema,
    }),
    createBattle,
  ),
  viewBattle: route(onBattle({ seen: v.optional(v.string()) }), (workbook, { sheetId, seen }) =>
    viewBattle(workbook, sheetId, seen),
  ),
  act: route(actSchema, act),
  catchUp: route(onBattle({}), (workbook, { sheetId }) =>
    whileLocked(workbook, () => viewOf(catchUp(workbook, sheetId))),
  ),
  readLog: route(
    onBattle({ dice: v.optional(v.boolean(), false) }),
    (workbook, { sheetId, dice }) => ({
      text: readLog(workbook, sheetId, dice),
    }),
  ),
  nextBattle: route(
    onBattle({
      mode: v.picklist(SEQUELS),
      name: v.optional(label),
      sides: v.optional(v.pipe(v.array(v.string()), v.maxLength(MAX_UNITS))),
      respite: v.optional(v.object({ rest: v.boolean(), recover: whole(0, 100) })),
      requestId: requestIdSchema,
    }),
    nextBattle,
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
  setPicture: route(
    onBattle({ picture: v.nullable(v.string()) }),
    (workbook, { sheetId, picture }) => setPicture(workbook, sheetId, picture),
  ),
  readPicture: route(v.object({ id: idSchema }), (workbook, { id }) => ({
    picture: readPicture(workbook, id),
  })),
  showCell: route(
    onBattle({ cell: v.optional(v.pipe(v.string(), v.regex(/^[A-Z]{1,3}[1-9]\d{0,6}$/))) }),
    (workbook, { sheetId, cell }) => {
      requireTab(workbook, sheetId).show(cell);
      return {};
    },
  ),
};
