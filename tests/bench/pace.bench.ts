import { test, type Page } from '@playwright/test';
import { paiGow } from '../../src/games/pai-gow/procedure/phases';
import { setUp } from '../../src/games/pai-gow/ui/round/set-up';
import { Dealer } from '../browser/driver/dealer';
import { Touch, type Hand } from '../browser/driver/hand';
import { RoundInPage } from '../browser/driver/round-in-page';
import { dealInRealTime } from './real-time';
import { beside, inBothBuilds } from './release';
import { hold } from './target';

const APART_MS = 1000;
const MOST_SECONDS = 90;
const ROUND = { seed: 'perfect', mode: 'practice', shuffle: 'hand', extent: 'full', players: '3', events: 'quiet' };

async function timeRound(
  page: Page,
  round: typeof ROUND,
): Promise<{ seconds: number; gestures: number; figure: string }> {
  const { house, scenario } = setUp(round);
  const table = RoundInPage.join(page, paiGow.start(house, scenario, round.seed));
  await page.goto(`./?renderer=canvas&${new URLSearchParams(round)}`);
  await table.ready();
  const touch = await Touch.on(page);
  const unhurried: Hand = {
    down: (at) => touch.down(at),
    move: (to) => touch.move(to),
    up: () => touch.up().then(() => page.waitForTimeout(APART_MS)),
  };
  const dealer = new Dealer(table, unhurried);

  const began = performance.now();
  await dealInRealTime(table, dealer);
  await table.expectScore(100);
  const seconds = (performance.now() - began) / 1000;
  return { seconds, gestures: dealer.gestures, figure: `${seconds.toFixed(0)} s for ${dealer.gestures} gestures` };
}

test('a hand round at one gesture a second, with animation on', async ({ browser }) => {
  const { today, release } = await inBothBuilds(browser, (page) => timeRound(page, ROUND));
  const times = beside({ today: today.seconds, release: release.seconds }, (seconds) => `${seconds.toFixed(0)} s`);
  const what = `A hand round of ${today.gestures} gestures a second apart`;
  hold(what, times, `under ${MOST_SECONDS} s`, today.seconds < MOST_SECONDS);
});

test('a full table with real chips, beside the same round with labels', async ({ browser }) => {
  const round = { ...ROUND, seed: 'c1', players: '6' };
  const labels = await timeRound(await browser.newPage(), round);
  const real = await timeRound(await browser.newPage(), { ...round, chips: 'real' });
  const figure = `${real.figure}, against ${labels.figure}`;
  hold('A round with real chips', figure, 'at most a third longer', real.seconds <= (labels.seconds * 4) / 3);
});
