import { render } from 'preact';
import { scriptInFrames } from './frame-realm';
import { loadBook } from './host/saved';
import { messageOf, Playground, sampleBook } from './playground';
import { fetchProject } from './project';
import { Header, Panels } from './shell/shell';
import { becomeOnlyTab, forgetKept, readKept } from './storage';

const element = (id: string) => document.getElementById(id) ?? document.body;
const header = element('header');

async function start(): Promise<void> {
  await becomeOnlyTab(() => {
    header.textContent = 'The playground is open in another tab. Close that one to go on here.';
  });
  const [project, kept] = await Promise.all([fetchProject(), readKept()]);
  const script = scriptInFrames(project);
  const book = kept ? loadBook(kept) : sampleBook(script);
  const bare = new URLSearchParams(location.search).has('bare');
  const app = new Playground(element('grid'), script, book, bare);
  header.textContent = '';
  render(<Header app={app} />, header);
  render(<Panels app={app} />, element('panels'));
  addEventListener('beforeunload', (event) => {
    if (app.saving.value !== 'saved') event.preventDefault();
  });
  // For the browser tests, and for poking about in the console.
  Object.assign(window, { playground: app });
}

start().catch((error) => {
  header.textContent = `The playground could not start. ${messageOf(error)}`;
  const afresh = Object.assign(document.createElement('button'), {
    className: 'pill',
    textContent: 'Delete the saved workbook and start again',
    onclick: () => forgetKept().then(() => location.reload()),
  });
  header.append(afresh);
  console.error(error);
});
