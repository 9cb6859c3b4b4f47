import type { EditionPage } from '../../edition-page';
import { withFacts5e, withVantage } from '../map/facts';
import { withTargets5e } from '../map/targets';
import type { Battle5e } from '../rules/battle';
import type { Command5e } from '../rules/command';
import { odds5e } from '../rules/odds';
import { isInRanks } from '../rules/strength';
import { mayAct, situation5e } from '../rules/turns';
import { aim5e } from './aim';
import { firstChoice, isAction } from './choices';
import { orders5e } from './orders';
import { preview5e } from './preview';
import { RECKONING_5E } from './reckoning';

export const page5e: EditionPage<Battle5e, Command5e> = {
  name: '5e',
  odds: odds5e,
  withFacts: withFacts5e,
  onGround: (board, command) =>
    (command.kind === 'attack' || command.kind === 'spell') && !command.vantage
      ? withVantage(board, command)
      : command,
  groundChoices: (draft) =>
    draft.kind === 'attack' && !draft.ranged ? ['cover', 'above'] : ['cover'],
  withTargets: withTargets5e,
  orders: orders5e,
  firstChoice,
  reckoning: RECKONING_5E,
  pcsIn: ({ name, lone, leaders }) =>
    lone?.pc
      ? [name]
      : leaders.filter((it) => it.pc && isInRanks(it)).map((it) => it.creature.name),
  turnBar(battle) {
    const { now, elapsed, end } = situation5e(battle);
    if (battle.round === 0) return { headline: 'Before initiative', next: end };
    return {
      headline: [`Round ${battle.round}`, elapsed, now].filter(Boolean).join(' · '),
      next: end,
      acting: mayAct(battle).map(({ id }) => id),
    };
  },
  targetsOf: (draft) =>
    isAction(draft) ? [draft.target, ...(draft.kind === 'spell' ? (draft.others ?? []) : [])] : [],
  shotOf: (draft) => (draft.kind === 'attack' && draft.ranged ? draft : null),
  areaOf: (draft) =>
    draft.kind === 'spell'
      ? { key: `${draft.unit}/${draft.power ?? ''}`, usual: draft.area ?? null }
      : null,
  aim: aim5e,
  previewMove: preview5e,
};
