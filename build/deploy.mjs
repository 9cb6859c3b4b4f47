// Puts build/out into a spreadsheet with clasp. It needs nothing that only developers install.
import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const BUILT = fileURLToPath(new URL('out', import.meta.url));
/** Not .clasp.json, which may be another project's: a push replaces all that a script holds. */
const RECORD = '.regiments-deploy.json';
const SOURCE = 'out';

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

const linkTo = (spreadsheet) => `https://docs.google.com/spreadsheets/d/${spreadsheet}/edit`;

function parsed(json) {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

/** clasp exits 0 on some failures, so each command counts only if `resultOf` finds its result. */
function clasp(folder, args, resultOf) {
  const program =
    process.env.REGIMENTS_CLASP ?? createRequire(import.meta.url).resolve('@google/clasp');
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [program, ...args, '--project', folder, '--json'],
    { cwd: folder, encoding: 'utf8' },
  );
  const result = status === 0 && resultOf(parsed(stdout));
  if (result) return result;
  const said = `${stdout}${stderr}`.trim();
  const advice = ADVICE.find(([sign]) => sign.test(said))?.[1];
  throw new Error([`clasp ${args[0]} did not succeed.`, said, advice].filter(Boolean).join('\n'));
}

/** A scratch project, since creating a script overwrites the manifest and the settings beside it. */
function inProject(settings, work) {
  const folder = mkdtempSync(join(tmpdir(), 'regiments-'));
  try {
    writeFileSync(join(folder, '.clasp.json'), JSON.stringify({ ...settings, rootDir: SOURCE }));
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function create(spreadsheet) {
  // With --type, clasp ignores --parentId and makes a new spreadsheet.
  const where = spreadsheet ? ['--parentId', spreadsheet] : ['--type', 'sheets'];
  const args = ['create-script', ...where, '--title', 'Regiments', '--rootDir', SOURCE];
  return inProject({}, (folder) =>
    clasp(folder, args, (made) => {
      const target = { spreadsheet: spreadsheet ?? made?.parentId, script: made?.scriptId };
      return target.spreadsheet && target.script && target;
    }),
  );
}

/** Gives the names of the files sent, which are none when the script is up to date. */
function push({ script }, isNew) {
  const built = readdirSync(BUILT).sort().join();
  return inProject({ scriptId: script }, (folder) => {
    cpSync(BUILT, join(folder, SOURCE), { recursive: true });
    return clasp(folder, ['push', '--force'], (paths) => {
      if (!Array.isArray(paths)) return null;
      const sent = paths.map((path) => basename(path)).sort();
      return (sent.join() === built || (sent.length === 0 && !isNew)) && sent;
    });
  });
}

function spreadsheetIn(address) {
  const id = /^(?:https:.*\/spreadsheets\/(?:u\/\d+\/)?d\/)?([\w-]{20,})(?:[/?#].*)?$/.exec(
    address.trim(),
  );
  if (!id)
    throw new Error(
      `"${address}" is not a spreadsheet's link or ID. Copy the link from the browser.`,
    );
  return id[1];
}

/** Where Regiments has been deployed from this folder, the latest first. */
function readRecord() {
  const targets = existsSync(RECORD) ? parsed(readFileSync(RECORD, 'utf8')) : [];
  if (Array.isArray(targets) && targets.every((each) => each?.spreadsheet && each.script)) {
    return targets;
  }
  throw new Error(`${RECORD} is damaged. Mend it, or delete it to start afresh.`);
}

/** Updates the given spreadsheet, or else the last one, making whatever does not exist yet. */
export function deploy({ sheet, new: wantsNew }) {
  if (sheet !== undefined && wantsNew) throw new Error('Give either --new or --sheet, not both.');
  const spreadsheet = sheet === undefined ? undefined : spreadsheetIn(sheet);
  const targets = readRecord();
  const known = targets.find(
    (each) => !wantsNew && (spreadsheet ?? each.spreadsheet) === each.spreadsheet,
  );
  if (!known) console.log(spreadsheet ? 'Adding a script to it…' : 'Creating a spreadsheet…');
  const target = known ?? create(spreadsheet);
  // Recorded before the push, so that trying again after a failure makes no second spreadsheet.
  const others = targets.filter((each) => each !== target);
  writeFileSync(RECORD, `${JSON.stringify([target, ...others], null, 2)}\n`);
  const sent = push(target, !known);
  console.log(sent.length > 0 ? `Pushed ${sent.join(', ')}.` : 'It is already up to date.');
  console.log(`\n  ${linkTo(target.spreadsheet)}\n`);
  console.log('Open or reload it, then choose Regiments > Open sidebar.');
}
