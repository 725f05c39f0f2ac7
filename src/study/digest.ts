import { DAY_MS } from '../formats/day';
import { dayStart } from './days';
import { sortEvidence, type Evidence } from './evidence';
import { NO_PRACTICE, withPractice, type Practice } from './knowledge';
import { READY } from './readiness';
import { withoutReplaced } from './unfinished';

/**
 * One learner's evidence in one game, cut down to what decides their next step. Its size does not grow with the
 * history, and it can always be made again from the records.
 */
export interface Digest {
  /** It holds from the first of these times until the second. */
  readonly madeAt: number;
  readonly until: number;
  /** The latest record that has been cut down. It is from before today, so today's plan can still be worked out. */
  readonly edge: Evidence | null;
  /** What the records up to the edge show of each skill. */
  readonly practice: Practice;
  /** Those of them that still decide a lesson's progress or a check of readiness. */
  readonly deciding: readonly Evidence[];
  /** The work among them that was never finished, by the id that its finished record would have. */
  readonly unfinished: readonly string[];
  /** The records after the edge, as they are stored. */
  readonly recent: readonly Evidence[];
}

/** Evidence, oldest first. With `earlier`, the records that it covers have been cut down, and give no totals or bests. */
export interface History {
  readonly evidence: readonly Evidence[];
  readonly earlier?: Practice | undefined;
}

export interface Digested {
  readonly digest: Digest;
  /** The records that have just been cut down, and those after the edge. */
  readonly settled: readonly Evidence[];
  readonly later: readonly Evidence[];
}

/** What a record is one of the latest of, and how many of those are ever looked at. */
function kindOf({ source, partOf }: Evidence): [kind: string, most: number] {
  if (source.kind === 'drill') return ['drill', 0];
  if (source.kind === 'lesson') return [JSON.stringify(source), 1];
  const scored = source.kind === 'round' && source.score !== null;
  const kind = [source.kind, source.house, source.chips, scored, 'shift' in source, partOf === undefined];
  return [JSON.stringify(kind), scored ? READY.rounds : 1];
}

/** The latest records of each kind, and the latest timed tries at each skill. */
function decidingIn(evidence: readonly Evidence[]): Evidence[] {
  const counts = new Map<string, number>();
  const isLatest = (kind: string, most: number): boolean => {
    const later = counts.get(kind) ?? 0;
    counts.set(kind, later + 1);
    return later < most;
  };
  const latestFirst = evidence.toReversed().flatMap((record) => {
    const uses = (record.coached ? [] : record.uses.toReversed()).filter(
      ({ skill, right, ms }) => right && ms !== null && isLatest(`skill ${skill}`, READY.timed),
    );
    return isLatest(...kindOf(record)) || uses.length > 0 ? { ...record, uses: uses.reverse() } : [];
  });
  return latestFirst.reverse();
}

/** Records that tie keep the order of their ids, as they do when all are read. */
function byId(a: Evidence, b: Evidence): number {
  return a.id < b.id ? -1 : 1;
}

function extend(
  digest: Digest,
  records: readonly Evidence[],
  finished: readonly string[],
  now: number,
): Digested | null {
  const stored = new Map([...records, ...(digest.edge ? [digest.edge] : [])].map((each) => [each.id, each]));
  const sorted = sortEvidence([...stored.values()].sort(byId), now);
  const isAsStored = (record: Evidence): boolean => stored.get(record.id) === record;
  // Only here can the history be cut in two: the date is the record's own, and every later record has a later one.
  const isEdge = (record: Evidence, index: number): boolean =>
    isAsStored(record) && record.at < (sorted[index + 1]?.at ?? Infinity);
  if (digest.edge && !(sorted[0] === digest.edge && isEdge(digest.edge, 0))) return null;

  const after = sorted.slice(digest.edge ? 1 : 0);
  const counted = withoutReplaced(after).filter(({ partOf }) => partOf === undefined || !finished.includes(partOf));
  const today = dayStart(now);
  const edge = sorted.findLast((record, index) => record.at < today && isEdge(record, index)) ?? null;
  const isRecent = ({ at }: Evidence): boolean => !edge || at > edge.at;
  const settled = counted.filter((record) => !isRecent(record));
  // A record with a future date and no `order` changes its place when that date draws near.
  const until = records.reduce(
    (soonest, { at, order }) => (order === undefined && at > now + DAY_MS ? Math.min(soonest, at - DAY_MS) : soonest),
    digest.until,
  );
  const next = {
    madeAt: now,
    until,
    edge,
    practice: withPractice(digest.practice, settled),
    deciding: settled.length > 0 ? decidingIn([...digest.deciding, ...settled]) : digest.deciding,
    unfinished: [...digest.unfinished, ...settled.flatMap(({ partOf }) => partOf ?? [])],
    recent: after.filter(isRecent).map(({ id }) => stored.get(id) as Evidence),
  };
  return { digest: next, settled, later: counted.filter(isRecent) };
}

/** Makes a digest from all of the records. */
export function digestOf(records: readonly Evidence[], now: number): Digested {
  const empty = {
    madeAt: now,
    until: Infinity,
    edge: null,
    practice: NO_PRACTICE,
    deciding: [],
    unfinished: [],
    recent: [],
  };
  return extend(empty, records, [], now) as Digested;
}

/**
 * Brings a digest up to date with the records that were added since. `finished` has the id of each stored record that
 * one of these, or of its recent ones, is a part of. Null if its older records would now be read in another way: then
 * it has to be made again.
 */
export function updateDigest(
  digest: Digest,
  added: readonly Evidence[],
  finished: readonly string[],
  now: number,
): Digested | null {
  const unfinished = new Set<string | undefined>(digest.unfinished);
  if (now < digest.madeAt || now >= digest.until) return null;
  if (added.some(({ id, partOf }) => unfinished.has(id) || unfinished.has(partOf))) return null;
  return extend(digest, [...digest.recent, ...added], finished, now);
}
