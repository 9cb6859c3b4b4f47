import { type AttackKind, attackOf, type Routine } from '../../../core/attack';
import { requireDamage } from '../../../core/damage-notation';
import { refuse } from '../../../core/problem';
import { capitalized } from '../../../core/words';

/** As a character sheet has them: "longsword", "+11/+6", "1d8+4/19-20". */
export interface TypedWeapon {
  readonly name: string;
  readonly toHit: string;
  readonly damage: string;
}

export type Arms = Readonly<Record<AttackKind, TypedWeapon>>;

const NO_WEAPON: TypedWeapon = { name: '', toHit: '', damage: '' };

export const NO_ARMS: Arms = { melee: NO_WEAPON, ranged: NO_WEAPON };

const BONUSES = /^[+-]?\d{1,3}(\/[+-]?\d{1,3}){0,9}$/;

const tidy = (text: string): string => text.replace(/\s/g, '').replace(/[–−]/g, '-');

function routinesWith(kind: AttackKind, weapon: TypedWeapon): Routine[] {
  if (!`${weapon.name}${weapon.toHit}${weapon.damage}`.trim()) return [];
  const toHit = tidy(weapon.toHit);
  if (!BONUSES.test(toHit)) refuse(`Type the ${kind} bonus to hit, like +7 or +11/+6.`);
  if (!weapon.damage.trim()) refuse(`Type the ${kind} damage, like 1d8+3 or 1d8+3/19-20.`);
  const damage = requireDamage(weapon.damage, `${capitalized(kind)} damage`);
  const [first, ...rest] = toHit.split('/').map((bonus) =>
    attackOf({
      name: weapon.name.trim().toLowerCase() || `${kind} weapon`,
      kind,
      bonus: Number(bonus) || 0,
      ...damage,
    }),
  );
  return first ? [[first, ...rest]] : [];
}

/** A full attack for each weapon that is typed. Refuses one that is half typed. */
export const routinesOf = ({ melee, ranged }: Arms): Routine[] => [
  ...routinesWith('melee', melee),
  ...routinesWith('ranged', ranged),
];
