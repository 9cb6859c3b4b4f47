import type { Creature } from '../../../core/creature';
import type { FieldSample } from '../../edition-server';
import type { Battle35, Unit35 } from '../rules/battle';
import { type Muster35, muster35 } from '../rules/muster';

export const sample35 = (find: (name: string) => Creature): Unit35[] => [
  muster35(find('Orc'), { side: 'Raiders', members: 25 }),
  muster35(find('Ogre'), { side: 'Raiders', members: 8 }),
  muster35(find('Hill Giant'), { side: 'Raiders', members: 1 }),
  muster35(find('Dwarf'), { side: 'Defenders', members: 40 }),
  muster35(find('Wizard'), { side: 'Defenders', members: 1, role: 'pc' }),
];

export const SIEGE: FieldSample<Battle35> = {
  map: { width: 45, height: 30 },
  field: 'town',
  armies(find) {
    const raiders = (name: string, members: number) =>
      muster35(find(name), { side: 'Raiders', members });
    const town = (name: string, members: number, more?: Partial<Muster35>) =>
      muster35(find(name), { side: 'Town', members, ...more });
    return [
      [raiders('Orc', 48), 'K7 K9 K11 M7 M9 M11 O7 O9 O11 Q7 Q9 Q11'],
      [raiders('Ogre', 8), 'L14 P14'],
      [raiders('Goblin', 24), 'O20 O22 O24 Q20 Q22 Q24'],
      [raiders('Troll', 1), 'I15'],
      [town('Human Archer', 20, { name: 'North archers' }), 'AC2 AC4 AC6 AC8 AC10'],
      [town('Human Archer', 20, { name: 'South archers' }), 'AC20 AC22 AC24 AC26 AC28'],
      [town('Dwarf', 48), 'AF12 AF14 AF16 AF18 AH12 AH14 AH16 AH18 AJ12 AJ14 AJ16 AJ18'],
      [town('Wizard', 1, { role: 'pc' }), 'AC13'],
    ];
  },
};
