import { refuse } from '../core/problem';

/** Google words these in the user's language, so any other error is passed on as it came. */
const FAULTS: readonly (readonly [RegExp, string])[] = [
  [
    /protect|proteg|protég|geschützt/i,
    "A cell that Regiments must change is protected. Ask the file's owner to let you edit it, " +
      'or to make it warn only, under Data > Protect sheets and ranges. Then try again.',
  ],
  [
    /data validation/i,
    'A data validation rule rejects what Regiments must write. Under Data > Data validation, ' +
      'set the rule to show a warning instead. Then try again.',
  ],
  [
    /above the limit of [\d,]+ cells/i,
    'This file has as many cells as Google allows. Delete tabs that you no longer need.',
  ],
];

/** Whether writes may be waiting. A flush is a round trip, so an idle one is skipped. */
let unsent = false;

/** Runs a change that Google may hold until the next flush. */
export function explained<T>(change: () => T): T {
  unsent = true;
  return explainedNow(change);
}

/** Runs a change to the spreadsheet, turning the faults that a user can mend into sentences. */
export function explainedNow<T>(change: () => T): T {
  try {
    return change();
  } catch (error) {
    const fault = FAULTS.find(([sign]) => sign.test(String(error)));
    if (fault) refuse(fault[1]);
    throw error;
  }
}

/** Google may answer a read with what it gave before, until a flush. */
export function forgetReads(): void {
  unsent = true;
  flush();
}

export function flush(): void {
  if (!unsent) return;
  try {
    explained(() => SpreadsheetApp.flush());
  } finally {
    unsent = false;
  }
}
