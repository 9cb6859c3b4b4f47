// Prints Code.js as it would be with the toy edition at the end of each list.
import { readFileSync } from 'node:fs';
import { buildScript } from '../../../build/script.mjs';

const ADDED = { index: ['toy', 'edition'], server: ['toyServer', 'server'] };

const withToy = {
  name: 'toy',
  setup: (build) =>
    build.onLoad({ filter: /src.editions.(index|server)\.ts$/ }, ({ path }) => {
      const [name, file] = ADDED[/(\w+)\.ts$/.exec(path)[1]];
      const list = readFileSync(path, 'utf8').replace('] as const', `, ${name}] as const`);
      const contents = `import { ${name} } from '../../test/editions/toy/${file}';\n${list}`;
      return { contents, loader: 'ts' };
    }),
};

process.stdout.write((await buildScript([withToy])).code);
