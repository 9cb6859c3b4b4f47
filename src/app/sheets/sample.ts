import { findCreature } from '../../bestiary/find';
import { openBestiary } from '../../bestiary/table';
import type { Workbook } from '../../cells/workbook';
import type { EditionName } from '../../core/creature';
import { serverOf } from '../../storage/edition';
import { whileLocked } from '../battle/act';
import { createBattle } from '../battle/create';
import type { BattleView } from '../battle/view';
import { starterRows, starterTab } from './starter';

/** With these dice the orcs win initiative, which makes the simplest first turn. */
const SEED = 3;

function addSample(workbook: Workbook, rules: EditionName, requestId?: string): BattleView {
  // From our own rows, since the DM may have changed those in the file.
  const bestiary = openBestiary(starterRows(rules), workbook.calendar);
  const units = serverOf(rules).sample((name) => findCreature(bestiary, name).creature);
  // First, so that the battle is the tab left in front.
  starterTab(workbook, rules);
  return createBattle(workbook, {
    name: `Sample battle ${rules}`,
    rules,
    seed: SEED,
    requestId,
    commands: [{ kind: 'join', units }, { kind: 'begin' }],
  });
}

/** Adds a battle that is ready for its first roll, and its starter bestiary if the file lacks it. */
export const makeSample = (
  workbook: Workbook,
  rules: EditionName,
  requestId?: string,
): BattleView => whileLocked(workbook, () => addSample(workbook, rules, requestId));
