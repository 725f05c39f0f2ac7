import * as v from 'valibot';
import type { Identity } from '../../certify/people/identity';
import type { Facts } from '../../engine/phrase';
import { route } from '../api/route';
import { textUpTo } from './fields';

export const MAX_LOG_PAGE = 2000;

/** Something that an entry is about. It has no name once it has been deleted or erased. */
export interface LoggedName {
  readonly id: string;
  readonly name: string | null;
}

export interface LogEntry {
  readonly id: string;
  readonly number: number;
  readonly at: number;
  /** Null for the command line. */
  readonly actor: LoggedName | null;
  readonly kind: string;
  readonly facts: Facts;
  readonly person: (LoggedName & Pick<Identity, 'badge'>) | null;
  readonly group: LoggedName | null;
  readonly account: LoggedName | null;
}

const text = v.optional(textUpTo(200));
const time = v.optional(v.pipe(v.string(), v.regex(/^\d{1,15}$/), v.transform(Number)));
const filterSchema = v.object({ kind: text, actor: text, group: text, person: text, from: time, until: time });

/** `person` is a part of a name or of a badge. `from` and `until` are in milliseconds since 1970. */
export type LogFilter = v.InferInput<typeof filterSchema>;

export const readLog = route({
  method: 'GET',
  path: '/api/log',
  summary: 'Reads a page of the log, the newest first. `after` is the id of the last entry of the page before.',
  roles: ['administrator', 'auditor'],
  query: v.object({
    ...filterSchema.entries,
    after: text,
    size: v.optional(v.pipe(v.string(), v.transform(Number), v.integer(), v.minValue(1), v.maxValue(MAX_LOG_PAGE))),
  }),
}).returns<{ entries: LogEntry[]; more: boolean }>();

export const readLogChoices = route({
  method: 'GET',
  path: '/api/log/choices',
  summary: 'Lists the kinds of entry in the log, and the staff who may have made them.',
  roles: ['administrator', 'auditor'],
}).returns<{ kinds: string[]; actors: { id: string; name: string }[] }>();
