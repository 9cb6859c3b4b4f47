import { type AttackKind, chooseWeapon, weaponsOf } from '../../../core/attack';
import { areAllies, findUnit, isAfield } from '../../../core/battle';
import { meanOf } from '../../../core/dice/notation';
import { byInitiative } from '../../../core/initiative';
import { isHelpful } from '../../../core/powers/power';
import { usualWay } from '../../../core/powers/uses';
import { present } from '../../../map/board';
import { gapOf, nearestEnemy } from '../map/map-rules';
import type { Battle5e, Unit5e } from '../rules/battle';
import type { Command5e, CommandOf } from '../rules/command';
import { hexesLeft, rangeOf, weaponNames } from '../rules/march';
import { foesOf } from '../rules/morale';
import { POWERS_5E } from '../rules/power-rules';
import { type Way, waysOf5e } from '../rules/powers';
import type { Profile } from '../rules/profile';
import { hasCaster, spellDcOf } from '../rules/spell-plan';
import { isInRanks } from '../rules/strength';
import { stanceFor } from '../stance';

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
    Spell: true,
    Move: true,
  };
  return (['Melee', 'Ranged', 'Spell', 'Move'] as const).filter((mode) => offered[mode]);
}

export const enemiesOf = ({ units }: Battle5e, unit: Unit5e): Unit5e[] =>
  units.filter((other) => isAfield(other) && !areAllies(unit, other)).sort(byInitiative);

/** The first of these that is still standing, else an enemy in contact, else any enemy. */
function likelyTarget(battle: Battle5e, unit: Unit5e, ...ids: (string | null | undefined)[]) {
  const named = ids
    .flatMap((id) => findUnit(battle, id ?? null) ?? [])
    .filter((it) => isAfield(it) && it !== unit);
  return [...named, ...foesOf(battle, unit), ...enemiesOf(battle, unit)][0]?.id ?? '';
}

/** A friend that was helped last time is no target for what comes next. */
const enemyAmong = (battle: Battle5e, unit: Unit5e, id: string): string | undefined =>
  enemiesOf(battle, unit).find((enemy) => enemy.id === id)?.id;

export const typedSpell = (battle: Battle5e, unit: Unit5e, aim?: string): CommandOf<'spell'> => ({
  kind: 'spell',
  unit: unit.id,
  target: likelyTarget(battle, unit, aim, unit.engaged),
  damage: '',
  save: 'dex',
  dc: spellDcOf(unit),
});

const forceOf = ({ power: { damage = [], missiles = 1 }, left }: Way): number =>
  left === 0 ? -1 : missiles * damage.reduce((sum, term) => sum + meanOf(term), 0);

/** The power of this name if it has a use left, or else the hardest hitting, from its lowest slot. */
function powerDraft(battle: Battle5e, unit: Unit5e, target: string, name?: string): Action {
  const all = waysOf5e(unit);
  const ways = all.filter(
    (way) =>
      way ===
      usualWay(
        all.filter(({ power, owner }) => power.name === way.power.name && owner === way.owner),
      ),
  );
  const way =
    ways.find(({ power, left }) => power.name === name && power.damage && left !== 0) ??
    ways.sort((a, b) => forceOf(b) - forceOf(a))[0];
  if (!way) return typedSpell(battle, unit, target);
  return POWERS_5E.commandFor(battle, unit, way, [isHelpful(way.power) ? unit.id : target]);
}

export function draftFor(mode: Mode, battle: Battle5e, unit: Unit5e, aim?: string): Action {
  const { id } = unit;
  const target = likelyTarget(battle, unit, aim, unit.engaged);
  const mapped = present(battle, id) !== null && present(battle, target) !== null;
  const inMelee = foesOf(battle, unit).length > 0;
  if (mode === 'Spell') return powerDraft(battle, unit, target);
  if (mode === 'Move') {
    const aimed = unit.morale !== 'routing' && (inMelee || mapped);
    if (!aimed) return { kind: 'march', unit: id, hexes: hexesLeft(unit) };
    return { kind: 'march', unit: id, hexes: 0, target };
  }
  const kind = mode === 'Ranged' ? 'ranged' : 'melee';
  const by = weaponNames(unit, kind).length > 0 ? undefined : duellistsOf(unit, kind)[0];
  // B11. With no map, a unit that nobody is fighting must have closed in to strike.
  const charging =
    (kind === 'melee' && !mapped && !inMelee && !unit.thisTurn.attacked) || undefined;
  return { kind: 'attack', unit: id, target, ranged: mode === 'Ranged' || undefined, by, charging };
}

/** Whether the unit has yet to move, and the map shows nobody in its reach or normal range. */
function mustAdvance(battle: Battle5e, unit: Unit5e): boolean {
  const enemy = present(battle, unit.id) && nearestEnemy(battle, unit);
  const free =
    unit.thisTurn.moved === 0 && hexesLeft(unit) > 0 && !present(battle, unit.engaged)?.object;
  return !!enemy && free && gapOf(unit, enemy) > (rangeOf(unit)?.normal ?? 1);
}

/** B15: the PC who was kept out of this turn's attack, and has yet to make their own. */
function pcToFollow(unit: Unit5e, last: CommandOf<'attack'>): number | undefined {
  const { attacked, joined, separate } = unit.thisTurn;
  if (!attacked || joined !== null) return undefined;
  return duellistsOf(unit, last.ranged ? 'ranged' : 'melee').find(
    (place) => unit.leaders[place]?.pc && !separate.includes(place),
  );
}

/** The last action's target, weapon and spell are kept. Its charge and modifiers were one-offs. */
export function firstChoice(battle: Battle5e, unit: Unit5e, last?: Command5e): Action | null {
  if (!isAfield(unit)) return null;
  if (unit.morale === 'routing' || battle.phase === 'move') return draftFor('Move', battle, unit);
  const modes = modesOf(unit);
  const again = last && isAction(last) && last.kind !== 'march' && modes.includes(modeOf(last));
  const casting = again && last.kind === 'spell';
  if (!casting && !battle.phase && mustAdvance(battle, unit)) return draftFor('Move', battle, unit);
  const pc = last?.kind === 'attack' ? pcToFollow(unit, last) : undefined;
  const closing = unit.thisTurn.charging || unit.thisTurn.declared;
  if (!again || (closing && pc === undefined)) {
    const shoots = stanceFor(unit).standsOff && !closing && foesOf(battle, unit).length === 0;
    const usual = shoots ? 'Ranged' : modes.find((mode) => mode !== 'Spell' || hasCaster(unit));
    return draftFor(usual ?? 'Move', battle, unit);
  }
  const fresh = draftFor(modeOf(last), battle, unit, last.target);
  if (fresh.kind === 'attack' && last.kind === 'attack') {
    const same = fresh.target === last.target;
    const distance = same ? last.distance : undefined;
    if (pc !== undefined) {
      return { ...fresh, by: pc, distance, charging: same ? last.charging : undefined };
    }
    if (last.by !== undefined) return fresh;
    return { ...fresh, weapon: last.weapon, magical: last.magical, distance };
  }
  if (fresh.kind !== 'spell' || last.kind !== 'spell') return fresh;
  if (fresh.power)
    return powerDraft(
      battle,
      unit,
      likelyTarget(battle, unit, enemyAmong(battle, unit, last.target)),
      last.power ?? last.name,
    );
  const { name, damage, save, dc, negates, toHit, range } = last;
  return { ...fresh, name, damage, save, dc, negates, toHit, range };
}
