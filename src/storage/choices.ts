import { removeLocal, localKeys, readLocal, writeLocal } from './local-storage';

/** Preferences, by their keys in local storage. */
export type Choices = Readonly<Record<string, string>>;
/** Null removes a preference. */
export type ChoiceChanges = Record<string, string | null>;

/** The device's preferences that a backup includes. The PIN and the locks are never included. */
export const DEVICE_CHOICES = ['learner', 'language', 'muted', 'four-colours', 'large-text', 'less-motion'];

export function choiceOf(learner: string, name: string): string {
  return `of.${learner}.${name}`;
}

/** The learner and the name in the key of a learner's own preference. Null for any other key. */
export function splitChoice(key: string): [learner: string, name: string] | null {
  const [, learner, name] = /^of\.([^.]+)\.(.+)$/.exec(key) ?? [];
  return learner && name ? [learner, name] : null;
}

export function readChoices(): Choices {
  const names = localKeys().filter((name) => DEVICE_CHOICES.includes(name) || splitChoice(name));
  return Object.fromEntries(names.map((name) => [name, readLocal(name) ?? '']));
}

export function writeChoices(changes: Readonly<ChoiceChanges>): void {
  removeLocal((name) => changes[name] === null);
  for (const [name, value] of Object.entries(changes)) if (value !== null) writeLocal(name, value);
}

/** Moves one learner's preferences to another, whose own are kept. If `to` is null, removes them. */
export function handOverChoices(choices: Choices, from: string, to: string | null): ChoiceChanges {
  const changes: ChoiceChanges = {};
  for (const [key, value] of Object.entries(choices)) {
    const [learner, name = ''] = splitChoice(key) ?? [];
    if (learner !== from) continue;
    changes[key] = null;
    if (to !== null && !(choiceOf(to, name) in choices)) changes[choiceOf(to, name)] = value;
  }
  return changes;
}
