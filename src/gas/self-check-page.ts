// The self-check's dialog, which adds what only the browser can tell.

/** Google strips comments, so it has no double slash. A probe gives true, or what went wrong. */
const BROWSER_PROBES = `
const box = document.querySelector('textarea');
async function probe(claim, work) {
  let found;
  try { found = await work(); } catch (error) { found = error; }
  if (found === true) box.value += '\\nok      ' + claim;
  else box.value = 'FAILED  ' + claim + ': ' + found + '\\n' + box.value;
  return found === true;
}
const within = (seconds, start) => new Promise((resolve) => {
  setTimeout(resolve, seconds * 1000, 'no answer');
  start(resolve);
});
box.value += '\\nIn the browser: ' + navigator.userAgent;
probe('A packed script unpacks and runs', async () => {
  const packed = new Blob(['window.ran = true']).stream().pipeThrough(new CompressionStream('gzip'));
  const text = await new Response(packed.pipeThrough(new DecompressionStream('gzip'))).text();
  document.body.append(Object.assign(document.createElement('script'), { text }));
  return window.ran;
});
probe('Browser storage keeps unsaved clicks', () => {
  localStorage.setItem('Regiments self-check', '1/2');
  const kept = localStorage.getItem('Regiments self-check');
  localStorage.removeItem('Regiments self-check');
  return kept === '1/2' || kept;
});
probe('A panel can be reached from the top window', () => within(5, (done) => {
  addEventListener('message', (event) => event.data === 'Regiments' && done(event.origin === origin));
  const tell = (frame) => {
    frame.postMessage('Regiments', '*');
    for (let i = 0; i < frame.length; i++) tell(frame[i]);
  };
  tell(top);
}));
probe("The window's size is known", () => outerHeight >= innerHeight || outerHeight);
probe('The server answers', () => within(120, (done) => google.script.run
  .withSuccessHandler((reply) => done(typeof reply === 'string'))
  .withFailureHandler((error) => done(error.message))
  .regimentsRequest('["listBattles",{}]')));
document.querySelector('#window').onclick = () => probe('A second window opens and can be drawn in', async () => {
  const second = open('', '', 'width=320,height=200');
  if (!second) return 'the browser blocked it';
  try {
    second.document.body.textContent = 'This window closes itself.';
    await new Promise((resolve) => setTimeout(resolve, 500));
    return second.document.body.textContent !== '';
  } finally { second.close(); }
}).then((ok) => { box.scrollTop = ok ? box.scrollHeight : 0; });
document.querySelector('#copy').onclick = function () {
  box.select();
  this.textContent = document.execCommand('copy') ? 'Copied' : 'Press Ctrl+C to copy';
};`;

const escaped = (text: string) => text.replace(/[&</]/g, (mark) => `&#${mark.charCodeAt(0)};`);

export const selfCheckPage = (report: string): string => `<!doctype html>
<html lang="en"><head><title>Self-check</title><style>
body { margin: 8px; font: 14px Arial, sans-serif }
h1 { margin: 0 0 4px; font-size: 16px }
textarea { box-sizing: border-box; width: 100%; height: 370px; margin: 8px 0; font-size: 12px }
button { padding: 6px 16px }
</style></head>
<body><main>
<h1>Does Google behave as Regiments expects?</h1>
<label>If a line says FAILED, paste this into a bug report. It holds none of your data.
<textarea readonly>${escaped(report)}</textarea>
</label>
<button id="window">Test a second window</button>
<button id="copy">Copy the report</button>
</main><script>{${BROWSER_PROBES}}</script></body></html>`;
