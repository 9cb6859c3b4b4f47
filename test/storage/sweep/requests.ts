// Every route is here, as one that writes or one that does not.

import { readFileSync } from 'node:fs';
import { columnLetters } from '../../../src/cells/cell';
import { lone5e } from '../../../src/editions/dnd5e/rules/muster';
import { reportOf } from '../../../src/engine/report';
import { cardsTab } from '../../../src/ui/report/cards';
import { experienceIn } from '../../../src/ui/report/experience';
import { reportTab } from '../../../src/ui/report/report-tab';
import { ORC, troop } from '../../support/battle35';
import { guard } from '../../support/creatures5e';
import { type Faults, openFile } from '../../support/host';
import { damage, Game, startGame } from '../support';
import { cellOf } from './edits';

/** The name of a hidden unit, which is U4. */
export const SECRET = 'Lurkers';

const QUIETLY = { onEdit: false };
const APE = 'Ape\nMedium beast, unaligned\nArmor Class 12\nHit Points 19 (3d8 + 6)\nSpeed 30 ft.';
const BLOCKS = [{ title: 'Orcs', rating: '', subtitle: 'Medium', sections: [] }];
const jpeg = (fill: string) => 'data:image/jpeg;base64,/9j/'.padEnd(100, fill);

/** Gives the tab a heading and a column of the DM's own. */
function furnished(game: Game): Game {
  const { tab } = game;
  tab.insertRows(4);
  if (!tab.values()[2].includes('Notes')) {
    tab.insertColumns('B');
    tab.paste('B3', [['Notes'], [''], ['brave'], ['late']], QUIETLY);
  }
  tab.type(tab.find('Unit').replace(/3$/, '4'), 'First wave', QUIETLY);
  return game;
}

export function gameOf(edition): Game {
  const units = [...edition.armies, { ...edition.armies[0], name: SECRET, hidden: true }];
  const game = startGame(edition, { units });
  game.play({ kind: 'setMap', width: 24, height: 20 });
  return furnished(game);
}

/** A battle of format 1, with the players' tab on. */
export function olderGameOf({ rules }): Game {
  const file = openFile({ saved: readFileSync('test/saved/format-1.json', 'utf8'), warm: true });
  const game = new Game(file, file.tab(`Sample battle ${rules}`).id);
  for (const tab of file.tabs()) if (!tab.name.startsWith(game.tab.name)) tab.remove();
  for (const [header, entry] of Object.entries({ Unit: SECRET, Hidden: 'yes' })) {
    game.tab.type(cellOf(game.tab, 'U4', header), entry, QUIETLY);
  }
  return furnished(game);
}

const addBestiary = ({ file }: Game, rules) =>
  file.addTab('Monsters', [
    ['My monsters'],
    ['Name', 'Edition', 'Lair', 'Size', 'HP', 'AC', 'Melee', 'Melee Bonus', 'Melee Damage'],
    ['Bandit', rules, 'road', 'Medium', 11, 12, 'sword', 3, '1d6+1'],
    ['Gnoll', rules, 'plain', 'Medium', 22, 15, 'spear', 4, '1d6+2'],
    ['Kobold', rules, 'cave', 'Small', 5, 13, 'dagger', 2, '1d4+2'],
  ]);

/** The command that fields an army list. */
function listed(game: Game, rules) {
  addBestiary(game, rules);
  game.file.addTab('List', [
    ['Side', 'Creature', 'Members', 'Name', 'Arrives'],
    ['Town', 'Bandit', 20],
    ['Horde', 'Gnoll', 10, `Late ${SECRET}`, 3],
  ]);
  const { rows } = game.ask('readArmyList', { rules }).list;
  return { kind: 'join', units: rows.flatMap(({ recruits }) => recruits) };
}

