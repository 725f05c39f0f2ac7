import { InputError } from '../../engine/input-error';
import type { GameUi } from '../../game-api/game-ui';
import { browserClock } from '../../play/browser-clock';
import { ApiError } from '../../school/api/route';
import { takeSeat } from '../../school/room/tablet-routes';
import { call as callPatiently, callWithin } from '../../storage/school/client';
import { currentMembership } from '../../storage/school/membership';
import { schoolStore } from '../../storage/school/school-store';
import { startSync } from '../../storage/school/sync';
import { loadExam, type LoadedExam } from '../exam/attempts/load-exam';
import type { KeptAttempt } from './kept-attempt';
import { isFinal, RoomLink, seatFrom } from './room-link';
import { releaseTablet } from './room-lock';

const call = callWithin(8000);
/** The clock is running, so a tablet that can go on by itself does not wait long for the school. */
const callBriefly = callWithin(2500);

export interface OpenRoom extends LoadedExam {
  readonly sitting: string;
  readonly link: RoomLink;
}

async function open(games: readonly GameUi[], sitting: string): Promise<OpenRoom> {
  await startSync();
  const person = currentMembership()?.person;
  if (person === undefined) throw new ApiError(401, 'signedOut', { case: 'learner' });
  const key = `room/${person}`;
  const stored = await schoolStore.get<KeptAttempt>(key).catch(() => undefined);
  const kept = stored?.version === 1 && stored.sitting === sitting ? stored : undefined;
  const { seat, answered } = await (kept ? callBriefly : callPatiently)(takeSeat, {
    params: { person },
    body: { sitting },
  }).then(
    (given) => ({ seat: given, answered: true }),
    (error: unknown) => {
      if (!kept || !(error instanceof ApiError) || isFinal(error)) throw error;
      return { seat: seatFrom(kept, Date.now()), answered: false };
    },
  );
  const seatedAt = browserClock.now();
  const loaded = await loadExam(games, seat.exam);
  const keep = (record: KeptAttempt | undefined): Promise<void> => schoolStore.set({ [key]: record });
  const link = new RoomLink({ person, sitting, seat, answered, seatedAt, kept, keep, call, clock: browserClock });
  return { ...loaded, sitting, link };
}

/** Takes the learner's seat, and loads all that the exam needs. */
export async function openRoom(games: readonly GameUi[], sitting: string): Promise<OpenRoom> {
  try {
    return await open(games, sitting);
  } catch (error) {
    // Code that failed to load may load at the next try, so the tablet stays locked for that.
    if (error instanceof InputError) await releaseTablet();
    throw error;
  }
}
