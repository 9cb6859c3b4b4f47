import { dice } from '../../../app/formulas/arguments';
import type { CellParameter } from '../../../app/formulas/formula';
import { readAttackLine } from '../../../bestiary/notation/attack-line';
import type { DiceExpression } from '../../../core/dice/notation';
import { isProblem, type Problem } from '../../../core/problem';
import { excerpt } from '../../../core/quoting';
import { extraAttacksOf } from '../rules/hit';
import { armorPiercing, EXTRA_ATTACK_DAMAGE } from '../rules/regiment';

/** A regiment's hit. Dice alone say nothing of its Armor Piercing. */
export interface Hit {
  readonly damage: DiceExpression;
  readonly piercing: number | null;
}

/** A10: the line's first attack, improved by the rest of its routine. Null if it has no bonus. */
function hitIn(line: string, name: string): Hit | Problem | null {
  const { routines, harmless, unread } = readAttackLine(line);
  const [routine] = routines;
  if (!routine || routine[0].bonus === null) return null;
  // Words such as "plus poison" change nothing (A21), but a figure passed over would.
  const fault = harmless[0] ?? unread.find((words) => /\d/.test(words));
  if (fault) {
    return {
      problem: `${name} has ${excerpt(fault)}, which is not damage. Mend it or leave it out.`,
    };
  }
  const [attack] = routine;
  const extras = extraAttacksOf({ attack, routine });
  const damage = {
    handfuls: attack.damage.flatMap(({ handfuls }) => handfuls),
    bonus: attack.damage.reduce((sum, { bonus }) => sum + bonus, EXTRA_ATTACK_DAMAGE * extras),
  };
  return { damage, piercing: armorPiercing(routine[0].bonus, extras) };
}

/** Dice, or else an attack line. */
export function hit(name: string, help: string): CellParameter<Hit> {
  const asDice = dice(name, help);
  return {
    name,
    help,
    type: asDice.type,
    read(cell, calendar) {
      const damage = asDice.read(cell, calendar);
      if (!isProblem(damage)) return { damage, piercing: null };
      return (typeof cell === 'string' && hitIn(cell, name)) || damage;
    },
  };
}
