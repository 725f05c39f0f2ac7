import { changeAnyhow, changeDurably, recoverDurable } from '../../storage/durable';
import { readLocal } from '../../storage/local-storage';
import { watchOtherTabs } from '../../storage/other-tabs';

const STORAGE_KEY = 'supervised-sitting';
/** How long the first screen waits for the database. A later answer still takes effect. */
const DATABASE_WAIT_MS = 2000;

/** The attempt that this page started, or found under way when it loaded. */
let ownLock: string | null = null;
/** The lock as it was when the screen on show was chosen. */
let routedLock: string | null = null;

/** The supervised attempt that every address of the app leads to, until it has been handed back. */
export function lockedSitting(): string | null {
  return readLocal(STORAGE_KEY);
}

/** Whether another tab began the attempt. This one must not take it from the candidate unasked. */
export function isLockedElsewhere(): boolean {
  return lockedSitting() !== ownLock;
}

function reroute(): void {
  if (lockedSitting() === routedLock) return;
  routedLock = lockedSitting();
  ownLock = null;
  dispatchEvent(new PopStateEvent('popstate'));
}

/** Finds the lock before the first screen is chosen, and follows it from then on. */
export async function watchLock(): Promise<void> {
  await Promise.race([recoverDurable().then(reroute), new Promise((resolve) => setTimeout(resolve, DATABASE_WAIT_MS))]);
  ownLock = routedLock = lockedSitting();
  watchOtherTabs(reroute);
}

/** Ends once the lock is on the disk, and throws if it cannot be. Another attempt's lock stays as it is. */
export async function lockTo(id: string): Promise<void> {
  await changeDurably(STORAGE_KEY, (stored) => stored ?? id);
  ownLock = routedLock = id;
  reroute();
}

/** A page left over from one exam cannot lift the lock of the next. */
export async function unlock(): Promise<void> {
  await changeAnyhow(STORAGE_KEY, (stored) => (stored === ownLock ? null : stored));
  ownLock = routedLock = null;
  reroute();
}
