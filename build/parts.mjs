// Cuts one bundle of server and page into three, so that the file holds the rules only once.
import { transform } from 'esbuild';
import { LINE_LIMIT } from './bundle.mjs';

/** The entry, and all that it imports without going through `besides`. */
function reachedFrom(graph, entry, besides) {
  const reached = new Set([entry]);
  for (const file of reached)
    for (const { path } of graph[file]?.imports ?? []) if (path !== besides) reached.add(path);
  return reached;
}

/**
 * esbuild wraps each module in an arrow, which V8 parses in full at every load. A function it only
 * skims, so that the script loads a sixth sooner. No wrapper uses `this`.
 */
const skimmed = (line) => line.replace(/^(\S.*)\(\(\) => \{$/, '$1(function () {');

/**
 * The parts share one scope and its short names: each side runs `shared` and then its own. The
 * bundle must still have its whitespace, and so the comment that heads each file's code.
 */
export async function partsOf({ js, graph }, pageEntry, target) {
  const onServer = reachedFrom(graph, '<stdin>', pageEntry);
  const onPage = reachedFrom(graph, pageEntry);
  const lines = { shared: [], server: [], page: [] };
  // The bundler's own helpers come first.
  let part = 'shared';
  for (const line of js.split('\n')) {
    const file = line.startsWith('// ') && line.slice(3);
    if (file in graph) part = !onPage.has(file) ? 'server' : onServer.has(file) ? 'shared' : 'page';
    lines[part].push(skimmed(line));
  }
  const options = { minifyWhitespace: true, target, lineLimit: LINE_LIMIT };
  const [shared, server, page] = await Promise.all(
    Object.values(lines).map(async (each) => (await transform(each.join('\n'), options)).code),
  );
  return { shared, server, page };
}
