import * as v from 'valibot';
import { BUILT_IN_EXAMS } from '../../engine/exam';
import { daySchema } from '../../formats/day';
import { canonical } from '../../formats/fingerprint';

export const CERTIFICATE_FORMAT = 'dragon-head/certificate';
export const CERTIFICATE_VERSION = 1;

export const certificateSchema = v.object({
  /** Random, so that only someone who has seen the certificate can open its page. */
  id: v.string(),
  school: v.string(),
  name: v.string(),
  badge: v.string(),
  game: v.string(),
  exam: v.string(),
  /** The built-in exam that this one covers less than. */
  lessThan: v.nullable(v.picklist(BUILT_IN_EXAMS)),
  house: v.string(),
  score: v.number(),
  passMark: v.number(),
  proctored: v.boolean(),
  passedOn: daySchema,
  validThrough: daySchema,
  signedBy: v.string(),
  signedOn: daySchema,
  /** The fingerprint of the result. */
  result: v.string(),
});

/** What a school signs. All of it is printed on the PDF. */
export type Certificate = Readonly<v.InferOutput<typeof certificateSchema>>;

export interface SignedCertificate {
  readonly format: typeof CERTIFICATE_FORMAT;
  readonly version: typeof CERTIFICATE_VERSION;
  readonly certificate: Certificate;
  /** The public key that it was signed for. It tells a wrong key from a changed file, and proves nothing. */
  readonly key: string;
  readonly signature: string;
}

/** The text that a file's signature covers: every other field, in a form that spacing and order do not change. */
export function signedTextOf(file: object): string {
  return canonical({ ...file, signature: undefined }).normalize('NFC');
}

export function fileTextOf(signed: SignedCertificate): string {
  return `${JSON.stringify(signed, null, 2)}\n`;
}
