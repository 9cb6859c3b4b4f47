import type { Point } from '../../../core/battle';
import { areAllies } from '../../../core/battle';
import { isSo } from '../../../core/vantage';
import { counted } from '../../../core/words';
import { holderOf, takesRoom } from '../../../map/board';
import { goingOf, standsOn } from '../../../map/going';
import { vantageOf } from '../../../map/ground-facts';
import { hexDistance } from '../../../map/hexes';
import { keptOnMap } from '../../../map/map-rules';
import { NO_WAY, oddsLinesBy } from '../../captions';
import type { MovePreview } from '../../edition-page';
import type { Board5e } from '../map/map-rules';
import { footprintOf, MAP_5E } from '../map/map-rules';
import { approach, enemiesNear, haltAt, haltsOf, marchTo, wayToward } from '../map/moves';
import type { Unit5e } from '../rules/battle';
import type { CommandOf } from '../rules/command';
import { hexesLeft } from '../rules/march';
import { cancelsCharge } from '../rules/muster';
import { odds5e } from '../rules/odds';

export const oddsLines = oddsLinesBy(odds5e);

export function preview5e(board: Board5e, unit: Unit5e, wanted: Point): MovePreview {
  const { battle } = board;
  const [from = wanted] = unit.place;
  const { x, y } = keptOnMap(battle, footprintOf(unit), wanted.x, wanted.y);
  const hex = { x: from.x + x, y: from.y + y };
  const holder = takesRoom(unit) ? holderOf(battle, hex) : undefined;
  const fights = battle.round > 0 && unit.morale === 'steady' && !unit.object;
  const foe = holder && fights && !areAllies(holder, unit) ? holder : undefined;
  const way = foe ? wayToward(board, unit, foe, 1) : null;
  const halts =
    foe && haltsOf(board, unit, Math.ceil(way?.(from) ?? haltAt(board, unit, hex).cost) + 2);
  const halt = haltAt(board, unit, (foe && approach(board, unit, foe, 1, halts, way)) || hex);
  const by = { x: halt.x - from.x, y: halt.y - from.y };
  const route = halt.route?.map(MAP_5E.grid.centre);
  const move = { id: unit.id, by, route, title: counted(halt.cost, 'hex', 'hexes'), lines: [] };
  if (holder && holder !== unit && !foe) {
    return { ...move, blocked: true, warnings: [`Held by ${holder.name}`] };
  }
  const barred = battle.round > 0 ? route?.length === 0 : !standsOn(goingOf(board, unit), [halt]);
  if (barred) return { ...move, title: 'No way there', warnings: [NO_WAY] };
  if (battle.round === 0 || unit.object) return { ...move, warnings: [] };
  const beside = foe
    ? [foe].filter(() => !route || hexDistance(halt, hex) <= 1)
    : enemiesNear(battle, unit, halt, 1);
  const attacks = (fights ? beside : []).flatMap((enemy) => {
    const target = enemy.id;
    const { charging } = marchTo(battle, unit, halt, target);
    const attack: CommandOf<'attack'> = { kind: 'attack', unit: unit.id, target, charging };
    const vantage = vantageOf(board, unit, {
      melee: true,
      targets: [enemy],
      at: { place: [halt], blockSize: 1 },
    });
    const uphill = isSo({ vantage }, enemy, 'above') ? ' (uphill, so no charge)' : ' (charge)';
    const charge = cancelsCharge(enemy) ? ' (reach weapons cancel the charge)' : uphill;
    return oddsLines(battle, { ...attack, vantage }, () => (charging ? charge : ''));
  });
  const rallies = unit.morale === 'routing' && marchTo(battle, unit, halt).clear;
  const left = hexesLeft(unit);
  return {
    ...move,
    target: foe?.id,
    lines: rallies ? ['Clear of every enemy, it rallies here'] : attacks,
    warnings: [
      ...(foe && beside.length === 0 ? [`No way to ${foe.name}`] : []),
      ...(halt.cost > left ? [`Only ${counted(left, 'hex', 'hexes')} left this turn`] : []),
      ...(battle.phase && fights && beside.length > 0 ? ['Stopping here declares an attack'] : []),
    ],
  };
}
