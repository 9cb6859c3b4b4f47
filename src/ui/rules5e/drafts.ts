import { type AttackKind, chooseWeapon, weaponsOf } from '../../core/attack';
import { areAllies, findUnit } from '../../core/battle';
import { byInitiative } from '../../core/turns';
import type { Battle5e, Unit5e } from '../../rules5e/battle';
import type { Command5e, CommandOf } from '../../rules5e/command';
import { hexesLeft, weaponNames } from '../../rules5e/march';
import { foesOf } from '../../rules5e/morale';
import type { Profile } from '../../rules5e/profile';
import { hasCaster } from '../../rules5e/spell';
import { isActive, isInRanks } from '../../rules5e/strength';

export type Action = CommandOf<'attack' | 'spell' | 'march'>;
export type Mode = 'Melee' | 'Ranged' | 'Spell' | 'Move';

export const isAction = (command: Command5e): command is Action =>
  command.kind === 'attack' || command.kind === 'spell' || command.kind === 'march';

export function modeOf(action: Action): Mode {
  if (action.kind === 'attack') return action.ranged ? 'Ranged' : 'Melee';
  return action.kind === 'spell' ? 'Spell' : 'Move';
}

/** The places in `leaders` of those who have an attack of this kind to make separately. */
export const duellistsOf = ({ leaders }: Unit5e, kind: AttackKind): number[] =>
  leaders.flatMap((leader, place) =>
    isInRanks(leader) && leader.creature.routines.flat().some((attack) => attack.kind === kind)
      ? place
      : [],
  );

/** A weapon for each routine, of the creatures that have more than one to choose from. */
export function weaponChoices(creatures: readonly Profile[], kind: AttackKind): string[] {
  const choices = creatures.flatMap(({ routines }) => {
    const names = weaponsOf(routines, kind).map(({ name }) => name);
    const routineOf = (name: string) => chooseWeapon(routines, kind, name)?.routine;
    const distinct = names.filter(
      (name, i) => names.findIndex((other) => routineOf(other) === routineOf(name)) === i,
    );
    return distinct.length > 1 ? distinct : [];
  });
  return [...new Set(choices)];
}

export function modesOf(unit: Unit5e): Mode[] {
  const has = (kind: AttackKind) =>
    weaponNames(unit, kind).length + duellistsOf(unit, kind).length > 0;
  const offered = {
    Melee: has('melee'),
    Ranged: has('ranged'),
    Spell: hasCaster(unit),
    Move: true,
  };
  return (['Melee', 'Ranged', 'Spell', 'Move'] as const).filter((mode) => offered[mode]);
}

export const enemiesOf = ({ units }: Battle5e, unit: Unit5e): Unit5e[] =>
  units.filter((other) => isActive(other) && !areAllies(unit, other)).sort(byInitiative);

/** The first of these that is still standing, else an enemy in contact, else any enemy. */
function likelyTarget(battle: Battle5e, unit: Unit5e, ...ids: (string | null | undefined)[]) {
  const named = ids.flatMap((id) => findUnit(battle, id ?? null) ?? []).filter(isActive);
  return [...named, ...foesOf(battle, unit), ...enemiesOf(battle, unit)][0]?.id ?? '';
}

export function draftFor(mode: Mode, battle: Battle5e, unit: Unit5e, aim?: string): Action {
  const { id } = unit;
  const target = likelyTarget(battle, unit, aim, unit.engaged);
  if (mode === 'Spell') return { kind: 'spell', unit: id, target, damage: '', save: 'dex', dc: 13 };
  if (mode === 'Move') {
    const fighting = unit.morale !== 'routing' && foesOf(battle, unit).length > 0;
    if (!fighting) return { kind: 'march', unit: id, hexes: hexesLeft(unit) };
    return { kind: 'march', unit: id, hexes: 0, target };
  }
  const kind = mode === 'Ranged' ? 'ranged' : 'melee';
  const by = weaponNames(unit, kind).length > 0 ? undefined : duellistsOf(unit, kind)[0];
  return { kind: 'attack', unit: id, target, ranged: mode === 'Ranged' || undefined, by };
}

/** The last action's target, weapon and spell are kept. Its charge and modifiers were one-offs. */
export function firstDraft(battle: Battle5e, unit: Unit5e, last?: Command5e): Action | null {
  if (!isActive(unit)) return null;
  if (unit.morale === 'routing' || battle.phase === 'move') return draftFor('Move', battle, unit);
  const modes = modesOf(unit);
  const closing = unit.deeds.charging || unit.deeds.declared;
  if (
    closing ||
    !last ||
    !isAction(last) ||
    last.kind === 'march' ||
    !modes.includes(modeOf(last))
  ) {
    return draftFor(modes[0] ?? 'Move', battle, unit);
  }
  const fresh = draftFor(modeOf(last), battle, unit, last.target);
  if (fresh.kind === 'attack' && last.kind === 'attack' && last.by === undefined) {
    const distance = fresh.target === last.target ? last.distance : undefined;
    return { ...fresh, weapon: last.weapon, magical: last.magical, distance };
  }
  if (fresh.kind !== 'spell' || last.kind !== 'spell') return fresh;
  const { name, damage, save, dc, negates } = last;
  return { ...fresh, name, damage, save, dc, negates };
}
