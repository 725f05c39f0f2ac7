import { pauseCheckIns } from '../../storage/school/sync';
import { lockedSitting, lockTo, unlock } from '../exam/attempts/device-lock';
import { relockEveryTab } from '../pin/auto-lock';

const PREFIX = 'room/';
const CHANNEL = 'dragon-head.room';

/** The sitting to which every address leads. */
export function lockedRoom(): string | undefined {
  const lock = lockedSitting();
  return lock?.startsWith(PREFIX) ? lock.slice(PREFIX.length) : undefined;
}

export async function releaseTablet(): Promise<void> {
  if (lockedRoom() !== undefined) await unlock();
}

/** Puts the rest of the app out of reach. The function that it returns leaves the lock on, as a reload must. */
export function holdTablet(sitting: string): () => void {
  relockEveryTab();
  // A device that cannot store the lock can still sit the exam, since the school keeps the moves.
  if (lockedRoom() !== sitting) lockTo(PREFIX + sitting).catch(() => undefined);
  return pauseCheckIns();
}

/** Takes the exam from any other tab, and calls `onTaken` if one takes it back. Returns a function that stops watching. */
export function claimTab(onTaken: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage('taken');
  channel.addEventListener('message', onTaken);
  return () => channel.close();
}
