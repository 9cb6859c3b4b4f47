import type { Dice, Roll } from '../../../core/dice/dice';
import type { DiceExpression } from '../../../core/dice/notation';
import type { Edge } from './command';
import type { Check } from './event';

/** Rolls a die, and once more if it shows `reroll` or less (B11). A face thrown out is noted negative. */
function rollDie(dice: Dice, sides: number, roll: Roll, reroll: number, faces: number[]): number {
  let face = dice.roll(sides, roll);
  if (face <= reroll && !dice.isTotal(sides, roll)) {
    faces.push(-face);
    const purpose = roll.purpose === 'attack' ? 'attack reroll' : 'damage reroll';
    face = dice.roll(sides, { purpose, by: roll.by, against: roll.against });
  }
  faces.push(face);
  return face;
}

export function rollD20(
  dice: Dice,
  roll: Roll,
  edge: Edge | undefined,
  reroll: number,
  faces: number[],
): number {
  const first = rollDie(dice, 20, roll, reroll, faces);
  if (!edge) return first;
  const second = rollDie(dice, 20, roll, reroll, faces);
  return edge === 'advantage' ? Math.max(first, second) : Math.min(first, second);
}

/** The total of the dice that effects add to a d20, such as Bless's. Negative sides are taken off. */
export function rollBoon(dice: Dice, roll: Roll, sides: readonly number[]): number {
  let total = 0;
  for (const each of sides) total += Math.sign(each) * dice.roll(Math.abs(each), roll);
  return total;
}

export function rollDamage(
  dice: Dice,
  { handfuls, bonus }: DiceExpression,
  roll: Roll,
  reroll: number,
  faces: number[],
): number {
  let total = bonus;
  for (const { count, sides } of handfuls) {
    for (let die = 0; die < count; die++) total += rollDie(dice, sides, roll, reroll, faces);
  }
  return Math.max(0, total);
}

/** A save or a rout test. Meeting the DC passes. */
export function rollCheck(
  dice: Dice,
  roll: Roll,
  modifier: number,
  dc: number,
  edge: Edge | undefined,
): Check {
  const faces: number[] = [];
  const total = rollD20(dice, roll, edge, 0, faces) + modifier;
  return { faces, modifier, total, dc, passed: total >= dc };
}
