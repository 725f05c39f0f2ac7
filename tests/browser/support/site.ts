import { once } from 'node:events';
import { cpSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import sirv from 'sirv';

export const BUILT = resolve(import.meta.dirname, '../../..', process.env.DRAGON_HEAD_APP ?? 'dist/app');
const PATH = 'training/dragon-head/';

export interface Site {
  readonly url: string;
  /** Puts up a release that shares no script with the old one, and takes the old one down. */
  release(): void;
  close(): void;
}

/** A static host with its own copy of the app, some way down a path. */
export async function openSite(root: string): Promise<Site> {
  const folder = join(root, PATH);
  cpSync(BUILT, folder, { recursive: true, filter: (path) => !path.endsWith('.gz') });
  const server = createServer(sirv(root, { dev: true }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const edit = (name: string, change: (text: string) => string): void =>
    writeFileSync(join(folder, name), change(readFileSync(join(folder, name), 'utf8').replaceAll('assets/', 'next/')));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${PATH}`,
    release() {
      renameSync(join(folder, 'assets'), join(folder, 'next'));
      edit('index.html', (text) => text);
      edit('sw.js', (text) => text.replace(/(revision"?:\s*")/g, '$1next'));
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
