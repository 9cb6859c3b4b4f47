import { areAllies, type Point } from '../../core/battle';
import { FEET_A_SQUARE, type Footprint, isOn } from '../../core/squares';
import { counted, grouped } from '../../core/words';
import type { Command } from '../../engine/command';
import { type AreaShape, areaAt, hexAreaAt } from '../../engine/map/areas';
import { feetACell } from '../../engine/map/deploy';
import { withFacts5e } from '../../engine/map/facts5e';
import { aimedAt, isWithin, patternOf, type Volley, withFacts35 } from '../../engine/map/facts35';
import { footprintOf, gapOf, present } from '../../engine/map/figures';
import { advance35 } from '../../engine/map/moves35';
import { castOver, caughtBy } from '../../engine/map/spells';
import { unitsUnder } from '../../engine/map/volley';
import type { AnyBattle, AnyUnit } from '../../engine/rules';
import type { Battle5e, Unit5e } from '../../rules5e/battle';
import type { Command5e } from '../../rules5e/command';
import { rangeOf } from '../../rules5e/march';
import type { Battle35, Unit35 } from '../../rules35/battle';
import type { Command35 } from '../../rules35/command';
import { rangeBandsOf, rangePenaltyAt, scatterDiceAt } from '../../rules35/range';
import type { Spell } from '../../rules35/spell';
import { isRegiment, reachOf } from '../../rules35/unit';
import { gridOf } from './grid';
import { type Caption, oddsLines, previewMove, squaresIn } from './preview';

export interface Area {
  readonly kind: AreaShape;
  readonly feet: number;
}

/** The draft as it would be if pointed at a spot, and what to draw there. */
export interface Aim extends Caption {
  readonly command: Command;
  readonly cells: readonly Point[];
  /** The targets, or those of their blocks that are wholly covered. */
  readonly marked: readonly Footprint[];
}

const NOTHING = { cells: [], lines: [], warnings: [] };

/** Of all who stand on a spot, the one that the acting unit would mean: an enemy first. */
export function unitAt<B extends AnyBattle>(battle: B, spot: Point, acting: AnyUnit | null) {
  const under = unitsUnder(battle, { place: [gridOf(battle).cellAt(spot)], side: 1 });
  const rank = (unit: AnyUnit) =>
    (acting && areAllies(unit, acting) ? 1000 : 0) + unit.place.length;
  return under.map(({ unit }) => unit).sort((a, b) => rank(a) - rank(b))[0] ?? null;
}

function friendlyFire(battle: AnyBattle, unit: AnyUnit, ids: readonly string[]): string[] {
  const friends = battle.units.filter((it) => ids.includes(it.id) && areAllies(it, unit));
  return friends.map(({ name }) => `Also catches ${name}, on its own side`);
}

function volleyAim(battle: Battle35, unit: Unit35, draft: Volley, square: Point): Aim {
  const command = aimedAt(battle, draft, square);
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
    cells: patternOf(battle, command),
    marked: [],
    title: terms.filter(Boolean).join(' · '),
    lines: tooFar ? [] : oddsLines(battle, command, squaresIn(targets)),
    warnings: [
      ...(tooFar ? ['Out of range'] : []),
      ...(command.engaged ? ['A regiment cannot shoot from a melee'] : []),
      ...friendlyFire(
        battle,
        unit,
        targets.map(({ id }) => id),
      ),
    ],
  };
}

function areaAim(battle: Battle35, unit: Unit35, draft: Spell, area: Area, spot: Point): Aim {
  const cells = areaAt(area.kind, Math.floor(area.feet / FEET_A_SQUARE), footprintOf(unit), spot);
  const command = castOver(battle, draft, cells);
  const victims = command.targets.flatMap(({ id }) => present(battle, id) ?? []);
  const covered = victims.map((victim) => {
    const blocks = counted(caughtBy(victim, cells).length, 'block');
    return isRegiment(victim) ? `${victim.name}: ${blocks} wholly covered` : victim.name;
  });
  const harmed = draft.form === 'buff' ? [] : command.targets.filter(({ blocks }) => blocks !== 0);
  return {
    command,
    cells,
    marked: victims.map((victim) => ({ ...footprintOf(victim), place: caughtBy(victim, cells) })),
    title: `${draft.name}: ${area.feet}-ft ${area.kind}`,
    lines: draft.form === 'blast' ? oddsLines(battle, command) : covered,
    warnings: friendlyFire(
      battle,
      unit,
      harmed.map(({ id }) => id),
    ),
  };
}

