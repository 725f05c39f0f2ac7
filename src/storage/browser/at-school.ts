import { readLocal } from './local-storage';

/** A school marks the page that it serves. Everything to do with a school is loaded only if this is true. */
export function isAtSchool(): boolean {
  return readLocal('school') !== null || Boolean(globalThis.document?.querySelector('meta[name=school]'));
}
