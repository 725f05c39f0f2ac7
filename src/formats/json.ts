import * as v from 'valibot';
import { InputError } from '../engine/input-error';
import { decoderFor } from './decode';

const MAX_MEGABYTES = 4;
export const MAX_JSON_BYTES = MAX_MEGABYTES * 1024 * 1024;
export const MAX_DEPTH = 32;
const MAX_QUOTE_LENGTH = 60;
const OUR_FORMATS = /^dragon-head\/(round|house|result|backup)$/;
/** How the other files that the app saves begin. They are easily picked by mistake. */
const SIGNATURES = { '%PDF': 'pdf', 'PK\x03\x04': 'packed', '\x1f\x8b': 'packed' };

/** `depth` is the level of `value` itself. The top of a file is level 1. */
export function checkDepth(value: unknown, depth: number): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth > MAX_DEPTH) throw new InputError('tooDeep', { depth: MAX_DEPTH });
  if (Array.isArray(value)) for (const inner of value) checkDepth(inner, depth + 1);
  // This makes no list of the values, which counts in a backup with millions of objects.
  else for (const key in value) checkDepth((value as Record<string, unknown>)[key], depth + 1);
}

/** The JSON in some bytes, which may be UTF-8 or UTF-16, with or without a byte-order mark. See also `parseJsonFile`. */
export function parseJson(bytes: Uint8Array, lineOfFault?: (text: string) => number | undefined): unknown {
  if (bytes.length > MAX_JSON_BYTES) throw new InputError('tooLarge', { megabytes: MAX_MEGABYTES });
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  for (const [signature, kind] of Object.entries(SIGNATURES))
    if (start.startsWith(signature)) throw new InputError('notJson', { case: kind });
  const text = decoderFor(bytes)(bytes, false);
  if (text.trim() === '') throw new InputError('emptyFile');
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    const at = lineOfFault?.(text);
    throw new InputError('notJson', at === undefined ? {} : { case: 'line', at });
  }
  checkDepth(json, 1);
  return json;
}

/** The length of a list, or 0 for any other value. It lets a reader reject a huge list before validating its items. */
export function lengthOf(json: unknown): number {
  return Array.isArray(json) ? json.length : 0;
}

function quote(text: string): string {
  return text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text;
}

function causeOf(issue: v.BaseIssue<unknown>): string {
  if (issue.path?.at(-1)?.origin === 'key') return issue.expected === 'never' ? 'unknown' : 'missing';
  if (issue.kind === 'schema' && issue.input === undefined) return 'missing';
  if (issue.kind === 'schema') return issue.expected?.includes(' | ') ? 'oneOf' : 'expected';
  if (issue.type.endsWith('integer')) return 'integer';
  if (issue.type === 'multiple_of') return 'multiple';
  if (issue.type.endsWith('value')) return 'value';
  if (issue.type.endsWith('length')) return 'length';
  // A check that was given no message of its own has only valibot's "Invalid input".
  return issue.type.endsWith('check') && !issue.message.startsWith('Invalid input') ? 'rule' : 'other';
}

function expectedBy({ type, requirement, expected }: v.BaseIssue<unknown>): string {
  // Valibot writes a choice as ("a" | ("b" | "c")).
  return type === 'multiple_of' ? String(requirement) : (expected ?? '').replace(/[()]/g, '').replaceAll(' | ', ', ');
}

/** Returns the value if it fits the schema. Otherwise throws an InputError that names the first wrong field. */
export function validate<T>(schema: v.GenericSchema<unknown, T>, json: unknown): T {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new InputError('badField', {
    case: causeOf(issue),
    field: quote(v.getDotPath(issue) ?? '.'),
    expected: expectedBy(issue),
    found: quote(issue.received),
    reason: issue.message,
  });
}

/**
 * Rejects a file of another kind, or from a later release. Call it first, or the error would be about some field
 * instead.
 */
export function checkFormat(json: unknown, format: string, known: number): void {
  const given = v.is(v.object({ format: v.string() }), json) ? json.format : '';
  if (given !== format) {
    const [found, wanted] = [given, format].map((name) => OUR_FORMATS.exec(name)?.[1]);
    throw new InputError('wrongFormat', found && wanted ? { case: 'known', found, wanted } : { format });
  }
  const { version } = validate(v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) }), json);
  if (version > known) throw new InputError('newerFile', { found: version, known });
}
