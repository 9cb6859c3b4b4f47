import type { Battle35 } from '../../rules35/battle';
import type { Command35 } from '../../rules35/command';
import type { EditionUi } from '../edition';

export const ui35: EditionUi<Battle35, Command35> = {
  firstDraft: () => null,
  turnBar: ({ round }) => ({ headline: `Round ${round}`, next: 'End turn' }),
  lacks: () => [],
  musterDefault: () => ({ problem: 'This edition has no muster view yet.' }),
  Actions: () => null,
  Settings: () => null,
  Muster: () => null,
};
