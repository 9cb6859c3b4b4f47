import { findUnit, IDLE, isStanding, recruitOf } from '../../../core/battle';
import { labelsOf } from '../../../core/effects/notation';
import { soundnessOf } from '../../../core/objects';
import { awaitedAgain, carriedOver } from '../../../core/reinforcements';
import type { Standing } from '../../../core/standing';
import { grouped } from '../../../core/words';
import { isDazzled } from './attack';
import type { Battle35, Unit35 } from './battle';
import { regimentCr } from './regiment';
import { acOf, aliveOf, factorOf, fullHpOf, isRegiment, PC_DEAD_AT, survivorsOf } from './unit';

const hasOrigin = (battle: Battle35, unit: Unit35): boolean =>
  unit.origin !== null && findUnit(battle, unit.origin) !== undefined;

/** A regiment's head count before any blocks split off. */
export function musteredOf(battle: Battle35, unit: Unit35): number {
  let members = unit.members;
  for (const part of battle.units) {
    if (part.origin === unit.id && isRegiment(part)) members += part.members;
  }
  return members;
}

/** A2: the starting CR, which stays on the row that was mustered. */
function crOf(battle: Battle35, unit: Unit35): number | null {
  const { cr } = unit.base;
  if (cr === null || hasOrigin(battle, unit)) return null;
  return isRegiment(unit) ? regimentCr(musteredOf(battle, unit), cr) : cr;
}

function statesOf(battle: Battle35, unit: Unit35, survivors: number): string[] {
  if (survivors > 0) return ['Broken up'];
  if (!isStanding(unit)) return [];
  const states = unit.effects.flatMap(labelsOf);
  return [
    ...(unit.aloft ? ['Aloft'] : []),
    ...new Set(states),
    ...(isDazzled(battle, unit) ? ['Dazzled'] : []),
  ];
}

function plightOf(unit: Unit35): string | undefined {
  if (unit.role !== 'pc' || unit.hp > 0) return undefined;
  if (unit.hp === 0) return 'Disabled';
  return unit.hp <= PC_DEAD_AT ? 'Dead' : 'Dying';
}

export function standing35(unit: Unit35, battle: Battle35): Standing {
  const fallen = !isStanding(unit);
  const condition = plightOf(unit);
  const alive = aliveOf(unit);
  // Survivors of a break-up are counted in their own rows.
  const survivors = fallen ? survivorsOf(battle, unit).length : 0;
  const members = Math.max(0, unit.members - survivors);
  const strength = isRegiment(unit)
    ? `${grouped(alive)} of ${grouped(members)} · Factor ${factorOf(unit)} · `
    : '';
  const temporary = unit.tempHp > 0 ? ` · +${grouped(unit.tempHp)} temp hp` : '';
  return {
    hp: unit.hp,
    fullHp: fullHpOf(unit),
    alive,
    members,
    fallen,
    condition: unit.object ? soundnessOf(unit.hp, fullHpOf(unit)) : condition,
    figures: `${strength}AC ${acOf(unit)}${unit.object ? ` · Hardness ${unit.object.hardness}` : ''}${temporary}`,
    states: [...(condition ? [condition] : []), ...statesOf(battle, unit, survivors)],
    mark: null,
    origin: findUnit(battle, unit.origin)?.origin ?? unit.origin,
    cr: crOf(battle, unit),
  };
}

/** A unit ready for a new battle, with nothing left on it from the last. */
export const redeployed = (unit: Unit35, members: number, hp: number): Unit35 => ({
  ...unit,
  ...recruitOf(unit.name, unit.side, unit.initiativeBonus),
  ...carriedOver(unit),
  modes: unit.modes,
  object: unit.object,
  place: unit.object ? unit.place : [],
  members,
  hp,
  tempHp: 0,
  effects: [],
  spent: [],
  contacts: [],
  origin: null,
  thisTurn: IDLE,
});

export const rematch35 = (battle: Battle35): Unit35[] =>
  battle.units
    .filter((unit) => !hasOrigin(battle, unit))
    .map((unit) => {
      const members = musteredOf(battle, unit);
      return { ...redeployed(unit, members, members * unit.base.hp), ...awaitedAgain(unit) };
    });
