import type { GenericSchema, InferInput } from 'valibot';
import { InputError } from '../../engine/input-error';
import type { Facts } from '../../engine/phrase';

export const STAFF = ['administrator', 'supervisor', 'auditor'] as const;
/** Those who may change the records of a group. */
export const TEACHERS = ['administrator', 'supervisor'] as const;
export const ADMINISTRATORS = ['administrator'] as const;
export const LEARNERS = ['learner'] as const;

export type StaffRole = (typeof STAFF)[number];
export type Role = StaffRole | 'learner';
export type Roles = 'open' | readonly Role[];

export const KB = 1024;
export const MB = 1024 * KB;
const DEFAULT_LIMIT = 16 * KB;

type Schema = GenericSchema | undefined;

interface RouteDeclaration<Path extends string, Who extends Roles, Body extends Schema, Query extends Schema> {
  readonly method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  readonly path: Path;
  readonly summary: string;
  readonly roles: Who;
  readonly body?: Body;
  /** Its values arrive as text. */
  readonly query?: Query;
  /** The largest body, in bytes. */
  readonly limit?: number;
}

/** One route of the school. The server's checks, the client's types and `openapi.json` all come from it. */
export interface Route<
  Path extends string = string,
  Who extends Roles = Roles,
  Body extends Schema = Schema,
  Query extends Schema = Schema,
  Reply = unknown,
> extends RouteDeclaration<Path, Who, Body, Query> {
  readonly limit: number;
  /** It is never set. It only carries the type. */
  readonly reply?: Reply;
}

export function route<
  Path extends `/api/${string}`,
  const Who extends Roles,
  Body extends Schema = undefined,
  Query extends Schema = undefined,
>(declared: RouteDeclaration<Path, Who, Body, Query>): { returns<Reply>(): Route<Path, Who, Body, Query, Reply> } {
  return { returns: () => ({ limit: DEFAULT_LIMIT, ...declared }) };
}

type ParamNames<Path extends string> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParamNames<Tail>
    : Rest
  : never;

export type Params<Path extends string> = Readonly<Record<ParamNames<Path>, string>>;

/** What a caller gives: only the parts that the route has. */
export type RouteInput<Path extends string, Body extends Schema, Query extends Schema> = ([ParamNames<Path>] extends [
  never,
]
  ? unknown
  : { readonly params: Params<Path> }) &
  (Body extends GenericSchema ? { readonly body: InferInput<Body> } : unknown) &
  (Query extends GenericSchema ? { readonly query: InferInput<Query> } : unknown);

export const PATH_PARAMETER = /:(\w+)/g;

/** A refusal with an HTTP status. The status is 0 if the school could not be reached. */
export class ApiError extends InputError {
  constructor(
    readonly status: number,
    code: string,
    facts: Facts = {},
  ) {
    super(code, facts);
  }
}

/** The body of every refusal. `message` is in English, for programs that do not have the app's words. */
export interface ErrorReply {
  readonly error: { readonly code: string; readonly facts: Facts; readonly message: string };
}
