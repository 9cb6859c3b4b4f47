// Takes the place of the package googleapis. Its Google is the JSON file named by GOOGLE.
import { readFileSync, writeFileSync } from 'node:fs';

const failure = (message) => Object.assign(new Error(message), { name: 'GaxiosError' });

const method = (name, work) => async (request) => {
  const state = JSON.parse(readFileSync(process.env.GOOGLE, 'utf8'));
  process.stdout.write(state.stray ?? '');
  if (state.fault?.method === name) throw failure(state.fault.message);
  const data = work(state, request);
  writeFileSync(process.env.GOOGLE, JSON.stringify(state));
  return { data };
};

function scriptOf({ scripts }, { scriptId }) {
  if (!scripts[scriptId]) throw failure('Requested entity was not found.');
  return scripts[scriptId];
}

const files = {
  create: method('createFile', ({ spreadsheets }) => {
    const id = `spreadsheet${spreadsheets.length + 1}`;
    spreadsheets.push(id);
    return { id };
  }),
};

const projects = {
  create: method('createScript', ({ scripts }, { requestBody }) => {
    const scriptId = `script${Object.keys(scripts).length + 1}`;
    const manifest = { name: 'appsscript', type: 'JSON', source: '{"timeZone":"Asia/Tokyo"}' };
    scripts[scriptId] = { ...requestBody, files: [manifest] };
    return { scriptId };
  }),
  getContent: method('getContent', scriptOf),
  updateContent: method('updateContent', (state, request) =>
    Object.assign(scriptOf(state, request), request.requestBody),
  ),
};

export const google = { drive: () => ({ files }), script: () => ({ projects }) };
