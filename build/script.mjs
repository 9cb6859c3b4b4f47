// Builds the script: the top-level stubs that Google looks for, then the bundle, then the page.
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import vm from 'node:vm';
import { transform } from 'esbuild';
import { bundle, ROOT } from './bundle.mjs';
import { packedLibraries } from './library.mjs';
import { pageOf, SHARED } from './page.mjs';
import { partsOf } from './parts.mjs';

const NAMESPACE = 'Regiments_';
const CODE = 'RegimentsCode_';
const PAGE_ENTRY = 'src/ui/main.tsx';
const TARGET = 'es2019';

/** Passed in as locals, since a sandbox's globals are slow to look up in a hot loop. */
const BUILT_INS = 'Array, JSON, Map, Math, Number, Object, Set, String';
const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

const DEFINED = {
  REGIMENTS_VERSION: JSON.stringify(version),
  // As text, since every module would be made to set up an object.
  REGIMENTS_LIBRARIES: JSON.stringify(packedLibraries()),
};

const bundleServer = (contents, options) =>
  bundle({
    stdin: { contents, resolveDir: ROOT },
    target: TARGET,
    platform: 'neutral',
    mainFields: ['module', 'main'],
    format: 'cjs',

    define: DEFINED,
    // The file is strict as a whole, so that each module need not say so.
    tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
    ...options,
  });

/** In brackets, so that it is compiled at once and not skimmed first. */
const wrapped = (js) => `var ${CODE} = (function (module, ${BUILT_INS}) {
${js}
return module.exports;
});
var ${NAMESPACE} = ${CODE}({}, ${BUILT_INS});`;

/** Every file that may hold a list of custom functions. */
const formulaFiles = () =>
  readdirSync(join(ROOT, 'src'), { recursive: true })
    .map((file) => `./src/${file.split(sep).join('/')}`)
    .filter((file) => /app\/formulas\/(?!index)|formulas\.ts$/.test(file));

/**
 * The custom functions, each with the place that declares it, and the other entry points.
 * Everything loads in a context with no services, so a service call at load fails here.
 */
export async function loadDeclarations(plugins = []) {
  const files = formulaFiles();
  const { js } = await bundleServer(
    `
    export { FORMULAS } from './src/app/formulas/index.ts';
    export { ENTRY_POINTS } from './src/gas/main.ts';
    ${files.map((file, i) => `import * as file${i} from '${file}';`).join('\n')}
    export const modules = [${files.map((_, i) => `file${i}`)}];`,
    { plugins },
  );
  const loaded = vm.runInNewContext(`${wrapped(js)}${NAMESPACE}`);
  const lists = files.flatMap((file, i) =>
    Object.entries(loaded.modules[i])
      .filter(([, list]) => Array.isArray(list))
      .map(([name, list]) => ({ source: `require('${file}').${name}`, list })),
  );
  const formulas = Array.from(loaded.FORMULAS, (formula) => {
    const { source, list } = lists.find((each) => each.list.includes(formula));
    return { ...formula, source: `${source}[${list.indexOf(formula)}]` };
  });
  return { formulas, entryPoints: Object.keys(loaded.ENTRY_POINTS) };
}

function formulaStub({ name, help, parameters }) {
  const typeOf = ({ type }) => (type === 'range' ? 'Array<Array<*>>' : type);
  return [
    '/**',
    ` * ${help}`,
    ' *',
    ...parameters.map((each) => ` * @param {${typeOf(each)}} ${each.name} ${each.help}`),
    ' * @customfunction',
    ' */',
    `function ${name}(${parameters.map((each) => each.name).join(', ')}) {`,
    `  return ${NAMESPACE}.${name}(arguments);`,
    '}',
  ].join('\n');
}

const entryStub = (name) =>
  `function ${name}(input) {\n  return ${NAMESPACE}.main().${name}(input);\n}`;

/** esbuild leaves patterns as they were typed. In ASCII they survive any editor's guess at the encoding. */
const inAscii = (js) =>
  js.replace(/[^\0-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** As text, which costs a fifth of what code costs to load. It quotes the shared code when asked for. */
function pageFunction(html) {
  const source = `String(${CODE}).split(${JSON.stringify(SHARED)})[1]`;
  const quoted = `\${${source}.replace(/&/g, '&amp;').replace(/</g, '&lt;')}`;
  const text = html.replace(/[\\`]|\$(?=\{)/g, '\\$&').replace(SHARED, () => quoted);
  return `var RegimentsPage_ = () => \`${text}\`;\n// The end of Regiments.\n`;
}

const HEADER = `/**
 * Regiments ${version}: Dungeons & Dragons mass combat for Google Sheets.
 * To install: copy all of this file. In a spreadsheet choose Extensions > Apps Script, paste it
 * over what is there, and save. Reload the spreadsheet, then choose Regiments > Open sidebar.
 *
 * This file is built from the project's source. Edit that, not this.
 * MIT licence. For the libraries and SRD figures in it, see the project's docs/credits.md.
 *
 * @OnlyCurrentDoc
 */
'use strict';`;

/** A test may pass esbuild `plugins`, to build with another list of editions. */
export async function buildScript(plugins = []) {
  const { formulas, entryPoints } = await loadDeclarations(plugins);
  // esbuild puts off loading what is reached by require, so a cell runs only the modules it needs.
  const whole = await bundleServer(
    `
    import './${PAGE_ENTRY}';
    import { answerCell } from './src/gas/cell-entry.ts';
    export const main = () => require('./src/gas/main.ts').ENTRY_POINTS;
    ${formulas.map((f) => `export const ${f.name} = (given) => answerCell(${f.source}, given);`).join('\n')}`,
    {
      plugins,
      minify: false,
      minifySyntax: true,
      minifyIdentifiers: true,
      // Set here too, since esbuild ignores a tsconfig.json once the package is in node_modules.
      jsx: 'automatic',
      jsxImportSource: 'preact',
      loader: { '.svg': 'dataurl', '.png': 'dataurl' },
    },
  );
  const { shared, server, page } = await partsOf(whole, PAGE_ENTRY, TARGET);
  const { code: css } = await transform(whole.css, { loader: 'css', minify: true });
  const html = pageOf(page, css);
  const parts = [
    HEADER,
    ...formulas.map(formulaStub),
    ...entryPoints.map(entryStub),
    inAscii(wrapped([SHARED, shared, SHARED, server].join('\n'))),
    pageFunction(html),
  ];
  return { code: parts.join('\n\n'), html, css, inputs: whole.inputs };
}
