// What a school changes about switching learners. It is loaded only at a school.
import { currentLearner } from '../../../storage/browser/preferences';
import { randomId } from '../../../storage/browser/random-id';
import { learners } from '../../../storage/device';
import { call } from '../../../storage/school/client';
import { forgetMembership, loadMemberships, setState, type Membership } from '../../../storage/school/membership';
import { Outbox } from '../../../storage/school/outbox';
import { signOut, syncNow } from '../../../storage/school/sync';
import '../words/en/school-learners';

export interface JoinedLearner extends Membership {
  /** How many of their records the school does not have. */
  readonly unsent: number;
}

export async function joinedLearners(): Promise<JoinedLearner[]> {
  const members = await loadMemberships();
  return Promise.all(
    members.map(async (member) => ({ ...member, unsent: (await new Outbox(member, call).waiting()).length })),
  );
}

/** They are signed out here at once. The school is sent their records and told when it can be, which may be much later. */
export async function startSigningOut(): Promise<void> {
  const member = (await loadMemberships()).find(({ state }) => state === 'in');
  if (member) await setState(member, 'leaving');
  void syncNow();
}

/** A learner that is no one's, to hand the tablet to. */
export async function blankLearner(): Promise<string> {
  const members = await loadMemberships();
  for (const { id, names } of await learners.list()) {
    const taken = id === currentLearner() || names.length > 0 || members.some(({ learner }) => learner === id);
    if (!taken && (await learners.countRecords(id)) === 0) return id;
  }
  return randomId();
}

/** Gives the learner who takes the tablet over if this one had it. No one may come to a joined learner that way. */
export async function prepareToDelete(id: string): Promise<string> {
  const members = await loadMemberships();
  const member = members.find(({ learner }) => learner === id);
  if (member && member.state !== 'out') await signOut();
  // One who is still `leaving` is kept, or the school would never be told to end their session.
  const left = (await loadMemberships()).find(({ learner, state }) => learner === id && state === 'out');
  if (left) await forgetMembership(left);
  const isFree = (other: string): boolean => other !== id && !members.some(({ learner }) => learner === other);
  return (await learners.list()).find((other) => isFree(other.id))?.id ?? randomId();
}
