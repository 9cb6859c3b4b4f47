import type { Point } from '../../../core/battle';
import { areAllies } from '../../../core/battle';
import { counted, grouped } from '../../../core/words';
import type { SpellArea } from '../../../map/areas';
import { present } from '../../../map/board';
import { unitAt } from '../../../map/footprint-cache';
import { SQUARES } from '../../../map/grid';
import { areaOnGround, factsOfSpot, vantageOf } from '../../../map/ground-facts';
import { FEET_A_SQUARE } from '../../../map/squares';
import { barsOf, friendlyFire, NO_CAPTION, warningsOf } from '../../captions';
import type { Aim } from '../../edition-page';
import type { Volley } from '../map/aiming';
import { aimedAt, patternOf } from '../map/aiming';
import { withVantage } from '../map/facts';
import type { Board35 } from '../map/map-rules';
import { footprintOf, gapOf } from '../map/map-rules';
import { advance35 } from '../map/moves';
import { castOver, caughtBy } from '../map/spells';
import { withFacts35 } from '../map/with-facts';
import type { Unit35 } from '../rules/battle';
import type { Command35 } from '../rules/command';
import { isAction } from '../rules/command';
import { rangeBandsOf, rangePenaltyAt, scatterDiceAt } from '../rules/range';
import type { Spell } from '../rules/spell';
import { isFriendly } from '../rules/spell-power';
import { isRegiment } from '../rules/unit';
import { oddsLines, preview35, squaresIn } from './preview';

function volleyAim(board: Board35, unit: Unit35, draft: Volley, square: Point): Aim {
  const { battle } = board;
  const command = withVantage(board, aimedAt(board, draft, square));
  const { distance, targets } = command;
  const bands = rangeBandsOf(unit, draft.weapon);
  const tooFar = bands !== null && distance > bands.longest;
  const penalty = bands && !tooFar ? rangePenaltyAt(bands, distance) : 0;
  const scatter = bands && !tooFar ? scatterDiceAt(bands, distance) : 0;
  const terms = [
    `${grouped(distance)} ft`,
    penalty > 0 && `-${penalty} AP`,
    scatter > 0 && counted(scatter, 'scatter die', 'scatter dice'),
  ];
  return {
    command,
    cells: patternOf(board, command),
    marked: [],
    title: terms.filter(Boolean).join(' · '),
    lines: tooFar ? [] : oddsLines(battle, command, squaresIn(targets)),
    warnings: [
      ...(tooFar ? ['Out of range'] : []),
      ...warningsOf(factsOfSpot(board, unit, [square])),
      ...(command.engaged ? ['A regiment cannot shoot from a melee'] : []),
      ...friendlyFire(
        battle,
        unit,
        targets.map(({ id }) => id),
      ),
    ],
  };
}

function areaAim(board: Board35, unit: Unit35, draft: Spell, area: SpellArea, spot: Point): Aim {
  const { battle } = board;
  const size = Math.floor(area.feet / FEET_A_SQUARE);
  const { cells, aimed } = areaOnGround(board, unit, area.kind, size, spot, draft.range);
  const vantage = vantageOf(board, unit, { melee: false, range: draft.range, aimed });
  const command = { ...castOver(board, draft, cells), area, vantage };
  const victims = command.targets.flatMap(({ id }) => present(battle, id) ?? []);
  const covered = victims.map((victim) => {
    const blocks = counted(caughtBy(victim, cells).length, 'block');
    return isRegiment(victim) ? `${victim.name}: ${blocks} wholly covered` : victim.name;
  });
  const harmed = isFriendly(draft.form)
    ? []
    : command.targets.filter(({ blocks, squares }) => squares || blocks !== 0);
  return {
    command,
    cells,
    marked: victims.map((victim) => ({ ...footprintOf(victim), place: caughtBy(victim, cells) })),
    title: `${draft.name}: ${area.feet}-ft ${area.kind}`,
    lines: draft.form === 'blast' ? oddsLines(battle, command) : covered,
    warnings: [
      ...warningsOf(aimed),
      ...friendlyFire(
        battle,
        unit,
        harmed.map(({ id }) => id),
      ),
    ],
  };
}

function retargeted(draft: Command35, id: string): Command35 | null {
  if (draft.kind === 'strike') return { ...draft, target: id };
  if (draft.kind === 'melee') return { ...draft, targets: [{ id, squares: 0 }] };
  if (draft.kind === 'reach') return { ...draft, targets: [{ id }] };
  if (draft.kind !== 'spell') return null;
  return { ...draft, targets: [{ id, missiles: draft.targets[0]?.missiles }] };
}

export function aim35(
  board: Board35,
  unit: Unit35,
  draft: Command35,
  area: SpellArea | null,
  spot: Point,
) {
  const { battle } = board;
  if (draft.kind === 'spell' && area) return areaAim(board, unit, draft, area, spot);
  const target = unitAt(board, spot, unit);
  const helps = draft.kind === 'spell' && isFriendly(draft.form);
  if (target && areAllies(target, unit) !== helps) return null;
  if (draft.kind === 'volley') return volleyAim(board, unit, draft, SQUARES.cellAt(spot));
  const turned = target && retargeted(draft, target.id);
  if (!turned) return null;
  const command = withFacts35(board, turned);
  const gap = gapOf(unit, target);
  const title = `${target.name}: ${gap > 0 ? `${gap * FEET_A_SQUARE} ft away` : 'in melee'}`;
  const aim = { ...NO_CAPTION, command, title, marked: [footprintOf(target)] };
  if (command.kind === 'melee' && gap > (target.object ? 1 : 0)) {
    const shift = advance35(board, unit, target, Infinity, target.object ? 1 : 0);
    const move = shift && preview35(board, unit, { x: shift.dx, y: shift.dy });
    return { ...aim, lines: move ? [`If dragged onto them (${move.title})`, ...move.lines] : [] };
  }
  const beyond = (command.kind === 'reach' || command.kind === 'strike') && command.outOfReach;
  return {
    ...aim,
    lines: oddsLines(
      battle,
      command,
      command.kind === 'melee' ? squaresIn(command.targets) : undefined,
    ),
    warnings: beyond ? ['Out of reach'] : barsOf(isAction(command) ? command : {}, target.id),
  };
}
