import { army, done, EDITIONS, type Game, startGame } from '../storage/support';
import { openFile } from '../support/host';
import { duration, median, type Row, timeOnce } from './measure';

const [edition] = EDITIONS;
const blow = edition.attack('U1', 'U4');

const sending = (game: Game, request) => () => done(game.act(request));

/** Each sets a game up, and gives the one server call to be measured. */
const WORKS: Record<string, (game: Game, units: number) => () => unknown> = {
  'Opening the sidebar': (game) => () => game.file.request('openFile'),
  'A poll that finds no change'(game) {
    const seen = game.view().stamp;
    return () => game.ask('viewBattle', { seen });
  },
  'An attack': (game) => sending(game, game.orderRequest([blow])),
  "An attack, with the players' tab and map tab on"(game) {
    game.ask('setPlayersTab', { side: 'Town' });
    game.play({ kind: 'setMap', width: 200, height: 200 });
    game.ask('setMapTab', { on: true });
    return sending(game, game.orderRequest([blow]));
  },
  'An undo'(game) {
    game.play(blow);
    return sending(game, game.undoRequest());
  },
  'A Damage cell'(game) {
    const cell = game.tab.cell('Unit 4', 'Damage');
    return () => game.tab.type(cell, '12');
  },
  'The log as text': (game) => () => game.ask('readLog'),
  'A new battle': (game, units) => () =>
    startGame(edition, { file: game.file, units: army(edition, units) }),
};

function measure(start: Game, units: number, prepare: (typeof WORKS)[string]): string {
  const runs = [1, 2, 3].map(() => {
    const game = start.copy();
    return { ms: timeOnce(prepare(game, units)), calls: game.file.calls };
  });
  return `${duration(median(runs.map(({ ms }) => ms)))}; ${runs[0].calls.paid} paid calls`;
}

/** The time is that of a fresh script and the local host together. Google's delays are not in it. */
export default function (): Row[] {
  const [small, large] = [10, 500].map((units) =>
    startGame(edition, { units: army(edition, units), file: openFile() }),
  );
  return Object.entries(WORKS).map(([work, prepare]) => ({
    work: `${work}, 10 units`,
    measured: measure(small, 10, prepare),
    beside: `500 units: ${measure(large, 500, prepare)}`,
  }));
}
