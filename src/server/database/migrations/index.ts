import type { Migration } from 'kysely';
import * as school from './001-school';
import * as access from './002-access';
import * as records from './003-records';
import * as certificates from './004-certificates';
import * as practice from './005-practice';
import * as homework from './006-homework';
import * as room from './007-room';

/** They run in order of name. A released one never changes. */
export const MIGRATIONS: Readonly<Record<string, Migration>> = {
  '001-school': school,
  '002-access': access,
  '003-records': records,
  '004-certificates': certificates,
  '005-practice': practice,
  '006-homework': homework,
  '007-room': room,
};
