import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import vm from 'node:vm';
import type { Script } from '../../src/playground/host/host';
import { type Realm, removeNewerMethods } from '../../src/playground/host/realm';
import { type Project, parseDeclarations } from '../../src/playground/host/script';

/** Compiles a project once. Each execution then gets a bare context of its own. */
function compile(project: Project): Script {
  const compiled = new vm.Script(project.code, { filename: 'Code.js' });
  return {
    ...project,
    declarations: parseDeclarations(project.code),
    newRealm() {
      const global = vm.createContext(vm.constants.DONT_CONTEXTIFY) as typeof globalThis;
      removeNewerMethods(global);
      return {
        global,
        load(services) {
          compiled.runInContext(Object.assign(global, services));
          return global;
        },
      };
    },
  };
}

let built: Script | undefined;

/** What `npm run build` made. */
export function builtScript(): Script {
  if (built) return built;
  const folder = resolve('build/out');
  if (!existsSync(join(folder, 'Code.js'))) {
    throw new Error(
      "There is no build/out/Code.js here. Run `npm run build` in the project's root.",
    );
  }
  const read = (name: string) => readFileSync(join(folder, name), 'utf8');
  built = compile({ code: read('Code.js'), manifest: read('appsscript.json') });
  return built;
}

/** A test's own few lines of script, under the project's manifest. */
export const scriptOf = (code: string, pages: Project['pages'] = {}): Script =>
  compile({ code, pages, manifest: readFileSync('appsscript.json', 'utf8') });

/** An execution may start inside another, as a trigger does, so each has a realm to itself. */
const idle: Realm[] = [];

function warmRealm(): Realm {
  const cold = builtScript().newRealm();
  let isLoaded = false;
  const realm: Realm = {
    global: cold.global,
    load(services) {
      if (!isLoaded) cold.load(services);
      isLoaded = true;
      return Object.assign(cold.global, services);
    },
    dispose: () => void idle.push(realm),
  };
  return realm;
}

/** The built script, not loaded again for each execution. A request then takes a third of the time. */
export const warmScript = (): Script => ({
  ...builtScript(),
  newRealm: () => idle.pop() ?? warmRealm(),
});
