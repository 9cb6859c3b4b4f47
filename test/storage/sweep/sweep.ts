import { FREE } from '../../../src/playground/host/execution';
import type { Faults, TestTab } from '../../support/host';
import { deathsOf, type Game } from '../support';
import type { Edit } from './edits';
import { type Call, callsOf, momentsOf } from './moments';
import { type Prepare, SECRET, send } from './requests';
import { everythingOf, isLog, rowsOf, shownOf } from './state';

export interface Played {
  readonly where: string;
  readonly game: Game;
}

const tabNamed = ({ file }: Game, name: string) => file.tabs().find((tab) => tab.name === name);

/** One request, played again and again on copies of the same file. */
export class Sweep {
  readonly start: Game;
  /** After the request, undisturbed. */
  readonly whole: Game;
  private readonly input;
  private readonly calls: Call[];

  constructor(
    base: Game,
    private readonly route: string,
    prepare: Prepare,
  ) {
    this.start = base.copy();
    this.input = prepare(this.start);
    this.calls = callsOf(this.start, (game, faults) => this.send(game, faults));
    this.whole = this.start.copy();
    this.send(this.whole);
  }

  private send(game: Game, faults?: Faults, input = this.input): void {
    send(game, this.route, input, faults);
  }

  tabs(): TestTab[] {
    return this.whole.file.tabs();
  }

  writes(name: string): boolean {
    const before = tabNamed(this.start, name);
    return !before || rowsOf(before) !== rowsOf(tabNamed(this.whole, name));
  }

  /** The clicks or the PCs of a request, which are saved one by one. */
  private parts(): object[] {
    const { more = [], ...first } = this.input;
    if (this.route !== 'savePcs') return [first, ...more];
    return first.units.map((unit) => ({ ...first, units: [unit] }));
  }

  /**
   * The file with an edit wholly before the request, after it, or between two of its parts; and
   * with that edit at each moment of the request.
   */
  edited(name: string, edit: Edit, resizes: boolean): { serial: Game[]; racing: Played[] } {
    /** Undo stops where the log has been disturbed, and then must change nothing. */
    const isStopped = ({ message }: Error) =>
      isLog(name) && /"stale"|"conflict"|no further back/.test(message);
    function played(from: Game, play: (game: Game, makeEdit: () => void) => void): Game {
      const game = from.copy();
      let trigger: unknown;
      try {
        play(game, () => {
          trigger = edit(tabNamed(game, name), game);
        });
      } catch (error) {
        if (!isStopped(error)) throw error;
      }
      if (shownOf(game).includes(SECRET)) expect(shownOf(game)).not.toContain(SECRET);
      if (typeof trigger === 'function') trigger();
      return game;
    }

    const racing = momentsOf(this.calls, name, resizes).map((moment) => ({
      where: `before call ${moment}, ${this.calls[moment].name}`,
      game: played(this.start, (game, makeEdit) => {
        try {
          this.send(game, { before: (_name, index) => index === moment && makeEdit() });
        } catch (error) {
          // A write may fall off a grid that has just shrunk, and then the page tries again.
          if (!/outside the dimensions|out of bounds/.test(error.message) && !isStopped(error))
            throw error;
          this.send(game);
        }
      }),
    }));
    // Nothing meets an edit before its first moment, and a tab that is not there has none.
    const before = tabNamed(this.start, name) ? racing.shift()?.game : this.whole;
    if (racing.length === 0) return { serial: [], racing };
    const parts = this.parts();
    const between = parts.slice(1).map((_, at) =>
      played(this.start, (game, makeEdit) => {
        for (const part of parts.slice(0, at + 1)) this.send(game, {}, part);
        makeEdit();
        for (const part of parts.slice(at + 1)) this.send(game, {}, part);
      }),
    );
    const after = played(this.whole, (_game, makeEdit) => makeEdit());
    return { serial: [after, before, ...between], racing };
  }

  /** The file after an error at each call or a lost reply, and the second try that follows. */
  *failed(): Generator<Played> {
    // Many errors leave the same file, and then the second try is the same too.
    const tried = new Set([everythingOf(this.start)]);
    for (const [errorAtCall, { name }] of this.calls.entries()) {
      if (FREE.test(name)) continue;
      const game = this.start.copy();
      try {
        this.send(game, { errorAtCall, landing: [undefined, 0, 1][errorAtCall % 3] });
      } catch (error) {
        expect(error.message).toMatch(/timed out/);
        const left = everythingOf(game);
        if (tried.has(left)) continue;
        tried.add(left);
        this.send(game);
      }
      yield { where: `an error at call ${errorAtCall}, ${name}`, game };
    }
    const game = this.whole.copy();
    this.send(game);
    yield { where: 'a lost reply', game };
  }

  /** The file after a death at each write, and a second try. */
  *killed(): Generator<Played> {
    let count = 0;
    for (const game of deathsOf(this.start, (dying, faults) => this.send(dying, faults))) {
      this.send(game);
      yield { where: `death ${++count}`, game };
    }
  }
}
