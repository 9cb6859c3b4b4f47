import type { Point } from '../../../core/battle';
import { areAllies } from '../../../core/battle';
import { counted } from '../../../core/words';
import { holderOf } from '../../../map/board';
import { keptOnMap } from '../../../map/map-rules';
import { oddsLinesBy } from '../../captions';
import type { MovePreview } from '../../edition-page';
import type { Board5e } from '../map/map-rules';
import { footprintOf } from '../map/map-rules';
import { approach, enemiesNear, haltAt, haltsOf, marchTo } from '../map/moves';
import type { Unit5e } from '../rules/battle';
import { hexesLeft } from '../rules/march';
import { cancelsCharge } from '../rules/muster';
import { odds5e } from '../rules/odds';

export const oddsLines = oddsLinesBy(odds5e);

export function preview5e(board: Board5e, unit: Unit5e, wanted: Point): MovePreview {
  const { battle } = board;
  const [from = wanted] = unit.place;
  const { x, y } = keptOnMap(battle, footprintOf(unit), wanted.x, wanted.y);
  const hex = { x: from.x + x, y: from.y + y };
  const holder = holderOf(battle, hex);
  const fights = battle.round > 0 && unit.morale === 'steady';
  const foe = holder && fights && !areAllies(holder, unit) ? holder : undefined;
  const halts = foe && haltsOf(board, unit, haltAt(board, unit, hex).cost + 2);
  const halt = (foe && approach(board, unit, foe, 1, halts)) || haltAt(board, unit, hex);
  const by = { x: halt.x - from.x, y: halt.y - from.y };
  const move = { id: unit.id, by, title: counted(halt.cost, 'hex', 'hexes'), lines: [] };
  if (holder && holder !== unit && !foe) {
    return { ...move, blocked: true, warnings: [`Held by ${holder.name}`] };
  }
  if (battle.round === 0) return { ...move, warnings: [] };
  const beside = foe ? [foe] : enemiesNear(battle, unit, halt, 1);
  const attacks = (fights ? beside : []).flatMap((enemy) => {
    const target = enemy.id;
    const { charging } = marchTo(battle, unit, halt, target);
    const charge = cancelsCharge(enemy) ? ' (reach weapons cancel the charge)' : ' (charge)';
    const attack = { kind: 'attack', unit: unit.id, target, charging } as const;
    return oddsLines(battle, attack, () => (charging ? charge : ''));
  });
  const rallies = unit.morale === 'routing' && marchTo(battle, unit, halt).clear;
  const left = hexesLeft(unit);
  return {
    ...move,
    target: foe?.id,
    lines: rallies ? ['Clear of every enemy, it rallies here'] : attacks,
    warnings: [
      ...(halt.cost > left ? [`Only ${counted(left, 'hex', 'hexes')} left this turn`] : []),
      ...(battle.phase && fights && beside.length > 0 ? ['Stopping here declares an attack'] : []),
    ],
  };
}
