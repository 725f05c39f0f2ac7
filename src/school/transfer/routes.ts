import * as v from 'valibot';
import { MAX_BADGE_LENGTH, MAX_PERSON_NAME_LENGTH } from '../../certify/people/identity';
import type { Facts } from '../../engine/phrase';
import { LEARNERS, MB, route, STAFF, TEACHERS } from '../api/route';
import { idSchema } from '../api/session';

export const MAX_MOVE_BYTES = 5 * MB;
export const MAX_PEOPLE_AT_ONCE = 500;
/** Replaying a result, or checking a house, takes the server a while. */
export const MAX_RECORDS_AT_ONCE = 20;
const MAX_MERGED = 100;
const MAX_EVENTS = 10_000;

/** A line of a tablet's roster. */
const tabletPersonSchema = v.object({
  /** Its own id, and then those of the lines that were merged into it. */
  ids: v.pipe(v.array(idSchema), v.minLength(1), v.maxLength(MAX_MERGED)),
  name: v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_PERSON_NAME_LENGTH)),
  badge: v.pipe(v.string(), v.maxLength(MAX_BADGE_LENGTH)),
  /** The tablet has someone else of the same name, so the name alone does not say who this is. */
  namesake: v.boolean(),
});

/** Each is checked by itself, so that one bad record does not stop the others. */
const unchecked = v.looseObject({});

const tabletRecordSchema = v.variant('kind', [
  v.object({ kind: v.literal('house'), game: idSchema, house: unchecked }),
  v.object({ kind: v.literal('exam'), record: unchecked }),
  v.object({
    kind: v.literal('result'),
    owner: v.nullable(tabletPersonSchema),
    result: unchecked,
    events: v.pipe(v.array(unchecked), v.maxLength(MAX_EVENTS)),
  }),
  v.object({ kind: v.literal('observed'), owner: tabletPersonSchema, record: unchecked }),
]);

export type TabletPerson = v.InferOutput<typeof tabletPersonSchema>;
export type TabletRecord = v.InferOutput<typeof tabletRecordSchema>;

export function isTabletPerson(person: unknown): boolean {
  return v.is(tabletPersonSchema, person);
}

export function isTabletRecord(record: unknown): boolean {
  return v.is(tabletRecordSchema, record);
}

/** The reason for a skip is a refusal's code, with its facts. */
export type MoveOutcome =
  { readonly status: 'added' | 'known' } | { readonly status: 'skipped'; readonly code: string; readonly facts: Facts };

export const movePeopleIn = route({
  method: 'POST',
  path: '/api/groups/:group/move-in/people',
  summary: 'Matches lines of a tablet’s roster to the school’s, and adds the rest. A preview changes nothing.',
  roles: TEACHERS,
  body: v.object({
    preview: v.boolean(),
    people: v.pipe(v.array(tabletPersonSchema), v.maxLength(MAX_PEOPLE_AT_ONCE)),
  }),
  limit: MAX_MOVE_BYTES,
}).returns<MoveOutcome[]>();

export const moveRecordsIn = route({
  method: 'POST',
  path: '/api/groups/:group/move-in/records',
  summary: 'Checks and adds a tablet’s houses, exams, results and observed tests. A preview changes nothing.',
  roles: TEACHERS,
  body: v.object({
    preview: v.boolean(),
    records: v.pipe(v.array(tabletRecordSchema), v.maxLength(MAX_RECORDS_AT_ONCE)),
  }),
  limit: MAX_MOVE_BYTES,
}).returns<MoveOutcome[]>();

export const PERSON_FORMAT = 'dragon-head/person';
export const PERSON_VERSION = 1;

export interface PersonFile {
  readonly format: typeof PERSON_FORMAT;
  readonly version: typeof PERSON_VERSION;
  readonly madeAt: number;
  readonly school: string;
  readonly person: {
    readonly id: string;
    readonly name: string;
    readonly badge: string;
    readonly group: string | null;
  };
  /** Their rows in each of the school's tables. */
  readonly tables: Readonly<Record<string, readonly Readonly<Record<string, unknown>>[]>>;
}

/** What an erasure would take. */
export interface PersonHoldings {
  readonly name: string;
  readonly badge: string;
  readonly counts: Readonly<
    Record<'results' | 'certificates' | 'observed' | 'practice' | 'tablets' | 'merged', number>
  >;
}

export const personHoldings = route({
  method: 'GET',
  path: '/api/people/:person/holdings',
  summary: 'Counts the main records that the school has about a person.',
  roles: STAFF,
}).returns<PersonHoldings>();

export const exportPerson = route({
  method: 'GET',
  path: '/api/people/:person/data',
  summary: 'Gives everything that the school has about a person, as one file.',
  roles: [...STAFF, ...LEARNERS],
}).returns<PersonFile>();

export const erasePerson = route({
  method: 'DELETE',
  path: '/api/people/:person/data',
  summary: 'Erases a person and all of their records, for good.',
  roles: TEACHERS,
}).returns<null>();
