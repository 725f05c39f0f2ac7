import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { samplePath } from '../../samples/files';

/** All that the first release kept in one browser: two learners, a roster with results, and a half-sat exam. */
export const TABLET = JSON.parse(gunzipSync(readFileSync(samplePath('1', 'tablet.storage.json.gz'))).toString());

/** As `storageState`, this gives a browser the release's own database, for the app to open or migrate. */
export function releasedStorage({ baseURL }: { baseURL?: string }, use: (state: object) => Promise<void>) {
  const { localStorage, indexedDB } = TABLET;
  return use({ cookies: [], origins: [{ origin: new URL(baseURL!).origin, localStorage, indexedDB }] });
}

/** Sets the calendar to just after the tablet was put down, while its exam can be resumed and its passes hold. */
export function pickUpTablet(page: Page): Promise<void> {
  return page.clock.install({ time: TABLET.savedAt + 60_000 });
}

export function storedOnTablet(store: string) {
  return TABLET.indexedDB[0].stores.find(({ name }) => name === store).records.map(({ value }) => value);
}
