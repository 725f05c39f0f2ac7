import { plainWords } from '../../certify/people/identity';
import { likelyAmong, MAX_OPTIONS, SOMEONE_ELSE } from '../../certify/records/roster-conflicts';
import { beginsWith, sameJson } from '../../formats/same-json';
import { UniqueNames } from '../../formats/unique-names';
import type { Stored } from '../database/transaction';
import { mergedLearner, recordsOf, transferRecords, withLearner } from '../learners/combine-and-erase';
import { MAX_LEARNER_NAME_LENGTH, readLearner, type LearnerRecord } from '../learners/learner-record';
import { LEARNER_STORES } from '../learners/learner-store';
import { backupRecordOf, parseRecord, type BackupRecord } from './backup-record';
import { baseIdOf, mergeUnreadable, RecordMerger } from './record-merger';
import type { Backup } from './read';
import { named, parseAll, type MergeContext } from './report';

export interface Learners {
  /** Everyone who is on the device afterwards. */
  readonly records: ReadonlyMap<string, LearnerRecord>;
  /** The id that a learner of the file or of this device has afterwards. */
  readonly idOf: (id: string) => string;
  /** The learners of this device who have been merged into others. */
  readonly gone: readonly string[];
  /** How many rounds and practice results each has, by the id in the file. */
  readonly activity: ReadonlyMap<string, number>;
}

export function activityIn({ stores }: Backup): Map<string, number> {
  const counts = new Map<string, number>();
  for (const name of LEARNER_STORES)
    for (const { learner } of stores.get(name) ?? [])
      if (learner !== undefined) counts.set(learner, (counts.get(learner) ?? 0) + 1);
  return counts;
}

export function givenTo(learner: string, record: BackupRecord): BackupRecord {
  return record.learner === learner ? record : backupRecordOf(withLearner(parseRecord(record), learner));
}

export function nameIn({ names }: LearnerRecord): string {
  return names.at(-1) ?? '';
}

/** One learner's names from two devices. Where each renamed them without knowing of the other, the name here stays. */
function mergedNames(here: readonly string[], there: readonly string[]): string[] {
  if (beginsWith(here, there)) return [...here];
  if (beginsWith(there, here)) return [...there];
  const known = new Set(here);
  const fresh = there.filter((name) => !known.has(name));
  const present = here.at(-1) as string;
  const movedOn = there.includes(present) && fresh.at(-1) === there.at(-1);
  return movedOn ? [...here, ...fresh] : [...here.slice(0, -1), ...fresh, present];
}

function nameKey(learner: LearnerRecord): string {
  return plainWords(nameIn(learner)).sort().join('');
}

/**
 * The learners on this device who are not in the file, by `nameKey`. A learner with no name and no records is ignored.
 */
async function learnersMissingFromFile(
  merge: MergeContext,
  here: readonly LearnerRecord[],
  given: readonly LearnerRecord[],
): Promise<Map<string, LearnerRecord[]>> {
  const idsOf = ({ id, formerIds = [] }: LearnerRecord): string[] => [id, ...formerIds];
  const inFile = new Set(given.flatMap(idsOf));
  const missing = new Map<string, LearnerRecord[]>();
  for (const learner of here) {
    if (idsOf(learner).some((id) => inFile.has(id))) continue;
    if (learner.names.length === 0 && (await recordsOf(merge.changes, learner.id)).length === 0) continue;
    missing.set(nameKey(learner), [...(missing.get(nameKey(learner)) ?? []), learner].slice(0, MAX_OPTIONS));
  }
  return missing;
}

/** Merges the learners, and then their rounds, practice results and attempts under the ids that they now have. */
export async function mergeLearners(merge: MergeContext, backup: Backup): Promise<Learners> {
  const { changes, ask, count, note } = merge;
  const stored = (await changes.all('learners')) as Stored[];
  const here = stored.flatMap((each) => readLearner(each) ?? []);
  const parsed = parseAll(backup.stores.get('learners'));
  const given = parsed.flatMap((each) => readLearner(each) ?? []);
  const activity = activityIn(backup);
  const missingFromFile = await learnersMissingFromFile(merge, here, given);
  const names = new UniqueNames(here.map(nameIn), MAX_LEARNER_NAME_LENGTH);
  const records = new Map(here.map((learner) => [learner.id, learner]));
  const aliases = new Map(here.flatMap(({ id, formerIds = [] }) => formerIds.map((former) => [former, id] as const)));
  const idOf = (id: string): string => (records.has(id) ? id : (aliases.get(id) ?? id));
  const inFile = new Set(given.map(({ id }) => id));
  const gone: string[] = [];

  const choose = (learner: LearnerRecord): LearnerRecord | undefined => {
    const options = (missingFromFile.get(nameKey(learner)) ?? []).map((each) => ({
      id: each.id,
      ...named(nameIn(each)),
    }));
    if (options.length === 0) return undefined;
    const subject = named(nameIn(learner));
    const answer = ask({
      id: `learner ${learner.id}`,
      kind: 'learner',
      subject,
      options,
      ...likelyAmong(subject, options),
    });
    return answer === undefined || answer === SOMEONE_ELSE ? undefined : records.get(answer);
  };
  const asNewcomer = (learner: LearnerRecord): LearnerRecord => {
    const name = learner.names.length > 0 ? names.take(nameIn(learner)) : '';
    note(
      name === nameIn(learner)
        ? { kind: 'learner', who: named(name) }
        : { kind: 'copied', who: named(nameIn(learner)), to: named(name) },
    );
    return name === nameIn(learner) ? learner : { ...learner, names: [...learner.names, name] };
  };

  for (const learner of given) {
    const matches = [...new Set([learner.id, ...(learner.formerIds ?? [])].map(idOf))].flatMap(
      (id) => records.get(id) ?? [],
    );
    // The first release made an empty duplicate of a learner who had been renamed on two devices.
    const duplicate = baseIdOf(learner.id) !== learner.id && inFile.has(baseIdOf(learner.id));
    if (matches.length === 0 && !activity.has(learner.id) && (duplicate || learner.names.length === 0)) continue;
    const [before = choose(learner), ...others] = matches;
    let next = before ? mergedLearner(before, learner) : asNewcomer(learner);
    if (before?.id === learner.id) next = { ...next, names: mergedNames(before.names, learner.names) };
    for (const other of others) {
      next = mergedLearner(next, other);
      records.delete(other.id);
      gone.push(other.id);
      note({ kind: 'merged', who: named(nameIn(other)), to: named(nameIn(next)) });
    }
    if (before && nameIn(before) !== nameIn(next))
      note({ kind: 'renamed', who: named(nameIn(before)), to: named(nameIn(next)) });
    records.set(next.id, next);
    for (const id of next.formerIds ?? []) aliases.set(id, next.id);
    const known = sameJson(before, next);
    if (!known) changes.put('learners', next);
    count('learners', known ? 'known' : before ? 'advanced' : 'added');
  }
  for (const id of gone) await transferRecords(changes, id, idOf(id));
  const displaced = stored.filter((each) => records.has(each.id) && !readLearner(each));
  await mergeUnreadable(merge, 'learners', [...displaced, ...parsed.filter((each) => !readLearner(each))]);

  const adapt = (record: BackupRecord): BackupRecord =>
    record.learner === undefined ? record : givenTo(idOf(record.learner), record);
  for (const name of [...LEARNER_STORES, 'sittings'] as const)
    await RecordMerger.run(merge, name, backup.stores.get(name), adapt);
  return { records, idOf, gone, activity };
}
