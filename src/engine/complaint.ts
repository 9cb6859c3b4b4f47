import type * as v from 'valibot';
import { grouped } from '../core/words';

/** Says in a DM's words what a schema found wrong. A message that the schema gave is kept. */
export function complaintOf(issue: v.BaseIssue<unknown>): string {
  const keys = issue.path?.map(({ key }) => key).filter((key) => typeof key === 'string') ?? [];
  const field = (keys.pop() ?? 'request').replace(
    /[A-Z]/g,
    (capital) => ` ${capital.toLowerCase()}`,
  );
  const bound = grouped(Number(issue.requirement));
  const things = typeof issue.input === 'string' ? 'characters' : 'items';
  const musts: Partial<Record<string, string>> = {
    max_length: `have at most ${bound} ${things}`,
    min_length: issue.requirement === 1 ? 'not be empty' : `have at least ${bound} ${things}`,
    non_empty: 'not be empty',
    max_value: `be at most ${bound}`,
    min_value: `be at least ${bound}`,
    integer: 'be a whole number',
    safe_integer: 'be a whole number',
    number: 'be a number',
  };
  const must = musts[issue.type];
  const why = issue.message.startsWith('Invalid ') ? must && `It must ${must}.` : issue.message;
  return `The ${field} field is not valid. ${why ?? ''}`.trim();
}
