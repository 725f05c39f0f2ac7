import * as v from 'valibot';
import { hashed, matches, normalizeCode } from './secrets';

const secret = { salt: v.string(), hash: v.string() };
const whoAndWhen = { name: v.string(), at: v.number() };

const pinSchema = v.object({
  version: v.literal(1),
  ...secret,
  recovery: v.optional(v.object(secret)),
  /** Wrong guesses since the last right one. */
  wrong: v.optional(v.number(), 0),
  /** Oldest first. `unproven` marks one that was made with neither the PIN nor the recovery code. */
  resets: v.array(v.object({ ...whoAndWhen, seen: v.boolean(), unproven: v.optional(v.boolean()) })),
  /** An unproven reset that is being waited for. */
  request: v.optional(v.object(whoAndWhen)),
  /** Reset requests that were cancelled, oldest first. */
  cancelled: v.optional(v.array(v.object({ ...whoAndWhen, seen: v.boolean() })), []),
});

export type PinRecord = v.InferOutput<typeof pinSchema>;
export type ResetRequest = NonNullable<PinRecord['request']>;
export type SecretKind = 'pin' | 'code';

/** Why someone may set the PIN: there is none yet, they gave the old one or the recovery code, or they have waited. */
export type Authorization =
  | { readonly by: 'first' | 'pin' }
  | { readonly by: 'code'; readonly code: string }
  | { readonly by: 'wait'; readonly request: ResetRequest };

export interface NewPin {
  readonly pin: string;
  readonly code: string;
  readonly authorization: Authorization;
  /** Who is setting it, for the log of resets by the code. */
  readonly name: string;
}

export function readPinRecord(stored: string | null): PinRecord | null {
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), pinSchema), stored);
  return read.success ? read.output : null;
}

function withoutRequest({ request, ...record }: PinRecord): PinRecord {
  return request ? { ...record, cancelled: [...record.cancelled, { ...request, seen: false }] } : record;
}

export function isRight(record: PinRecord, kind: SecretKind, guess: string): boolean {
  return kind === 'pin' ? matches(guess, record) : matches(normalizeCode(guess), record.recovery);
}

/** A right guess shows that the owner has lost nothing, so it cancels a request for a reset. */
export function afterGuess(record: PinRecord, right: boolean): PinRecord {
  return right ? { ...withoutRequest(record), wrong: 0 } : { ...record, wrong: record.wrong + 1 };
}

export function withRequest(record: PinRecord, request: ResetRequest): PinRecord {
  return { ...withoutRequest(record), request };
}

export function withCode(record: PinRecord, code: string): PinRecord {
  return { ...record, recovery: hashed(normalizeCode(code)) };
}

export function withAllSeen(record: PinRecord): PinRecord {
  const seen = <T>(list: readonly T[]): T[] => list.map((each) => ({ ...each, seen: true }));
  return { ...record, resets: seen(record.resets), cancelled: seen(record.cancelled) };
}

/** A form may stay open in some tab long after the PIN, the code or the request has changed. */
function isStillValid(authorization: Authorization, record: PinRecord | null): boolean {
  if (!record) return authorization.by === 'first';
  if (authorization.by === 'code') return isRight(record, 'code', authorization.code);
  if (authorization.by === 'wait') return record.request?.at === authorization.request.at;
  return authorization.by === 'pin';
}

function resetBy({ authorization, name }: NewPin, at: number): PinRecord['resets'] {
  if (authorization.by === 'code') return [{ name, at, seen: false }];
  return authorization.by === 'wait' ? [{ name: authorization.request.name, at, seen: false, unproven: true }] : [];
}

/** Returns null if the authorization is no longer valid. */
export function withPin(record: PinRecord | null, fresh: NewPin, now: number): PinRecord | null {
  if (!isStillValid(fresh.authorization, record)) return null;
  const before = record && (fresh.authorization.by === 'wait' ? record : withoutRequest(record));
  const resets = [...(before?.resets ?? []), ...resetBy(fresh, now)];
  return withCode(
    { version: 1, ...hashed(fresh.pin), wrong: 0, resets, cancelled: before?.cancelled ?? [] },
    fresh.code,
  );
}
