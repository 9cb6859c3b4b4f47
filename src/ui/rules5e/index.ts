import type { Battle5e } from '../../rules5e/battle';
import type { Command5e } from '../../rules5e/command';
import { lacking5e } from '../../rules5e/profile';
import { mayAct, situation5e } from '../../rules5e/turns';
import type { EditionUi } from '../edition';
import { Actions } from './actions';
import { firstDraft } from './drafts';
import { Muster, musterDefault, TypedPc } from './muster';
import { RoutTests } from './rout-tests';
import { Settings } from './settings';
import { UnitTools } from './unit-tools';

export const ui5e: EditionUi<Battle5e, Command5e> = {
  firstDraft,
  turnBar(battle) {
    const { now, elapsed, end } = situation5e(battle);
    if (battle.round === 0) return { headline: 'Before initiative', next: end };
    return {
      headline: [`Round ${battle.round}`, elapsed, now].filter(Boolean).join(' · '),
      next: end,
      acting: mayAct(battle).map(({ id }) => id),
    };
  },
  lacks: (creature) => lacking5e(creature),
  musterDefault,
  Actions,
  Due: RoutTests,
  UnitTools,
  Settings,
  Muster,
  TypedPc,
};
