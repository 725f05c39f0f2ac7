import * as v from 'valibot';
import type { Identity } from '../../certify/people/identity';
import { ADMINISTRATORS, KB, route, STAFF, type StaffRole } from '../api/route';
import { idSchema, languageSchema } from '../api/session';
import { nameSchema, passwordSchema, revisionSchema, secretSchema, titleSchema, usernameSchema } from './fields';

/** How long a link to choose a password works. */
export const LINK_DAYS = 7;
const MAX_GROUPS = 1000;

export interface Account {
  readonly id: string;
  readonly username: string;
  readonly name: string;
  readonly role: StaffRole;
  /** `invited` until they have chosen a password. */
  readonly state: 'active' | 'invited' | 'disabled';
  readonly groups: readonly string[];
  /** Their own line on the roster. */
  readonly person: string | null;
  readonly revision: number;
}

export const signInState = route({
  method: 'GET',
  path: '/api/sign-in',
  summary: 'Gives the school’s name, and says whether it has an administrator yet.',
  roles: 'open',
}).returns<{ schoolName: string; isSetUp: boolean }>();

export const setUp = route({
  method: 'POST',
  path: '/api/set-up',
  summary: 'Makes the administrator and the first group, given the token that the first start printed.',
  roles: 'open',
  body: v.object({
    token: secretSchema,
    schoolName: titleSchema,
    name: nameSchema,
    username: usernameSchema,
    password: passwordSchema,
    group: v.object({ name: titleSchema, language: languageSchema }),
  }),
}).returns<{ group: string }>();

export const signIn = route({
  method: 'POST',
  path: '/api/sign-in',
  summary: 'Signs a member of staff in.',
  roles: 'open',
  body: v.object({ username: usernameSchema, password: passwordSchema }),
}).returns<null>();

export const signStaffOut = route({
  method: 'DELETE',
  path: '/api/session',
  summary: 'Signs a member of staff out.',
  roles: STAFF,
}).returns<null>();

export const changePassword = route({
  method: 'PUT',
  path: '/api/session/password',
  summary: 'Changes one’s own password, and signs every other browser out.',
  roles: STAFF,
  body: v.object({ current: passwordSchema, password: passwordSchema }),
}).returns<null>();

export const readPasswordLink = route({
  method: 'POST',
  path: '/api/password-link',
  summary: 'Says whose password a one-time link sets.',
  roles: 'open',
  body: v.object({ token: secretSchema }),
}).returns<{ name: string; username: string }>();

export const choosePassword = route({
  method: 'PUT',
  path: '/api/password-link',
  summary: 'Uses a one-time link to choose a password, and signs in.',
  roles: 'open',
  body: v.object({ token: secretSchema, password: passwordSchema }),
}).returns<null>();

export const listAccounts = route({
  method: 'GET',
  path: '/api/accounts',
  summary: 'Lists the staff’s accounts, and the people that they can be linked to.',
  roles: ['administrator', 'auditor'],
}).returns<{ accounts: Account[]; people: (Identity & { id: string })[] }>();

const accountFields = {
  name: nameSchema,
  username: usernameSchema,
  role: v.picklist(STAFF),
  groups: v.pipe(v.array(idSchema), v.maxLength(MAX_GROUPS)),
  person: v.nullable(idSchema),
};

export const inviteAccount = route({
  method: 'POST',
  path: '/api/accounts',
  summary: 'Makes an account, and the token of a one-time link with which its holder chooses a password.',
  roles: ADMINISTRATORS,
  body: v.object(accountFields),
  limit: 64 * KB,
}).returns<{ id: string; token: string }>();

export const changeAccount = route({
  method: 'PUT',
  path: '/api/accounts/:account',
  summary: 'Changes or disables an account. A new role, or disabling it, signs it out everywhere.',
  roles: ADMINISTRATORS,
  body: v.object({ ...accountFields, disabled: v.boolean(), revision: revisionSchema }),
  limit: 64 * KB,
}).returns<null>();

export const resetAccount = route({
  method: 'POST',
  path: '/api/accounts/:account/password-link',
  summary: 'Ends an account’s password and sessions, and makes the token of a new one-time link.',
  roles: ADMINISTRATORS,
}).returns<{ token: string }>();
