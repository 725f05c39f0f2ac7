import { signal } from '@preact/signals-core';
import { sameJson } from '../../formats/same-json';
import { writeLocal } from '../browser/local-storage';
import { currentLearner } from '../browser/preferences';
import { schoolStore } from './school-store';

/** Ties a learner on this device to a person on the school's roster. It outlasts signing out, and so does their outbox. */
export interface Membership {
  readonly version: 1;
  readonly person: string;
  readonly learner: string;
  readonly name: string;
  /** `leaving`: they have handed the tablet on, but the school could not be reached to tell it so. */
  readonly state: 'in' | 'leaving' | 'out';
}

const PREFIX = 'member/';

/** Everyone who has joined on this device. At most one is not `out`, because a browser holds one learner's session. */
export const memberships = signal<readonly Membership[]>([]);

export async function loadMemberships(): Promise<readonly Membership[]> {
  const stored = await schoolStore.list<Membership>(PREFIX);
  if (!sameJson(stored, memberships.value)) memberships.value = stored;
  return stored;
}

/** The current learner's membership, whether they are signed in or not. */
export function currentMembership(): Membership | undefined {
  return memberships.value.find(({ learner }) => learner === currentLearner());
}

export async function setState(member: Membership, state: Membership['state']): Promise<void> {
  await schoolStore.set({ [PREFIX + member.person]: { ...member, state } });
  await loadMemberships();
}

/** Removes all that this device keeps about a person's place at the school. Their rounds and practice stay. */
export async function forgetMembership({ person }: Pick<Membership, 'person'>): Promise<void> {
  const keys = (await schoolStore.keys('')).filter((key) => key.split('/')[1] === person);
  await schoolStore.set(Object.fromEntries(keys.map((key) => [key, undefined])));
  await loadMemberships();
}

/** Records that the school has signed this browser in as `person`, whose records are those of the current learner. */
export async function saveMembership({ id: person, name }: { id: string; name: string }): Promise<void> {
  const learner = currentLearner();
  const before = (await loadMemberships()).find((each) => each.person === person);
  if (before && before.learner !== learner) await forgetMembership(before);
  const others = memberships.value.map((other): [string, Membership | undefined] => [
    PREFIX + other.person,
    other.learner === learner ? undefined : { ...other, state: 'out' },
  ]);
  const member: Membership = { version: 1, person, learner, name, state: 'in' };
  await schoolStore.set({ ...Object.fromEntries(others), [PREFIX + person]: member });
  writeLocal('school', 'joined');
  await loadMemberships();
}
