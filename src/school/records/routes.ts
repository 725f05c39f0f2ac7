import * as v from 'valibot';
import type { ObservedTest } from '../../certify/observation/observed-test';
import type { Person } from '../../certify/people/person';
import type { FiledResult } from '../../certify/records/filed-result';
import type { FilingOutcome, StoredLists } from '../../certify/records/records';
import type { Slips } from '../../certify/records/result-summary';
import { MAX_ROWS } from '../../certify/staff-list/rows';
import { MAX_JSON_BYTES } from '../../formats/json';
import type { Language } from '../../i18n/languages';
import { revisionSchema, textUpTo } from '../access/fields';
import { KB, MB, route, STAFF, TEACHERS } from '../api/route';
import { idSchema, languageSchema } from '../api/session';
import { identitySchema, observedChangeSchema, reviewChangeSchema } from './changes';

export const MAX_SLIPS_AT_ONCE = 500;

/** Where a person stands in the school. */
export interface Placement {
  readonly group: string | null;
  readonly language: Language;
  readonly revision: number;
}

/** Each changes when something that the caller can see changes. */
export interface RecordStamps {
  readonly lists: string;
  /** This one also changes with a note or a tick. */
  readonly details: string;
}

export interface SchoolLists extends StoredLists {
  readonly people: readonly (Person & Placement)[];
  /** The group of each result that belongs to no one yet, by its id. */
  readonly unplaced: Readonly<Record<string, string | null>>;
  readonly stamps: RecordStamps;
}

/** The game checks the rest. */
const fileSchema = v.looseObject({});

export const recordLists = route({
  method: 'GET',
  path: '/api/records',
  summary: 'Lists the people, results and observed tests of the caller’s groups, and the school’s exams.',
  roles: STAFF,
}).returns<SchoolLists>();

export const recordStamps = route({
  method: 'GET',
  path: '/api/records/stamps',
  summary: 'Gives two short texts that change when the caller’s records do.',
  roles: STAFF,
}).returns<RecordStamps>();

export const addToRoster = route({
  method: 'POST',
  path: '/api/groups/:group/roster',
  summary: 'Adds to a group those who are not on the roster yet.',
  roles: TEACHERS,
  body: v.object({ people: v.pipe(v.array(identitySchema), v.maxLength(MAX_ROWS)) }),
  limit: 4 * MB,
}).returns<null>();

export const renamePerson = route({
  method: 'PUT',
  path: '/api/roster/:person/identity',
  summary: 'Changes a person’s name or badge, unless it has changed since it was read.',
  roles: TEACHERS,
  body: v.object({ read: v.object({ name: textUpTo(KB), badge: textUpTo(KB) }), identity: identitySchema }),
}).returns<null>();

export const placePerson = route({
  method: 'PUT',
  path: '/api/roster/:person/placement',
  summary: 'Changes a person’s group or language.',
  roles: TEACHERS,
  body: v.object({ group: v.nullable(idSchema), language: languageSchema, revision: revisionSchema }),
}).returns<null>();

export const mergePerson = route({
  method: 'PUT',
  path: '/api/roster/:person/merge',
  summary: 'Merges a person into another, or separates them again.',
  roles: TEACHERS,
  body: v.object({ into: v.nullable(idSchema) }),
}).returns<null>();

export const saveExam = route({
  method: 'POST',
  path: '/api/exams',
  summary: 'Saves an exam. To change one, send it also as it was read.',
  roles: TEACHERS,
  body: v.object({ exam: fileSchema, read: v.exactOptional(fileSchema) }),
  limit: 512 * KB,
}).returns<null>();

export const deleteExam = route({
  method: 'DELETE',
  path: '/api/exams/:exam',
  summary: 'Deletes an exam. Its results stay.',
  roles: TEACHERS,
}).returns<null>();

export const importResult = route({
  method: 'POST',
  path: '/api/groups/:group/results',
  summary: 'Replays a result file, and files it as unproctored.',
  roles: TEACHERS,
  body: v.object({ result: fileSchema, person: v.exactOptional(idSchema) }),
  limit: MAX_JSON_BYTES + KB,
}).returns<FilingOutcome>();

export const filedResult = route({
  method: 'GET',
  path: '/api/results/:result',
  summary: 'Gives a result with its review.',
  roles: STAFF,
}).returns<FiledResult>();

export const reviewResult = route({
  method: 'POST',
  path: '/api/results/:result/review',
  summary: 'Makes one change to the review of a result, such as a waiver or a withdrawal.',
  roles: TEACHERS,
  body: v.object({ change: reviewChangeSchema }),
  limit: 128 * KB,
}).returns<FiledResult>();

export const signOffResult = route({
  method: 'POST',
  path: '/api/results/:result/sign-off',
  summary: 'Signs a result off in the caller’s name, unless its review has changed since it was read.',
  roles: TEACHERS,
  body: v.object({ revision: revisionSchema }),
}).returns<FiledResult>();

export const placeOnNewcomer = route({
  method: 'POST',
  path: '/api/results/:result/newcomer',
  summary: 'Adds someone to the result’s group, and files the result under them.',
  roles: TEACHERS,
  body: identitySchema,
}).returns<FiledResult>();

export const slipsOfResults = route({
  method: 'POST',
  path: '/api/slips',
  summary: 'Gives the marks that count in some results, leaving out those of other groups. It changes nothing.',
  roles: STAFF,
  body: v.object({ results: v.pipe(v.array(idSchema), v.maxLength(MAX_SLIPS_AT_ONCE)) }),
  limit: 64 * KB,
}).returns<Slips[]>();

export const startObservedTest = route({
  method: 'POST',
  path: '/api/people/:person/observed',
  summary: 'Starts an observed test, with the caller as its observer.',
  roles: TEACHERS,
  body: v.object({
    game: idSchema,
    houseName: textUpTo(200),
    settings: v.pipe(v.record(textUpTo(40), textUpTo(64 * KB)), v.maxEntries(10)),
  }),
  limit: 128 * KB,
}).returns<string>();

export const observedTest = route({
  method: 'GET',
  path: '/api/observed/:observed',
  summary: 'Gives an observed test.',
  roles: STAFF,
}).returns<ObservedTest>();

export const observe = route({
  method: 'POST',
  path: '/api/observed/:observed',
  summary: 'Makes one change to an observed test. A decision is signed in the caller’s name.',
  roles: TEACHERS,
  body: v.object({ change: observedChangeSchema }),
  limit: 128 * KB,
}).returns<ObservedTest>();
