import { sketchOf } from '../../cells/sketch';
import type { Workbook } from '../../cells/workbook';
import type { Respite } from '../../core/afterwards';
import type { Battle, SideColour } from '../../core/battle';
import { coloursAfter } from '../../core/colours';
import type { EditionName } from '../../core/creature';
import { MAX_NAME_LENGTH, MAX_UNITS } from '../../core/limits';
import { refuse } from '../../core/problem';
import type { Command } from '../../engine/command';
import { editionOf } from '../../engine/edition';
import { marchingOn, type Sequel, sequelName } from '../../engine/sequel';
import { carryOut } from '../../storage/carry-out';
import { commit } from '../../storage/commit';
import { companionName, type Links, link, startLog } from '../../storage/companions';
import { type Locked, loadLocked } from '../../storage/locked';
import { letGoOfMirrors, mirrorLinksOf, refresh } from '../../storage/players/mirrors';
import { glanceAt, linkOf } from '../../storage/saved';
import { readBattle } from '../../storage/tab/battle-tab';
import { newGrid, trackerFormats } from '../../storage/tab/new-tab';
import { patchOf } from '../../storage/tab/patch';
import { planOf } from '../../storage/tab/plan';
import { note, notedBy } from '../once';
import { finish, whileLocked } from './act';
import { applyDamageCells } from './apply-damage';
import { catalogue } from './catalogue';
import { checkedOrder } from './orders';
import type { BattleView } from './view';

export interface NewBattle {
  readonly name: string;
  readonly rules: EditionName;
  /** The first log entry, such as the armies joining. */
  readonly commands?: readonly Command[];
  readonly colours?: readonly SideColour[];
  readonly seed?: number;
  readonly requestId?: string;
}

function open(
  workbook: Workbook,
  bare: Battle,
  { name, commands = [], colours = [], requestId }: Omit<NewBattle, 'rules'>,
  inherited: Links = {},
): Locked {
  const empty = { ...bare, colours };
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
  locked = link(refresh(locked), inherited);
  note(workbook, requestId, tab.id, log.id);
  // Until its own cells are sent, the tab is no battle.
  log.send();
  tab.send();
  tab.show();
  workbook.flush();
  catalogue({ ...locked, workbook });
  return { ...locked, workbook };
}

/** The battle that an earlier try of this request made. The log of one cut short is cleared away. */
function madeBy(workbook: Workbook, requestId: string | undefined): Locked | null {
  const [tab, log] = notedBy(workbook, requestId).map((id) => workbook.tab(id));
  if (tab && glanceAt(workbook, tab)) return loadLocked(workbook, tab.id);
  log?.remove();
  return null;
}

/** Adds a battle tab and its log, and shows the battle. */
export function createBattle(workbook: Workbook, battle: NewBattle): BattleView {
  const { rules, requestId, seed = workbook.newSeed() } = battle;
  return whileLocked(workbook, () =>
    finish(
      madeBy(workbook, requestId) ?? open(workbook, editionOf({ rules }).newBattle(seed), battle),
    ),
  );
}

export interface NextBattle {
  readonly sheetId: number;
  readonly mode: Sequel;
  readonly name?: string;
  /** Who marches on, and after what. Left out, every side does, as it stands. */
  readonly sides?: readonly string[];
  readonly respite?: Respite;
  readonly requestId?: string;
}

function openSequel(locked: Locked, next: NextBattle): Locked {
  const { mode, respite, sides, requestId } = next;
  const last = readBattle(locked.outline);
  const rules = editionOf(last);
  const carried = mode === 'rematch' ? rules.rematch(last) : marchingOn(last, respite, sides);
  // A name typed in its cell can be of any length.
  const units = carried.map((unit) => ({
    ...unit,
    name: unit.name.slice(0, MAX_NAME_LENGTH),
    side: unit.side.slice(0, MAX_NAME_LENGTH),
  }));
  if (units.length === 0) refuse('No unit is left to carry into another battle.');
  if (units.length > MAX_UNITS) {
    refuse(
      `That would be ${units.length} units, and a battle holds at most ${MAX_UNITS}. Remove some first.`,
    );
  }
  const commands: Command[] = [{ kind: 'join', units }];
  if (last.map) commands.push({ kind: 'setMap', ...last.map });
  const { workbook, tab } = locked;
  const objective = mode === 'rematch' ? last.objective : null;
  return open(
    workbook,
    { ...rules.newBattle(workbook.newSeed(), last), objective },
    {
      name: next.name ?? sequelName(tab.name(), mode),
      commands,
      colours: coloursAfter(last),
      requestId,
    },
    { ...mirrorLinksOf(locked), picture: linkOf(locked.outline, 'picture') },
  );
}

/** A new battle, under the same house rules and on a map of the same size, with other dice. */
export const nextBattle = (workbook: Workbook, terms: NextBattle): BattleView =>
  whileLocked(workbook, () => {
    const last = applyDamageCells(loadLocked(workbook, terms.sheetId));
    const next = madeBy(workbook, terms.requestId) ?? openSequel(last, terms);
    letGoOfMirrors(last);
    return finish(next);
  });
