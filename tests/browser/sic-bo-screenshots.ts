import { test } from '@playwright/test';
import { Dealer } from './driver/dealer';
import { Finger } from './driver/finger';
import { middleOf, Touch } from './driver/hand';
import { camera, SIZES } from './support/camera';

// Photographs every step of a Sic Bo round, to be looked at. It checks nothing but that the round can be dealt.
//   npx playwright test --config tests/browser/screenshots.config.ts sic-bo [--grep 1180x820]

const INCIDENTS = 'unpaid-winner,over-limit,late-bet,void-request';

for (const [width, height] of SIZES) {
  test.describe(`${width}x${height}`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor: width > 1500 ? 1 : 1.5 });
    for (const [house, extent] of [
      ['macau', 'full'],
      ['online', 'full'],
      ['macau', 'point'],
    ] as const) {
      test(`${house} ${extent}`, async ({ page }) => {
        const dealer = await Dealer.open(page, {
          game: 'sic-bo',
          seed: 'gallery',
          mode: 'guided',
          house,
          extent,
          incidents: INCIDENTS,
        });
        const shoot = camera(page, `${width}x${height}-${house}-${extent}`);
        dealer.onReady = ({ type }) => shoot(`${type}-ready${dealer.table.state.dome.throws > 0 ? '-again' : ''}`);
        for (let move = dealer.table.due; move; move = dealer.table.due) {
          const late = move.type === 'refuse' && dealer.table.state.betting === 'stopped' ? '-late' : '';
          await shoot(move.type === 'call' ? move.call : move.type + late);
          await dealer.make(move);
        }
        await dealer.table.expectScore(100);
      });
    }

    test('player', async ({ page }) => {
      const finger = new Finger(await Touch.on(page), (selector) => middleOf(page, selector));
      const shoot = camera(page, `${width}x${height}-player`);
      await page.goto('./?seed=gallery&renderer=canvas&animate=0#/page/sic-bo/player');
      await finger.tap(
        ...['small', 'big', 'odd', 'even', 'single-2', 'double-33', 'three-126', 'total-9'].map((id) => `spot-${id}`),
      );
      await shoot('bets');
      await finger.tap('spin');
      await shoot('spun');
    });
  });
}
