import * as v from 'valibot';
import { BASES } from '../../bestiary/edition';
import { MAX_CELL_LENGTH } from '../../cells/cell';
import { MAX_UNITS } from '../../core/limits';
import { EDITION_NAMES } from '../../engine/edition';
import { whileLocked } from '../battle/act';
import { route } from '../route';
import { checkBestiary, describeColumns } from './check';
import { fetchCreature, readSelection, rereadCreatures } from './creatures';
import { fetchFromLibrary, listLibrary } from './library';
import { listBestiaries } from './listing';
import { pasteStatBlock } from './paste';
import { findBestiaries, MAX_COLUMNS, recallChoices, rememberChoices, requireTab } from './shelf';
import { addSpellsTab, readSpellsTab } from './spells-tab';

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const text = (most: number) => v.pipe(v.string(), v.maxLength(most));
const edition = v.picklist(EDITION_NAMES);
const seen = { tab: whole, row: whole, name: text(200), edition };
const onTab = v.object({ tab: whole });

export const bestiaryRoutes = {
  listBestiaries: route(v.object({}), (workbook) => listBestiaries(workbook)),
  /** Without a tab, goes back to using every tab that looks like a bestiary. */
  chooseBestiary: route(v.object({ tab: v.optional(whole) }), (workbook, { tab }) => {
    const choices = { ...recallChoices(workbook), tab };
    rememberChoices(workbook, choices);
    return listBestiaries(workbook, choices);
  }),
  /** Without an edition, goes back to the tab's own signs. */
  chooseEdition: route(
    v.object({ tab: whole, edition: v.optional(edition) }),
    (workbook, input) => {
      const earlier = recallChoices(workbook);
      const choices = { ...earlier, editions: { ...earlier.editions, [input.tab]: input.edition } };
      rememberChoices(workbook, choices);
      return listBestiaries(workbook, choices);
    },
  ),
  rereadCreatures: route(
    v.object({ rows: v.pipe(v.array(v.object(seen)), v.maxLength(MAX_UNITS)) }),
    (workbook, { rows }) => rereadCreatures(workbook, rows),
  ),
  fetchCreature: route(
    v.object({
      ...seen,
      headerRow: whole,
      tableEdition: v.nullable(v.object({ name: edition, basis: v.picklist(BASES) })),
    }),
    fetchCreature,
  ),
  readSpells: route(onTab, (workbook, { tab }) => readSpellsTab(requireTab(workbook, tab))),
  /** Shows the Spells tab, adding one if the file has none. */
  openSpells: route(v.object({}), (workbook) =>
    whileLocked(workbook, () => {
      (findBestiaries(workbook, recallChoices(workbook)).spells ?? addSpellsTab(workbook)).show();
      return listBestiaries(workbook);
    }),
  ),
  listLibrary: route(v.object({}), listLibrary),
  fetchFromLibrary: route(v.object({ edition, name: seen.name }), fetchFromLibrary),
  readSelection: route(v.object({}), readSelection),
  checkBestiary: route(onTab, (workbook, { tab }) => checkBestiary(workbook, tab)),
  describeColumns: route(onTab, (workbook, { tab }) => describeColumns(workbook, tab)),
  /** Adds to what was matched before. Null forgets it all. */
  matchColumns: route(
    v.object({
      tab: whole,
      match: v.nullable(v.pipe(v.array(v.tuple([text(200), text(40)])), v.maxLength(MAX_COLUMNS))),
    }),
    (workbook, { tab, match }) => {
      const {
        matches: { [tab]: earlier = [], ...others },
        ...rest
      } = recallChoices(workbook);
      const matches = match ? { ...others, [tab]: [...new Map([...earlier, ...match])] } : others;
      rememberChoices(workbook, { ...rest, matches });
      return listBestiaries(workbook, { ...rest, matches });
    },
  ),
  pasteStatBlock: route(
    v.object({ text: text(MAX_CELL_LENGTH), tab: v.optional(whole), which: v.optional(whole) }),
    pasteStatBlock,
  ),
};
