import type { Context } from 'hono';
import type { GenericSchema, InferOutput } from 'valibot';
import type { Params, Roles, Route } from '../../school/api/route';
import type { LearnerCaller, StaffCaller } from './caller';
import type { School } from './school';

type Schema = GenericSchema | undefined;
type Parsed<S extends Schema> = S extends GenericSchema ? InferOutput<S> : undefined;
type CallerWith<Role> = Role extends 'learner' ? LearnerCaller : StaffCaller;

/** A request that has passed every check of its route. */
export interface CheckedRequest<Path extends string, Who extends Roles, Body extends Schema, Query extends Schema> {
  readonly school: School;
  readonly caller: Who extends readonly (infer Role)[] ? CallerWith<Role> : null;
  readonly params: Params<Path>;
  readonly body: Parsed<Body>;
  readonly query: Parsed<Query>;
  /** For cookies and headers. */
  readonly http: Context;
  /** The network address that it came from. A whole class may share one. */
  readonly address: string;
}

export interface Handler {
  readonly route: Route;
  readonly run: (request: never) => Promise<unknown>;
}

/** `run` gives the reply, which is sent as JSON, or a `Response` of its own, such as a download. */
export function handle<Path extends string, Who extends Roles, Body extends Schema, Query extends Schema, Reply>(
  route: Route<Path, Who, Body, Query, Reply>,
  run: (request: CheckedRequest<Path, Who, Body, Query>) => Promise<NoInfer<Reply> | Response>,
): Handler {
  return { route, run };
}
