import { starterRows } from '../../src/app/sheets/starter';
import { orRefuse } from '../../src/core/problem';
import { statBlock35 } from '../../src/editions/dnd35/rules/stat-block';
import { autoPlay } from '../../src/engine/auto-play';
import { balance } from '../../src/engine/forecast/balance';
import { finish } from '../../src/engine/forecast/forecast';
import { oddsOf } from '../../src/ui/edition-page';
import { done, EDITIONS, startGame } from '../storage/support';
import { mirrored } from '../support/armies';
import { battle35, DWARF, ORC, troop } from '../support/battle35';
import { openFile } from '../support/host';
import { duration, type Row, timeOnce } from './measure';

function served(file, work: () => unknown): string {
  const ms = timeOnce(() => orRefuse(work()));
  return `${duration(ms)}; ${file.calls.paid} paid calls`;
}

function menuRow(caption: string): Row {
  const file = openFile();
  return { work: `Menu: ${caption}`, measured: served(file, () => file.menu(caption)) };
}

function libraryRow(): Row {
  const file = openFile();
  const one = served(file, () =>
    file.request('fetchFromLibrary', { edition: '3.5e', name: 'Troll' }),
  );
  return {
    work: 'Listing the built-in library in the sidebar',
    measured: served(file, () => file.request('listLibrary', {})),
    beside: `picking one: ${one}`,
  };
}

/** The same work at two sizes. */
const sized = (work: string, unit: string, sizes: number[], at: (size: number) => string): Row => ({
  work: `${work}, ${sizes[0]} ${unit}`,
  measured: at(sizes[0]),
  beside: `${sizes[1].toLocaleString('en')}: ${at(sizes[1])}`,
});

function onBestiary(route: string) {
  return (rows: number) => {
    const [header, ...creatures] = starterRows('3.5e');
    const file = openFile();
    const filler = Array.from({ length: rows }, (_, i) => creatures[i % creatures.length]);
    const tab = file.addTab('Bestiary', [header, ...filler]);
    return served(file, () => file.request(route, { tab: tab.id }));
  };
}

const regiments = (count: number) =>
  battle35(...mirrored((side) => Array(count / 2).fill(troop(ORC, 100, { side }))));

export default (): Row[] => [
  ...['Open sidebar', 'Add a sample battle (3.5e)', 'Add example formulas', 'Self-check'].map(
    menuRow,
  ),
  libraryRow(),
  sized('Listing creatures in the sidebar', 'rows', [30, 5000], onBestiary('listBestiaries')),
  sized('Check bestiary', 'rows', [30, 5000], onBestiary('checkBestiary')),
  sized('Writing stat blocks', 'block', [1, 100], (count) => {
    const file = openFile();
    const blocks = Array(count).fill(statBlock35(ORC, 100));
    return served(file, () => file.request('writeStatBlocks', { blocks }));
  }),
  sized('A rematch', 'units', [10, 500], (count) => {
    const game = startGame(EDITIONS[0], { units: regiments(count).units, file: openFile() });
    return served(game.file, () => game.ask('nextBattle', { mode: 'rematch' }));
  }),
  sized('Odds before a roll', 'hits', [8, 10_000], (squares) => {
    const battle = battle35(troop(ORC, 10_000), troop({ ...DWARF, hp: 50 }, 10_000));
    const melee = { kind: 'melee', unit: 'U1', targets: [{ id: 'U2', squares }] };
    return duration(timeOnce(() => oddsOf(battle, melee)));
  }),
  sized('Auto-play to the end', 'regiments', [4, 100], (count) => {
    const game = startGame(EDITIONS[0], { units: regiments(count).units, file: openFile() });
    const { battle } = game.view();
    let request: unknown;
    const ms = timeOnce(() => {
      request = game.orderRequest(orRefuse(autoPlay(battle, 'battle')).order.commands, battle);
    });
    return `${duration(ms)}, saved in ${served(game.file, () => done(game.act(request)))}`;
  }),
  sized('Balance', 'regiments', [2, 6], (count) =>
    duration(timeOnce(() => finish(balance(regiments(count), { unit: 'U1', chance: 0.75 })))),
  ),
];
