import { getRequestListener } from '@hono/node-server';
import type { RequestListener } from 'node:http';
import { createApi } from './api';
import type { School } from './core/school';

/** Answers `/api` itself, and leaves every other path to `serveApp`. */
export function schoolListener(
  school: School,
  serveApp: RequestListener,
  report: (error: unknown) => void,
): RequestListener {
  const api = getRequestListener(createApi(school, report).fetch);
  return (request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('X-Frame-Options', 'SAMEORIGIN');
    if (!request.url?.startsWith('/api/')) return serveApp(request, response);
    response.setHeader('Cache-Control', 'no-store');
    void api(request, response);
  };
}
