import { Dealer } from '../browser/driver/dealer';
import { PAI_GOW_DRIVER } from '../browser/driver/pai-gow';
import { expect } from '../browser/support/test';
import { Film } from './film';
import { savePicture } from './png';
import { dealUntil, openRound, steadyDealer } from './stopped-table';
import { test } from './studio';

/** It is the first thing that a reader of the README downloads. */
const MOST_BYTES = 1_500_000;

test.use({ viewport: { width: 1120, height: 780 }, deviceScaleFactor: 0.6 });

test('round', async ({ page }) => {
  const table = await openRound(page, PAI_GOW_DRIVER, { seed: 'readme', players: '2', animate: '1' });
  const film = await Film.of(page, { x: 300, y: 400 });
  const [filmed, unfilmed] = [new Dealer(table, film), await steadyDealer(table)];
  const idle = (): Promise<void> => page.clock.runFor(1000);
  const skipTo = (next: string): Promise<void> => dealUntil(unfilmed, idle, ({ type }) => type === next);
  const filmTo = async (next: string, pause: number): Promise<void> => {
    await dealUntil(filmed, idle, ({ type }) => type === next);
    await film.roll(3);
    film.hold(pause);
  };

  await skipTo('deal');
  await filmTo('deal', 600);
  await filmTo('deliver', 900);
  await filmTo('cover', 500);
  await skipTo('open');
  await filmTo('set', 900);
  await filmTo('pay', 1200);
  await filmTo('gather', 2000);

  await dealUntil(unfilmed, idle);
  await idle();
  await table.expectScore(100);
  expect(savePicture('round', film.frames, 112)).toBeLessThan(MOST_BYTES);
});
