import * as v from 'valibot';
import { sketchOf } from '../../cells/sketch';
import type { Workbook } from '../../cells/workbook';
import type { Battle } from '../../core/battle';
import { label } from '../../core/command';
import type { EditionName } from '../../core/creature';
import { refuse } from '../../core/problem';
import type { Command } from '../../engine/command';
import { editionOf } from '../../engine/edition';
import { carryOut } from '../../storage/carry-out';
import { commit } from '../../storage/commit';
import { companionName, startLog } from '../../storage/companions';
import { type Locked, loadLocked } from '../../storage/locked';
import { handOverMirrors, refresh } from '../../storage/players/mirrors';
import { readSaved } from '../../storage/saved';
import { readBattle } from '../../storage/tab/battle-tab';
import { newGrid, trackerFormats } from '../../storage/tab/new-tab';
import { patchOf } from '../../storage/tab/patch';
import { planOf } from '../../storage/tab/plan';
import { finish, whileLocked } from './act';
import { applyDamageCells } from './apply-damage';
import { catalogue } from './catalogue';
import { checkedOrder } from './orders';
import { viewOf } from './read-view';
import type { BattleView } from './view';

export interface NewBattle {
  readonly name: string;
  readonly rules: EditionName;
  /** The first log entry, such as the armies joining. */
  readonly commands?: readonly Command[];
  readonly seed?: number;
}

function open(
  workbook: Workbook,
  name: string,
  empty: Battle,
  commands: readonly Command[],
): Locked {
  // Tried before any tab is made, so that a refusal leaves nothing behind.
  const { after, newEntry } = carryOut(empty, checkedOrder(empty.rules, { commands }), '');
  const plan = planOf(empty.rules);
  const tab = sketchOf(workbook.addTab(name));
  const log = sketchOf(workbook.addTab(companionName(tab, 'log')));
  const sketches: Workbook = { ...workbook, tab: (id) => (id === log.id ? log : tab) };
  tab.write(0, 0, newGrid(plan, empty));
  tab.format(trackerFormats(plan));
  let locked: Locked = startLog(loadLocked(sketches, tab.id), log);
  if (commands.length > 0) {
    locked = commit(locked, newEntry, patchOf(locked.outline, empty, after)).locked;
  }
  locked = refresh(locked);
  // Until its own cells are sent, the tab is no battle.
  log.send();
  tab.send();
  tab.show();
  workbook.flush();
  catalogue({ ...locked, workbook });
  return { ...locked, workbook };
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
    finish(open(workbook, name, editionOf({ rules }).newBattle(seed), commands)),
  );
}

/** A new battle, under the same house rules and on a map of the same size, with other dice. */
export function nextBattle(
  workbook: Workbook,
  sheetId: number,
  mode: 'rematch' | 'survivors',
): BattleView {
  return whileLocked(workbook, () => {
    const locked = applyDamageCells(loadLocked(workbook, sheetId));
    const last = readBattle(locked.outline);
    const rules = editionOf(last);
    const units = rules[mode](last);
    if (units.length === 0) refuse('No unit is left to carry into another battle.');
    const commands: Command[] = [{ kind: 'join', units }];
    if (last.map) commands.push({ kind: 'setMap', ...last.map });
    const empty = rules.newBattle(workbook.newSeed(), last);
    const stem = locked.tab.name().replace(/ (rematch|survivors)( \d+)?$/, '');
    return finish(handOverMirrors(locked, open(workbook, `${stem} ${mode}`, empty, commands)));
  });
}
