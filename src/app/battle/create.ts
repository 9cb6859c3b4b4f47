import * as v from 'valibot';
import { emptyBattle } from '../../core/battle';
import { label } from '../../core/command';
import type { Edition } from '../../core/creature';
import { refuse } from '../../core/problem';
import type { Command } from '../../engine/command';
import { type AnyBattle, rulesOf } from '../../engine/rules';
import { newBattle5e } from '../../rules5e/battle';
import { newGrid, trackerLooks } from '../../tables/battle/new-tab';
import { patchOf } from '../../tables/battle/patch';
import { planOf } from '../../tables/battle/plan';
import { readBattle } from '../../tables/battle/table';
import type { Workbook } from '../workbook';
import { finish, whileLocked } from './act';
import { commit } from './commit';
import { withLog } from './companions';
import { type Held, hold } from './held';
import { viewOf } from './look';
import { handOverMirrors } from './mirrors';
import { carryOut, checkedOrder } from './orders';
import { readSaved } from './saved';
import { settle } from './settle';
import type { BattleView } from './view';

export interface NewBattle {
  readonly name: string;
  readonly rules: Edition;
  /** The first log entry, such as the armies joining. */
  readonly commands?: readonly Command[];
  readonly seed?: number;
}

function open(
  workbook: Workbook,
  name: string,
  empty: AnyBattle,
  commands: readonly Command[],
): Held {
  // Tried before any tab is made, so that a refusal leaves nothing behind.
  const { after, draft } = carryOut(empty, checkedOrder(empty.rules, { commands }), '');
  const plan = planOf(empty.rules);
  const tab = workbook.addTab(name);
  tab.write(0, 0, newGrid(plan, empty));
  tab.format(trackerLooks(plan));
  const held = withLog(hold(workbook, tab.id));
  if (commands.length === 0) return held;
  return commit(held, draft, patchOf(held.outline, empty, after)).held;
}

export const requestIdSchema = v.optional(label);
const LAST_MADE = 'Last battle made';

/** Makes a battle, unless this same request has made one and its reply was lost. */
export const madeOnce = (
  workbook: Workbook,
  requestId: string | undefined,
  make: () => BattleView,
) =>
  whileLocked(workbook, (): BattleView => {
    if (!requestId) return make();
    const [sheetId, request] = workbook.recall(LAST_MADE)?.split(' ') ?? [];
    if (request === requestId && workbook.tab(Number(sheetId))) {
      return viewOf(readSaved(workbook, Number(sheetId)));
    }
    const made = make();
    workbook.remember(LAST_MADE, `${made.sheetId} ${requestId}`);
    return made;
  });

/** Adds a battle tab and its log, and shows the battle. */
export function createBattle(workbook: Workbook, battle: NewBattle): BattleView {
  const { name, rules, commands = [], seed = workbook.newSeed() } = battle;
  return whileLocked(workbook, () =>
    finish(open(workbook, name, rulesOf(rules).newBattle(seed), commands)),
  );
}

/** The house rules alone. */
const cleared = (battle: AnyBattle, seed: number): AnyBattle =>
  battle.rules === '5e'
    ? { ...newBattle5e(seed), settings: battle.settings }
    : { ...battle, ...emptyBattle(battle.rules, seed) };

/** A new battle, under the same house rules and on a map of the same size, with other dice. */
export function nextBattle(
  workbook: Workbook,
  sheetId: number,
  mode: 'rematch' | 'survivors',
): BattleView {
  return whileLocked(workbook, () => {
    const held = settle(hold(workbook, sheetId));
    const last = readBattle(held.outline);
    const rules = rulesOf(last.rules);
    const units = rules[mode](last);
    if (units.length === 0) refuse('No unit is left to carry into another battle.');
    const commands: Command[] = [{ kind: 'join', units }];
    if (last.map) commands.push({ kind: 'setMap', ...last.map });
    const empty = cleared(last, workbook.newSeed());
    const stem = held.tab.name().replace(/ (rematch|survivors)( \d+)?$/, '');
    return finish(handOverMirrors(held, open(workbook, `${stem} ${mode}`, empty, commands)));
  });
}
