import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const FILES = ['Code.js', 'appsscript.json'];
const BUILT = Object.fromEntries(
  FILES.map((name) => [name, readFileSync(`build/out/${name}`, 'utf8')]),
);
const REAL_CLASP = resolve('node_modules/@google/clasp/build/src/index.js');
const CAMPAIGN = '1AbCdEfGhIjKlMnOpQrStUvWxYz_0123456789-abcde';

let folder: string;
const google = () => JSON.parse(readFileSync(join(folder, 'google.json'), 'utf8'));
const setGoogle = (changes) =>
  writeFileSync(join(folder, 'google.json'), JSON.stringify({ ...google(), ...changes }));

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'deploy-test-'));
  writeFileSync(join(folder, 'google.json'), '{"scripts":{}}');
});
afterEach(() => rmSync(folder, { recursive: true }));

// An empty home and environment, so that the real clasp never finds a developer's login.
function run(program, args, env = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [program, ...args], {
    cwd: folder,
    encoding: 'utf8',
    env: { HOME: folder, USERPROFILE: folder, ...env },
  });
  return { status, said: stdout + stderr };
}

const deploy = (...args) =>
  run(resolve('build/cli.mjs'), ['deploy', ...args], {
    REGIMENTS_CLASP: resolve('test/build/clasp-stand-in.mjs'),
    GOOGLE: join(folder, 'google.json'),
  });

test('the first deploy makes a spreadsheet, pushes our manifest and prints the link', () => {
  const { status, said } = deploy();
  expect(status).toBe(0);
  expect(said).toContain(
    'https://docs.google.com/spreadsheets/d/spreadsheet-made-for-script1/edit',
  );
  expect(google().scripts.script1).toMatchObject({ title: 'Regiments', files: BUILT });
});

test('a later deploy updates the last spreadsheet, and --new makes another', () => {
  deploy();
  expect(deploy().said).toContain('already up to date');
  setGoogle({ scripts: { script1: { files: { 'Code.js': 'old' } } } });
  expect(deploy().said).toContain('Pushed Code.js');
  expect(google().scripts).toEqual({ script1: { files: BUILT } });
  expect(deploy('--new').said).toContain('made-for-script2');
  expect(deploy().said).toContain('made-for-script2');
});

test('--sheet binds to a given spreadsheet once, by link or by ID', () => {
  deploy('--sheet', `https://docs.google.com/spreadsheets/d/${CAMPAIGN}/edit?gid=0#gid=0`);
  deploy('--new');
  expect(deploy('--sheet', CAMPAIGN).said).toContain(`/d/${CAMPAIGN}/edit`);
  expect(Object.keys(google().scripts)).toHaveLength(2);
  expect(google().scripts.script1).toMatchObject({ parentId: CAMPAIGN, files: BUILT });
});

test("another project's .clasp.json in the folder is neither used nor changed", () => {
  setGoogle({ scripts: { theirs: { files: { 'Code.js': 'precious' } } } });
  writeFileSync(join(folder, '.clasp.json'), '{"scriptId":"theirs"}');
  expect(deploy().status).toBe(0);
  expect(google().scripts.theirs.files).toEqual({ 'Code.js': 'precious' });
  expect(readFileSync(join(folder, '.clasp.json'), 'utf8')).toBe('{"scriptId":"theirs"}');
});

test.each([
  ['create-script', 'Project file already exists.', 0, 'already exists'],
  ['push', 'Skipping push.', 0, 'Skipping push'],
  ['create-script', 'User has not enabled the Apps Script API.', 1, 'home/usersettings'],
  ['push', 'Requested entity was not found.', 1, '--new'],
])('%s saying "%s" with status %d fails the deploy', (command, message, status, advice) => {
  setGoogle({ fault: { command, message, status } });
  const result = deploy();
  expect(result).toEqual({ status: 1, said: expect.stringContaining(advice) });
  expect(result.said).not.toContain('docs.google.com');
});

test('a push that leaves out a file fails, and the next try uses the same spreadsheet', () => {
  setGoogle({ ignored: 'Code.js' });
  expect(deploy().status).toBe(1);
  setGoogle({ ignored: null });
  expect(deploy().status).toBe(0);
  expect(Object.keys(google().scripts)).toEqual(['script1']);
});

test.each([
  [['--sheet', 'my campaign'], "is not a spreadsheet's link"],
  [['--sheet', ''], "is not a spreadsheet's link"],
  [['--sheet', CAMPAIGN, '--new'], 'not both'],
  [['--nwe'], '--nwe'],
])('deploy %j is refused before anything is made', (args, reason) => {
  expect(deploy(...args)).toEqual({ status: 1, said: expect.stringContaining(reason) });
  expect(google().scripts).toEqual({});
});

test('the real clasp takes our arguments, and with no login the deploy says how to log in', () => {
  const { status, said } = run(resolve('build/cli.mjs'), ['deploy']);
  expect(said).toMatch(/No credentials found[\s\S]*npx @google\/clasp login/);
  expect(status).toBe(1);
  expect(existsSync(join(folder, '.regiments-deploy.json'))).toBe(false);
});

test('the real clasp would push exactly the three built files', () => {
  const settings = JSON.parse(readFileSync('.clasp.json', 'utf8'));
  writeFileSync(join(folder, '.clasp.json'), JSON.stringify({ ...settings, scriptId: 'offline' }));
  cpSync('build/out', join(folder, 'build/out'), { recursive: true });
  const { filesToPush } = JSON.parse(run(REAL_CLASP, ['show-file-status', '--json']).said);
  expect(filesToPush.sort()).toEqual(FILES.map((name) => join('build/out', name)));
});
