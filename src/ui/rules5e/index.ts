import type { Battle5e } from '../../rules5e/battle';
import type { Command5e } from '../../rules5e/command';
import type { EditionUi } from '../edition';

export const ui5e: EditionUi<Battle5e, Command5e> = {
  firstDraft: () => null,
  turnBar: ({ round }) => ({ headline: `Round ${round}`, next: 'End turn' }),
  lacks: () => [],
  musterDefault: () => ({ problem: 'This edition has no muster view yet.' }),
  Actions: () => null,
  Settings: () => null,
  Muster: () => null,
};
