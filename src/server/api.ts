import { Hono } from 'hono';
import { ApiError, route, type Route } from '../school/api/route';
import { HANDLERS, OWNERS } from './areas';
import { readSetting } from './database/settings';
import { withChecks } from './core/checks';
import { errorResponse } from './core/errors';
import { handle, type Handler } from './core/handler';
import { openApiOf } from './core/openapi';
import type { School } from './core/school';

// A refusal carries its sentence in English.
import.meta.glob(['../features/{school,exam}/words/en/*errors.ts'], { eager: true });

const health = route({
  method: 'GET',
  path: '/api/health',
  summary: 'Answers if the school and its database are up.',
  roles: 'open',
}).returns<{ ok: true }>();

const openApi = route({
  method: 'GET',
  path: '/api/openapi.json',
  summary: 'Describes every route.',
  roles: 'open',
}).returns<object>();

let description: object | undefined;

const ALL_HANDLERS: readonly Handler[] = [
  ...HANDLERS,
  handle(health, ({ school }) => readSetting(school.db, 'epoch').then(() => ({ ok: true }))),
  handle(openApi, () => Promise.resolve((description ??= openApiOf(ROUTES)))),
];

export const ROUTES: readonly Route[] = ALL_HANDLERS.map((handler) => handler.route);

/** Everything under `/api`. `report` hears of each failure that is not the caller's fault. */
export function createApi(school: School, report: (error: unknown) => void): Hono {
  const api = new Hono();
  for (const handler of ALL_HANDLERS)
    api.on(handler.route.method, handler.route.path, withChecks(handler, school, OWNERS));
  api.notFound(() => errorResponse(new ApiError(404, 'noRoute'), report));
  api.onError((error) => errorResponse(error, report));
  return api;
}
