import { isPacked, splitParts } from '../../formats/packed-parts';
import {
  DEVICE_PREFERENCES,
  preferenceKey,
  splitPreferenceKey,
  transferPreferences,
  type PreferenceChanges,
  type Preferences,
} from '../browser/preferences';
import { isHouseRecord } from '../house-store';
import { recordsOf } from '../learners/combine-and-erase';
import { readRoundRecord } from '../rounds/round-record';
import { parseRecord } from './backup-record';
import { nameIn, type Learners } from './merge-learners';
import type { Backup } from './read';
import { named, parseAll, type MergeContext } from './report';

function nameInLink(packed: string): string | undefined {
  try {
    return splitParts(packed).name;
  } catch {
    return undefined;
  }
}

/** Backups of versions 1 and 2 hold no preferences, so each learner's house is guessed from their latest round. */
function guessChoices({ stores }: Backup): Preferences {
  const houses = parseAll(stores.get('houses')).filter(isHouseRecord);
  const byLink = new Map(houses.map(({ id, packed }) => [packed, id]));
  const byName = new Map(houses.map(({ id, game, house }) => [`${game} ${house.name}`, id]));
  const guessed: Record<string, string> = {};
  const found = new Set<string>();
  const latestFirst = (stores.get('rounds') ?? []).toSorted((a, b) => (b.round?.number ?? 0) - (a.round?.number ?? 0));
  for (const record of latestFirst) {
    const game = record.round?.game;
    if (record.learner === undefined || typeof game !== 'string') continue;
    const key = preferenceKey(record.learner, `${game}.house`);
    const house = !found.has(key) && readRoundRecord(parseRecord(record))?.settings.house;
    if (!house) continue;
    found.add(key);
    const id = isPacked(house) ? (byLink.get(house) ?? byName.get(`${game} ${nameInLink(house)}`)) : house;
    if (id !== undefined) guessed[key] = id;
  }
  return guessed;
}

/**
 * The learner who was active when the backup was made, unless they have no records. Otherwise the one with the most.
 */
function learnerToActivate(
  given: Preferences,
  { records, activity, idOf }: Learners,
  blank: string,
): string | undefined {
  const busiest = [...activity].sort(([, a], [, b]) => b - a).map(([id]) => id);
  const last = given.learner === undefined ? [] : [given.learner];
  const ids = [...last.filter((id) => activity.has(id)), ...busiest, ...last, ...records.keys()].map(idOf);
  return ids.find((id) => id !== blank && records.has(id));
}

/**
 * The file's preferences fill in those that are not set here. A new browser starts with a blank learner, who is
 * replaced by a restored one. `houseIds` maps each house's id in the file to its id on this device.
 */
export async function mergePreferences(
  merge: MergeContext,
  backup: Backup,
  here: Preferences,
  learners: Learners,
  houseIds: ReadonlyMap<string, string>,
): Promise<PreferenceChanges> {
  const { records, idOf, gone } = learners;
  const given = backup.choices ?? guessChoices(backup);
  const current = here.learner ?? '';
  const wanted: PreferenceChanges = {};
  for (const id of gone) Object.assign(wanted, transferPreferences(here, id, idOf(id)));
  for (const [key, value] of Object.entries(given)) {
    const [learner = '', name = ''] = splitPreferenceKey(key) ?? [];
    const own = preferenceKey(idOf(learner), name);
    // The current learner's language is stored as the device's language.
    const made = own in here || own === preferenceKey(current, 'language');
    if (records.has(idOf(learner)) && !made)
      wanted[own] ??= name.endsWith('.house') ? (houseIds.get(value) ?? value) : value;
  }
  const arrived = merge.changes.writes.has('learners');
  if (!backup.choices && arrived) merge.note({ kind: 'noChoices' });

  if (gone.includes(current)) return { ...wanted, learner: idOf(current) };
  const isBlank =
    !records.get(current)?.names.length &&
    !learners.activity.has(current) &&
    (await recordsOf(merge.changes, current)).length === 0;
  if (!isBlank) return wanted;
  for (const name of DEVICE_PREFERENCES)
    if (name !== 'learner' && given[name] !== undefined && !(name in here)) wanted[name] = given[name];
  const successor = arrived ? learnerToActivate(given, learners, current) : undefined;
  if (successor === undefined) return wanted;
  if (records.has(current)) merge.changes.delete('learners', current);
  merge.note({ kind: 'heir', who: named(nameIn(records.get(successor) as never)) });
  const language = wanted[preferenceKey(successor, 'language')] ?? here[preferenceKey(successor, 'language')];
  return { ...wanted, ...transferPreferences(here, current, null), learner: successor, ...(language && { language }) };
}
