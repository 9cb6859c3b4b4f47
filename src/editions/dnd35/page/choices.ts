import { chooseWeapon } from '../../../core/attack';
import { areAllies, findUnit, isAfield } from '../../../core/battle';
import { byInitiative } from '../../../core/initiative';
import type { Battle35, Unit35 } from '../rules/battle';
import type { Action, Command35 } from '../rules/command';
import { isAction } from '../rules/command';
import { inMeleeWith } from '../rules/contact';
import { waysOf35 } from '../rules/powers';
import { rangeBandsOf } from '../rules/range';
import { isFriendly } from '../rules/spell-power';
import { attacksLeft } from '../rules/strike';
import {
  blockSizeOf,
  factorOf,
  isCaster,
  isRegiment,
  piecesOf,
  reachOf,
  squaresOf,
} from '../rules/unit';
import { stanceFor } from '../stance';
import { firstSpell } from './spell-choices';

export type Mode = 'Melee' | 'Reach' | 'Volley' | 'Ranged' | 'Spell';

export function modeOf(action: Action): Mode {
  if (action.kind === 'strike') return action.distance === undefined ? 'Melee' : 'Ranged';
  return ({ melee: 'Melee', reach: 'Reach', volley: 'Volley', spell: 'Spell' } as const)[
    action.kind
  ];
}

export function modesOf(unit: Unit35): Mode[] {
  const [fights, shoots] = (['melee', 'ranged'] as const).map(
    (kind) => chooseWeapon(unit.base.routines, kind) !== null,
  );
  const regiment = isRegiment(unit);
  const offered: [Mode, boolean | undefined][] = [
    ['Melee', fights || !regiment],
    ['Reach', fights && regiment && reachOf(unit) > 0],
    [regiment ? 'Volley' : 'Ranged', shoots],
    ['Spell', true],
  ];
  return offered.filter(([, able]) => able).map(([mode]) => mode);
}

/** What a unit does by choice: a wizard casts, an archer who is not in a melee shoots. */
function usualMode(battle: Battle35, unit: Unit35): Mode {
  const { hasMelee, standsOff } = stanceFor(unit);
  // The panel can ask for a range that the row lacks, which the tactics cannot.
  const shoots = hasMelee ? standsOff : chooseWeapon(unit.base.routines, 'ranged') !== null;
  if (!isRegiment(unit)) {
    if (isCaster(unit)) return 'Spell';
    return shoots ? 'Ranged' : 'Melee';
  }
  if (shoots && !(hasMelee && inMeleeWith(battle, unit))) return 'Volley';
  return hasMelee ? 'Melee' : 'Spell';
}

/** Who can be aimed at: the standing, and PCs who are down. */
export const targetsIn = (battle: Battle35): Unit35[] =>
  battle.units.filter((unit) => isAfield(unit) || (unit.role === 'pc' && !unit.withdrawn));

/** The likeliest target that is not yet taken: the enemy in melee, else an enemy regiment. */
export function likelyTarget(
  battle: Battle35,
  unit: Unit35,
  taken: readonly { readonly id: string }[] = [],
): Unit35 | undefined {
  const rank = (other: Unit35) =>
    4 * Number(areAllies(unit, other)) + (other.object ? 2 : Number(!isRegiment(other)));
  const free = battle.units
    .filter(
      (other) => isAfield(other) && other !== unit && !taken.some(({ id }) => id === other.id),
    )
    .sort((a, b) => rank(a) - rank(b) || byInitiative(a, b));
  const foe = inMeleeWith(battle, unit);
  return foe && free.includes(foe) ? foe : free[0];
}

/** The most squares that a melee can share or a volley can hit. */
const mostSquares = (kind: 'melee' | 'volley', unit: Unit35, target?: Unit35): number =>
  Math.max(
    1,
    Math.min(kind === 'melee' ? squaresOf(unit) : factorOf(unit), target ? squaresOf(target) : 1),
  );

/** One block's worth in melee, and the whole volley. */
export function usualCover(kind: 'melee' | 'volley', unit: Unit35, target?: Unit35) {
  const most = mostSquares(kind, unit, target);
  return {
    id: target?.id ?? '',
    squares: kind === 'melee' ? Math.min(most, blockSizeOf(unit) ** 2) : most,
  };
}

const singleAfterMove = (unit: Unit35) => attacksLeft(unit) !== 'full' || undefined;

