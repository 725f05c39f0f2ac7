import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { IncomingMessage, RequestListener, Server, ServerResponse } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import sirv, { type Options } from 'sirv';
import { InputError } from '../engine/input-error';
import { t } from '../i18n';

const openFiles = new WeakMap<Socket, Set<Readable>>();

/** A response that is queued behind another is never told that its connection has closed, so the socket is watched. */
function filesOf(socket: Socket): Set<Readable> {
  const known = openFiles.get(socket);
  if (known) return known;
  const files = new Set<Readable>();
  openFiles.set(socket, files);
  socket.once('close', () => files.forEach((file) => file.destroy()));
  return files;
}

/**
 * sirv does not watch the files that it pipes. A cancelled download would leave one open, and a failed read would end
 * the process.
 */
function watchFileStreams({ socket }: IncomingMessage, response: ServerResponse): void {
  response.once('pipe', (file) => {
    const files = filesOf(socket).add(file);
    file.once('close', () => files.delete(file));
    // The status is already written, so only a broken connection can tell the browser that it has no file.
    file.on('error', () => socket.destroy());
    if (socket.destroyed) file.destroy();
  });
}

/** Serves the files in `folder` and nothing else. */
export function serveFiles(folder: string, setHeaders?: Options['setHeaders']): RequestListener {
  if (!existsSync(join(folder, 'index.html'))) throw new InputError('notBuilt', { folder });

  // `dev` looks at the disk on each request, so that a rebuild needs no restart.
  const files = sirv(folder, { dev: true, etag: true, gzip: true, setHeaders });
  return (request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
      return;
    }
    // sirv throws on a backward range, and the app never needs part of a file.
    delete request.headers.range;
    watchFileStreams(request, response);
    try {
      files(request, response, () => {
        response.writeHead(404, { 'Content-Type': 'text/plain; charset=utf-8' }).end(t('cli.serve.notFound'));
      });
    } catch {
      // A rebuild can delete a file after sirv has found it and before sirv reads it.
      response.destroy();
    }
  };
}

/** Gives the port, once the server is listening. */
export async function listen(server: Server, host: string, port: number): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError('cannotListen', { case: code, port, reason: message });
  }
  // Running out of file descriptors for one connection must not stop the server.
  server.on('error', () => undefined);
  return (server.address() as AddressInfo).port;
}
