import * as v from 'valibot';
import type { NamedHouse } from '../../engine/house';
import { daySchema } from '../../formats/day';
import { revisionSchema } from '../access/fields';
import { KB, LEARNERS, route, STAFF, TEACHERS } from '../api/route';
import { idSchema } from '../api/session';
import { taskSchema, type Assignment } from './assignment';
import type { PlanDay } from './course-plan';
import type { GroupHouse } from './house-routes';
import type { Progress } from './progress';

export const MAX_NOTE_LENGTH = 500;
const MAX_TASKS = 80;
const MAX_PEOPLE = 2000;

/** Such as `Asia/Macau`. A due day ends at its midnight. Left out, it is the server's. */
const timeZoneSchema = v.optional(v.pipe(v.string(), v.maxLength(60)));
/** Left out, it is for the whole group, and for whoever joins the group later. */
const peopleSchema = v.optional(v.pipe(v.array(idSchema), v.minLength(1), v.maxLength(MAX_PEOPLE)));

export interface Tally {
  readonly done: number;
  readonly begun: number;
  readonly notBegun: number;
  /** Those who finished after the due day, or are past it and have not finished. */
  readonly late: number;
}

export interface SetHomework extends Assignment {
  readonly revision: number;
  /** The names of those that it is for. Null means the whole group. */
  readonly names: readonly string[] | null;
  readonly tally: Tally;
}

export interface GroupHomework {
  /** The server's clock. */
  readonly now: number;
  readonly people: readonly { readonly id: string; readonly name: string; readonly badge: string }[];
  readonly houses: readonly GroupHouse[];
  /** The earliest due first. */
  readonly assignments: readonly SetHomework[];
}

export interface PersonProgress extends Progress {
  readonly person: string;
  readonly name: string;
  readonly badge: string;
}

export interface AssignmentReport {
  readonly group: string;
  readonly assignment: SetHomework;
  /** In order of name. */
  readonly people: readonly PersonProgress[];
}

/** What a learner's tablet keeps, to do homework offline. */
export interface LearnerHomework {
  readonly version: string;
  /** The server's clock. It is never before any of these was set. */
  readonly now: number;
  /** `house` is left out of a built-in one. */
  readonly houses: readonly (GroupHouse & { readonly house?: NamedHouse })[];
  /** The earliest due first. Closed ones are among them, because they keep the work that was done for them. */
  readonly assignments: readonly Assignment[];
}

export const assign = route({
  method: 'POST',
  path: '/api/groups/:group/homework',
  summary: 'Sets homework for a group, or for some of its people.',
  roles: TEACHERS,
  body: v.object({
    game: idSchema,
    tasks: v.pipe(v.array(taskSchema), v.minLength(1), v.maxLength(MAX_TASKS)),
    due: daySchema,
    timeZone: timeZoneSchema,
    note: v.optional(v.pipe(v.string(), v.maxLength(MAX_NOTE_LENGTH)), ''),
    people: peopleSchema,
  }),
  limit: 128 * KB,
}).returns<{ readonly id: string }>();

export const previewPlan = route({
  method: 'GET',
  path: '/api/groups/:group/plan',
  summary: 'Shows the three-week Pai Gow course plan for the group’s house, from a first day.',
  roles: STAFF,
  query: v.object({ start: daySchema }),
}).returns<readonly PlanDay[]>();

export const assignPlan = route({
  method: 'POST',
  path: '/api/groups/:group/plan',
  summary: 'Sets every day of the three-week course plan at once.',
  roles: TEACHERS,
  body: v.object({ start: daySchema, timeZone: timeZoneSchema, people: peopleSchema }),
  limit: 128 * KB,
}).returns<{ readonly ids: readonly string[] }>();

export const groupHomework = route({
  method: 'GET',
  path: '/api/groups/:group/homework',
  summary: 'Lists a group’s homework, with how many have done each piece.',
  roles: STAFF,
}).returns<GroupHomework>();

export const groupReport = route({
  method: 'GET',
  path: '/api/groups/:group/homework/report',
  summary: 'Says how far each person is with each piece of a group’s homework.',
  roles: STAFF,
}).returns<readonly AssignmentReport[]>();

export const assignmentReport = route({
  method: 'GET',
  path: '/api/assignments/:assignment',
  summary: 'Says who has done one piece of homework, who has begun, and who was late.',
  roles: STAFF,
}).returns<AssignmentReport>();

export const changeDue = route({
  method: 'PUT',
  path: '/api/assignments/:assignment/due',
  summary: 'Changes the day on which homework is due.',
  roles: TEACHERS,
  body: v.object({ revision: revisionSchema, due: daySchema, timeZone: timeZoneSchema }),
}).returns<null>();

export const takeBack = route({
  method: 'DELETE',
  path: '/api/assignments/:assignment',
  summary: 'Takes homework back, or the whole course plan that it is a day of. The learners’ practice stays.',
  roles: TEACHERS,
  body: v.object({ revision: revisionSchema, wholePlan: v.optional(v.boolean(), false) }),
}).returns<null>();

export const learnerHomework = route({
  method: 'GET',
  path: '/api/people/:person/homework',
  summary: 'Gives a learner’s homework, and the houses that it is dealt in.',
  roles: LEARNERS,
}).returns<LearnerHomework>();
