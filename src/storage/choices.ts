import { removeLocal, localKeys, readLocal, writeLocal } from './local-storage';

/** Preferences by the names that the device keeps them under. */
export type Choices = Readonly<Record<string, string>>;
/** Null forgets one. */
export type ChoiceChanges = Record<string, string | null>;

/** What a backup carries besides each learner's own choices. The PIN and the locks are never among them. */
export const DEVICE_CHOICES = ['learner', 'language', 'muted', 'four-colours', 'large-text', 'less-motion'];

export function choiceOf(learner: string, name: string): string {
  return `of.${learner}.${name}`;
}

/** The learner and the name in what `choiceOf` gave. */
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

/** Hands one learner's choices to another, who keeps those that they have made themselves. With no one, forgets them. */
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
