import type { Creature } from '../../../core/creature';
import type { FieldSample } from '../../edition-server';
import type { Battle5e, Unit5e } from '../rules/battle';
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

export const RIVER_CROSSING: FieldSample<Battle5e> = {
  map: { width: 23, height: 16 },
  field: 'ford',
  armies(find) {
    const riders = (rider: string, mount: string, side: string, count?: number) =>
      muster5e(
        { troops: [{ creature: find(rider), count, mount: { creature: find(mount) } }] },
        side,
      );
    const pikes = {
      troops: [{ creature: find('Pike Guard') }],
      leaders: [{ creature: find('Fighter'), pc: true }],
    } as const;
    return [
      [regiment5e(find('Orc'), 'Raiders'), 'G5'],
      [regiment5e(find('Hobgoblin'), 'Raiders'), 'G9'],
      [riders('Goblin', 'Worg', 'Raiders'), 'F12'],
      [regiment5e(find('Ogre'), 'Raiders'), 'E7'],
      [regiment5e(find('Bugbear'), 'Raiders'), 'H12'],
      [regiment5e(find('Gnoll'), 'Raiders'), 'E10'],
      [muster5e(pikes, 'Defenders'), 'N5'],
      [regiment5e(find('Scout'), 'Defenders'), 'Q3'],
      [riders('Knight', 'Warhorse', 'Defenders', 10), 'Q11'],
      [{ ...riders('Guard', 'Hippogriff', 'Defenders', 10), aloft: true }, 'S8'],
    ];
  },
};
