// Puts build/out into a spreadsheet with clasp. It needs nothing that only developers install.
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { clasp, inProject, parsed, SOURCE } from './clasp.mjs';

const BUILT = fileURLToPath(new URL('out', import.meta.url));
/** Not .clasp.json, which may be another project's: a push replaces all that a script holds. */
const RECORD = '.regiments-deploy.json';

const ID = /^[\w-]+$/;

const linkTo = (spreadsheet) => `https://docs.google.com/spreadsheets/d/${spreadsheet}/edit`;

/** Whatever it makes goes to `record`, even if it then fails, so that no retry makes another. */
function create(spreadsheet, record) {
  console.log(spreadsheet ? 'Adding a script to the spreadsheet…' : 'Creating a spreadsheet…');
  // With --type, clasp ignores --parentId and makes a new spreadsheet.
  const where = spreadsheet ? [`--parentId=${spreadsheet}`] : ['--type', 'sheets'];
  const args = ['create-script', ...where, '--title', 'Regiments', '--rootDir', SOURCE];
  const targetOf = (made) => {
    const target = { spreadsheet: spreadsheet ?? made?.parentId, script: made?.scriptId };
    return target.spreadsheet && target.script && target;
  };
  try {
    return record(inProject({}, (folder) => clasp(folder, args, targetOf)));
  } catch (error) {
    const traced = (what) => new RegExp(`Created ${what} ([\\w-]+)`).exec(error.trace)?.[1];
    const target = { spreadsheet: spreadsheet ?? traced('container'), script: traced('script') };
    if (traced('container') || target.script) record(target);
    throw error;
  }
}

/** Gives the names of the files sent, which are none when the script is up to date. */
function push({ script }) {
  const built = readdirSync(BUILT).sort().join();
  return inProject({ scriptId: script }, (folder) => {
    cpSync(BUILT, join(folder, SOURCE), { recursive: true });
    return clasp(folder, ['push', '--force'], (paths) => {
      if (!Array.isArray(paths)) return null;
      const sent = paths.map((path) => basename(path)).sort();
      return (sent.join() === built || sent.length === 0) && sent;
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
  if (Array.isArray(targets) && targets.every((each) => ID.test(each?.spreadsheet ?? ''))) {
    return targets;
  }
  throw new Error(`${RECORD} is damaged. Mend it, or delete it to start afresh.`);
}

function writeRecord(targets) {
  try {
    writeFileSync(RECORD, `${JSON.stringify(targets, null, 2)}\n`);
  } catch ({ code }) {
    throw new Error(
      `${RECORD} cannot be written here (${code}). Deploy from a folder of your own.`,
    );
  }
}

/** Updates the given spreadsheet, or else the last one, making whatever does not exist yet. */
export function deploy({ sheet, new: wantsNew }) {
  if (sheet !== undefined && wantsNew) throw new Error('Give either --new or --sheet, not both.');
  const spreadsheet = sheet === undefined ? undefined : spreadsheetIn(sheet);
  const targets = readRecord();
  const known = targets.find(
    (each) => !wantsNew && (spreadsheet ?? each.spreadsheet) === each.spreadsheet,
  );
  const record = (target) => {
    writeRecord([target, ...targets.filter((each) => each !== known)]);
    return target;
  };
  // Tried first, since a spreadsheet that could not be recorded would be made again each time.
  writeRecord(targets);
  const target = known?.script ? record(known) : create(known?.spreadsheet ?? spreadsheet, record);
  const sent = push(target);
  console.log(sent.length > 0 ? `Pushed ${sent.join(', ')}.` : 'It is already up to date.');
  console.log(`\n  ${linkTo(target.spreadsheet)}\n`);
  console.log('Open or reload it, then choose Regiments > Open sidebar.');
}
