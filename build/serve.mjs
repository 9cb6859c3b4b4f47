// Serves build/playground to this computer alone.
import { once } from 'node:events';
import { createReadStream, existsSync, readdirSync, realpathSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { pipeline } from 'node:stream';
import { fileURLToPath } from 'node:url';

const SITE = fileURLToPath(new URL('playground', import.meta.url));
const LOOPBACK = '127.0.0.1';
/** A browser keeps a workbook for each port, so the same one is tried each time. */
const USUAL_PORT = 3520;
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

function answer(request, response) {
  const name = request.url.split('?')[0].slice(1) || 'index.html';
  const type = TYPES[extname(name)];
  if (!type || !existsSync(SITE) || !readdirSync(SITE).includes(name)) {
    response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found');
    return;
  }
  response.writeHead(200, {
    'content-type': `${type}; charset=utf-8`,
    'cache-control': 'no-cache',
  });
  pipeline(createReadStream(join(SITE, name)), response, (error) => error && response.destroy());
}

/** Listens on `port`, where 0 means any. With none given, takes the usual one or the next free. */
export async function serve({ port } = {}) {
  if (!existsSync(join(SITE, 'index.html'))) {
    throw new Error('The playground is not built. Run `npm run build` first.');
  }
  const server = createServer(answer);
  for (let tried = port ?? USUAL_PORT; !server.listening; tried++) {
    try {
      await once(server.listen(tried, LOOPBACK), 'listening');
    } catch (error) {
      if (error.code !== 'EADDRINUSE') throw error;
      if (port !== undefined) throw new Error(`Port ${port} is in use. Choose another.`);
    }
  }
  return {
    url: `http://${LOOPBACK}:${server.address().port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  try {
    const { url } = await serve({ port: process.env.PORT ? Number(process.env.PORT) : undefined });
    console.log(`The Regiments playground is at ${url} (Ctrl+C stops it).`);
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
