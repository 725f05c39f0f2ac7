import * as v from 'valibot';
import type { Exam } from '../../certify/exam/exam';
import type { Identity } from '../../certify/people/identity';
import type { Summary } from '../../certify/records/result-summary';
import { KB, route, STAFF, TEACHERS } from '../api/route';
import { idSchema } from '../api/session';
import type { Gap } from './gaps';
import type { Stage } from './tablet-routes';

const MAX_ADMISSIONS = 2000;

/** `time`: the time ran out, and the tablet did not come back. */
export type EndedBy = 'candidate' | 'supervisor' | 'time';

/** One exam, given to one group at one time. */
export interface Sitting {
  readonly id: string;
  readonly group: string | null;
  /** The exam's name. */
  readonly name: string;
  readonly openedBy: string;
  readonly openedAt: number;
  readonly startedAt: number | null;
  readonly endedAt: number | null;
}

/** What a supervisor sees of an attempt. It never holds the seed. */
export interface WatchedAttempt {
  readonly stage: Stage;
  /** How long ago its tablet last reported. Null while the tablet is still loading the exam. */
  readonly silence: number | null;
  /** The item that they are working on, from 0. Second looks follow the paper's items. */
  readonly item: number;
  readonly paperLength: number;
  /** It is negative once the time is up. */
  readonly timeLeft: number;
  readonly gaps: readonly Gap[];
  readonly endedBy: EndedBy | null;
  /** The tablet that asks to take over. */
  readonly asking: string | null;
  readonly result: Summary | null;
}

export interface RoomCandidate extends Identity {
  readonly person: string;
  /** Null if no tablet of theirs has come to the sitting. */
  readonly attempt: WatchedAttempt | null;
}

export interface Room {
  readonly sitting: Sitting;
  /** As it was when the sitting was opened. */
  readonly exam: Exam;
  /** In order of name. */
  readonly candidates: readonly RoomCandidate[];
}

/** How a result was sat in a room. */
export interface RoomRecord {
  readonly sitting: Sitting;
  readonly timeLimit: number;
  /** The time that the result says it took. */
  readonly elapsed: number;
  readonly gaps: readonly Gap[];
  readonly endedBy: EndedBy | null;
}

export const listSittings = route({
  method: 'GET',
  path: '/api/groups/:group/sittings',
  summary: 'Lists a group’s sittings, the newest first.',
  roles: STAFF,
}).returns<Sitting[]>();

export const openSitting = route({
  method: 'POST',
  path: '/api/groups/:group/sittings',
  summary: 'Opens a sitting of one of the school’s exams. A group has one open sitting at most.',
  roles: TEACHERS,
  body: v.object({ exam: idSchema }),
}).returns<Sitting>();

export const watchSitting = route({
  method: 'GET',
  path: '/api/sittings/:sitting',
  summary: 'Shows each candidate’s tablet, item, time left, gaps and result.',
  roles: STAFF,
}).returns<Room>();

export const admitCandidates = route({
  method: 'POST',
  path: '/api/sittings/:sitting/admissions',
  summary: 'Admits people whose tablets are waiting, or takes that back. After the start, their clocks start at once.',
  roles: TEACHERS,
  body: v.object({ people: v.pipe(v.array(idSchema), v.maxLength(MAX_ADMISSIONS)), admitted: v.boolean() }),
  limit: 256 * KB,
}).returns<null>();

export const startSitting = route({
  method: 'POST',
  path: '/api/sittings/:sitting/start',
  summary: 'Starts the clock of everyone who has been admitted.',
  roles: TEACHERS,
}).returns<null>();

export const endSitting = route({
  method: 'POST',
  path: '/api/sittings/:sitting/end',
  summary: 'Ends a sitting, and every attempt that is still under way.',
  roles: TEACHERS,
}).returns<null>();

export const allowSwap = route({
  method: 'POST',
  path: '/api/sittings/:sitting/people/:person/swap',
  summary: 'Moves an attempt to the tablet that asks for it. The old tablet can add nothing more.',
  roles: TEACHERS,
  body: v.object({ tablet: idSchema }),
}).returns<null>();

export const endAttempt = route({
  method: 'POST',
  path: '/api/sittings/:sitting/people/:person/end',
  summary: 'Ends one person’s attempt.',
  roles: TEACHERS,
}).returns<null>();

export const readRoomRecord = route({
  method: 'GET',
  path: '/api/results/:result/sitting',
  summary: 'Gives the sitting and the gaps of a result, or null if it was not sat in a room.',
  roles: STAFF,
}).returns<RoomRecord | null>();
