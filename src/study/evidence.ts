import * as v from 'valibot';
import { HELP_KINDS, type Help } from '../engine/hint';
import { DAY_MS, FIRST_DAY } from '../formats/day';
import { timeSchema } from '../formats/time';

export const EVIDENCE_VERSION = 1;

const trySchema = v.object({
  skill: v.string(),
  detail: v.optional(v.string()),
  right: v.boolean(),
  /** Null for a mistake in a skill that was not being tested at that moment, and for a try that was not timed. */
  ms: v.nullable(timeSchema),
});

/** Left out, the bets carried labels. */
const chipsSchema = v.exactOptional(v.literal('real'));

const sourceSchema = v.variant('kind', [
  v.object({
    kind: v.literal('lesson'),
    lesson: v.string(),
    /** The index among all of the lesson's items, including those that the house does not use. */
    item: v.number(),
    passed: v.boolean(),
    last: v.boolean(),
  }),
  v.object({ kind: v.literal('drill'), drill: v.string() }),
  v.object({
    kind: v.literal('round'),
    round: v.string(),
    /** Null unless the round was a fair test: all of the game, dealt from its start with no coach. */
    score: v.nullable(v.number()),
    /** The house that it was dealt in. A score in one house says little of another. */
    house: v.optional(v.string()),
    chips: chipsSchema,
    /** It was a whole shift. A shift has no score, and its tries have no times. */
    shift: v.exactOptional(v.literal(true)),
  }),
  v.object({ kind: v.literal('mock'), passed: v.boolean(), house: v.string(), chips: chipsSchema }),
]);

const schoolStampSchema = v.object({
  /** The school's own clock when this tablet last fetched its homework. The work was certainly done after that. */
  heard: timeSchema,
  /** The `shortHouseKey` of the house that it was dealt in. */
  house: v.pipe(v.string(), v.maxLength(200)),
  /** A round or a shift that was dealt from its start to its end. */
  whole: v.exactOptional(v.literal(true)),
  /** A round's or a shift's. Dealing it again does not count again. */
  seed: v.exactOptional(v.string()),
  /** The length of a shift. */
  minutes: v.exactOptional(v.number()),
});

const evidenceSchema = v.object({
  version: v.literal(EVIDENCE_VERSION),
  id: v.string(),
  learner: v.string(),
  game: v.string(),
  at: timeSchema,
  /**
   * The sort key: `at`, raised if needed to come after every record that the device has seen. Older records lack it.
   */
  order: v.exactOptional(v.number()),
  /** On a record of the misses in unfinished work: the id of the record that replaces it if the work is finished. */
  partOf: v.exactOptional(v.string()),
  source: sourceSchema,
  /** Whether a coach was prompting, help was taken, or the answer had just been seen. */
  coached: v.boolean(),
  /** Each step of help, if any was taken. A release that does not know this field still reads `coached`. */
  help: v.exactOptional(v.array(v.object({ duty: v.string(), kind: v.picklist(HELP_KINDS) }))),
  uses: v.array(trySchema),
  /** Only on the work of a learner at a school. Homework is counted from it. */
  school: v.exactOptional(schoolStampSchema),
});

/** One use of a skill, and how it went. */
export type Try = v.InferOutput<typeof trySchema>;
export type EvidenceSource = v.InferOutput<typeof sourceSchema>;
export type SchoolStamp = v.InferOutput<typeof schoolStampSchema>;

/** A house's key, with only the checksum of a packed house. */
export function shortHouseKey(key: string): string {
  return key.slice(key.lastIndexOf('.') + 1);
}

/**
 * The outcome of one exercise or round. Records are only ever added, so two devices merge theirs by id. Everything else
 * about a learner's progress is computed from them. Functions in this folder take them oldest first.
 */
export type Evidence = v.InferOutput<typeof evidenceSchema>;

/** Work that took any help counts as coached, so it proves no skill. */
export function coachingOf(coached: boolean, help: readonly Help[]): Pick<Evidence, 'coached' | 'help'> {
  return help.length === 0 ? { coached } : { coached: true, help: help.map(({ duty, kind }) => ({ duty, kind })) };
}

/** Null for a record that is damaged, or that a newer release wrote. */
export function readEvidence(stored: unknown): Evidence | null {
  const result = v.safeParse(evidenceSchema, stored);
  return result.success ? result.output : null;
}

/**
 * Sorts oldest first, and corrects dates from a wrong clock. A date that was ahead becomes that of the next record, and
 * a date from a reset clock becomes that of the record before. A record with a future date and no `order` cannot be
 * placed, so it goes first.
 */
export function sortEvidence(evidence: readonly Evidence[], now: number): Evidence[] {
  const first = Date.parse(FIRST_DAY);
  const present = now < first ? Infinity : now + DAY_MS;
  const placeOf = ({ at, order }: Evidence): number => order ?? (at > present ? at - Number.MAX_SAFE_INTEGER : at);
  const sorted = evidence.toSorted((a, b) => placeOf(a) - placeOf(b));
  const times = sorted.map(({ at }) => (at > present ? now : at));
  for (let i = times.length - 1, next = Infinity; i >= 0; i--) {
    const at = times[i] as number;
    if (at >= first) times[i] = next = Math.min(at, next);
  }
  let last = 0;
  return sorted.map((each, i) => {
    last = Math.max(last, times[i] as number);
    return last === each.at ? each : { ...each, at: last };
  });
}
