import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import vm from 'node:vm';
import { FORMULAS } from '../../src/app/formulas';

/** Calls an export of a build script on each input. They are ES modules, which jest cannot load. */
function callEach(file, name, inputs) {
  const program = `import { readFileSync } from 'node:fs';
    import { ${name} } from './build/${file}';
    console.log(JSON.stringify(JSON.parse(readFileSync(0, 'utf8')).map((input) => ${name}(input))));`;
  const options = { input: JSON.stringify(inputs), encoding: 'utf8' } as const;
  return JSON.parse(
    execFileSync(process.execPath, ['--input-type=module', '-e', program], options),
  );
}

function expectFaults(check, cases, wrap = (text) => text) {
  const faults = callEach(
    'checks.mjs',
    check,
    cases.map(([text]) => wrap(text)),
  );
  const wanted = cases.map(([, fault]) => (fault ? [expect.stringContaining(fault)] : []));
  expect(faults).toEqual(wanted);
}

test('the build fails on server code that Google rejects or cannot run', () => {
  const cases = [
    ['export const a = 1', 'ES2019'],
    ['class A { #hidden() {} }', 'ES2019'],
    ['class A { static count = 1 }', 'ES2019'],
    ['class A { count = 1 }', 'ES2019'],
    ['const big = 10n', 'ES2019'],
    ['await 1', 'ES2019'],
    ['a ||= 1', 'ES2019'],
    ['/a/d.exec("a")', 'ES2019'],
    ['setTimeout(f, 1)', 'no setTimeout'],
    ['function f(a) { return [structuredClone(a)] }', 'no structuredClone'],
    ['a[process]', 'no process'],
    ['DriveApp.getFiles()', 'wider scope'],
    ['[1].at(-1)', 'method at'],
    ['"a".replaceAll("a", "b")', 'method replaceAll'],
    [`f(${'1,'.repeat(1500)})`, 'Line 2 is over'],
    ['f()\n'.repeat(250_000), 'bytes'],
    ['function CR5() {}', "cell's address"],
    ['function ODDS_() {}', 'hides it'],
    ['function odds() {} function ODDS() {}', 'twice'],
    ['const grid = { window: 1, at() {} }; grid.at(grid.window, "setTimeout")', null],
  ];
  expectFaults('faultsOfCode', cases, (code) => `/** @OnlyCurrentDoc */\n${code}`);
  expectFaults('faultsOfCode', [['function A() {}', '@OnlyCurrentDoc']]);
});

test('the build fails on a page that Google mangles or that is not whole', () => {
  const page = (script, head = '') =>
    `<!doctype html><html><head>${head}</head><body><script>${script}</script></body></html>`;
  expectFaults('faultsOfPage', [
    ...['//', '/*', '`', '<!--', '<?', '</script'].map((mark) => [page(`f("${mark}")`), mark]),
    [page('f()', '<style>a::after{content:"<?"}</style>'), '<?'],
    [page('f()', '<link rel="stylesheet" href="theme.css">'), 'self-contained'],
    [page('f()', '<style>a{background:url(a.png)}</style>'), 'self-contained'],
    ['<script>f()</script>', 'doctype'],
    [page('f(1 / 2)', '<style>a{fill:url(#stripes)}</style>'), null],
  ]);
});

test('the build fails on a manifest with other scopes or the old runtime', () => {
  const manifest = JSON.parse(readFileSync('appsscript.json', 'utf8'));
  const wider = [...manifest.oauthScopes, 'https://www.googleapis.com/auth/drive'];
  const cases = [
    [{ oauthScopes: wider }, 'scopes'],
    [{ oauthScopes: undefined }, 'scopes'],
    [{ runtimeVersion: undefined }, 'V8'],
    [{}, null],
  ];
  expectFaults('faultsOfManifest', cases, (changes) => JSON.stringify({ ...manifest, ...changes }));
});

describe('the built script', () => {
  const code = readFileSync('build/out/Code.js', 'utf8');

  test('is one file, beside its manifest', () => {
    expect(readdirSync('build/out').sort()).toEqual(['Code.js', 'appsscript.json']);
  });

  test('exposes the custom functions and a few entry points, and loads with no services', () => {
    const context = vm.createContext({});
    vm.runInContext(code, context);
    const exposed = Object.keys(context).filter((name) => !name.endsWith('_'));
    expect(exposed.sort()).toEqual(
      [
        ...FORMULAS.map(({ name }) => name),
        ...['onOpen', 'onInstall', 'onEdit', 'regimentsRequest'],
        ...[
          'OpenSidebar',
          'OpenMap',
          'AddSample35e',
          'AddSample5e',
          'AddField35e',
          'AddField5e',
          'AddFormulas',
          'SelfCheck',
        ].map((item) => `regiments${item}`),
      ].sort(),
    );
  });

  test('gives each custom function help and named parameters', () => {
    for (const { name, help, parameters } of FORMULAS) {
      const end = code.indexOf(`function ${name}(${parameters.map((p) => p.name).join(', ')})`);
      const comment = code.slice(code.lastIndexOf('/**', end), end);
      expect(comment).toContain(help);
      expect(comment).toMatch(/@customfunction\s+\*\/\s$/);
      for (const each of parameters) expect(comment).toContain(`} ${each.name} ${each.help}`);
    }
  });
});