function retargeted(draft: Command35, id: string): Command35 | null {
  if (draft.kind === 'strike') return { ...draft, target: id };
  if (draft.kind === 'melee') return { ...draft, targets: [{ id, squares: 0 }] };
  if (draft.kind === 'reach') return { ...draft, targets: [{ id }] };
  if (draft.kind !== 'spell') return null;
  return { ...draft, targets: [{ id, missiles: draft.targets[0]?.missiles }] };
}

function aim35(battle: Battle35, unit: Unit35, draft: Command35, area: Area | null, spot: Point) {
  if (draft.kind === 'spell' && area) return areaAim(battle, unit, draft, area, spot);
  const target = unitAt(battle, spot, unit);
  const helps = draft.kind === 'spell' && draft.form === 'buff';
  if (target && areAllies(target, unit) !== helps) return null;
  if (draft.kind === 'volley') return volleyAim(battle, unit, draft, gridOf(battle).cellAt(spot));
  const turned = target && retargeted(draft, target.id);
  if (!turned) return null;
  const command = withFacts35(battle, turned);
  const gap = gapOf(unit, target);
  const title = `${target.name}: ${gap > 0 ? `${gap * FEET_A_SQUARE} ft away` : 'in melee'}`;
  const aim = { ...NOTHING, command, title, marked: [footprintOf(target)] };
  if (command.kind === 'melee' && gap > 0) {
    const shift = advance35(battle, unit, target, Infinity);
    const move = shift && previewMove(battle, unit.id, { x: shift.dx, y: shift.dy });
    return { ...aim, lines: move ? [`If dragged onto them (${move.title})`, ...move.lines] : [] };
  }
  const close = command.kind === 'reach' || (command.kind === 'strike' && !command.distance);
  const reaches = isWithin(footprintOf(unit), footprintOf(target), reachOf(unit) / FEET_A_SQUARE);
  return {
    ...aim,
    lines: oddsLines(
      battle,
      command,
      command.kind === 'melee' ? squaresIn(command.targets) : undefined,
    ),
    warnings: close && !reaches ? ['Out of reach'] : [],
  };
}

function aim5e(battle: Battle5e, unit: Unit5e, draft: Command5e, area: Area | null, spot: Point) {
  const [from] = unit.place;
  if (draft.kind === 'spell' && area && from && battle.map) {
    const size = Math.floor(area.feet / feetACell(battle));
    const cells = hexAreaAt(area.kind, size, from, spot, battle.map);
    const under = unitsUnder(battle, { place: cells, side: 1 }).filter((it) => it.unit !== unit);
    const ids = under.map((it) => it.unit.id);
    const [target = '', ...others] = ids;
    const command = { ...draft, target, others };
    return {
      command,
      cells,
      marked: under.map((it) => footprintOf(it.unit)),
      title: `${area.feet}-ft ${area.kind}`,
      lines: oddsLines(battle, command),
      warnings: friendlyFire(battle, unit, ids),
    };
  }
  const target = unitAt(battle, spot, unit);
  if (!target || areAllies(target, unit)) return null;
  if (draft.kind !== 'attack' && draft.kind !== 'spell' && draft.kind !== 'march') return null;
  const command = withFacts5e(battle, { ...draft, target: target.id });
  const gap = gapOf(unit, target);
  const title = `${target.name}: ${counted(gap, 'hex', 'hexes')} away`;
  const aim = { ...NOTHING, command, title, marked: [footprintOf(target)] };
  const shoots = command.kind === 'attack' && command.ranged;
  if (command.kind !== 'spell' && !shoots && gap > 1) {
    const [to = spot] = target.place;
    const move = from && previewMove(battle, unit.id, { x: to.x - from.x, y: to.y - from.y });
    if (!move?.target) return aim;
    const lines = [`If dragged onto them (${move.title})`, ...move.lines];
    return { ...aim, lines, warnings: move.warnings };
  }
  const range = shoots ? rangeOf(unit, command.weapon) : null;
  if (range && gap > range.long) return { ...aim, warnings: ['Out of range'] };
  const warnings = range && gap > range.normal ? ['Long range: disadvantage'] : [];
  return { ...aim, lines: oddsLines(battle, command), warnings };
}

/** Null where a click would not be an aim, as on a friend or on empty ground. */
export function aimAt(
  battle: AnyBattle,
  id: string,
  draft: Command,
  area: Area | null,
  spot: Point,
): Aim | null {
  if (!battle.map || !isOn(gridOf(battle).cellAt(spot), battle.map)) return null;
  // A battle meets only its own edition's drafts, which the types cannot say.
  if (battle.rules === '5e') {
    const unit = present(battle, id);
    return unit && aim5e(battle, unit, draft as Command5e, area, spot);
  }
  const unit = present(battle, id);
  return unit && aim35(battle, unit, draft as Command35, area, spot);
}
