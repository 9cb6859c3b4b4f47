import { isLegal } from './host/transfer';

/** How a panel's page reaches the script and the window around it. */
export interface Line {
  call(name: string, args: unknown[]): Promise<unknown>;
  close(): void;
  resize(size: { width?: number; height?: number }): void;
  /** Takes away workers, storage and the clipboard, as a strict browser does in Google's frame. */
  readonly bare?: boolean;
}

/** A line that serves every panel, and so must be told which one closes. */
export type SharedLine = Pick<Line, 'call' | 'bare'> & { close(id: number): void };

/** The flags of Google's own frame. */
const SANDBOX = [
  'allow-same-origin',
  'allow-scripts',
  'allow-forms',
  'allow-popups',
  'allow-popups-to-escape-sandbox',
  'allow-downloads',
  'allow-modals',
];

interface Handlers {
  readonly success?: (result: unknown, user: unknown) => void;
  readonly failure?: (error: Error, user: unknown) => void;
  readonly user?: unknown;
}

type PageWindow = Window & typeof globalThis;

/** `google.script.run`: each `with…` gives a new runner, and any other name calls the script. */
function runner(page: PageWindow, line: Line, handlers: Handlers): object {
  const extended = (key: keyof Handlers) => (value: unknown) =>
    runner(page, line, { ...handlers, [key]: value });
  const settings = {
    withSuccessHandler: extended('success'),
    withFailureHandler: extended('failure'),
    withUserObject: extended('user'),
  };
  const { success, failure = console.error, user } = handlers;
  const call =
    (name: string) =>
    (...args: unknown[]) => {
      if (!isLegal(args)) throw new page.TypeError('Failed due to illegal value in property: 0');
      line.call(name, args).then(
        (result) => page.closed || success?.(result, user),
        (error: Error) => page.closed || failure(new page.Error(error.message), user),
      );
    };
  return new Proxy(settings, {
    get: (target, key) => Reflect.get(target, key) ?? call(String(key)),
  });
}

function strip(page: PageWindow): void {
  const denied = () => {
    throw new page.DOMException('Access is denied for this document.', 'SecurityError');
  };
  for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
    Object.defineProperty(page, name, { get: denied });
  }
  Object.defineProperty(page.navigator, 'clipboard', { value: undefined });
  Reflect.deleteProperty(page, 'Worker');
}

/** Shows a page in a frame like Google's, with `google.script` in it. */
export function mountPage(parent: Element, title: string, html: string, line: Line): HTMLElement {
  const frame = document.createElement('iframe');
  frame.title = title;
  frame.sandbox.add(...SANDBOX);
  parent.append(frame);
  // A frame that is in the document has a window, with the usual globals.
  const page = frame.contentWindow as PageWindow;
  const host = {
    close: () => line.close(),
    setWidth: (width: number) => line.resize({ width }),
    setHeight: (height: number) => line.resize({ height }),
    editor: { focus: () => window.focus() },
  };
  page.document.open();
  Object.assign(page, { google: { script: { run: runner(page, line, {}), host } } });
  if (line.bare) strip(page);
  page.document.write(html);
  page.document.close();
  return frame;
}

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** A round trip of `delay` ms that reaches the server at a random point, so calls may overtake. */
export async function roundTrip<T>(delay: number, serve: () => T | Promise<T>): Promise<T> {
  const outward = delay * (0.25 + Math.random() / 2);
  await pause(outward);
  try {
    return await serve();
  } finally {
    await pause(delay - outward);
  }
}
