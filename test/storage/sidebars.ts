import { buildSync } from 'esbuild';
import type { Faults } from '../support/host';
import type { Game } from './support';

/** Google as the page meets it: each call waits to be run, and then to be answered. */
export class Network {
  readonly calls: { request: string; succeed; fail; answer?: () => void }[] = [];

  constructor(readonly game: Game) {
    jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick'] });
    jest.clearAllTimers();
    const runner = (succeed?, fail?) => ({
      withSuccessHandler: (handler) => runner(handler, fail),
      withFailureHandler: (handler) => runner(succeed, handler),
      regimentsRequest: (request) => this.calls.push({ request, succeed, fail }),
    });
    globalThis.google = { script: { run: runner() } };
  }

  /** Takes one call a step further. */
  async advance(index = 0, faults?: Faults) {
    const call = this.calls[index];
    if (call.answer) this.calls.splice(index, 1)[0].answer();
    else {
      try {
        const reply = this.game.file.host.callFromPage('regimentsRequest', [call.request], faults);
        call.answer = () => call.succeed(reply);
      } catch (error) {
        call.answer = () => call.fail(error);
      }
    }
    await this.wait(0);
  }

  async wait(ms: number) {
    jest.advanceTimersByTime(ms);
    await new Promise(setImmediate);
  }

  /** Answers everything, retries included. */
  async drain(faults?: Faults) {
    do {
      while (this.calls.length > 0) await this.advance(0, faults);
      await this.wait(5000);
    } while (this.calls.length > 0);
  }
}

const [bundle] = buildSync({
  stdin: {
    contents: ['store', 'queue', 'submit', 'dispatch', 'pending-prompt', 'file']
      .map((part) => `export * from './${part}';`)
      .join(''),
    resolveDir: 'src/ui/battle',
  },
  bundle: true,
  write: false,
  globalName: 'sidebar',
}).outputFiles;
const load = new Function(`${bundle.text}; return sidebar;`);

/** A sidebar's own store and queue, with no page around them. */
export function openSidebar(view) {
  const sidebar = load();
  sidebar.showBattle(view);
  return sidebar;
}
