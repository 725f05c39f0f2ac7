import { MAX_EXAM_NAME_LENGTH } from '../../certify/exam/exam';
import { isExamRecord, type ExamRecord } from '../../certify/records/records';
import { shortFingerprintOf } from '../../formats/fingerprint';
import { renamePacked } from '../../formats/packed-house';
import { beginsWith } from '../../formats/same-json';
import { UniqueNames } from '../../formats/unique-names';
import type { VersionHistory } from '../../formats/version-history';
import type { Stored } from '../database/transaction';
import { isHouseRecord, MAX_HOUSE_NAME_LENGTH, type HouseRecord } from '../house-store';
import type { BackupRecord } from './backup-record';
import { baseIdOf, MAX_COMPARED, mergeUnreadable } from './record-merger';
import { named, parseAll, type MergeContext } from './report';

/** Houses and exams both have a name and can be edited, so they are merged in the same way. */
interface Kind<R> {
  readonly store: 'houses' | 'exams';
  readonly longestName: number;
  readonly is: (stored: unknown) => stored is R;
  readonly gameOf: (record: R) => string;
  readonly contentOf: (record: R) => { readonly name: string };
  readonly renamed: (record: R, id: string, name: string) => R;
}

function repacked(packed: string, name: string): string {
  try {
    return renamePacked(packed, name);
  } catch {
    // The damage is reported when the house is used.
    return packed;
  }
}

export const HOUSES: Kind<HouseRecord> = {
  store: 'houses',
  longestName: MAX_HOUSE_NAME_LENGTH,
  is: isHouseRecord,
  gameOf: ({ game }) => game,
  contentOf: ({ house }) => house,
  renamed: (record, id, name) => ({
    ...record,
    id,
    house: { ...record.house, name },
    packed: repacked(record.packed, name),
  }),
};

export const EXAMS: Kind<ExamRecord> = {
  store: 'exams',
  longestName: MAX_EXAM_NAME_LENGTH,
  is: isExamRecord,
  gameOf: ({ exam }) => exam.game,
  contentOf: ({ exam }) => exam,
  renamed: (record, id, name) => ({ ...record, id, exam: { ...record.exam, id, name } }),
};

/** An exam's id has at most 40 characters, and the `~` with a short fingerprint takes 13. */
const MAX_BASE_ID_LENGTH = 27;

interface Version<R> {
  readonly record: R;
  /** The short fingerprints of all of its versions, this one last. */
  readonly hashes: readonly string[];
}

/**
 * A later version replaces the one that it was edited from, and an earlier version is skipped. Two that were edited
 * separately are both kept, under different names. Returns a map from each id in the file to its id on this device.
 */
export async function mergeVersions<R extends Stored & VersionHistory>(
  merge: MergeContext,
  kind: Kind<R>,
  records: readonly BackupRecord[] | undefined,
): Promise<Map<string, string>> {
  const { changes, count, note } = merge;
  const ids = await changes.ids(kind.store);
  const here = (await changes.all(kind.store)).filter(kind.is);
  const groups = new Map<string, Version<R>[]>();
  const byHash = new Map<string, string>();
  const names = new Map<string, UniqueNames>();
  const versionOf = (record: R): Version<R> => ({
    record,
    hashes: [...(record.earlier ?? []), record.copyOf ?? shortFingerprintOf(kind.contentOf(record))],
  });
  const groupKey = ({ id }: R): string => baseIdOf(id).slice(0, MAX_BASE_ID_LENGTH);
  const hashKey = ({ record, hashes }: Version<R>): string => `${kind.gameOf(record)} ${hashes.at(-1)}`;
  const enter = (version: Version<R>, replaced?: Version<R>): void => {
    const related = (groups.get(groupKey(version.record)) ?? []).filter((each) => each !== replaced);
    groups.set(groupKey(version.record), [...related, version].slice(0, MAX_COMPARED));
    if (replaced) byHash.delete(hashKey(replaced));
    byHash.set(hashKey(version), version.record.id);
  };
  const namesIn = (game: string): UniqueNames => {
    const taken = (): string[] => here.flatMap((each) => (kind.gameOf(each) === game ? kind.contentOf(each).name : []));
    if (!names.has(game)) names.set(game, new UniqueNames(taken(), kind.longestName));
    return names.get(game) as UniqueNames;
  };
  for (const record of here) enter(versionOf(record));

  const placed = new Map<string, string>();
  const given = parseAll(records);
  for (const version of given.filter(kind.is).map(versionOf)) {
    const { record, hashes } = version;
    const print = hashes.at(-1) as string;
    const related = groups.get(groupKey(record)) ?? [];
    const outdated = related.find((each) => each.hashes.length < hashes.length && beginsWith(hashes, each.hashes));
    const known =
      byHash.get(hashKey(version)) ??
      (outdated ? undefined : related.find((each) => each.hashes.includes(print))?.record.id);
    if (known !== undefined) {
      placed.set(record.id, known);
      count(kind.store, 'known');
      continue;
    }
    let id = outdated?.record.id ?? record.id;
    for (let copy = 0; !outdated && ids.has(id); copy++)
      id = `${groupKey(record)}~${shortFingerprintOf({ print, copy })}`;
    const wanted = kind.contentOf(record).name;
    if (outdated) namesIn(kind.gameOf(record)).release(kind.contentOf(outdated.record).name);
    const name = namesIn(kind.gameOf(record)).take(wanted);
    const kept = id === record.id && name === wanted ? record : { ...kind.renamed(record, id, name), copyOf: print };
    changes.put(kind.store, kept);
    enter({ record: kept, hashes }, outdated);
    ids.add(id);
    placed.set(record.id, id);
    count(kind.store, outdated ? 'advanced' : id === record.id ? 'added' : 'both');
    if (name !== wanted) note({ kind: 'copied', who: named(wanted), to: named(name) });
  }
  await mergeUnreadable(
    merge,
    kind.store,
    given.filter((each) => !kind.is(each)),
  );
  return placed;
}
