import * as v from 'valibot';
import type { EditionName } from '../../core/creature';
import type { Problem } from '../../core/problem';
import { type Command, commandSchema } from '../../engine/command';
import { complaintOf } from '../../engine/complaint';

/** The server's own check, made first so that nothing is read aloud which it would refuse. */
export function checkCommands(rules: EditionName, commands: readonly Command[]): Problem | null {
  const [issue] = v.safeParse(v.array(commandSchema(rules)), commands).issues ?? [];
  return issue ? { problem: complaintOf(issue) } : null;
}
