import { findCreature } from '../../bestiary/find';
import { LIBRARY_EDITIONS, openLibrary } from '../../bestiary/library';
import type { Entry } from '../../bestiary/read';
import type { Workbook } from '../../cells/workbook';
import type { EditionName } from '../../core/creature';
import { refuse } from '../../core/problem';

import { type Listed, listedOf } from './listing';

/** Apart from the file's own listing, which the sidebar asks for again whenever it may have changed. */
export const listLibrary = ({ calendar }: Workbook): Listed[] =>
  LIBRARY_EDITIONS.flatMap((edition) => {
    const library = openLibrary(edition, calendar);
    return library?.lines.map((line) => listedOf(library, line)) ?? [];
  });

export const fetchFromLibrary = (
  { calendar }: Workbook,
  { edition, name }: { readonly edition: EditionName; readonly name: string },
): Entry =>
  findCreature(openLibrary(edition, calendar) ?? refuse(`${edition} has no library.`), name);
