// Builds the one HTML page, with its script and styles packed.
import { gzip } from 'pako';
import { bundle, LINE_LIMIT } from './bundle.mjs';

/** Not by Node's zlib, whose builds pack differently: the committed script is the same on any machine. */
const pack = (text) =>
  Buffer.from(gzip(text, { level: 9 }))
    .toString('base64')
    .replace(new RegExp(`.{1,${LINE_LIMIT}}`, 'g'), '\n$&');

const styling = (css) =>
  `document.head.appendChild(document.createElement('style')).textContent = ${JSON.stringify(css)};`;

/**
 * Packed, the script is half the size, and out of reach of Google's comment stripper, which cuts
 * into strings. This unpacks and runs it.
 */
const LOADER = `
const bytes = Uint8Array.from(atob(document.getElementById('packed').textContent), (c) => c.charCodeAt(0));
new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).text().then((text) =>
  document.body.append(Object.assign(document.createElement('script'), { text })));
`;

export async function buildPage() {
  const { js, css, inputs } = await bundle({
    entryPoints: ['src/ui/main.tsx'],
    target: 'es2022',
    // Set here too, since esbuild ignores a tsconfig.json once the package is in node_modules.
    jsx: 'automatic',
    jsxImportSource: 'preact',
    loader: { '.svg': 'dataurl', '.png': 'dataurl' },
    lineLimit: LINE_LIMIT,
  });
  const html = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<base target="_blank">
<title>Regiments</title>
</head>
<body>
<div id="app" data-panel="sidebar"></div>
<div id="packed" hidden>${pack(styling(css) + js)}</div>
<script>{${LOADER}}</script>
</body>
</html>
`;
  return { html, css, inputs };
}
