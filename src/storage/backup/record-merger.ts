import { dequal } from 'dequal/lite';
import type { AttemptRecord } from '../../certify/attempt/attempt-record';
import { isResultRecord } from '../../certify/records/records';
import { fingerprintOf } from '../../formats/fingerprint';
import { beginsWith } from '../../formats/same-json';
import type { StoreName } from '../database/database';
import { chunksOf, type Stored } from '../database/transaction';
import { readRoundRecord } from '../rounds/round-record';
import { backupRecordOf, parseRecord, type BackupRecord } from './backup-record';
import type { MergeContext, MergeOutcome } from './report';

/**
 * Conflicting records are kept under the ids `x`, `x~1` and `x~2`. Grouping them by `x` lets a second restore recognise
 * them.
 */
export function baseIdOf(id: string): string {
  return id.includes('~') ? id.replace(/~\w+$/, '') : id;
}

/** Only this many records of a group are compared in full. The rest are compared by fingerprint, to limit the work. */
export const MAX_COMPARED = 4;

function roundSupersedes(laterRound: Stored, earlierRound: Stored): boolean {
  const [later, earlier] = [readRoundRecord(laterRound), readRoundRecord(earlierRound)];
  if (!later || !earlier || earlier.finishedAt !== null || later.learner !== earlier.learner) return false;
  const setUp = { actions: [], marks: [], judge: 0 };
  return (
    dequal({ ...later.file, ...setUp }, { ...earlier.file, ...setUp }) &&
    beginsWith(later.file.actions, earlier.file.actions)
  );
}

/** An older copy of an attempt is dropped, so that restoring a backup cannot rewind one. */
function sittingSupersedes(later: Partial<AttemptRecord>, earlier: Partial<AttemptRecord>): boolean {
  if (!later.attempt || !earlier.attempt) return false;
  if (earlier.result) return dequal(later.result, earlier.result);
  return Boolean(later.result) || later.attempt.elapsed >= earlier.attempt.elapsed;
}

/** Whether `later` contains everything in `earlier`. In other stores, that is true only of equal records. */
const SUPERSEDES: Partial<Record<StoreName, (later: Stored, earlier: Stored) => boolean>> = {
  rounds: roundSupersedes,
  sittings: sittingSupersedes,
  // When each device filed a result, or took in a practice result, does not matter.
  results: (later, earlier) => isResultRecord(later) && isResultRecord(earlier) && dequal(later.result, earlier.result),
  evidence: (later, earlier) => dequal({ ...later, id: '', order: 0 }, { ...earlier, id: '', order: 0 }),
};

interface IdGroup {
  readonly ids: string[];
  /** Of the records after the first `MAX_COMPARED`. */
  fingerprints?: Set<string>;
  copies: number;
}

/** Merges records into one store by their ids. Two that differ are both kept. */
export class RecordMerger {
  private readonly groups = new Map<string, IdGroup>();

  private constructor(
    private readonly merge: MergeContext,
    private readonly name: StoreName,
    private readonly ids: Set<string>,
  ) {
    for (const id of ids) this.groupOf(id).ids.push(id);
  }

  /** `adapt` may change a record first. */
  static async run(
    merge: MergeContext,
    name: StoreName,
    records: readonly BackupRecord[] = [],
    adapt: (record: BackupRecord) => BackupRecord = (record) => record,
  ): Promise<void> {
    if (records.length === 0) return;
    const merger = new RecordMerger(merge, name, await merge.changes.ids(name));
    for (const chunk of chunksOf(records)) {
      // One wait for the whole chunk is far quicker than one for each record.
      const here = chunk.filter(({ id }) => merger.ids.has(id)).map(({ id }) => id);
      const fetched = await Promise.all(here.map((id) => merge.changes.get(name, id)));
      // Stored records are compared as JSON, because that is what a backup of them holds.
      const texts = new Map(here.map((id, i) => [id, JSON.stringify(fetched[i])]));
      const cache = new Map<string, Stored>();
      for (const record of chunk.map(adapt))
        merge.count(name, merger.addUnparsed(record, texts) ?? (await merger.add(record, texts, cache)));
    }
  }

  /** Nearly every record is either new, or here already word for word. Null for any other. */
  private addUnparsed({ id, text }: BackupRecord, texts: ReadonlyMap<string, string>): MergeOutcome | null {
    const group = this.groupOf(id);
    if (group.ids.length > 0) return texts.get(id) === text ? 'known' : null;
    this.ids.add(id);
    group.ids.push(id);
    this.merge.changes.put(this.name, { id }, text);
    return 'added';
  }

  private groupOf(id: string): IdGroup {
    const base = baseIdOf(id);
    let group = this.groups.get(base);
    if (!group) this.groups.set(base, (group = { ids: [], copies: 0 }));
    return group;
  }

  private supersedes(later: Stored, earlier: Stored): boolean {
    return dequal({ ...later, id: '' }, { ...earlier, id: '' }) || (SUPERSEDES[this.name]?.(later, earlier) ?? false);
  }

  private async add(
    given: BackupRecord,
    texts: ReadonlyMap<string, string>,
    cache: Map<string, Stored>,
  ): Promise<MergeOutcome> {
    const record = parseRecord(given);
    const { changes } = this.merge;
    const group = this.groupOf(record.id);
    const read = async (id: string): Promise<Stored> => {
      if (!cache.has(id))
        cache.set(id, JSON.parse(texts.get(id) ?? JSON.stringify(await changes.get(this.name, id))) as Stored);
      return cache.get(id) as Stored;
    };
    const near = await Promise.all(group.ids.slice(0, MAX_COMPARED).map(read));
    if (near.some((each) => this.supersedes(each, record))) return 'known';
    const outdated = near.find((each) => this.supersedes(record, each));
    if (outdated) {
      cache.set(outdated.id, { ...record, id: outdated.id });
      changes.put(this.name, { ...record, id: outdated.id });
      return 'advanced';
    }
    if (group.ids.length >= MAX_COMPARED) {
      const contentHash = (each: Stored): string => fingerprintOf({ ...each, id: '' });
      group.fingerprints ??= new Set((await Promise.all(group.ids.slice(MAX_COMPARED).map(read))).map(contentHash));
      if (group.fingerprints.size === group.fingerprints.add(contentHash(record)).size) return 'known';
    }
    let { id } = record;
    while (this.ids.has(id)) id = `${baseIdOf(record.id)}~${++group.copies}`;
    this.ids.add(id);
    group.ids.push(id);
    changes.put(this.name, { ...record, id }, id === record.id ? given.text : undefined);
    return id === record.id ? 'added' : 'both';
  }
}

/** Copies records that are damaged or of an unknown version, so that nothing is lost. */
export function mergeUnreadable(merge: MergeContext, name: StoreName, records: readonly unknown[]): Promise<void> {
  return RecordMerger.run(
    merge,
    name,
    records.map((record) => backupRecordOf(record as Stored)),
  );
}
