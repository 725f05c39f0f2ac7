import * as v from 'valibot';
import type { Language } from '../../i18n/languages';
import { route } from '../api/route';
import { languageSchema } from '../api/session';
import { badgeSchema, nameSchema, secretSchema } from './fields';

export interface Joiner {
  readonly id: string;
  readonly name: string;
  readonly language: Language;
}

export interface ClassInvitation {
  readonly kind: 'class';
  readonly schoolName: string;
  readonly groupName: string;
  readonly language: Language;
  /** The code's long form, with which to ask. */
  readonly link: string;
}

export type CodeMeaning =
  ClassInvitation | { readonly kind: 'personal'; readonly schoolName: string; readonly person: Joiner };

export type OwnRequest =
  | { readonly state: 'none' }
  | { readonly state: 'waiting' | 'refused'; readonly name: string; readonly groupName: string }
  | { readonly state: 'admitted'; readonly person: Joiner };

export const readCode = route({
  method: 'POST',
  path: '/api/join/code',
  summary: 'Says what a code is for, without using it up.',
  roles: 'open',
  body: v.object({ code: secretSchema }),
}).returns<CodeMeaning>();

export const askToJoin = route({
  method: 'POST',
  path: '/api/join/request',
  summary: 'Asks to be admitted to the group whose code this is. A cookie ties the request to this browser.',
  roles: 'open',
  body: v.object({ code: secretSchema, name: nameSchema, badge: badgeSchema, language: languageSchema }),
}).returns<OwnRequest>();

export const readOwnRequest = route({
  method: 'GET',
  path: '/api/join/request',
  summary: 'Says what has become of this browser’s request.',
  roles: 'open',
}).returns<OwnRequest>();

export const withdrawRequest = route({
  method: 'DELETE',
  path: '/api/join/request',
  summary: 'Takes back this browser’s request.',
  roles: 'open',
}).returns<null>();

export const enterSchool = route({
  method: 'POST',
  path: '/api/join',
  summary: 'Signs a learner in, and uses up their personal code or, with no code, this browser’s admitted request.',
  roles: 'open',
  body: v.object({ code: v.optional(secretSchema) }),
}).returns<Joiner>();
