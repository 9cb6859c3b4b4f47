import fc from 'fast-check';
import { isProblem } from '../../src/core/problem';
import { lone5e, regiment5e } from '../../src/editions/dnd5e/rules/muster';
import { actsOf, subjectOf } from '../../src/engine/command';
import { perform } from '../../src/engine/order';
import { DWARF, HILL_GIANT, ORC, troop } from '../support/battle35';
import { aim5e, intents5e, recruits5e } from '../support/battles5e';
import { guard, ogre, orc } from '../support/creatures5e';
import { armies35, choices35, commandFor } from '../support/generate35';
import { type Faults, Interruption, openFile, type TestFile } from '../support/host';
import { everythingOf } from './sweep/state';

/** In both, U1 is "Orcs", U2 is "Guards" and U3 is a lone "Giant" with hit points to spare. */
export const EDITIONS = [
  {
    rules: '3.5e',
    strength: 'HP',
    armies: [
      troop(ORC, 25, { side: 'Horde', name: 'Orcs' }),
      troop(DWARF, 40, { side: 'Town', name: 'Guards' }),
      troop({ ...HILL_GIANT, hp: 5000 }, 1, { side: 'Horde', name: 'Giant' }),
    ],
    attack: (unit, id) => ({ kind: 'melee', unit, targets: [{ id, squares: 2 }] }),
    generatedArmies: armies35,
    choices: choices35,
    commandFor,
  },
  {
    rules: '5e',
    strength: 'Left',
    armies: [
      { ...regiment5e(orc, 'Horde'), name: 'Orcs' },
      { ...regiment5e(guard, 'Town'), name: 'Guards' },
      { ...lone5e({ creature: { ...ogre, hp: 5000 } }, 'Horde'), name: 'Giant' },
    ],
    attack: (unit, target) => ({ kind: 'attack', unit, target, modifier: 30 }),
    generatedArmies: fc.array(recruits5e, { minLength: 2, maxLength: 5 }),
    choices: intents5e,
    commandFor: aim5e,
  },
] as const;

export const damage = (unit, amount) => ({ kind: 'damage', unit, amount });

let requests = 0;

/** One battle in a file, driven as a sidebar drives it. */
export class Game {
  constructor(
    readonly file: TestFile,
    readonly sheetId: number,
  ) {}

  get tab() {
    return this.file.tab(this.sheetId);
  }

  get log() {
    return this.file.tab(Number(this.tab.get(this.setting('Log ID'))));
  }

  /** The address of a setting's value. */
  setting(label: string) {
    return this.tab.find(label).replace(/\d+$/, (row) => String(Number(row) + 1));
  }

  ask(route: string, input = {}, faults?: Faults) {
    return this.file.request(route, { sheetId: this.sheetId, ...input }, faults);
  }

  view() {
    return this.ask('viewBattle');
  }

  /** Whatever the order of the rows. */
  battle() {
    return inOrder(this.view().battle);
  }

  unit(name: string) {
    return this.battle().units.find((unit) => unit.name === name);
  }

  /** The DM overrules, so that a test need not wait for a unit's turn. */
  orderRequest(commands, battle = this.view().battle) {
    const seenCount = actsOf(battle, subjectOf(commands[0]));
    return { ...requestFor({ type: 'order', order: { commands, overrule: true } }), seenCount };
  }

  undoRequest(more = {}) {
    return requestFor({ type: 'undo', entry: this.view().undo, ...more });
  }

  rerollRequest(...commands) {
    const order = { commands, overrule: true };
    return requestFor({ type: 'reroll', entry: this.view().undo, order });
  }

  act(request, faults?: Faults) {
    return this.ask('act', request, faults);
  }

  order(...commands) {
    return this.act(this.orderRequest(commands));
  }

  /** An order that must be done. */
  play(...commands) {
    return done(this.order(...commands));
  }

  undo(more = {}) {
    return this.act(this.undoRequest(more));
  }

  copy() {
    return new Game(this.file.copy(), this.sheetId);
  }
}

const requestFor = (action) => ({ requestId: `request-${++requests}`, action });

export function done(reply) {
  if (reply.outcome !== 'done') throw new Error(JSON.stringify({ ...reply, view: undefined }));
  return reply;
}

export function inOrder(battle) {
  if (isProblem(battle)) throw new Error(battle.problem);
  const units = [...battle.units].sort((a, b) => a.id.slice(1) - b.id.slice(1));
  return JSON.parse(JSON.stringify({ ...battle, units }));
}

/** What the engine alone makes of an order. */
export const performed = (battle, ...commands) =>
  inOrder(orThrow(perform(battle, { commands, overrule: true })).battle);

function orThrow(result) {
  if (isProblem(result)) throw new Error(result.problem);
  return result;
}

/** The host lets a dying script run its catch blocks, which report that it could not finish. */
export function hushDyingScripts(): void {
  jest.spyOn(console, 'warn').mockImplementation();
}

/** A battle in round 1. */
export function startGame(
  edition,
  { units = edition.armies, file = openFile({ warm: true }), seed = 7 } = {},
) {
  const commands = [{ kind: 'join', units }, { kind: 'begin' }];
  const view = file.request('createBattle', { name: 'Ford', rules: edition.rules, seed, commands });
  return new Game(file, orThrow(view).sheetId);
}

export const army = (edition, size) =>
  Array.from({ length: size }, (_, i) => ({ ...edition.armies[i % 2], name: `Unit ${i + 1}` }));

/** Null if it ran to its end, else how it was cut short. */
export function interrupted(work: () => unknown): Interruption | null {
  try {
    work();
    return null;
  } catch (error) {
    if (error instanceof Interruption) return error;
    throw error;
  }
}

/** A tab's rows up to their last content, so that two tabs can be compared. */
export const contentOf = (tab) =>
  tab
    .values()
    .map((row) => row.join('\t').trimEnd())
    .join('\n')
    .trimEnd();

export const rowOf = (address: string) => Number(/\d+$/.exec(address)[0]);
export const columnOf = (address: string) => /^[A-Z]+/.exec(address)[0];

export function sortUnits(game: Game, header: string, descending = false) {
  const last = columnOf(game.tab.find('ID'));
  const first = rowOf(game.tab.find('ID')) + 1;
  const area = `A${first}:${last}${game.tab.values().length}`;
  game.tab.sort(area, columnOf(game.tab.find(header)), descending);
}

/** Gives each different file that a death leaves. Every prefix of the writes lands in one of them. */
export function* deathsOf(start: Game, run: (game: Game, faults?: Faults) => unknown) {
  const seen = new Set<string>();
  for (let dieAtWrite = 1; ; dieAtWrite++) {
    const game = start.copy();
    if (!interrupted(() => run(game, { dieAtWrite }))) return;
    const left = everythingOf(game);
    if (seen.has(left)) continue;
    seen.add(left);
    yield game;
  }
}
