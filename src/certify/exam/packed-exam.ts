import { deflateSync } from 'fflate';
import * as v from 'valibot';
import { InputError } from '../../engine/input-error';
import { fingerprintOf } from '../../formats/fingerprint';
import { inflateLink } from '../../formats/inflate-link';
import { parseJson, validate } from '../../formats/json';
import { fromBase64, toBase64 } from '../../formats/packed-parts';
import { identitySchema, type Identity } from '../people/identity';
import { EXAM_FORMAT, EXAM_VERSION, type Exam } from './exam';

const MAX_LENGTH = 16_000;
const MAX_UNPACKED_BYTES = 160 * 1024;

/** Without a checksum, one wrong character in a link could unpack as an exam with different rules. */
function checksumOf(version: number, data: string): string {
  return fingerprintOf(version === 1 ? { data } : { version, data }).slice(0, 8);
}

/** An exam and an optional candidate as a string that is safe in a URL: version, data and checksum. */
export function packExam({ version, id, name, game, house, blueprint, purpose }: Exam, candidate?: Identity): string {
  const who = candidate && { name: candidate.name, badge: candidate.badge };
  const json = JSON.stringify({ id, name, game, house, blueprint, purpose, candidate: who });
  const data = toBase64(deflateSync(new TextEncoder().encode(json), { level: 9 }));
  return [version, data, checksumOf(version, data)].join('.');
}

/**
 * Throws an InputError if the link is broken, too long or too new. The caller must still check `exam` with `readExam`.
 */
export function unpackExam(packed: string): { exam: unknown; candidate: Identity | undefined } {
  if (packed.length > MAX_LENGTH) throw new InputError('hugeLink', { case: 'exam' });
  const found = Number(/^(\d{1,6})\./.exec(packed)?.[1]);
  if (found > EXAM_VERSION) throw new InputError('newerFile', { case: 'link', found, known: EXAM_VERSION });
  const [, data, checksum] = /^[12]\.([\w-]+)\.(\w+)$/.exec(packed) ?? [];
  // Valid Base64 never has one character left over.
  if (!data || data.length % 4 === 1 || checksumOf(found, data) !== checksum)
    throw new InputError('brokenLink', { case: 'exam' });
  const bytes = inflateLink(fromBase64(data), MAX_UNPACKED_BYTES, { case: 'exam' });
  const { candidate, ...exam } = validate(v.looseObject({ candidate: v.optional(identitySchema) }), parseJson(bytes));
  return { exam: { ...exam, format: EXAM_FORMAT, version: found }, candidate };
}
