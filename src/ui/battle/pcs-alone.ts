import { signal } from '@preact/signals';
import type { Battle } from '../../core/battle';
import type { Roll } from '../../core/dice/dice';
import { pageOf } from '../edition-page';

/** With the table's own dice, the players roll their initiative and the rest, ties too, is rolled for the DM. */
export const pcsAlone = signal(false);

export const isInitiative = ({ purpose }: Roll): boolean =>
  purpose === 'initiative' || purpose === 'roll-off';

const pcsIn = (battle: Battle) =>
  battle.units.flatMap((unit) =>
    pageOf(battle)
      .pcsIn(unit)
      .map((name) => ({ unit, name })),
  );

export const hasPcs = (battle: Battle): boolean => pcsIn(battle).length > 0;

/** Which rolls the table is asked for. A PC rolls for the regiment that they march in, or for a side by name. */
export function askedIn(battle: Battle): (roll: Roll) => boolean {
  const pcs = pcsAlone.value ? pcsIn(battle) : [];
  const isTheirs = ({ by }: Roll) =>
    pcs.some(({ unit, name }) => name === by.name || (unit.id === by.id && unit.name === by.name));
  return (roll) =>
    pcs.length === 0 || !isInitiative(roll) || (roll.purpose === 'initiative' && isTheirs(roll));
}
