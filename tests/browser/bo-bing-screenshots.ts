import { test } from '@playwright/test';
import { Dealer } from './driver/dealer';
import { camera, SIZES } from './support/camera';

// Photographs every kind of ruling in Bo Bing, to be looked at. It checks nothing but that the game can be refereed.
//   npx playwright test --config tests/browser/screenshots.config.ts bo-bing [--grep 1180x820]

const GAMES = {
  traditional: { house: 'traditional', players: '6', incidents: 'challenge,die-out' },
  tournament: { house: 'tournament', incidents: 'second-throw,forfeit,time-up' },
};

for (const [width, height] of SIZES) {
  test.describe(`${width}x${height}`, () => {
    test.use({ viewport: { width, height } });
    for (const [name, query] of Object.entries(GAMES)) {
      test(`${name} game`, async ({ page }) => {
        const referee = await Dealer.open(page, { game: 'bo-bing', seed: 'gallery', mode: 'guided', ...query });
        const shoot = camera(page, `${width}x${height}-${name}`);
        for (let move = referee.table.due; move; move = referee.table.due) {
          await shoot(move.type === 'call' ? move.call : `${move.type}-${referee.table.state.phase}`);
          await referee.make(move);
        }
        await referee.table.expectScore(100);
        await shoot('scorecard');
      });
    }
  });
}
