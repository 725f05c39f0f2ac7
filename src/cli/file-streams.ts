import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Readable } from 'node:stream';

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
export function watchFileStreams({ socket }: IncomingMessage, response: ServerResponse): void {
  response.once('pipe', (file) => {
    const files = filesOf(socket).add(file);
    file.once('close', () => files.delete(file));
    // The status is already written, so only a broken connection can tell the browser that it has no file.
    file.on('error', () => socket.destroy());
    if (socket.destroyed) file.destroy();
  });
}
