// An edit cannot be told from one made a call later, unless that call reads its tab or lands a write
// there. So an edit before each call that does stands for an edit before every call.

import type { Sheet } from '../../../src/playground/host/book';
import { FREE } from '../../../src/playground/host/execution';
import type { Faults } from '../../support/host';
import type { Game } from '../support';

const PARTS = ['cells', 'size'] as const;
type Part = (typeof PARTS)[number];

export interface Call {
  readonly name: string;
  /** What it used of each tab, as "cells of Ford". */
  readonly met: Set<string>;
}

function watch(sheet: Sheet, part: Part, meet: () => void): void {
  let value = sheet[part];
  Object.defineProperty(sheet, part, {
    get() {
      meet();
      return value;
    },
    set(next) {
      meet();
      value = next;
    },
  });
}

/** The service calls of a request that nobody disturbs. */
export function callsOf(start: Game, send: (game: Game, faults: Faults) => unknown): Call[] {
  const game = start.copy();
  const calls: Call[] = [];
  const watched = new Set<Sheet>();
  send(game, {
    before(name) {
      calls.push({ name, met: new Set() });
      for (const sheet of game.file.host.book.sheets.filter((each) => !watched.has(each))) {
        watched.add(sheet);
        for (const part of PARTS) {
          watch(sheet, part, () => calls.at(-1).met.add(`${part} of ${sheet.name}`));
        }
      }
    },
  });
  return calls;
}

/** The calls that would meet an edit of this tab. Formats meet only one that `resizes` it. */
export const momentsOf = (calls: readonly Call[], tab: string, resizes: boolean): number[] =>
  calls.flatMap(({ name, met }, moment) =>
    !FREE.test(name) && (met.has(`cells of ${tab}`) || (resizes && met.has(`size of ${tab}`)))
      ? [moment]
      : [],
  );
