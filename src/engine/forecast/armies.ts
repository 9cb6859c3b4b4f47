import { sideKey } from '../../core/battle';
import type { Creature } from '../../core/creature';
import { NO_DICE } from '../../core/dice/dice';
import { MAX_UNITS } from '../../core/limits';
import { orRefuse, refuse } from '../../core/problem';
import { costOf } from '../../rules5e/budget';
import { affordable, roundedToFive } from '../../rules5e/cost';
import { lone5e, regiment5e } from '../../rules5e/muster';
import { profileOf } from '../../rules5e/profile';
import { baseOf, muster35 } from '../../rules35/muster';
import { BLOCK_MEMBERS, canFormRegiment } from '../../rules35/regiment';
import { isAutomatic } from '../../rules35/weapons';
import { type AnyBattle, type AnyUnit, rulesOf } from '../rules';
import { step } from '../step';

/** So many of one creature on one side. */
export interface Levy {
  readonly side: string;
  readonly creature: Creature;
  /** Null is as many as a 5e regiment can have. */
  readonly members: number | null;
}

function several(count: number, recruit: (index: number) => AnyUnit): AnyUnit[] {
  if (count > MAX_UNITS) refuse(`That makes ${count} units, and a battle holds ${MAX_UNITS}.`);
  return Array.from({ length: count }, (_, index) => recruit(index));
}

/** Those too few or too large for a regiment fight as lone creatures (A4). */
function recruits35({ side, creature, members }: Levy): AnyUnit[] {
  if (members === null) refuse('A 3.5e regiment needs its number of members.');
  const unarmed = creature.attacks.find((attack) => attack.bonus === null && !isAutomatic(attack));
  if (unarmed)
    refuse(`${creature.name} has no attack bonus for ${unarmed.name}. Add it to the bestiary.`);
  return members >= BLOCK_MEMBERS && canFormRegiment(baseOf(creature).size)
    ? [muster35(creature, { side, members })]
    : several(members, () => muster35(creature, { side, members: 1 }));
}

/** More than the budget allows become regiments of even size (B2). One alone is a lone creature. */
function recruits5e({ side, creature, members }: Levy): AnyUnit[] {
  const most = roundedToFive(affordable(costOf(profileOf(creature)), 0), false);
  const count = members ?? Math.max(1, most);
  if (count === 1 || most <= 1) return several(count, () => lone5e({ creature }, side));
  const regiments = Math.ceil(count / most);
  return several(regiments, (i) => regiment5e(creature, side, Math.floor((count + i) / regiments)));
}

export const recruitsOf = (levy: Levy): AnyUnit[] =>
  levy.creature.edition === '5e' ? recruits5e(levy) : recruits35(levy);

/** A battle that is the same in whatever order its recruits are given. */
export function battleOf(rules: AnyBattle['rules'], recruits: readonly AnyUnit[]): AnyBattle {
  const units = recruits
    .map((unit) => ({
      unit,
      key: `${sideKey(unit.side)}\n${JSON.stringify({ ...unit, side: '' })}`,
    }))
    .sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)))
    .map(({ unit }) => unit);
  return orRefuse(step(rulesOf(rules).newBattle(0), { kind: 'join', units }, NO_DICE)).battle;
}
