import type { EditionUi } from '../../edition-ui';
import type { Battle5e } from '../rules/battle';
import type { Command5e } from '../rules/command';
import { CHOICES } from '../rules/house-rules';
import { lacking5e } from '../rules/profile';
import { Actions } from './actions';
import { MAP_UI_5E } from './map';
import { Muster, musterDefault, TypedPc } from './muster';
import { RoutTests } from './rout-tests';
import { Settings } from './settings';
import { UnitTools } from './unit-tools';

export const ui5e: EditionUi<Battle5e, Command5e> = {
  name: '5e',
  map: MAP_UI_5E,
  growthCaveat: 'This takes no account of the 1,000 hp budget.',
  openings: [
    {
      name: CHOICES.everyCreature.off,
      sentence:
        "The source's rule: a regiment rolls once for each attack and every point of damage removes a unit. It is fast and swingy: two arrows can kill ten trolls.",
      commands: [],
    },
    {
      name: CHOICES.everyCreature.on,
      sentence:
        'A house rule: every creature rolls and damage comes off hit points, so numbers and toughness tell.',
      commands: [{ kind: 'settings', everyCreature: true }],
    },
  ],
  exampleList: [
    ['Raiders', 'Orc', '', 'Red Hand', '', '', '', 'Ogre'],
    ['Raiders', 'Goblin', 20, '', 'Worg', '', '', '', '', 'yes'],
    ['Raiders', 'Ogre', 1, '', '', '', '', '', 10],
    ['Town', 'Guard', 40, 'The Watch', '', '', '10 Scouts', 'Knight', '', '', '', '', 'Hold'],
    ['Town', 'Knight', 10, 'Relief', 'Warhorse', '', '', '', '', '', 4, 'east'],
  ],
  lacks: (creature) => lacking5e(creature),
  musterDefault,
  Actions,
  Due: RoutTests,
  UnitTools,
  Settings,
  Muster,
  TypedPc,
};
