import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The script editor slows to a crawl on very long lines. */
export const LINE_LIMIT = 500;

/** Runs esbuild in memory, with every warning fatal. Gives the text by extension, and the inputs. */
export async function bundle(options) {
  const { outputFiles, warnings, metafile } = await build({
    absWorkingDir: ROOT,
    bundle: true,
    format: 'iife',
    minify: true,
    write: false,
    metafile: true,
    outdir: 'build/out',
    legalComments: 'none',
    logLevel: 'silent',
    // Left alone, a regular expression that Google cannot run would fail only when it is reached.
    logOverride: { 'unsupported-regexp': 'error' },
    ...options,
  });
  const [warning] = warnings;
  if (warning)
    throw new Error(`${warning.location?.file}:${warning.location?.line}: ${warning.text}`);
  const text = (extension) => outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? '';
  const inputs = Object.values(metafile.outputs)
    .flatMap((output) => Object.entries(output.inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .map(([path]) => path);
  return { js: text('.js'), css: text('.css'), inputs, graph: metafile.inputs };
}
