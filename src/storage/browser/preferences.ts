import { localKeys, readLocal, removeLocal, writeLocal } from './local-storage';
import { randomId } from './random-id';

/** Preferences, by their keys in local storage. */
export type Preferences = Readonly<Record<string, string>>;
/** Null removes a preference. */
export type PreferenceChanges = Record<string, string | null>;

/** The device's preferences that a backup includes. The PIN and the locks are never included. */
export const DEVICE_PREFERENCES = [
  'learner',
  'language',
  'muted',
  'four-colours',
  'plain-cards',
  'large-text',
  'less-motion',
];

export function preferenceKey(learner: string, name: string): string {
  return `of.${learner}.${name}`;
}

/** The learner and the name in the key of a learner's own preference. Null for any other key. */
export function splitPreferenceKey(key: string): [learner: string, name: string] | null {
  const [, learner, name] = /^of\.([^.]+)\.(.+)$/.exec(key) ?? [];
  return learner && name ? [learner, name] : null;
}

export function readAllPreferences(): Preferences {
  const names = localKeys().filter((name) => DEVICE_PREFERENCES.includes(name) || splitPreferenceKey(name));
  return Object.fromEntries(names.map((name) => [name, readLocal(name) ?? '']));
}

export function writePreferences(changes: Readonly<PreferenceChanges>): void {
  removeLocal((name) => changes[name] === null);
  for (const [name, value] of Object.entries(changes)) if (value !== null) writeLocal(name, value);
}

/** Moves one learner's preferences to another, whose own are kept. If `to` is null, removes them. */
export function transferPreferences(choices: Preferences, from: string, to: string | null): PreferenceChanges {
  const changes: PreferenceChanges = {};
  for (const [key, value] of Object.entries(choices)) {
    const [learner, name = ''] = splitPreferenceKey(key) ?? [];
    if (learner !== from) continue;
    changes[key] = null;
    if (to !== null && !(preferenceKey(to, name) in choices)) changes[preferenceKey(to, name)] = value;
  }
  return changes;
}

/** A fixed id for a browser that cannot store preferences. A random id would make a new learner on every visit. */
const FALLBACK_LEARNER = 'unkept';

/**
 * The current learner's id. Even the first id is random, or backups from two tablets would merge two people into one.
 */
export function currentLearner(): string {
  const stored = readLocal('learner');
  if (stored) return stored;
  if (!writeLocal('learner', randomId())) writeLocal('learner', FALLBACK_LEARNER);
  return readLocal('learner') ?? FALLBACK_LEARNER;
}

export function switchLearner(id: string): void {
  writeLocal('learner', id);
}

/** One of the current learner's own preferences. */
export function readPreference(name: string): string | null {
  return readLocal(preferenceKey(currentLearner(), name));
}

export function writePreference(name: string, value: string): void {
  writeLocal(preferenceKey(currentLearner(), name), value);
}

export function removePreference(name: string): void {
  removeLocal((each) => each === preferenceKey(currentLearner(), name));
}

export function readMuted(): boolean {
  return readLocal('muted') === 'true';
}

export function writeMuted(muted: boolean): void {
  writeLocal('muted', String(muted));
}

/** When a backup was last handed to the browser to save. */
export function readLastBackup(): number | null {
  return Number(readLocal('backed-up')) || null;
}

export function writeLastBackup(time: number): void {
  writeLocal('backed-up', String(time));
}
