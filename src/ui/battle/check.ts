import * as v from 'valibot';
import type { EditionName } from '../../core/creature';
import type { Problem } from '../../core/problem';
import { type Command, commandSchema } from '../../engine/command';

/** The server's own check, made first so that nothing is read aloud which it would refuse. */
export function checkCommands(rules: EditionName, commands: readonly Command[]): Problem | null {
  const [issue] = v.safeParse(v.array(commandSchema(rules)), commands).issues ?? [];
  if (!issue) return null;
  const keys = issue.path?.map(({ key }) => key).filter((key) => typeof key === 'string');
  return { problem: `Check the ${keys?.at(-1) ?? 'action'} field. ${issue.message}.` };
}
