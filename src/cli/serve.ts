import compression from '@polka/compression';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type Server, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const BUILT_SITE = fileURLToPath(new URL('../../dist', import.meta.url));
const LOOPBACK = '127.0.0.1';
export const DEFAULT_PORT = 4321;

export interface ServeOptions {
  /** 0 takes any free port. */
  port?: number;
  directory?: string;
}

/** Serves the built site to this computer alone, compressed as a real host would. */
export async function serve({
  port = DEFAULT_PORT,
  directory = BUILT_SITE,
}: ServeOptions = {}): Promise<{ server: Server; url: string }> {
  if (!existsSync(join(directory, 'index.html'))) {
    throw new Error(`There is no built site in ${directory}. Run "npm run build" first.`);
  }

  const compress = compression({ level: 6 });
  // `dev` looks on disk for each request, so the site can be rebuilt while it is served.
  const sendFile = sirv(directory, { dev: true, etag: true });
  const server = createServer((request, response) =>
    compress(request, response, () =>
      sendFile(request, response, () => sendNotFound(response, directory)),
    ),
  );

  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (cause) {
    throw new Error(`${whyNotListening(cause, port)} Choose another with --port.`, { cause });
  }
  const address = server.address() as { port: number };
  return { server, url: `http://${LOOPBACK}:${address.port}/` };
}

function sendNotFound(response: ServerResponse, directory: string): void {
  const page = join(directory, '404.html');
  response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8' });
  response.end(existsSync(page) ? readFileSync(page) : 'Not found');
}

function whyNotListening(error: unknown, port: number): string {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === 'EADDRINUSE') return `Port ${port} is already in use.`;
  if (code === 'EACCES') return `Port ${port} needs administrator rights.`;
  if (code === 'ERR_SOCKET_BAD_PORT') return 'A port is a whole number from 0 to 65535.';
  return `Cannot listen on port ${port}: ${message}.`;
}
