import type { Creature, Edition } from '../../core/creature';
import type { AnyUnit } from '../../engine/rules';
import { muster5e, regiment5e } from '../../rules5e/muster';
import { muster35 } from '../../rules35/muster';
import { findCreature } from '../../tables/bestiary/find';
import { openBestiary } from '../../tables/bestiary/table';
import { whileLocked } from '../battle/act';
import { createBattle } from '../battle/create';
import type { BattleView } from '../battle/view';
import type { Workbook } from '../workbook';
import { addExamples } from './examples';
import { starterRows, starterTab } from './starter';

type Find = (name: string) => Creature;

const RAIDERS = 'Raiders';
const DEFENDERS = 'Defenders';

/** With these dice the orcs win initiative, which makes the simplest first turn. */
const SEED = 3;

const armies35 = (find: Find): AnyUnit[] => [
  muster35(find('Orc'), { side: RAIDERS, members: 25 }),
  muster35(find('Ogre'), { side: RAIDERS, members: 8 }),
  muster35(find('Hill Giant'), { side: RAIDERS, members: 1 }),
  muster35(find('Dwarf'), { side: DEFENDERS, members: 40 }),
  muster35(find('Wizard'), { side: DEFENDERS, members: 1, role: 'pc' }),
];

const armies5e = (find: Find): AnyUnit[] => [
  regiment5e(find('Orc'), RAIDERS),
  muster5e(
    {
      troops: [{ creature: find('Goblin'), mount: { creature: find('Giant Spider'), riders: 2 } }],
    },
    RAIDERS,
  ),
  muster5e(
    {
      troops: [{ creature: find('Pike Guard') }],
      leaders: [{ creature: find('Fighter'), pc: true }],
    },
    DEFENDERS,
  ),
  muster5e(
    { troops: [{ creature: find('Knight'), mount: { creature: find('Warhorse') } }] },
    DEFENDERS,
  ),
];

function addSample(workbook: Workbook, rules: Edition): BattleView {
  // From our own rows, since the DM may have changed those in the file.
  const bestiary = openBestiary(starterRows(rules), workbook.calendar);
  const find: Find = (name) => findCreature(bestiary, name).creature;
  const units = (rules === '3.5e' ? armies35 : armies5e)(find);
  const view = createBattle(workbook, {
    name: `Sample battle ${rules}`,
    rules,
    seed: SEED,
    commands: [{ kind: 'join', units }, { kind: 'begin' }],
  });
  addExamples(workbook, { '3.5e': starterTab(workbook, '3.5e'), '5e': starterTab(workbook, '5e') });
  workbook.tab(view.sheetId)?.show();
  return view;
}

/** Adds a battle that is ready for its first roll, and the starter tabs that the file lacks. */
export const makeSample = (workbook: Workbook, rules: Edition): BattleView =>
  whileLocked(workbook, () => addSample(workbook, rules));
