import { findUnit } from '../../../core/battle';
import type { EditionPage } from '../../edition-page';
import { patternOf } from '../map/aiming';
import { withVantage } from '../map/facts';
import { withTargets35 } from '../map/targets';
import { withFacts35 } from '../map/with-facts';
import type { Battle35 } from '../rules/battle';
import type { Command35 } from '../rules/command';
import { isAction, isMelee } from '../rules/command';
import { USUAL_AREA } from '../rules/spell-power';
import { aim35 } from './aim';
import { firstChoice } from './choices';
import { oddsOnMap } from './odds';
import { orders35 } from './orders';
import { preview35 } from './preview';
import { RECKONING_35 } from './reckoning';

export const page35: EditionPage<Battle35, Command35> = {
  name: '3.5e',
  odds: oddsOnMap,
  withFacts: withFacts35,
  onGround: (board, command) =>
    isAction(command) && !command.vantage ? withVantage(board, command) : command,
  groundChoices: (draft) => (isAction(draft) && isMelee(draft) ? ['cover', 'below'] : ['cover']),
  withTargets: withTargets35,
  orders: orders35,
  firstChoice,
  reckoning: RECKONING_35,
  pcsIn: ({ name, role }) => (role === 'pc' ? [name] : []),
  turnBar(battle) {
    if (battle.round === 0) return { headline: 'Before initiative', next: 'Roll initiative' };
    const unit = findUnit(battle, battle.turn);
    return { headline: `Round ${battle.round}${unit ? `: ${unit.name}` : ''}`, next: 'End turn' };
  },
  targetsOf(draft) {
    if (!isAction(draft)) return [];
    return draft.kind === 'strike' ? [draft.target] : draft.targets.map(({ id }) => id);
  },
  shotOf: (draft) =>
    draft.kind === 'volley' || (draft.kind === 'strike' && draft.distance !== undefined)
      ? draft
      : null,
  areaOf(draft) {
    if (draft.kind !== 'spell' || !(draft.area || ['blast', 'area', 'buff'].includes(draft.form)))
      return null;
    return {
      // A known spell keeps its own area. Any other keeps its caster's, while its name is typed.
      key: draft.power || draft.terms ? draft.name : `${draft.unit}`,
      usual: draft.area ?? (draft.form === 'buff' ? null : USUAL_AREA),
    };
  },
  cellsOf: (board, draft) => (draft.kind === 'volley' ? patternOf(board, draft) : null),
  aim: aim35,
  previewMove: preview35,
};
