import { type DiceExpression, makeDice } from './dice/notation';

/** One kind of damage in a hit. The type is lower case, or '' when the source gives none. */
export interface DamageTerm extends DiceExpression {
  readonly type: string;
}

/** The weapon's own damage, then any extra such as "plus 1d6 fire". */
export type Damage = readonly [DamageTerm, ...DamageTerm[]];

export type AttackKind = 'melee' | 'ranged';

export interface Attack {
  readonly name: string;
  readonly kind: AttackKind;
  /** The printed to-hit. Null when the source gives damage alone. */
  readonly bonus: number | null;
  readonly damage: Damage;
  /** In feet: the range increment (3.5e) or the normal range (5e). */
  readonly range: number | null;
  readonly longRange: number | null;
  readonly thrown: boolean;
  /** In feet, when the attack states its own. */
  readonly reach: number | null;
  readonly touch: boolean;
  /** The lowest d20 face that threatens a 3.5e critical, and what the critical multiplies by. */
  readonly threat: number;
  readonly multiplier: number;
}

/** One choice of attack action, an entry for each roll: a troll's is claw, claw, bite. */
export type Routine = readonly [Attack, ...Attack[]];

export const attackOf = (
  attack: Pick<Attack, 'name' | 'kind' | 'bonus' | 'damage'> & Partial<Attack>,
): Attack => ({
  range: null,
  longRange: null,
  thrown: false,
  reach: null,
  touch: false,
  threat: 20,
  multiplier: 2,
  ...attack,
});

export const makeDamage = (damage: readonly DamageTerm[]): string =>
  damage.map((term) => `${makeDice(term)} ${term.type}`.trim()).join(' plus ');

/** The weapons of one kind that a DM can choose between, each once, the default first. */
export function weaponsOf(routines: readonly Routine[], kind: AttackKind): Attack[] {
  const attacks = routines.flat().filter((attack) => attack.kind === kind);
  return attacks.filter(({ name }, i) => attacks.findIndex((other) => other.name === name) === i);
}

/** The first routine with an attack of this kind (and of this name, if given), and that attack. */
export function chooseWeapon(
  routines: readonly Routine[],
  kind: AttackKind,
  name?: string,
): { readonly routine: Routine; readonly attack: Attack } | null {
  for (const routine of routines) {
    for (const attack of routine) {
      if (attack.kind === kind && (!name || attack.name === name)) return { routine, attack };
    }
  }
  return null;
}

/** The same routines with every attack changed. */
export const eachAttack = (
  routines: readonly Routine[],
  change: (attack: Attack) => Attack,
): Routine[] => routines.map(([first, ...rest]) => [change(first), ...rest.map(change)]);
