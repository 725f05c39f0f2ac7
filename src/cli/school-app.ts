import { readFileSync } from 'node:fs';
import type { RequestListener, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { serveFiles } from './static-server';

const PAGE = { file: 'index.html', type: 'text/html', from: '<head>', to: '<head><meta name="school">' };

/**
 * The changes that tell the app that it is at a school. The service worker's list changes too, or a tablet that had the
 * app from `serve` at this address would keep the unmarked page.
 */
const MARKS = new Map([
  ['/', PAGE],
  ['/index.html', PAGE],
  ['/sw.js', { file: 'sw.js', type: 'text/javascript', from: '"index.html",revision:"', to: '$&school-' }],
]);

/** These names hold a hash of their contents. On plain http, only the browser's cache has them when the network fails. */
function keepAssets(response: ServerResponse, path: string): void {
  if (path.startsWith('/assets/')) response.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
}

/** Serves the app as a school does. */
export function serveSchoolApp(folder: string): RequestListener {
  const files = serveFiles(folder, keepAssets);
  return (request, response) => {
    const mark = request.method === 'GET' && MARKS.get(request.url?.split('?')[0] ?? '');
    if (!mark) return files(request, response);
    try {
      const text = readFileSync(join(folder, mark.file), 'utf8').replace(mark.from, mark.to);
      response.writeHead(200, { 'Content-Type': `${mark.type}; charset=utf-8`, 'Cache-Control': 'no-cache' }).end(text);
    } catch {
      // A rebuild has deleted the file for a moment.
      files(request, response);
    }
  };
}