function pcsOf(rules, hp: number, ...names: string[]) {
  const units = names.map((name) =>
    rules === '5e'
      ? lone5e({ creature: { ...guard, name, hp }, pc: true }, 'Town')
      : troop({ ...ORC, name, hp }, 1, { side: 'Town', name, role: 'pc' }),
  );
  return { rules, units, typed: true };
}

/** Sets the scene, and gives the input of a request that may be sent again. */
export type Prepare = (game: Game) => object;
export type Requests = Record<string, Record<string, Prepare>>;

const withMirrors =
  (prepare: Prepare): Prepare =>
  (game) => {
    game.ask('setPlayersTab', { side: 'Town' });
    game.ask('setMapTab', { on: true });
    return prepare(game);
  };

const after =
  (route: string, input: object, prepare: Prepare): Prepare =>
  (game) => {
    game.ask(route, input);
    return prepare(game);
  };

const ordering =
  (...commands): Prepare =>
  (game) =>
    game.orderRequest(commands);

/** By route. The last two are the edit trigger and a menu item. */
export function writingRequests({ rules, armies, attack }): Requests {
  const blow = [attack('U1', 'U2'), damage('U3', 9)];
  function typeEntries({ tab }: Game) {
    if (rules === '5e') tab.type(tab.cell('U2', 'Total HP'), '550', QUIETLY);
    tab.type(tab.cell('U3', 'Damage'), '12', QUIETLY);
    return {};
  }
  const onBestiary = (input) => (game) => ({ tab: addBestiary(game, rules).id, ...input });
  const fromList = (game) => ({ name: 'Bridge', rules, seed: 1, commands: [listed(game, rules)] });
  const withPicture = (prepare) => after('setPicture', { picture: jpeg('A') }, prepare);
  return {
    act: {
      'an attack': ordering(...blow),
      'a join and a removal': ordering(
        { kind: 'join', units: [{ ...armies[2], name: 'Late', initiative: 1 }] },
        { kind: 'remove', unit: 'U2' },
      ),
      'an undo'(game) {
        game.play(damage('U2', 9));
        return game.undoRequest({ exact: true });
      },
      'a reroll'(game) {
        game.play(blow[0]);
        return game.rerollRequest(blow[0]);
      },
      'hiding a unit': withMirrors(ordering({ kind: 'edit', unit: 'U2', hidden: true })),
      'adding a list': (game) => {
        game.ask('setPlayersTab', { side: 'Town' });
        return game.orderRequest([listed(game, rules)]);
      },
      'several clicks'(game) {
        const [first, second] = [damage('U3', 9), damage('U2', 4)].map((it) =>
          game.orderRequest([it]),
        );
        const undo = game.undoRequest({ entry: second.requestId, exact: true });
        return { ...first, more: [second, undo] };
      },
    },
    catchUp: { 'Damage that no trigger saw': typeEntries },
    setPlayersTab: {
      "the players' tab": () => ({ side: 'Town' }),
      "no players' tab": withMirrors(() => ({ side: null })),
    },
    setMapTab: { 'the map tab': () => ({ on: true }) },
    setPicture: {
      'a picture': () => ({ picture: jpeg('A') }),
      'another picture': withPicture(() => ({ picture: jpeg('B') })),
      'no picture': withPicture(() => ({ picture: null })),
    },
    nextBattle: { 'a rematch': withMirrors(withPicture(() => ({ mode: 'rematch' }))) },
    createBattle: { 'starting a list': fromList },
    makeSample: { 'a sample': () => ({ rules }) },
    writePrintout: {
      'a report'(game) {
        const battle = game.battle();
        const sides = reportOf(battle);
        return reportTab('Ford', battle, sides, experienceIn(battle, sides, 1));
      },
      cards: (game) => cardsTab('Ford', game.battle(), 'Horde'),
    },
    writeStatBlocks: {
      'a stat block': () => ({ blocks: BLOCKS }),
      'another stat block': after('writeStatBlocks', { blocks: BLOCKS }, () => ({
        blocks: BLOCKS,
      })),
    },
    newArmyList: {
      'a new list': () => ({
        rows: [
          ['Town', 'Guard', 20],
          ['Horde', 'Orc', 30],
        ],
      }),
    },
    writeArmyList: {
      // In 5e no bestiary has its creatures, so the Party tab is written too.
      'a battle as a list'(game) {
        if (rules === '5e') return { fresh: false };
        const { sheetId } = game.ask('createBattle', fromList(game));
        return { sheetId, fresh: true };
      },
    },
    savePcs: {
      'a party': () => pcsOf(rules, 20, 'Aria', 'Brom'),
      'a level gained and a new PC': after(
        'savePcs',
        pcsOf(rules, 20, 'Aria', 'Brom', 'Cora', 'Edda'),
        () => pcsOf(rules, 28, 'Cora', 'Dain'),
      ),
    },
    openSpells: { 'the Spells tab': () => ({}) },
    pasteStatBlock: {
      'a first creature': () => ({ text: APE }),
      'another creature': onBestiary({ text: APE }),
    },
    chooseBestiary: { 'choosing a bestiary': onBestiary({}) },
    chooseEdition: { 'choosing its edition': onBestiary({ edition: rules }) },
    matchColumns: { 'matching a column': onBestiary({ match: [['Lair', 'Type']] }) },
    onEdit: { 'a Damage cell': typeEntries },
    regimentsAddFormulas:
      rules === '5e'
        ? { 'the example formulas': after('makeSample', { rules: '3.5e' }, () => ({})) }
        : {},
  };
}

