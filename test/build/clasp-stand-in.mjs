// Behaves as clasp 3.4 does, traps included. Its Google is the JSON file named by GOOGLE.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

const text = { type: 'string' };
const flag = { type: 'boolean' };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    type: text,
    title: text,
    parentId: text,
    rootDir: text,
    project: text,
    json: flag,
    force: flag,
  },
});
const google = JSON.parse(readFileSync(process.env.GOOGLE, 'utf8'));
const settingsFile = join(values.project ?? '.', '.clasp.json');
const settings = JSON.parse(readFileSync(settingsFile, 'utf8'));

function stop(message, status) {
  console.error(message);
  process.exit(status);
}

function createScript() {
  if ('scriptId' in settings) stop('Project file already exists.', 0);
  const scriptId = `script${Object.keys(google.scripts).length + 1}`;
  const made = values.type === 'sheets' ? `spreadsheet-made-for-${scriptId}` : undefined;
  const rootDir = values.rootDir ?? '.';
  const files = { 'appsscript.json': '{"timeZone":"America/New_York"}' };
  google.scripts[scriptId] = { title: values.title, parentId: made ?? values.parentId, files };
  mkdirSync(rootDir, { recursive: true });
  writeFileSync(join(rootDir, 'appsscript.json'), files['appsscript.json']);
  writeFileSync(settingsFile, JSON.stringify({ scriptId, rootDir }));
  return { scriptId, parentId: made };
}

function push() {
  const script = google.scripts[settings.scriptId] ?? stop('Requested entity was not found.', 1);
  const names = readdirSync(settings.rootDir).filter((name) => name !== google.ignored);
  const read = (name) => readFileSync(join(settings.rootDir, name), 'utf8');
  const changed = names.filter((name) => read(name) !== script.files[name]);
  if (changed.length === 0) return [];
  if (changed.includes('appsscript.json') && !values.force) stop('Skipping push.', 0);
  script.files = Object.fromEntries(names.map((name) => [name, read(name)]));
  return names.map((name) => join(settings.rootDir, name));
}

const [command] = positionals;
if (google.fault?.command === command) stop(google.fault.message, google.fault.status);
console.log(JSON.stringify({ 'create-script': createScript, push }[command]()));
writeFileSync(process.env.GOOGLE, JSON.stringify(google));
