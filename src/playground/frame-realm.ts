import type { Script } from './host/host';
import { type Realm, removeNewerMethods } from './host/realm';
import { type Project, parseDeclarations } from './host/script';

/** What a browser has and Apps Script has not. Some cannot be deleted, so all are shadowed. */
const ABSENT = `window self top parent document location navigator performance crypto fetch
  setTimeout setInterval clearTimeout clearInterval queueMicrotask structuredClone atob btoa
  Blob File FormData URL URLSearchParams DOMException TextEncoder TextDecoder ReadableStream
  WritableStream XMLHttpRequest Worker localStorage sessionStorage`.split(/\s+/);

/** Makes a project ready to run in a browser, where a new frame is the only new realm to be had. */
export function scriptInFrames(project: Project): Script {
  const declarations = parseDeclarations(project.code);
  const body = `${project.code}\n;return { ${declarations.map(({ name }) => name).join(', ')} };`;
  return {
    ...project,
    declarations,
    newRealm(): Realm {
      const frame = document.createElement('iframe');
      frame.hidden = true;
      document.head.append(frame);
      // A frame that is in the document has a window, with the usual globals.
      const global = frame.contentWindow as Window & typeof globalThis;
      removeNewerMethods(global);
      return {
        global,
        load: (services) =>
          new global.Function(...Object.keys(services), ...ABSENT, body)(
            ...Object.values(services),
          ),
        dispose: () => frame.remove(),
      };
    },
  };
}
