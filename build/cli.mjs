#!/usr/bin/env node
import { spawn } from 'node:child_process';
import { parseArgs } from 'node:util';

const USAGE = `Regiments: Dungeons & Dragons mass combat for Google Sheets.

  regiments [--port <number>] [--no-open]   Try it in a spreadsheet on this computer.
  regiments deploy                          Update the last spreadsheet, or create the first.
  regiments deploy --new                    Create another spreadsheet.
  regiments deploy --sheet <link>           Add Regiments to a spreadsheet of yours.

Before deploying, run "npx @google/clasp login" and switch on the Apps Script API at
https://script.google.com/home/usersettings`;

function openInBrowser(url) {
  const opener = { darwin: 'open', win32: 'explorer' }[process.platform] ?? 'xdg-open';
  // Where there is no desktop, the printed address serves.
  spawn(opener, [url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}

async function play(args) {
  const options = { port: { type: 'string' }, 'no-open': { type: 'boolean' } };
  const { values } = parseArgs({ args, options });
  if (values.port !== undefined && !(/^\d+$/.test(values.port) && values.port < 65536)) {
    throw new Error(`--port must be a number up to 65535, not "${values.port}".`);
  }
  const { serve } = await import('./serve.mjs');
  const { url } = await serve({ port: values.port && Number(values.port) });
  console.log(`The Regiments playground is at ${url}\nPress Ctrl+C to stop it.`);
  if (process.stdout.isTTY && !values['no-open']) openInBrowser(url);
}

async function deployTo(args) {
  const options = { new: { type: 'boolean' }, sheet: { type: 'string' } };
  const { deploy } = await import('./deploy.mjs');
  deploy(parseArgs({ args, options }).values);
}

const args = process.argv.slice(2);
try {
  if (args.some((arg) => ['help', '--help', '-h'].includes(arg))) console.log(USAGE);
  else if (args[0] === 'deploy') await deployTo(args.slice(1));
  else await play(args);
} catch (error) {
  console.error(error.message);
  if (error.code?.startsWith('ERR_PARSE_ARGS')) console.error(`\n${USAGE}`);
  process.exitCode = 1;
}
