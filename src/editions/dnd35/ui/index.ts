import type { EditionUi } from '../../edition-ui';
import type { Battle35 } from '../rules/battle';
import type { Command35 } from '../rules/command';
import { Actions } from './actions';
import { MAP_UI_35 } from './map';
import { lacks, Muster, musterDefault } from './muster';
import { Question } from './question';
import { Settings } from './settings';
import { TypedPc } from './typed-pc';
import { UnitTools } from './unit-tools';

export const ui35: EditionUi<Battle35, Command35> = {
  name: '3.5e',
  map: MAP_UI_35,
  exampleList: [
    ['Raiders', 'Orc', 60, 'Red Hand'],
    ['Raiders', 'Goblin', 24, '', '', '', '', '', '', 'yes'],
    ['Raiders', 'Ogre', 2, '', '', '', '', '', 10],
    ['Hold', 'Dwarf', 40, 'Gate Guard', '', '', '', '', '', '', '', '', 'Hold'],
    ['Hold', 'Elf', 20, 'Relief', '', '', '', '', '', '', 4, 'east'],
  ],
  lacks,
  musterDefault,
  Actions,
  Question,
  UnitTools,
  Settings,
  Muster,
  TypedPc,
};
