import { isPerson, type PersonRecord } from '../../certify/people/person';
import { isResultRecord } from '../../certify/records/records';
import {
  factsOf,
  isSummary,
  slipsOf,
  summaryOf,
  type Summary,
  type SummaryFacts,
} from '../../certify/records/result-summary';
import {
  mainPersonFinder,
  mergePeople,
  resolveOwner,
  type IdentityWithId,
  type MergeSide,
} from '../../certify/records/roster-conflicts';
import {
  isReview,
  REVIEW_VERSION,
  reviewOf,
  type Review,
  type ReviewRecord,
} from '../../certify/records/supervisor-review';
import { upgradeRecords } from '../../certify/records/upgrade-records';
import { mergeHistories } from '../../formats/event-history';
import { groupBy } from '../../formats/group-by';
import { sameJson } from '../../formats/same-json';
import { chunksOf, type Stored } from '../database/transaction';
import { mergeUnreadable, RecordMerger } from './record-merger';
import type { Backup } from './read';
import { named, parseAll, type MergeContext } from './report';

type MainPersonOf = (id: string) => IdentityWithId | undefined;

function sideOf(people: readonly PersonRecord[], summaries: readonly Summary[]): MergeSide {
  const groups = [...groupBy(summaries, ({ person }) => person)];
  return { people, results: new Map(groups.map(([person, own]) => [person, own.map(({ id }) => id)])) };
}

function savePeople(
  merge: MergeContext,
  before: readonly PersonRecord[],
  after: Map<string, PersonRecord>,
  mainPersonOf: MainPersonOf,
): void {
  const { changes, count, note } = merge;
  const here = new Map(before.map((record) => [record.id, record]));
  const mainPersonBefore = mainPersonFinder(here);
  for (const record of after.values()) {
    const [old, main] = [here.get(record.id), mainPersonOf(record.id) as IdentityWithId];
    const who = { name: record.name, badge: record.badge };
    const differs = ({ name, badge }: typeof who): boolean => name !== who.name || badge !== who.badge;
    const isMain = main.id === record.id;
    if (old !== record) changes.put('people', record);
    count('people', old === record ? 'known' : !old && isMain ? 'added' : 'advanced');
    const was = mainPersonBefore(record.id) ?? record;
    if (!old && isMain) note({ kind: 'person', who });
    else if (isMain && was.id !== record.id) note({ kind: 'separated', who, to: was });
    else if (main.id !== was.id && (was.id === record.id || mainPersonOf(was.id)?.id !== main.id)) {
      if (differs(main)) note({ kind: 'merged', who, to: main });
    } else if (old && isMain && differs(old))
      note({ kind: 'renamed', who: { name: old.name, badge: old.badge }, to: who });
  }
}

/** Reports the changes that a supervisor would notice in a result that was already here. */
function noteChanges({ note }: MergeContext, before: Summary, after: Summary, mainPersonOf: MainPersonOf): void {
  const [from, to] = [mainPersonOf(before.person), mainPersonOf(after.person)];
  const [{ exam }, typed] = [after, after.candidate ?? named('')];
  if (to && to.id !== from?.id) note({ kind: 'moved', exam, who: from ?? typed, to });
  const about = { exam, who: to ?? typed };
  if (after.withdrawn && !before.withdrawn) note({ kind: 'withdrawn', ...about });
  else if (after.signed !== before.signed) note({ kind: after.signed ? 'signed' : 'unsigned', ...about });
  if (after.voided !== before.voided) note({ kind: after.voided ? 'voided' : 'restored', ...about });
  if (after.passed !== before.passed) note({ kind: after.passed ? 'passed' : 'failed', ...about });
  if (after.satOn !== before.satOn) note({ kind: 'dated', ...about });
}

/** The score and the slips under these waivers. Undefined for a result that is missing, or too damaged to grade. */
async function regrade({ changes }: MergeContext, id: string, review: Review): Promise<SummaryFacts | undefined> {
  const record = await changes.get('results', id);
  if (!isResultRecord(record)) return undefined;
  try {
    const facts = { ...factsOf(record.result, review), id };
    changes.put('slips', { ...slipsOf(record.result, review), id });
    return facts;
  } catch {
    return undefined;
  }
}

interface Copies {
  /** What this device has under the result's id, which may be damaged. */
  readonly stored: unknown;
  readonly given: readonly ReviewRecord[];
  readonly summaryHere: Summary | undefined;
  readonly summaryThere: Summary | undefined;
}

