import { signal } from '@preact/signals-core';
import { InputError } from '../../engine/input-error';
import { sameJson } from '../../formats/same-json';
import { ApiError } from '../../school/api/route';
import { leaveTablet } from '../../school/api/session';
import { checkIn, MAX_ACTIVITY_LENGTH, type Briefing } from '../../school/briefing/briefing';
import type { PracticeKey } from '../../school/practice/routes';
import { currentLearner } from '../browser/preferences';
import { callWithin } from './client';
import { currentMembership, loadMemberships, saveMembership, setState, type Membership } from './membership';
import { Outbox, type Refusal } from './outbox';
import { schoolStore } from './school-store';

export interface SyncStatus {
  /** How many of the current learner's records the school does not have yet. */
  readonly waiting: number;
  /** Records that the school would not take. They stay on this device. */
  readonly refused: readonly Refusal[];
  /** Why the last try failed, such as `schoolUnreachable`, `schoolDiskFull` or `signedOut`. Null if it worked. */
  readonly problem: InputError | null;
}

const CHECK_IN_MS = 5000;
const FETCH_MS = 60_000;
const call = callWithin(20_000);

/** The school's last word to the current learner, kept for use offline. Null unless they are signed in. */
export const briefing = signal<Briefing | null>(null);
export const syncStatus = signal<SyncStatus>({ waiting: 0, refused: [], problem: null });
/** It rises whenever records from the learner's other devices have been added to this one. */
export const fetchedRecords = signal(0);

const outboxes = new Map<string, Outbox>();
let fetchedAt = -Infinity;
let pauses = 0;
let lastPass: Promise<void> = Promise.resolve();
let started: Promise<void> | undefined;

function outboxOf(member: Membership): Outbox {
  const key = `${member.person} ${member.learner}`;
  const outbox = outboxes.get(key) ?? new Outbox(member, call);
  outboxes.set(key, outbox);
  return outbox;
}

/** Screens redraw when the briefing changes, so a new time alone does not count as a change. */
function isNews(next: Briefing | null): boolean {
  return !sameJson(next && { ...next, now: 0 }, briefing.value && { ...briefing.value, now: 0 });
}

async function showKeptBriefing(): Promise<void> {
  const member = currentMembership();
  const kept = member?.state === 'in' ? await schoolStore.get<Briefing>(`briefing/${member.person}`) : undefined;
  if (kept?.person.id !== briefing.value?.person.id) briefing.value = kept ?? null;
}

/** The records of the current learner's outbox, which are listed once in a pass. */
type Listed = ReadonlyMap<Outbox, readonly PracticeKey[]>;

async function exchange(member: Membership, listed: Listed): Promise<void> {
  const outbox = outboxOf(member);
  const params = { person: member.person };
  if (member.state === 'leaving') {
    // If the school cannot take their work now, it waits here until they join again. They must still be signed out.
    await outbox.send().catch((error: unknown) => {
      if (error instanceof ApiError && error.status === 0) throw error;
    });
    await call(leaveTablet, { params });
    return setState(member, 'out');
  }
  const screen = location.hash.replace(/^#\/?/, '') || (location.search.includes('seed=') ? 'round' : '');
  const activity = document.hidden ? null : screen.slice(0, MAX_ACTIVITY_LENGTH);
  const next = await call(checkIn, { params, body: { activity } });
  if (member.learner === currentLearner() && isNews(next)) {
    briefing.value = next;
    await schoolStore.set({ [`briefing/${member.person}`]: next });
  }
  await outbox.followEpoch(next.epoch);
  await outbox.send(listed.get(outbox));
  if (performance.now() - fetchedAt < FETCH_MS) return;
  if (await outbox.fetch()) fetchedRecords.value++;
  fetchedAt = performance.now();
}

async function publish(problem: InputError | null, listed: Listed): Promise<void> {
  await showKeptBriefing();
  const member = currentMembership();
  const outbox = member && outboxOf(member);
  const next: SyncStatus = {
    waiting: (await outbox?.waiting(listed.get(outbox)))?.length ?? 0,
    refused: [...(outbox?.refused.values() ?? [])],
    problem: member && member.state !== 'in' ? new ApiError(401, 'signedOut', { case: 'learner' }) : problem,
  };
  const comparable = (status: SyncStatus): unknown => ({ ...status, problem: status.problem?.code ?? null });
  if (!sameJson(comparable(next), comparable(syncStatus.value))) syncStatus.value = next;
}

async function pass(): Promise<void> {
  let member = (await loadMemberships()).find(({ state }) => state !== 'out');
  // However the tablet came to another learner, they must not go on as the one who was signed in.
  if (member?.state === 'in' && member.learner !== currentLearner()) {
    await setState(member, 'leaving');
    member = { ...member, state: 'leaving' };
  }
  const own = currentMembership();
  const listed: Listed = new Map(own && [[outboxOf(own), await outboxOf(own).keys()]]);
  await publish(syncStatus.value.problem, listed);
  try {
    if (member) await exchange(member, listed);
    await publish(null, listed);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // 403: the cookie is another person's, as it is once someone else has joined in another tab.
    if (member && error instanceof ApiError && [401, 403].includes(error.status)) await setState(member, 'out');
    await publish(error, listed);
  }
}

/** One step at a time, so that an old answer cannot undo a new membership. */
function inTurn(step: () => Promise<void>): Promise<void> {
  const done = lastPass.then(step);
  lastPass = done.catch(() => undefined);
  return done;
}

/** Checks in, and sends what is waiting. It never throws: `syncStatus` says how it went. */
export function syncNow(): Promise<void> {
  return inTurn(pass).catch(() => {
    syncStatus.value = { ...syncStatus.value, problem: new InputError('recordsNotKept') };
  });
}

/** Starts checking in, once for each page. Resolves when `memberships` and the kept `briefing` have been read. */
export function startSync(): Promise<void> {
  const repeat = async (): Promise<void> => {
    if (pauses === 0) await syncNow();
    setTimeout(() => void repeat(), CHECK_IN_MS);
  };
  return (started ??= loadMemberships()
    .then(showKeptBriefing)
    .catch(() => undefined)
    .then(() => {
      // Work is sent as soon as the learner leaves its screen, or the network is back.
      for (const name of ['online', 'popstate']) addEventListener(name, () => void (pauses === 0 && syncNow()));
      void repeat();
    }));
}

/** An exam talks to the school by itself. Returns a function that ends the pause. */
export function pauseCheckIns(): () => void {
  pauses++;
  return () => void pauses--;
}

/** Call it once the school has signed this browser in. The current learner's records then become that person's. */
export async function joinAs(person: { readonly id: string; readonly name: string }): Promise<void> {
  await inTurn(() => saveMembership(person));
  outboxes.clear();
  fetchedAt = -Infinity;
  await startSync();
  void syncNow();
}

/** Sends what it can, and signs the learner out. With no network, that is finished when the network is back. */
export async function signOut(): Promise<void> {
  await inTurn(async () => {
    const member = (await loadMemberships()).find(({ state }) => state === 'in');
    if (member) await setState(member, 'leaving');
  });
  await syncNow();
}
