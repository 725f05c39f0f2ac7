import { toJsonSchema, type JsonSchema } from '@valibot/to-json-schema';
import type { GenericSchema } from 'valibot';
import { version } from '../../../package.json';
import { PATH_PARAMETER, type Route } from '../../school/api/route';
import { COOKIES } from './sessions';

/** A check that JSON Schema cannot state, such as that a day exists, is left out. The server still makes it. */
function jsonSchemaOf(schema: GenericSchema): JsonSchema {
  const { $schema, ...converted } = toJsonSchema(schema, { errorMode: 'ignore', target: 'draft-2020-12' });
  return converted;
}

function parametersOf({ path, query }: Route): object[] {
  const { properties = {}, required = [] } = query ? jsonSchemaOf(query) : {};
  return [
    ...[...path.matchAll(PATH_PARAMETER)].map(([, name]) => ({
      ...{ name, in: 'path', required: true },
      schema: { type: 'string' },
    })),
    ...Object.entries(properties).map(([name, schema]) => ({
      ...{ name, in: 'query', schema },
      required: required.includes(name),
    })),
  ];
}

function operationOf(route: Route): object {
  const { summary, roles, body, limit } = route;
  const sides = roles === 'open' ? [] : [...new Set(roles.map((role) => (role === 'learner' ? role : 'staff')))];
  return {
    summary,
    security: sides.map((side) => ({ [side]: [] })),
    ...(roles !== 'open' && { 'x-roles': roles }),
    parameters: parametersOf(route),
    ...(body && {
      requestBody: {
        required: true,
        description: `At most ${limit} bytes.`,
        content: { 'application/json': { schema: jsonSchemaOf(body) } },
      },
    }),
    responses: {
      200: { description: 'It was done.' },
      default: { description: 'It was refused. The body is `{ "error": { "code", "facts", "message" } }`.' },
    },
  };
}

export function openApiOf(routes: readonly Route[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes)
    (paths[route.path.replace(PATH_PARAMETER, '{$1}')] ??= {})[route.method.toLowerCase()] = operationOf(route);
  const schemes = Object.entries(COOKIES).map(
    ([side, name]) => [side, { type: 'apiKey', in: 'cookie', name }] as const,
  );
  return {
    openapi: '3.1.0',
    info: { title: 'Dragon Head school', version },
    paths,
    components: { securitySchemes: Object.fromEntries(schemes) },
  };
}
