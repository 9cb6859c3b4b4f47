import type { Creature } from '../../../core/creature';
import type { Unit5e } from '../rules/battle';
import { muster5e, regiment5e } from '../rules/muster';

export const sample5e = (find: (name: string) => Creature): Unit5e[] => [
  regiment5e(find('Orc'), 'Raiders'),
  muster5e(
    {
      troops: [{ creature: find('Goblin'), mount: { creature: find('Giant Spider'), riders: 2 } }],
    },
    'Raiders',
  ),
  muster5e(
    {
      troops: [{ creature: find('Pike Guard') }],
      leaders: [{ creature: find('Fighter'), pc: true }],
    },
    'Defenders',
  ),
  muster5e(
    { troops: [{ creature: find('Knight'), mount: { creature: find('Warhorse') } }] },
    'Defenders',
  ),
];
