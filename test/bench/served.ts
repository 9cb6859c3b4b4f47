import type { Calls } from '../../src/playground/host/execution';
import type { Row } from './measure';

/** Seconds, least and most, as users of Apps Script have reported them. */
const ROUND_TRIP = [0.4, 1];
const CALL = [0.002, 0.15];
const FLUSH = [0.03, 0.61];

/** What a request costs on Google: its counted calls, and a time that is only worked out. */
export function costOf({ paid, flushes }: Pick<Calls, 'paid' | 'flushes'>): string {
  const [least, most] = [0, 1].map(
    (i) => ROUND_TRIP[i] + (paid - flushes) * CALL[i] + flushes * FLUSH[i],
  );
  return `${paid} paid calls, ${flushes} flushed; estimated ${least.toFixed(1)} to ${Math.round(most)} s`;
}

/** A row for a request that has a budget. */
export const budgeted = (work: string, calls: Calls, paid: number, flushes: number): Row => ({
  work,
  measured: costOf(calls),
  goal: `${paid} and ${flushes}`,
  met: calls.paid <= paid && calls.flushes <= flushes,
});
