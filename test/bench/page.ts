import type { TestFile } from '../support/host';

/** The built page on a server that opens the file, gives these replies by route, and no others. */
export function sidebarOf(file: TestFile, replies = {}): string {
  const all = JSON.stringify({ openFile: file.request('openFile'), ...replies });
  const server = `<script>asked = 0; replies = ${all};
    google = { script: { run: { withSuccessHandler: (done) => ({ withFailureHandler: () => ({
      regimentsRequest(request) {
        asked++;
        const reply = replies[JSON.parse(request)[0]];
        if (reply) done(JSON.stringify(reply));
      } }) }) } } }</script>`;
  file.menu('Open sidebar');
  return file.screen.panel.html.replace('<body>', () => `<body>${server}`);
}
