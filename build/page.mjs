// Builds the one HTML page, with its script and styles inline.
import { parse } from 'acorn';
import { bundle } from './bundle.mjs';

/** What Google's comment stripper, its templates or an HTML parser would act on in a script. */
export const MANGLED = /\/\/|\/\*|`|<!--|<\?|<\/?script/i;

const quoted = (text) =>
  JSON.stringify(text).replace(/[/`<]/g, (mark) => `\\x${mark.charCodeAt(0).toString(16)}`);

/** The same script, with each string and regular expression that Google would mangle respelled. */
export function neutralised(script) {
  const tokens = [];
  parse(script, { ecmaVersion: 'latest', onToken: tokens });
  let result = '';
  let done = 0;
  for (const { type, value, start, end } of tokens) {
    const isLiteral = type.label === 'string' || type.label === 'regexp';
    if (!isLiteral || !MANGLED.test(script.slice(start, end))) continue;
    result += script.slice(done, start);
    result +=
      type.label === 'string'
        ? quoted(value)
        : `(RegExp(${quoted(value.pattern)},"${value.flags}"))`;
    done = end;
  }
  return result + script.slice(done);
}

export async function buildPage(entry = 'src/ui/main.tsx') {
  const { js, css, inputs } = await bundle({
    entryPoints: [entry],
    target: 'es2022',
    // Set here too, since esbuild ignores a tsconfig.json once the package is in node_modules.
    jsx: 'automatic',
    jsxImportSource: 'preact',
    supported: { 'template-literal': false },
    loader: { '.svg': 'dataurl', '.png': 'dataurl' },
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
<script>${neutralised(js)}</script>
</body>
</html>
`;
  return { html, inputs };
}
