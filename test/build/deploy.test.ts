// The real clasp, with only Google's API client replaced.
import { spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const read = (path) => readFileSync(path, 'utf8');
const BUILT = [
  { name: 'appsscript', type: 'JSON', source: read('build/out/appsscript.json') },
  { name: 'Code', type: 'SERVER_JS', source: read('build/out/Code.js') },
];
const CAMPAIGN = '1AbCdEfGhIjKlMnOpQrStUvWxYz_0123456789-abcde';
const MADE_UP_LOGIN = {
  type: 'authorized_user',
  client_id: 'a',
  client_secret: 'b',
  refresh_token: 'c',
};

let folder: string;
const here = (name) => join(folder, name);
const google = () => JSON.parse(read(here('google.json')));
const setGoogle = (changes) =>
  writeFileSync(here('google.json'), JSON.stringify({ ...google(), ...changes }));

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'deploy-test-'));
  writeFileSync(here('google.json'), '{"spreadsheets":[],"scripts":{}}');
  writeFileSync(here('.clasprc.json'), JSON.stringify({ tokens: { default: MADE_UP_LOGIN } }));
  // As on macOS.
  mkdirSync(here('private'));
  symlinkSync(here('private'), here('tmp'), 'junction');
});
afterEach(() => rmSync(folder, { recursive: true }));

// A home and environment of its own, so that clasp never finds a developer's login.
function deploy(args = [], { root = '.', env = {} } = {}) {
  const program = [resolve(root, 'build/cli.mjs'), 'deploy', ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, program, {
    cwd: folder,
    encoding: 'utf8',
    env: {
      HOME: folder,
      USERPROFILE: folder,
      TMPDIR: here('tmp'),
      GOOGLE: here('google.json'),
      NODE_OPTIONS: `--import=${pathToFileURL('test/build/offline.mjs')}`,
      ...env,
    },
  });
  return { status, said: stdout + stderr };
}

const isBuilt = (script) =>
  JSON.stringify(google().scripts[script].files) === JSON.stringify(BUILT);
const failure = (reason) => ({ status: 1, said: expect.stringMatching(reason) });
const success = (text) => ({ status: 0, said: expect.stringContaining(text) });

test('the first deploy makes a spreadsheet, through stray output, and later ones update it', () => {
  setGoogle({ stray: '[proxy] {ready}', scripts: { theirs: { files: ['precious'] } } });
  writeFileSync(here('.clasp.json'), '{"scriptId":"theirs"}');
  expect(deploy()).toEqual(success('https://docs.google.com/spreadsheets/d/spreadsheet1/edit'));
  expect(isBuilt('script2')).toBe(true);
  expect(deploy()).toEqual(success('already up to date'));

  const twoFiles = [
    BUILT[0],
    { ...BUILT[1], source: 'old' },
    { name: 'Sidebar', type: 'HTML', source: '' },
  ];
  setGoogle({ scripts: { ...google().scripts, script2: { files: twoFiles } } });
  expect(deploy()).toEqual(success('Pushed Code.js'));
  expect(isBuilt('script2')).toBe(true);
  expect(google()).toMatchObject({
    spreadsheets: ['spreadsheet1'],
    scripts: { theirs: { files: ['precious'] } },
  });
  expect(read(here('.clasp.json'))).toBe('{"scriptId":"theirs"}');
});

test('--sheet binds to a given spreadsheet once, by link or by ID, and --new makes another', () => {
  deploy(['--sheet', `https://docs.google.com/spreadsheets/d/${CAMPAIGN}/edit?gid=0#gid=0`]);
  expect(deploy(['--new'])).toEqual(success('/d/spreadsheet1/edit'));
  expect(deploy(['--sheet', CAMPAIGN])).toEqual(success(`/d/${CAMPAIGN}/edit`));
  const parents = Object.values(google().scripts).map(({ parentId }) => parentId);
  expect(parents).toEqual([CAMPAIGN, 'spreadsheet1']);
  expect(isBuilt('script1')).toBe(true);
});

test('a failure at any step gives advice, and the next try goes on with what was made', () => {
  const faults = [
    ['createScript', 'User has not enabled the Apps Script API.', 'Switch on'],
    ['getContent', 'The service is currently unavailable.', '$'],
    ['updateContent', 'Requested entity was not found.', 'Check .* --new'],
  ];
  for (const [method, message, advice] of faults) {
    setGoogle({ fault: { method, message } });
    expect(deploy()).toEqual(failure(`did not succeed.\n${message}\n${advice}`));
  }
  setGoogle({ fault: null });
  expect(deploy()).toEqual(success('/d/spreadsheet1/edit'));
  expect([google().spreadsheets.length, Object.keys(google().scripts).length]).toEqual([1, 1]);
  expect(isBuilt('script1')).toBe(true);
});

test('where the record cannot be written, nothing is made', () => {
  symlinkSync(here('no such folder/record'), here('.regiments-deploy.json'));
  expect(deploy()).toEqual(failure('cannot be written'));
  expect(google().spreadsheets).toEqual([]);
});

test.each([
  [['--sheet', 'my campaign'], "is not a spreadsheet's link"],
  [['--sheet', ''], "is not a spreadsheet's link"],
  [['--sheet', CAMPAIGN, '--new'], 'not both'],
  [['--nwe'], '--nwe'],
])('deploy %j is refused before anything is made', (args, reason) => {
  expect(deploy(args)).toEqual(failure(reason));
  expect(google()).toEqual({ spreadsheets: [], scripts: {} });
});

test('the package needs no other, asks npm for clasp, and says how to log in', () => {
  const { files, dependencies } = JSON.parse(read('package.json'));
  expect(dependencies).toBeUndefined();
  const root = here('package');
  for (const file of ['package.json', ...files.filter((name) => /\.mjs$|out$/.test(name))]) {
    cpSync(file, join(root, file), { recursive: true });
  }
  const clasp = resolve('node_modules/@google/clasp/build/src/index.js');
  const npm = `#!/bin/sh\necho "$1 $2 $3 $4" > "${here('asked')}"\nshift 4\n"${process.execPath}" "${clasp}" "$@"`;
  writeFileSync(here('npm'), npm, { mode: 0o755 });
  rmSync(here('.clasprc.json'));
  const result = deploy([], { root, env: { PATH: folder } });
  expect(result).toEqual(failure(/No credentials found.*\nLog in first/));
  expect(read(here('asked'))).toBe('exec --yes -- @google/clasp@3.4\n');
});
