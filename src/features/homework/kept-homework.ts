import { signal } from '@preact/signals-core';
import type { GameUi } from '../../game-api/game-ui';
import type { ScreenProps } from '../../game-api/screen';
import { learnerHomework, type LearnerHomework } from '../../school/homework/routes';
import { noteSchoolTime } from '../../storage/rounds/school-stamp';
import { callWithin } from '../../storage/school/client';
import { currentMembership } from '../../storage/school/membership';
import { schoolStore } from '../../storage/school/school-store';
import { briefing, startSync } from '../../storage/school/sync';
import { takeHouses } from './take-houses';

const RETRY_MS = 5000;
const call = callWithin(20_000);

export interface KeptHomework extends LearnerHomework {
  readonly person: string;
  /** The school's clock, less this tablet's. */
  readonly offset: number;
}

export interface Device extends Pick<ScreenProps, 'store' | 'houses'> {
  readonly games: readonly GameUi[];
}

/** The signed-in learner's homework, as the school last gave it. */
export const keptHomework = signal<KeptHomework | null>(null);

let setReady: (device: Device) => void;
/** Resolves once the briefing and the homework that this tablet kept have been read. */
export const homeworkReady = new Promise<Device>((resolve) => (setReady = resolve));

async function show(kept: KeptHomework, device: Device): Promise<void> {
  // The tablet may have been handed to another learner meanwhile.
  if (currentMembership()?.person !== kept.person) return;
  noteSchoolTime(kept.now);
  await takeHouses(kept.houses, device.games, device.houses);
  keptHomework.value = kept;
}

async function showKept(device: Device): Promise<void> {
  const person = briefing.peek()?.person.id;
  if (keptHomework.peek()?.person === person) return;
  keptHomework.value = null;
  const kept = person && (await schoolStore.get<KeptHomework>(`homework/${person}`));
  if (kept) await show(kept, device);
}

async function fetchNews(device: Device): Promise<void> {
  const latest = briefing.peek();
  if (!latest || latest.homework.version === keptHomework.peek()?.version) return;
  const person = latest.person.id;
  const fetched = await call(learnerHomework, { params: { person } });
  const kept = { ...fetched, person, offset: fetched.now - Date.now() };
  await show(kept, device);
  await schoolStore.set({ [`homework/${person}`]: kept });
}

/** Keeps `keptHomework` in step with the briefing, for as long as the page is open. */
export async function followHomework(device: Device): Promise<void> {
  await startSync();
  await showKept(device).catch(() => undefined);
  setReady(device);
  let last = Promise.resolve();
  let retry: ReturnType<typeof setTimeout> | undefined;
  const follow = (): void => {
    last = last
      .then(() => showKept(device))
      .then(() => fetchNews(device))
      .catch(() => {
        clearTimeout(retry);
        retry = setTimeout(follow, RETRY_MS);
      });
  };
  briefing.subscribe(follow);
}
