import { readLocal, watchOtherTabs } from '../../../storage/browser/local-storage';
import { changeDurably, changeDurablyOrLocally, recoverDurable } from '../../../storage/pin-and-exam-lock';

const STORAGE_KEY = 'supervised-sitting';
/** How long the first screen waits for the database. A later answer still takes effect. */
const DATABASE_WAIT_MS = 2000;

/** The attempt that this page started, or found under way when it loaded. */
let ownLock: string | null = null;
/** The value of the lock when the current screen was chosen. */
let routedLock: string | null = null;

/** The id of the supervised attempt that the device is locked to. Every address leads to it until it is unlocked. */
export function lockedSitting(): string | null {
  return readLocal(STORAGE_KEY);
}

/** Whether another tab began the attempt. This tab must ask before it takes the attempt from the candidate. */
export function isLockedElsewhere(): boolean {
  return lockedSitting() !== ownLock;
}

function reroute(): void {
  if (lockedSitting() === routedLock) return;
  routedLock = lockedSitting();
  ownLock = null;
  dispatchEvent(new PopStateEvent('popstate'));
}

/** Reads the lock before the first screen is chosen, and then watches for changes from other tabs. */
export async function watchLock(): Promise<void> {
  await Promise.race([recoverDurable().then(reroute), new Promise((resolve) => setTimeout(resolve, DATABASE_WAIT_MS))]);
  ownLock = routedLock = lockedSitting();
  watchOtherTabs(reroute);
}

/** Resolves once the lock is stored, and throws if it cannot be. It does not replace another attempt's lock. */
export async function lockTo(id: string): Promise<void> {
  await changeDurably(STORAGE_KEY, (stored) => stored ?? id);
  ownLock = routedLock = id;
  reroute();
}

/** Removes only this page's own lock, so that a tab left open from one exam cannot unlock the next. */
export async function unlock(): Promise<void> {
  await changeDurablyOrLocally(STORAGE_KEY, (stored) => (stored === ownLock ? null : stored));
  ownLock = routedLock = null;
  reroute();
}
