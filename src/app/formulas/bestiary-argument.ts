import { parseEdition } from '../../bestiary/edition';
import { LIBRARY_EDITIONS, openLibrary } from '../../bestiary/library';
import { type Bestiary, openBestiary } from '../../bestiary/table';
import { listed } from '../../core/words';

import { table } from './arguments';
import type { TableParameter } from './formula';

/** A sentence that mentions an edition is a cell picked by mistake. */
const MAX_EDITION_LENGTH = 12;
const NAMES = listed(
  LIBRARY_EDITIONS.map((name) => `"${name}"`),
  'or',
);

/** A range, or the name of an edition for its built-in library. */
export function bestiaryArgument(name = 'bestiary'): TableParameter<Bestiary> {
  const help = `The bestiary, with its header row, or ${NAMES} for the built-in one.`;
  const range = table(name, help, openBestiary, `, or ${NAMES}`);
  return {
    ...range,
    readTable(grid, calendar) {
      const text = grid.length === 1 && grid[0]?.length === 1 ? String(grid[0][0]).trim() : '';
      const edition = text.length <= MAX_EDITION_LENGTH && parseEdition(text);
      return (edition && openLibrary(edition, calendar)) || range.readTable(grid, calendar);
    },
  };
}