const targetIdOf = (action: Action): string | undefined =>
  action.kind === 'strike' ? action.target : action.targets[0]?.id;

/** A fresh draft, on the same enemy as the draft before it. */
export function draftFor(
  mode: Mode,
  battle: Battle35,
  unit: Unit35,
  before?: Action,
  level?: number,
): Action {
  const kept = findUnit(battle, (before && targetIdOf(before)) ?? null);
  const target =
    kept && isAfield(kept) && !areAllies(kept, unit) ? kept : likelyTarget(battle, unit);
  const id = target?.id ?? '';
  const distance = rangeBandsOf(unit)?.increment ?? 30;
  if (mode === 'Spell') return firstSpell(battle, unit, id, level);
  if (mode === 'Reach') return { kind: 'reach', unit: unit.id, targets: [{ id }] };
  const strike = {
    kind: 'strike',
    unit: unit.id,
    target: id,
    single: singleAfterMove(unit),
  } as const;
  if (mode === 'Ranged') return { ...strike, distance };
  if (mode === 'Volley') {
    return {
      kind: 'volley',
      unit: unit.id,
      distance,
      targets: [usualCover('volley', unit, target)],
    };
  }
  if (isRegiment(unit)) {
    return { kind: 'melee', unit: unit.id, targets: [usualCover('melee', unit, target)] };
  }
  const armed = chooseWeapon(unit.base.routines, 'melee');
  return { ...strike, custom: armed ? undefined : PLAIN_ATTACK };
}

export const PLAIN_ATTACK = { bonus: 0, damage: '1d8' };

/** The last action again, without what was one-off and within what losses have left. */
function carriedOver(battle: Battle35, unit: Unit35, last: Action): Action | null {
  const standing = (id: string) => battle.units.find((each) => each.id === id && isAfield(each));
  if (last.kind === 'strike') {
    const target = standing(last.target) ?? likelyTarget(battle, unit);
    return {
      ...last,
      target: target?.id ?? '',
      modifiers: undefined,
      vantage: undefined,
      single: singleAfterMove(unit),
    };
  }
  if (!last.targets.some(({ id }) => standing(id))) {
    if (last.kind !== 'spell' || isFriendly(last.form)) return null;
    const id = likelyTarget(battle, unit)?.id ?? '';
    return { ...last, vantage: undefined, targets: [{ id, missiles: last.targets[0]?.missiles }] };
  }
  if (last.kind === 'spell') {
    const targets = last.targets.flatMap(({ id, missiles, blocks }) => {
      const target = standing(id);
      if (!target || (last.form === 'buff' && blocks !== undefined)) return [];
      return [{ id, missiles, blocks: blocks && Math.min(blocks, piecesOf(target)) }];
    });
    return { ...last, vantage: undefined, targets };
  }
  if (last.kind === 'reach') {
    const targets = last.targets.filter(({ id }) => standing(id));
    return { kind: 'reach', unit: unit.id, weapon: last.weapon, targets };
  }
  const targets = last.targets.flatMap(({ id, squares }) => {
    const target = standing(id);
    return target ? [{ id, squares: Math.min(squares, mostSquares(last.kind, unit, target)) }] : [];
  });
  const common = { unit: unit.id, weapon: last.weapon, targets };
  if (last.kind === 'melee') return { kind: 'melee', ...common };
  return inMeleeWith(battle, unit) ? null : { kind: 'volley', ...common, distance: last.distance };
}

const isSpent = (unit: Unit35, last: Action): boolean =>
  last.kind === 'spell' &&
  last.power !== undefined &&
  !waysOf35(unit).some(
    ({ power, slot, left }) => power.name === last.power && slot === last.slot && left !== 0,
  );

export function firstChoice(battle: Battle35, unit: Unit35, last?: Command35): Action | null {
  if (!isAfield(unit)) return null;
  const modes = modesOf(unit);
  const before =
    last && isAction(last) && modes.includes(modeOf(last)) && !isSpent(unit, last)
      ? last
      : undefined;
  const again = before && carriedOver(battle, unit, before);
  if (again) return again;
  const keepsMode = before && !(before.kind === 'volley' && inMeleeWith(battle, unit));
  return draftFor(keepsMode ? modeOf(before) : usualMode(battle, unit), battle, unit, before);
}
