import { createHash } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import vm from 'node:vm';
import type { Script } from '../../src/playground/host/host';
import { type Realm, removeNewerMethods } from '../../src/playground/host/realm';
import {
  type Declaration,
  type Project,
  parseDeclarations,
} from '../../src/playground/host/script';

/** Compiles a project once. Each execution then gets a bare context of its own. */
function compile(project: Project, declarations = parseDeclarations(project.code)): Script {
  const compiled = new vm.Script(project.code, { filename: 'Code.js' });
  return {
    ...project,
    declarations,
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

/** Parsing the built script takes longer than most test files do, so they share the result. */
function declarationsOf(code: string): Declaration[] {
  const parser = readFileSync('src/playground/host/script.ts');
  const hash = createHash('sha256').update(code).update(parser).digest('hex');
  const kept = join(tmpdir(), `regiments-declarations-${hash}.json`);
  if (existsSync(kept)) return JSON.parse(readFileSync(kept, 'utf8'));
  const declarations = parseDeclarations(code);
  // Renamed, so that no other worker reads half of it.
  writeFileSync(`${kept}.${process.pid}`, JSON.stringify(declarations));
  renameSync(`${kept}.${process.pid}`, kept);
  return declarations;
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
  const code = read('Code.js');
  built = compile({ code, manifest: read('appsscript.json') }, declarationsOf(code));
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
