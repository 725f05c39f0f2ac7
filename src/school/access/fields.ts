import * as v from 'valibot';
import { MAX_BADGE_LENGTH, MAX_PERSON_NAME_LENGTH, tidy } from '../../certify/people/identity';

export const MAX_TITLE_LENGTH = 80;
export const MAX_USERNAME_LENGTH = 60;
export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 200;

export function textUpTo(longest: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(longest));
}

function lineUpTo(longest: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(longest), v.transform(tidy), v.minLength(1));
}

/** A sign-in name as it is stored. */
export function plainUsername(typed: string): string {
  return tidy(typed).normalize('NFKC').toLowerCase();
}

/** The name of a school or of a group. */
export const titleSchema = lineUpTo(MAX_TITLE_LENGTH);
export const nameSchema = lineUpTo(MAX_PERSON_NAME_LENGTH);
export const badgeSchema = v.pipe(v.string(), v.maxLength(MAX_BADGE_LENGTH), v.transform(tidy));
export const usernameSchema = v.pipe(lineUpTo(MAX_USERNAME_LENGTH), v.transform(plainUsername));
export const passwordSchema = textUpTo(MAX_PASSWORD_LENGTH);
export const secretSchema = textUpTo(100);
export const revisionSchema = v.pipe(v.number(), v.integer());
