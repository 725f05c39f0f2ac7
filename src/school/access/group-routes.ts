import * as v from 'valibot';
import { route, STAFF, TEACHERS } from '../api/route';
import { idSchema, languageSchema, type GroupName } from '../api/session';
import { revisionSchema, titleSchema } from './fields';

const MAX_SUPERVISORS = 100;

export interface Group extends GroupName {
  readonly revision: number;
  readonly people: number;
  readonly supervisors: readonly { readonly id: string; readonly name: string }[];
}

export const listGroups = route({
  method: 'GET',
  path: '/api/groups',
  summary: 'Lists the groups that the caller may see.',
  roles: STAFF,
}).returns<Group[]>();

export const createGroup = route({
  method: 'POST',
  path: '/api/groups',
  summary: 'Makes a group, and opens its code for a day. A supervisor’s new group is theirs.',
  roles: TEACHERS,
  body: v.object({ name: titleSchema, language: languageSchema }),
}).returns<{ id: string }>();

export const changeGroup = route({
  method: 'PUT',
  path: '/api/groups/:group',
  summary: 'Changes a group’s name or language. Only an administrator may also name its supervisors.',
  roles: TEACHERS,
  body: v.object({
    name: titleSchema,
    language: languageSchema,
    supervisors: v.optional(v.pipe(v.array(idSchema), v.maxLength(MAX_SUPERVISORS))),
    revision: revisionSchema,
  }),
}).returns<null>();

export const deleteGroup = route({
  method: 'DELETE',
  path: '/api/groups/:group',
  summary: 'Deletes a group that has no one in it.',
  roles: TEACHERS,
}).returns<null>();
