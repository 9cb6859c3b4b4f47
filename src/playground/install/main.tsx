import { render } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Project } from '../host/script';
import { fetchProject } from '../project';
import './install.css';

/** A file to paste. Where the clipboard is refused, its text is shown and selected instead. */
function CopyFile({ name, text }: { readonly name: string; readonly text: string }) {
  const [state, setState] = useState<'ready' | 'copied' | 'refused'>('ready');
  const box = useRef<HTMLTextAreaElement>(null);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setState('copied');
    } catch {
      setState('refused');
      setTimeout(() => box.current?.select());
    }
  };
  const said = {
    ready: `${Math.ceil(new Blob([text]).size / 1000)} kB`,
    copied: 'Copied.',
    refused: 'The browser would not copy. Press Ctrl+C or ⌘C to copy the text below.',
  };
  return (
    <div class="copy">
      <button type="button" onClick={copy}>
        Copy {name}
      </button>
      <span role="status">{said[state]}</span>
      {state === 'refused' && <textarea ref={box} aria-label={name} readOnly value={text} />}
    </div>
  );
}

const Install = ({ project }: { readonly project: Project }) => (
  <main>
    <h1>
      <img src="icon.svg" alt="" width="40" height="40" />
      Install in Google Sheets
    </h1>
    <p>
      You paste one file into a spreadsheet of yours, on a computer. Use a browser window that is
      signed in to <b>one Google account only</b>, such as a private window: with several, Google
      refuses the sidebar’s requests.
    </p>
    <ol>
      <li>
        Copy the file.
        <CopyFile name="Regiments.gs" text={project.code} />
      </li>
      <li>
        Open your spreadsheet, or{' '}
        <a href="https://sheets.new" target="_blank" rel="noopener">
          a new one
        </a>
        , and choose <b>Extensions &gt; Apps Script</b>.
      </li>
      <li>Select all the code that is there, paste over it, and save with Ctrl+S or ⌘S.</li>
      <li>
        Reload the spreadsheet and choose <b>Regiments &gt; Open sidebar</b>.
      </li>
      <li>
        Google shows its consent screen, once for each editor.
        <ul>
          <li>
            It may say <b>Google hasn’t verified this app</b>, since the script is your own copy.
            Choose <b>Advanced</b>, then <b>Go to Untitled project</b>.
          </li>
          <li>
            Tick both permissions: this one spreadsheet, and sidebars. Regiments cannot open your
            other files and sends nothing anywhere.
          </li>
          <li>
            If it asks for all your spreadsheets, the top of the file was left out. Paste again.
          </li>
        </ul>
      </li>
      <li>
        Choose <b>Open sidebar</b> again, and start with a sample battle.
      </li>
    </ol>
    <h2>Afterwards</h2>
    <p>
      Regiments was built against a stand-in for Google and has not been run on the real thing.{' '}
      <b>Regiments &gt; Self-check</b> tests what it relies on there.
    </p>
    <p>
      <b>File &gt; Make a copy</b> carries Regiments to another campaign or a friend. To update,
      paste the new file: battles are kept in cells, so they stay.
    </p>
  </main>
);

fetchProject().then(
  (project) => render(<Install project={project} />, document.body),
  (error: Error) => render(<main>{error.message}</main>, document.body),
);
