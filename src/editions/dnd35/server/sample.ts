import type { Creature } from '../../../core/creature';
import type { Unit35 } from '../rules/battle';
import { muster35 } from '../rules/muster';

export const sample35 = (find: (name: string) => Creature): Unit35[] => [
  muster35(find('Orc'), { side: 'Raiders', members: 25 }),
  muster35(find('Ogre'), { side: 'Raiders', members: 8 }),
  muster35(find('Hill Giant'), { side: 'Raiders', members: 1 }),
  muster35(find('Dwarf'), { side: 'Defenders', members: 40 }),
  muster35(find('Wizard'), { side: 'Defenders', members: 1, role: 'pc' }),
];
