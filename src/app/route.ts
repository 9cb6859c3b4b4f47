import * as v from 'valibot';
import type { Workbook } from '../cells/workbook';
import { refuse } from '../core/problem';
import { complaintOf } from '../engine/complaint';

/** One thing that the page may ask of the server. */
export interface Route<Input, Output> {
  run(workbook: Workbook, input: Input): Output;
}

export function checked<S extends v.GenericSchema>(schema: S, input: unknown): v.InferOutput<S> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  return refuse(complaintOf(result.issues[0]));
}

export const route = <S extends v.GenericSchema, Output>(
  schema: S,
  handle: (workbook: Workbook, input: v.InferOutput<S>) => Output,
): Route<v.InferInput<S>, Output> => ({
  run: (workbook, input) => handle(workbook, checked(schema, input)),
});