/** Each brings the tab up to today's format first. */
export function migratingRequests({ rules }): Requests {
  const action = ordering(damage('U3', 9), damage('U2', 5));
  function besideOwnColumn(game: Game) {
    const beyond = columnLetters(game.tab.values()[2].length);
    game.tab.paste(`${beyond}3`, [['Camp'], [''], ['by the ford']], QUIETLY);
    return action(game);
  }
  return {
    act: {
      'a first action in format 1': action,
      ...(rules === '5e' && {
        "one in format 1 with the DM's column beyond ours": besideOwnColumn,
      }),
    },
  };
}

/** An input for each route that changes no cell and makes no tab. */
export function readingRequests(game: Game, rules) {
  listed(game, rules);
  game.ask('openSpells');
  const tab = game.file.tab('Monsters').id;
  game.file.tab(tab).select('A3');
  const seen = { tab, row: 2, name: 'Bandit', edition: rules };
  return {
    listBattles: {},
    openFile: {},
    viewBattle: {},
    readLog: {},
    readPicture: { id: game.ask('setPicture', { picture: jpeg('A') }).picture },
    readSelection: {},
    showCell: { cell: 'B4' },
    openPanel: { panel: 'map' },
    readArmyList: { battle: game.sheetId },
    listBestiaries: {},
    rereadCreatures: { rows: [seen] },
    fetchCreature: { ...seen, headerRow: 1, tableEdition: null },
    readSpells: { tab: game.file.tab('Spells').id },
    listLibrary: {},
    fetchFromLibrary: { edition: rules, name: 'Ogre' },
    checkBestiary: { tab },
    describeColumns: { tab },
  };
}

/** Throws unless it was all done. */
export function send(game: Game, route: string, input, faults?: Faults): void {
  if (route === 'onEdit') game.tab.type('A50', '', { faults });
  else if (route.startsWith('regiments')) game.file.run(route, [], { faults });
  else {
    const reply = game.ask(route, { requestId: 'once', ...input }, faults);
    const outcomes = [reply, ...(reply.more ?? [])].filter(({ outcome }) => outcome === 'done');
    const clicks = route === 'act' ? 1 + (input.more?.length ?? 0) : 0;
    if (reply.problem || outcomes.length !== clicks) {
      throw new Error(JSON.stringify({ ...reply, view: undefined }));
    }
  }
}
