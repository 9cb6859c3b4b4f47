import { findUnit } from '../../core/battle';
import type { Battle35 } from '../../rules35/battle';
import type { Command35 } from '../../rules35/command';
import type { EditionUi } from '../edition';
import { afterTravel } from '../map/travel';
import { Actions } from './actions';
import { firstDraft } from './drafts';
import { lacks, Muster, musterDefault } from './muster';
import { Question } from './question';
import { Settings } from './settings';
import { TypedPc } from './typed-pc';
import { UnitTools } from './unit-tools';

export const ui35: EditionUi<Battle35, Command35> = {
  firstDraft(battle, unit, last) {
    const first = firstDraft(battle, unit, last);
    return first && afterTravel(battle, first);
  },
  turnBar(battle) {
    if (battle.round === 0) return { headline: 'Before initiative', next: 'Roll initiative' };
    const unit = findUnit(battle, battle.turn);
    return { headline: `Round ${battle.round}${unit ? `: ${unit.name}` : ''}`, next: 'End turn' };
  },
  lacks,
  musterDefault,
  Actions,
  Question,
  UnitTools,
  Settings,
  Muster,
  TypedPc,
};
