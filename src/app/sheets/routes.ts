import * as v from 'valibot';
import { MAX_CELL_LENGTH } from '../../cells/cell';
import { MAX_UNITS } from '../../core/limits';
import { EDITION_NAMES, FIRST_EDITION } from '../../engine/edition';
import { idSchema, whileLocked } from '../battle/act';
import { requestIdSchema } from '../once';
import { route } from '../route';
import { printoutSchema, writePrintout } from './printout';
import { makeSample } from './sample';
import { writeStatBlocks } from './stat-blocks';

const prose = v.pipe(v.string(), v.maxLength(MAX_CELL_LENGTH));

/** Typed as read-only, so that the page can send a StatBlock as it is. */
const listOf = <S extends v.GenericSchema>(item: S, least: number, most: number) =>
  v.pipe(v.array(item), v.minLength(least), v.maxLength(most)) as v.GenericSchema<
    readonly v.InferOutput<S>[]
  >;

const line = v.object({ label: prose, text: prose, note: v.optional(prose) });
const statBlock = v.object({
  title: v.pipe(prose, v.nonEmpty()),
  rating: prose,
  ratingNote: v.optional(prose),
  subtitle: prose,
  sections: listOf(listOf(line, 0, 100), 0, 20),
});

export const sheetRoutes = {
  makeSample: route(
    v.object({
      rules: v.optional(v.picklist(EDITION_NAMES), FIRST_EDITION),
      onField: v.optional(v.boolean()),
      requestId: requestIdSchema,
    }),
    makeSample,
  ),
  writeStatBlocks: route(
    v.object({ blocks: listOf(statBlock, 1, MAX_UNITS), requestId: requestIdSchema }),
    (workbook, { blocks, requestId }) =>
      whileLocked(workbook, () => writeStatBlocks(workbook, blocks, requestId)),
  ),
  writePrintout: route(printoutSchema, (workbook, printout) =>
    whileLocked(workbook, () => writePrintout(workbook, printout)),
  ),
  openPanel: route(
    v.object({
      panel: v.picklist(['sidebar', 'map']),
      battle: v.optional(idSchema),
      windowSize: v.optional(v.object({ width: idSchema, height: idSchema })),
    }),
    (workbook, { panel, ...options }) => {
      workbook.showPanel(panel, options);
      return { opened: panel };
    },
  ),
};
