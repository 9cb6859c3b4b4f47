// Runs clasp, which is large, and so is fetched only when someone deploys.
import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const OWN_CLASP = join(ROOT, 'node_modules/@google/clasp/build/src/index.js');
const { devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const PACKAGE = `@google/clasp@${devDependencies['@google/clasp']}`;

export const SOURCE = 'out';

const ADVICE = [
  [/No credentials|invalid_grant|invalid_rapt/i, 'Log in first: npx @google/clasp login'],
  [
    /Apps Script API/i,
    'Switch on the Apps Script API at https://script.google.com/home/usersettings and try again in a minute.',
  ],
  [
    /not found|permission/i,
    'Check that the spreadsheet still exists and that your account can edit it, or add --new.',
  ],
];

export function parsed(json) {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

/** clasp indents its JSON, so that it ends at the start of a line, whatever else is printed. */
const printedJson = (text) =>
  (text.match(/\{\n[\s\S]*?\n\}|\[\n[\s\S]*?\n\]|\[\]/g) ?? []).map(parsed);

/** A scratch project, since creating a script overwrites the manifest and the settings beside it. */
export function inProject(settings, work) {
  // clasp compares real paths, and on macOS the temporary folder lies under a symlink.
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'regiments-')));
  try {
    writeFileSync(join(folder, '.clasp.json'), JSON.stringify({ ...settings, rootDir: SOURCE }));
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function run(cwd, args) {
  // Only clasp's trace tells of a spreadsheet that it made before it failed.
  const options = {
    cwd,
    encoding: 'utf8',
    maxBuffer: Infinity,
    env: { ...process.env, DEBUG: 'clasp:core' },
  };
  if (existsSync(OWN_CLASP)) return spawnSync(process.execPath, [OWN_CLASP, ...args], options);
  console.log(`Running ${PACKAGE}, which takes a minute to fetch the first time…`);
  // Through a shell, since on Windows npm is a batch file. No argument needs quoting.
  const command = ['npm exec --yes --', PACKAGE, ...args].join(' ');
  return spawnSync(command, { ...options, shell: true });
}

/**
 * clasp exits 0 on some failures, so a command counts only if `resultOf` finds its result.
 * The error of one that fails holds clasp's `trace`.
 */
export function clasp(folder, args, resultOf) {
  const { status, stdout, stderr } = run(folder, [...args, '--project', '.', '--json']);
  const result = status === 0 && printedJson(stdout).map(resultOf).findLast(Boolean);
  if (result) return result;
  // The trace ends with its last stamped line, and whatever that line spills over.
  const said = `${stdout}${stderr.replace(/^[\s\S]* clasp:core .*\n([\s}\]].*\n)*/, '')}`.trim();
  const advice = ADVICE.find(([sign]) => sign.test(said))?.[1];
  const message = [`clasp ${args[0]} did not succeed.`, said, advice].filter(Boolean).join('\n');
  throw Object.assign(new Error(message), { trace: stderr });
}
