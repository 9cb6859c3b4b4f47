import { areAllies, type Point } from '../../core/battle';
import { makeOdds } from '../../core/odds';
import { FEET_A_SQUARE, paces, shifted } from '../../core/squares';
import { counted, listed } from '../../core/words';
import type { Command } from '../../engine/command';
import { blowsOwed, overlapsOf } from '../../engine/map/facts35';
import { footprintOf, holderOf, present } from '../../engine/map/figures';
import { approach, enemiesNear, haltAt, haltsOf, marchTo } from '../../engine/map/moves5e';
import { keptOnMap, opportunities } from '../../engine/map/moves35';
import { oddsOf } from '../../engine/odds';
import type { AnyBattle } from '../../engine/rules';
import type { Battle5e, Unit5e } from '../../rules5e/battle';
import { hexesLeft } from '../../rules5e/march';
import type { Battle35, Unit35 } from '../../rules35/battle';
import { speedOf } from '../../rules35/unit';
import { travelOf } from './travel';

/** What to say beside the pointer. */
export interface Caption {
  readonly title: string;
  readonly lines: readonly string[];
  readonly warnings: readonly string[];
}

/** All that a move would come to, worked out at each step of a drag. */
export interface MovePreview extends Caption {
  readonly id: string;
  readonly by: Point;
  /** The enemy that a 5e unit was dropped on, and so means to attack. */
  readonly target?: string;
  readonly blocked?: boolean;
}

/** A line for each target of an action: its name, a fact about it, and the exact odds. */
export function oddsLines(
  battle: AnyBattle,
  command: Command,
  fact: (id: string) => string = () => '',
): string[] {
  const all = oddsOf(battle, command);
  // With many targets there is room only for the averages.
  const told = all.length > 2 ? all.map((odds) => ({ ...odds, chances: [] })) : all;
  return told.map((odds) => `${odds.name}${fact(odds.id)}: ${makeOdds(odds)}`);
}

export const squaresIn =
  (covered: readonly { id: string; squares: number }[]) =>
  (id: string): string =>
    ` (${counted(covered.find((it) => it.id === id)?.squares ?? 0, 'square')})`;

const PACES = ['', 'a double move', 'a run', 'a run'];

function preview35(battle: Battle35, unit: Unit35, wanted: Point): MovePreview {
  const by = keptOnMap(battle, unit, wanted.x, wanted.y);
  const feet = paces(by.x, by.y) * FEET_A_SQUARE;
  const travelled = travelOf(battle, unit.id);
  const inAll = feet + travelled * FEET_A_SQUARE;
  const pace = battle.round > 0 && feet > 0 ? PACES[Math.ceil(inAll / speedOf(unit)) - 1] : '';
  const length = inAll > feet ? `${feet} ft, ${inAll} ft this turn` : `${feet} ft`;
  const there = { ...footprintOf(unit), place: shifted(unit.place, by.x, by.y) };
  const blows = blowsOwed(battle, unit, there).flatMap((blow) =>
    oddsLines(battle, blow, blow.kind === 'melee' ? squaresIn(blow.targets) : () => ' (in reach)'),
  );
  const sharing = () =>
    overlapsOf(battle, unit, there).map(
      ({ id, squares }) => `Shares ${counted(squares, 'square')} with ${present(battle, id)?.name}`,
    );
  const provoked = opportunities(battle, unit, by, travelled).map(({ enemy }) => enemy.name);
  return {
    id: unit.id,
    by,
    title: pace ? `${length}: ${pace}` : length,
    lines: blows.length > 0 ? blows : sharing(),
    warnings: [
      ...(pace === undefined ? [`Farther than it can run at ${speedOf(unit)} ft`] : []),
      ...(provoked.length > 0 ? [`Attack of opportunity from ${listed(provoked)}`] : []),
    ],
  };
}

function preview5e(battle: Battle5e, unit: Unit5e, wanted: Point): MovePreview {
  const [from = wanted] = unit.place;
  const { x, y } = keptOnMap(battle, unit, wanted.x, wanted.y);
  const hex = { x: from.x + x, y: from.y + y };
  const holder = holderOf(battle, hex);
  const fights = battle.round > 0 && unit.morale === 'steady';
  const foe = holder && fights && !areAllies(holder, unit) ? holder : undefined;
  const halts = foe && haltsOf(battle, unit, haltAt(battle, unit, hex).cost + 2);
  const halt = (foe && approach(battle, unit, foe, 1, halts)) || haltAt(battle, unit, hex);
  const by = { x: halt.x - from.x, y: halt.y - from.y };
  const move = { id: unit.id, by, title: counted(halt.cost, 'hex', 'hexes'), lines: [] };
  if (holder && holder !== unit && !foe) {
    return { ...move, blocked: true, warnings: [`Held by ${holder.name}`] };
  }
  if (battle.round === 0) return { ...move, warnings: [] };
  const beside = foe ? [foe] : enemiesNear(battle, unit, halt, 1);
  const attacks = (fights ? beside : []).flatMap(({ id: target, reach }) => {
    const { charging } = marchTo(battle, unit, halt, target);
    const charge = reach ? ' (reach weapons cancel the charge)' : ' (charge)';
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

export function previewMove(battle: AnyBattle, id: string, by: Point): MovePreview | null {
  if (battle.rules === '5e') {
    const unit = present(battle, id);
    return unit && preview5e(battle, unit, by);
  }
  const unit = present(battle, id);
  return unit && preview35(battle, unit, by);
}
