// Builds the one HTML page, with its script and styles packed.
import { gzip } from 'pako';
import { LINE_LIMIT } from './bundle.mjs';

/** Not by Node's zlib, whose builds pack differently: the committed script is the same on any machine. */
const pack = (text) =>
  Buffer.from(gzip(text, { level: 9 }))
    .toString('base64')
    .replace(new RegExp(`.{1,${LINE_LIMIT}}`, 'g'), '\n$&');

const styling = (css) =>
  `document.head.appendChild(document.createElement('style')).textContent = ${JSON.stringify(css)};`;

/**
 * Packed, the script is half the size, and out of reach of Google's comment stripper, which cuts
 * into strings. This unpacks it, and runs it after the code that the server lends.
 */
const LOADER = `
const bytes = Uint8Array.from(atob(document.getElementById('packed').textContent), (c) => c.charCodeAt(0));
const shared = document.getElementById('shared');
new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).text().then((own) => {
  const text = '(() => {"use strict";' + shared.textContent + own + '})()';
  shared.replaceWith(Object.assign(document.createElement('script'), { text }));
});
`;

/** Stands on each side of the shared code in the script, and for all of it in the page. */
export const SHARED = "'SHARED';";

export const pageOf = (js, css) => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<base target="_blank">
<title>Regiments</title>
</head>
<body>
<div id="app" data-panel="sidebar"></div>
<div id="shared" hidden>${SHARED}</div>
<div id="packed" hidden>${pack(styling(css) + js)}</div>
<script>{${LOADER}}</script>
</body>
</html>
`;