async function mergeReview(merge: MergeContext, id: string, copies: Copies, mainPersonOf: MainPersonOf): Promise<void> {
  const { changes, ask, now } = merge;
  const { stored, given, summaryHere, summaryThere } = copies;
  const here = isReview(stored) ? stored : undefined;
  const histories = [...(here ? [here] : []), ...given].map(({ events }) => events);
  const joined = mergeHistories(histories);
  const known = here?.events.length === joined.length;
  if (known && summaryHere) return merge.count('reviews', 'known');

  const summary = summaryHere ?? summaryThere;
  // If one history contains all of the others, any conflict has already been resolved in it.
  const diverged = histories.every(({ length }) => length < joined.length);
  const about = { id: `owner ${id}`, subject: named(summary?.exam ?? ''), satOn: summary?.satOn };
  const events = diverged ? resolveOwner(joined, about, mainPersonOf, ask, now) : joined;
  if (!known) changes.put('reviews', { version: REVIEW_VERSION, id, events });
  // The first event of a review only files the result, which is counted as a result.
  if (here || events.some(({ kind }) => kind !== 'filed' && kind !== 'placed'))
    merge.count('reviews', known ? 'known' : here ? 'advanced' : 'added');

  const review = reviewOf({ events });
  const graded = summaryHere ? here : given.length === 1 ? given[0] : undefined;
  const gradeIsCurrent =
    summary && graded && (graded.events.length === events.length || sameJson(reviewOf(graded).waivers, review.waivers));
  const facts = (gradeIsCurrent ? summary : await regrade(merge, id, review)) ?? summary;
  if (!facts) return;
  const updatedAt = Math.max(summaryHere?.updatedAt ?? 0, summaryThere?.updatedAt ?? 0);
  const next = summaryOf(facts, review, updatedAt);
  changes.put('summaries', next);
  if (summaryHere) noteChanges(merge, summaryHere, next, mainPersonOf);
}

/** Computed records are taken from the file only where this device has none. */
async function fillIn(
  { changes }: MergeContext,
  name: 'summaries' | 'slips',
  records: readonly Stored[],
): Promise<void> {
  const ids = await changes.ids(name);
  for (const record of records) if (!ids.has(record.id)) changes.put(name, record);
}

/** Merges the roster, the results and their reviews. The rules for conflicts are in `certify`. */
export async function mergeSupervisorRecords(merge: MergeContext, backup: Backup): Promise<void> {
  const { changes, ask, now } = merge;
  const [people = [], summaries = [], reviews = []] = (['people', 'summaries', 'reviews'] as const).map((name) =>
    parseAll(backup.stores.get(name)),
  );
  const old = upgradeRecords({ people, summaries, reviews });
  const split = <T>(records: unknown[], is: (each: unknown) => each is T, upgraded: T[]): [T[], unknown[]] => {
    const valid = new Set<unknown>(records.filter(is));
    return [[...(valid as Set<T>), ...upgraded], records.filter((each) => !valid.has(each) && !old.replaced.has(each))];
  };
  const [peopleThere, unreadablePeople] = split(people, isPerson, old.people);
  const [summariesThere, unreadableSummaries] = split(summaries, isSummary, old.summaries);
  const [reviewsThere, unreadableReviews] = split(reviews, isReview, old.reviews);

  const storedPeople = (await changes.all('people')) as Stored[];
  const peopleHere = storedPeople.filter(isPerson);
  const summariesHere = (await changes.all('summaries')).filter(isSummary);
  const roster = mergePeople(sideOf(peopleHere, summariesHere), sideOf(peopleThere, summariesThere), ask, now);
  const mainPersonOf = mainPersonFinder(roster);
  savePeople(merge, peopleHere, roster, mainPersonOf);
  // A valid record takes the id of a damaged one, which is kept under a new id.
  const displacedPeople = storedPeople.filter((each) => roster.has(each.id) && !isPerson(each));
  await mergeUnreadable(merge, 'people', [...displacedPeople, ...unreadablePeople]);

  await RecordMerger.run(merge, 'results', backup.stores.get('results'));
  const [here, there] = [summariesHere, summariesThere].map((list) => new Map(list.map((each) => [each.id, each])));
  for (const chunk of chunksOf([...groupBy(reviewsThere, ({ id }) => id)])) {
    const found = await Promise.all(chunk.map(([id]) => changes.get('reviews', id)));
    for (const [i, [id, given]] of chunk.entries()) {
      const stored = found[i];
      if (stored !== undefined && !isReview(stored)) unreadableReviews.push(stored);
      await mergeReview(
        merge,
        id,
        { stored, given, summaryHere: here?.get(id), summaryThere: there?.get(id) },
        mainPersonOf,
      );
    }
  }
  await mergeUnreadable(merge, 'reviews', unreadableReviews);
  await fillIn(merge, 'summaries', [...summariesThere, ...(unreadableSummaries as Stored[])]);
  await fillIn(merge, 'slips', parseAll(backup.stores.get('slips')) as Stored[]);
}
