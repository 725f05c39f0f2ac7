import * as v from 'valibot';
import type { Identity } from '../../certify/people/identity';
import { KB, route, STAFF, TEACHERS } from '../api/route';
import { idSchema } from '../api/session';
import { badgeSchema, nameSchema } from './fields';

/** How many may wait to be admitted to one group. */
export const MAX_WAITING = 300;
const MAX_CODES_AT_ONCE = 2000;
export const CLASS_CODE_HOURS = [1, 24, 168] as const;

export interface JoinCode {
  /** For typing. */
  readonly code: string;
  /** For the address in a QR code. */
  readonly link: string;
  readonly expiresAt: number;
}

export interface JoinRequest extends Identity {
  readonly id: string;
}

export interface RosterLine extends Identity {
  readonly id: string;
  readonly group: string | null;
  /** Whether a tablet is signed in as them, or has just been admitted. */
  readonly hasTablet: boolean;
}

export interface Admissions {
  readonly code: JoinCode | null;
  readonly requests: readonly JoinRequest[];
  /** The group's people, and others within the caller's reach whom a request may be from. */
  readonly roster: readonly RosterLine[];
}

interface Tablet {
  readonly id: string;
  /** The browser's own description of itself. */
  readonly device: string;
  readonly joinedAt: number;
  readonly seenAt: number;
}

export interface Member extends Identity {
  readonly id: string;
  readonly group: string | null;
  readonly tablets: readonly Tablet[];
  /** When their unused personal code expires. */
  readonly codeUntil: number | null;
}

export const readAdmissions = route({
  method: 'GET',
  path: '/api/groups/:group/admissions',
  summary: 'Gives a group’s code, and who is waiting to be admitted.',
  roles: TEACHERS,
}).returns<Admissions>();

export const openClassCode = route({
  method: 'PUT',
  path: '/api/groups/:group/code',
  summary: 'Gives a group a new code. Its old one stops working.',
  roles: TEACHERS,
  body: v.object({ hours: v.picklist(CLASS_CODE_HOURS) }),
}).returns<JoinCode>();

export const closeClassCode = route({
  method: 'DELETE',
  path: '/api/groups/:group/code',
  summary: 'Closes a group’s code.',
  roles: TEACHERS,
}).returns<null>();

export const admit = route({
  method: 'POST',
  path: '/api/groups/:group/admissions',
  summary: 'Admits all of some requests or none, each as a line of the roster or as a new person.',
  roles: TEACHERS,
  body: v.object({
    admissions: v.pipe(
      v.array(
        v.object({ request: idSchema, as: v.union([idSchema, v.object({ name: nameSchema, badge: badgeSchema })]) }),
      ),
      v.maxLength(MAX_WAITING),
    ),
  }),
  limit: 256 * KB,
}).returns<null>();

export const turnAway = route({
  method: 'POST',
  path: '/api/groups/:group/refusals',
  summary: 'Turns requests to join away.',
  roles: TEACHERS,
  body: v.object({ requests: v.pipe(v.array(idSchema), v.maxLength(MAX_WAITING)) }),
}).returns<null>();

export const listMembers = route({
  method: 'GET',
  path: '/api/groups/:group/tablets',
  summary: 'Lists a group’s people, each with their tablets.',
  roles: STAFF,
}).returns<Member[]>();

export const readMember = route({
  method: 'GET',
  path: '/api/people/:person/tablets',
  summary: 'Lists one person’s tablets.',
  roles: STAFF,
}).returns<Member>();

export const cutOffTablet = route({
  method: 'DELETE',
  path: '/api/tablets/:tablet',
  summary: 'Cuts a tablet off at once.',
  roles: TEACHERS,
}).returns<null>();

export const makePersonalCode = route({
  method: 'POST',
  path: '/api/people/:person/code',
  summary: 'Makes a code that signs one tablet in as this person. Their earlier code stops working.',
  roles: TEACHERS,
}).returns<JoinCode>();

export const cancelPersonalCode = route({
  method: 'DELETE',
  path: '/api/people/:person/code',
  summary: 'Cancels a person’s unused code.',
  roles: TEACHERS,
}).returns<null>();

export const makePersonalCodes = route({
  method: 'POST',
  path: '/api/groups/:group/personal-codes',
  summary: 'Makes a personal code for each of some people of a group.',
  roles: TEACHERS,
  body: v.object({ people: v.pipe(v.array(idSchema), v.maxLength(MAX_CODES_AT_ONCE)) }),
  limit: 256 * KB,
}).returns<(JoinCode & { person: string })[]>();
