import type { Battle } from '../core/battle';
import type { EditionName } from '../core/creature';
import { lookUp } from '../editions/edition';
import type { EditionUi } from '../editions/edition-ui';
import { UIS } from '../editions/ui';
import type { Command } from '../engine/command';

export const uiOf = (rules: EditionName) => lookUp<EditionUi<Battle, Command>>(UIS, rules);
