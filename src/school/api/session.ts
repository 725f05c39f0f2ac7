import * as v from 'valibot';
import { LANGUAGES, type Language } from '../../i18n/languages';
import { LEARNERS, route, STAFF, type StaffRole } from './route';

export const languageSchema = v.picklist(LANGUAGES);
export const idSchema = v.pipe(v.string(), v.minLength(1), v.maxLength(100), v.excludes('\0'));

export interface GroupName {
  readonly id: string;
  readonly name: string;
  readonly language: Language;
}

/** What the staff's screens know of whoever is signed in. */
export interface StaffSession {
  readonly account: {
    readonly id: string;
    readonly name: string;
    readonly role: StaffRole;
    /** Their own line on the roster, if they have one. */
    readonly person: string | null;
  };
  readonly schoolName: string;
  /** The groups that they may see, in order of name. */
  readonly groups: readonly GroupName[];
  /** The origins at which tablets can reach the school, the best first. It is empty if only this computer can. */
  readonly addresses: readonly string[];
}

export const staffSession = route({
  method: 'GET',
  path: '/api/session',
  summary: 'Says which member of staff is signed in.',
  roles: STAFF,
}).returns<StaffSession>();

export const leaveTablet = route({
  method: 'DELETE',
  path: '/api/people/:person/tablet',
  summary: 'Signs a learner out of this tablet.',
  roles: LEARNERS,
}).returns<null>();
