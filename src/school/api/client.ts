import type { GenericSchema } from 'valibot';
import { ApiError, PATH_PARAMETER, type ErrorReply, type Roles, type Route, type RouteInput } from './route';

type Schema = GenericSchema | undefined;

export type Call = <Path extends string, Body extends Schema, Query extends Schema, Reply>(
  route: Route<Path, Roles, Body, Query, Reply>,
  ...input: unknown extends RouteInput<Path, Body, Query> ? [] : [RouteInput<Path, Body, Query>]
) => Promise<Reply>;

interface AnyInput {
  readonly params?: Readonly<Record<string, string>>;
  readonly query?: Readonly<Record<string, string | undefined>>;
  readonly body?: unknown;
}

function pathOf({ path }: Route, { params = {}, query = {} }: AnyInput = {}): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => entry[1] !== undefined);
  const filled = path.replace(PATH_PARAMETER, (_, name: string) => encodeURIComponent(params[name] ?? ''));
  return given.length > 0 ? `${filled}?${new URLSearchParams(given).toString()}` : filled;
}

/** Makes the function that calls routes. It throws an ApiError for every failure. */
export function createClient(send: (path: string, init: RequestInit) => Promise<Response>): Call {
  return async <Reply>(route: Route, input: unknown = {}): Promise<Reply> => {
    const { body } = input as AnyInput;
    const content = body !== undefined && {
      body: JSON.stringify(body),
      headers: { 'Content-Type': 'application/json' },
    };
    let response: Response;
    let reply: unknown;
    try {
      response = await send(pathOf(route, input as AnyInput), { method: route.method, ...content });
      reply = await response.json();
    } catch {
      // A proxy or a Wi-Fi sign-in page that answers in the school's place does not answer in JSON.
      throw new ApiError(0, 'schoolUnreachable');
    }
    if (response.ok) return reply as Reply;
    const error = (reply as Partial<ErrorReply> | null)?.error;
    throw error?.code ? new ApiError(response.status, error.code, error.facts) : new ApiError(0, 'schoolUnreachable');
  };
}
