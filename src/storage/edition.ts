import type { Battle } from '../core/battle';
import type { EditionName } from '../core/creature';
import { lookUp } from '../editions/edition';
import type { EditionServer } from '../editions/edition-server';
import { SERVERS } from '../editions/server';

export const serverOf = (rules: EditionName) => lookUp<EditionServer<Battle>>(SERVERS, rules);
