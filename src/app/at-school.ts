import { effect } from '@preact/signals-core';
import { followHomework } from '../features/homework/kept-homework';
import { withWords } from '../i18n';
import { houses, rounds } from '../storage/device';
import { briefing, startSync } from '../storage/school/sync';
import { GAMES } from './games';

// What runs beside every screen of a page that a school has served.

const RETRY_MS = 10_000;

/**
 * Plain http has no service worker. So the app's files are fetched into the browser's own cache, where a page that is
 * open can find them when the network fails. They come one at a time, so as not to slow the screen in use.
 */
async function fetchAhead(): Promise<void> {
  try {
    const files = (await (await fetch('app-files.json')).json()) as string[];
    for (const file of files) await (await fetch(file)).blob();
  } catch {
    setTimeout(() => void fetchAhead(), RETRY_MS);
  }
}

void startSync();
void followHomework({ games: GAMES, store: rounds, houses });

let fetching = 'serviceWorker' in navigator;
effect(() => {
  if (briefing.value === null || fetching) return;
  fetching = true;
  void fetchAhead();
});

let noticing = false;
effect(() => {
  if (!briefing.value?.roomRound || noticing) return;
  noticing = true;
  withWords(import('../features/school/live/room-round-notice')).then(
    ({ showRoomRoundNotices }) => showRoomRoundNotices(),
    () => (noticing = false),
  );
});
