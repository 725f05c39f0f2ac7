import { join } from 'node:path';
import { test } from '@playwright/test';
import { chipsFor } from '../../src/engine/money';
import { formatCard } from '../../src/games/pai-gow/rules/cards';
import { Dealer } from './support/dealer';
import { Touch } from './support/hand';
import { Sitting, type Query } from './support/sitting';

// Photographs every step of a round, to be looked at. It checks nothing but that the round can be dealt.
//   npx playwright test --config tests/browser/screenshots.config.ts [--grep 1180x820]

const FOLDER = process.env.DRAGON_HEAD_SHOTS ?? '.cache/screenshots';
const SIZES = [
  [1180, 820],
  [820, 1180],
  [1024, 768],
  [1920, 1080],
  [844, 390],
] as const;
const ROUNDS: readonly Query[] = [
  { seed: 'gallery', shuffle: 'hand', players: '5', incidents: 'bad-throw' },
  { seed: 'gallery', shuffle: 'machine', players: '6' },
];

for (const [width, height] of SIZES) {
  test.describe(`${width}x${height}`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor: width > 1500 ? 1 : 2 });
    for (const round of ROUNDS) {
      test(`${round.shuffle} round`, async ({ page }) => {
        const sitting = await Sitting.open(page, { mode: 'guided', ...round });
        const dealer = new Dealer(sitting, await Touch.on(page));
        const taken = new Set<string>();
        const shoot = async (step: string): Promise<void> => {
          if (taken.has(step)) return;
          taken.add(step);
          const name = `${width}x${height}-${round.shuffle}-${String(taken.size).padStart(2, '0')}-${step}.png`;
          await page.screenshot({ path: join(FOLDER, name) });
        };
        for (let run = sitting.dueTogether(); run[0]; run = sitting.dueTogether()) {
          const [move] = run;
          const halfway = sitting.state.delivered === 4 ? '-halfway' : '';
          await shoot(`${move.type === 'call' ? move.call : move.type}${halfway}`);
          if (move.type === 'set' || move.type === 'pay') {
            const taps =
              move.type === 'set'
                ? move.low.map((card) => `card-${formatCard(card)}`)
                : chipsFor(move.sum).map((chip) => `chip-${chip}`);
            for (const id of taps) await dealer.tap(id);
            await shoot(`${move.type}-ready`);
            await dealer.tap(move.type);
            sitting.note(move);
          } else await dealer.make(...run);
        }
        await sitting.expectScore(100);
        await shoot('scorecard');
      });
    }
  });
}
