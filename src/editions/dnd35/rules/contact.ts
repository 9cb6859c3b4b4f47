import { areAllies, isAfield } from '../../../core/battle';
import { byInitiative } from '../../../core/initiative';
import type { Battle35, Contact, Unit35 } from './battle';
import { canAct, isRegiment } from './unit';

/** The latest round in which a unit struck another in this way, or null. */
export function lastContact(unit: Unit35, id: string, how: Contact['how']): number | null {
  for (const contact of unit.contacts) {
    if (contact.id === id && contact.how === how) return contact.round;
  }
  return null;
}

/** A unit's contacts with new ones added. Those of earlier rounds are forgotten. */
export function withContacts(
  unit: Unit35,
  targets: readonly { readonly id: string }[],
  how: Contact['how'],
  round: number,
): Contact[] {
  const contacts = targets.map(({ id }) => ({ id, how, round }));
  for (const old of unit.contacts) {
    // An attack of opportunity comes between turns, and says nothing of who is overlapped.
    const recent = old.round >= (how === 'opportunity' ? round - 1 : round);
    if (recent && !(old.how === how && targets.some(({ id }) => id === old.id))) contacts.push(old);
  }
  return contacts;
}

/**
 * Whether a regiment seems to share squares with an enemy (A12). Melee is automatic, so an enemy
 * regiment whose latest turn dealt none has moved off.
 */
export function sharesSquares({ round }: Battle35, unit: Unit35, enemy: Unit35): boolean {
  const ours = lastContact(unit, enemy.id, 'overlap');
  const theirs = lastContact(enemy, unit.id, 'overlap');
  if ((ours === null && theirs === null) || !isAfield(enemy) || areAllies(unit, enemy))
    return false;
  if (ours === round || theirs === round) return true;
  if (!isRegiment(enemy) || !canAct(enemy)) return ours === round - 1;
  return theirs === round - 1 && byInitiative(unit, enemy) < 0;
}

export const inMeleeWith = (battle: Battle35, unit: Unit35): Unit35 | undefined =>
  battle.units.find((enemy) => sharesSquares(battle, unit, enemy));
