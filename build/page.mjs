// Builds the one HTML page, with its styles inline and its script packed.
import { gunzipSync, gzipSync } from 'node:zlib';
import { bundle, LINE_LIMIT } from './bundle.mjs';

const PACKED = /(?<=<div id="packed" hidden>)[^<]+/;

const pack = (text) =>
  gzipSync(text, { level: 9 })
    .toString('base64')
    .replace(new RegExp(`.{1,${LINE_LIMIT}}`, 'g'), '\n$&');

/** The same text with the script spelled out, since builds of zlib do not all pack alike. */
export const unpacked = (text) =>
  text.replace(PACKED, (packed) => gunzipSync(Buffer.from(packed, 'base64')).toString());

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
<style>${css}</style>
</head>
<body>
<div id="app" data-panel="sidebar"></div>
<div id="packed" hidden>${pack(js)}</div>
<script>{${LOADER}}</script>
</body>
</html>
`;
  return { html, inputs };
}
