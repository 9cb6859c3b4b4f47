import type { Point, Unit } from '../core/battle';
import type { GroundFact, Vantage } from '../core/vantage';
import type { AreaShape } from './areas';
import type { Board } from './board';
import { isPresent } from './board';
import type { Ground } from './ground';
import { hasLine, sightOf, unshielded } from './sight';
import type { Footprint } from './squares';
import { isOn, squaresOf } from './squares';
import type { Survey } from './survey';
import { surfaceAt, surveyOf } from './survey';

/** T1: a unit is on a kind of ground when half or more of its cells are. */
function isMostly(
  survey: Survey,
  footprint: Footprint,
  test: (ground: Ground) => boolean | undefined,
): boolean {
  const { place, blockSize } = footprint;
  let cells = 0;
  for (const { x, y } of place) {
    for (let i = 0; i < blockSize ** 2; i++)
      if (test(surfaceAt(survey, x + (i % blockSize), y + Math.floor(i / blockSize)))) cells++;
  }
  return 2 * cells >= place.length * blockSize ** 2;
}

export interface Attacking {
  readonly melee: boolean;
  /** How many cells a blow reaches: 1 unless given. */
  readonly reach?: number;
  /** Whom to work it out for. Left out, everyone, so that the facts outlast a change of target. */
  readonly targets?: readonly Unit[];
  /** Where the attacker would stand. */
  readonly at?: Footprint;
  /** In feet, for a spell. */
  readonly range?: number;
  /** For an attack on the ground and not on a unit: what holds for the spot that it is aimed at. */
  readonly aimed?: readonly GroundFact[];
}

/** What the ground says of a unit's attack. Undefined where there is nothing that it could say. */
export function vantageOf(board: Board, unit: Unit, attacking: Attacking): Vantage | undefined {
  const { melee, reach = 1, range, aimed } = attacking;
  const survey = surveyOf(board);
  if (!survey && range === undefined) return undefined;
  const { footprintOf, grid, feet } = board.footprints.rules;
  const at = attacking.at ?? footprintOf(unit);
  const isOnGround = (whose: Unit, test: Parameters<typeof isMostly>[2]) =>
    survey !== null &&
    !whose.aloft &&
    isMostly(survey, whose === unit ? at : footprintOf(whose), test);
  const high = melee && isOnGround(unit, (ground) => ground.high);
  const inside = isOnGround(unit, ({ cover }) => cover === 'outsiders');
  const covers = ({ cover }: Ground) => (cover === 'shots' ? !melee : cover && !inside);
  return (attacking.targets ?? board.battle.units).flatMap((target) => {
    if (target.id === unit.id || !isPresent(target)) return [];
    const gap = () => grid.gap(at, footprintOf(target));
    // No wall parts those who share a square, and a blow that falls short fails for that.
    const isWalled = (away = gap()) =>
      away > 0 &&
      (!melee || away <= reach) &&
      !hasLine(board, unit, target, melee ? reach : Infinity, at);
    const facts: (GroundFact | false)[] = [
      isOnGround(target, covers) && 'cover',
      melee && high !== isOnGround(target, (ground) => ground.high) && (high ? 'below' : 'above'),
      ...(aimed?.filter((fact) => fact !== 'walled' || !target.aloft) ?? [
        !!survey?.walls && isWalled() && 'walled',
        range !== undefined && gap() * feet > range && 'far',
      ]),
    ];
    return facts.flatMap((fact) => (fact ? { id: target.id, fact } : []));
  });
}

/** What holds for a spot that a unit aims at, given as the cells that touch it. */
export function factsOfSpot(
  board: Board,
  unit: Unit,
  spot: readonly Point[],
  range?: number,
): GroundFact[] {
  const { footprintOf, grid, feet } = board.footprints.rules;
  const sees = sightOf(board, unit, spot);
  const gap = Math.min(
    ...spot.map((cell) => grid.gap(footprintOf(unit), { place: [cell], blockSize: 1 })),
  );
  return [
    ...(sees && !spot.some((cell) => sees(cell)) ? (['walled'] as const) : []),
    ...(range !== undefined && gap * feet > range ? (['far'] as const) : []),
  ];
}

/** A spell's area pointed at a spot, less what walls shield, and whether it can be put there (T4). */
export function areaOnGround(
  board: Board,
  unit: Unit,
  shape: AreaShape,
  size: number,
  spot: Point,
  range?: number,
) {
  const { footprintOf, grid } = board.footprints.rules;
  const { map } = board.battle;
  const [survey, caster] = [surveyOf(board), footprintOf(unit)];
  if (!map) return { cells: [], aimed: [] };
  const area = grid
    .area(shape, size, caster, spot, map)
    .filter((cell) => !survey || isOn(cell, map));
  if (shape !== 'burst')
    return { cells: unit.aloft ? area : unshielded(board, area, squaresOf(caster)), aimed: [] };
  // On squares a burst starts at a corner. It spreads from the squares there that are no wall.
  const about = grid
    .area(shape, grid.staggered ? 0 : 1, caster, spot, map)
    .filter((cell) => isOn(cell, map));
  const open = about.filter(({ x, y }) => !survey || !surfaceAt(survey, x, y).solid);
  const heart = open.length > 0 ? open : about;
  const cells = unshielded(board, area, heart);
  return { cells, aimed: factsOfSpot(board, unit, heart, range) };
}
