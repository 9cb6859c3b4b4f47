import type { Point } from '../../../core/battle';
import { areAllies } from '../../../core/battle';
import { isOnSide } from '../../../core/powers/kit';
import { isHelpful } from '../../../core/powers/power';
import { attempt, isProblem } from '../../../core/problem';
import { counted } from '../../../core/words';
import type { SpellArea } from '../../../map/areas';
import { unitAt, unitsUnder } from '../../../map/footprint-cache';
import { areaOnGround, vantageOf } from '../../../map/ground-facts';
import { hexCentre } from '../../../map/hexes';
import { barsOf, friendlyFire, NO_CAPTION, warningsOf } from '../../captions';
import { withFacts5e } from '../map/facts';
import type { Board5e } from '../map/map-rules';
import { footprintOf, gapOf } from '../map/map-rules';
import type { Unit5e } from '../rules/battle';
import type { Command5e } from '../rules/command';
import { rangeOf } from '../rules/march';
import { FEET_PER_HEX } from '../rules/plan';
import { wayOf } from '../rules/spell-plan';
import { oddsLines, preview5e } from './preview';

export function aim5e(
  board: Board5e,
  unit: Unit5e,
  draft: Command5e,
  area: SpellArea | null,
  spot: Point,
) {
  const { battle } = board;
  const [from] = unit.place;
  const way = draft.kind === 'spell' ? attempt(() => wayOf(unit, draft)) : null;
  const power = way && !isProblem(way) ? way.power : null;
  const helps = power !== null && isHelpful(power);
  if (draft.kind === 'spell' && area && battle.map) {
    const around = from && area.kind === 'burst' && power?.range === 0;
    // Only a burst that is aimed can be smaller than a hex.
    const size = Math.max(
      around || area.kind !== 'burst' ? 1 : 0,
      Math.floor(area.feet / FEET_PER_HEX),
    );
    const { cells, aimed } = areaOnGround(
      board,
      unit,
      area.kind,
      size,
      around ? hexCentre(from) : spot,
      draft.range,
    );
    const under = unitsUnder(board, { place: cells, blockSize: 1 }).filter(
      (it) =>
        (helps ? areAllies(unit, it.unit) : it.unit !== unit) &&
        isOnSide(power?.only, unit, it.unit),
    );
    const ids = under.map((it) => it.unit.id);
    const [target = '', ...others] = ids;
    const command = {
      ...draft,
      target,
      others,
      area,
      vantage: vantageOf(board, unit, { melee: false, range: draft.range, aimed }),
    };
    return {
      command,
      cells,
      marked: under.map((it) => footprintOf(it.unit)),
      title: `${area.feet}-ft ${area.kind}`,
      lines: oddsLines(battle, command),
      warnings: [...warningsOf(aimed), ...(helps ? [] : friendlyFire(battle, unit, ids))],
    };
  }
  const target = unitAt(board, spot, unit);
  if (!target || areAllies(target, unit) !== helps) return null;
  if (draft.kind !== 'attack' && draft.kind !== 'spell' && draft.kind !== 'march') return null;
  const command = withFacts5e(board, { ...draft, target: target.id });
  const gap = gapOf(unit, target);
  const title = `${target.name}: ${counted(gap, 'hex', 'hexes')} away`;
  const aim = { ...NO_CAPTION, command, title, marked: [footprintOf(target)] };
  const shoots = command.kind === 'attack' && command.ranged;
  if (command.kind !== 'spell' && !shoots && gap > 1) {
    const [to = spot] = target.place;
    const move = from && preview5e(board, unit, { x: to.x - from.x, y: to.y - from.y });
    if (!move?.target) return aim;
    const lines = [`If dragged onto them (${move.title})`, ...move.lines];
    return { ...aim, lines, warnings: move.warnings };
  }
  const range = shoots ? rangeOf(unit, command.weapon) : null;
  if (range && gap > range.long) return { ...aim, warnings: ['Out of range'] };
  const bars = barsOf('vantage' in command ? command : {}, target.id);
  if (bars.length > 0) return { ...aim, warnings: bars };
  const warnings = range && gap > range.normal ? ['Long range: disadvantage'] : [];
  return { ...aim, lines: oddsLines(battle, command), warnings };
}
