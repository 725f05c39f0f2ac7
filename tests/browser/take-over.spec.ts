import type { Page } from '@playwright/test';
import { replay } from '../../src/engine/round';
import { readRound } from '../../src/formats/round-file';
import { paiGowRoundUi as roundUi } from '../../src/games/pai-gow/ui/round';
import { sampleJson } from '../samples/files';
import { Dealer } from './driver/dealer';
import { Touch } from './driver/hand';
import { RoundInPage } from './driver/round-in-page';
import { dealtRecord, storeRecords } from './screens-rounds';
import { expect, failOnPageErrors, test } from './support/test';

const FAST = './?renderer=canvas&animate=0';
const riffle = { type: 'shuffle', move: 'riffle' } as const;
const floor = { type: 'call', call: 'floor' } as const;

/** A needless call while the bets go down, and then a riffle too many. */
const PAST = dealtRecord('past', {
  settings: { mode: 'practice', extent: 'deal' },
  slips: { wait: () => floor, deal: () => riffle },
});

failOnPageErrors();

async function takeOverTheShuffle(page: Page): Promise<{ table: RoundInPage; dealer: Dealer }> {
  await storeRecords(page, [PAST]);
  await page.goto(`${FAST}#/replay/past/2`);
  await expect(page.locator('.take-over')).toContainText('the beginning of the step “Shuffle”');
  await page.tap('[data-take-over]');
  const round = readRound(PAST.file, roundUi.procedure);
  const kept = round.actions.findIndex(({ type }) => type === 'shuffle');
  await expect(page.locator(`[data-mode=practice][data-actions="${kept}"]`)).toBeVisible();
  const table = RoundInPage.join(
    page,
    replay(roundUi.procedure.game, { ...round, actions: round.actions.slice(0, kept) }),
  );
  return { table, dealer: new Dealer(table, await Touch.on(page)) };
}

test('a shuffle that is taken over and done whole is put right, and the earlier slip is labelled', async ({ page }) => {
  const { table, dealer } = await takeOverTheShuffle(page);
  await dealer.make(riffle);
  await dealer.make(riffle);
  await dealer.make({ type: 'shuffle', move: 'strip' });
  await dealer.make(riffle);
  await dealer.dealUntil();
  await table.expectScore(98, ['needless-call']);
  await expect(page.locator('[data-second-try] h2')).toHaveText('Put right');
  await expect(page.locator('.mark-label')).toHaveText(['Before you took over']);
});

test('a slip that is made again is not said to be put right', async ({ page }) => {
  const { table, dealer } = await takeOverTheShuffle(page);
  for (let riffles = 0; riffles < 4; riffles++) await dealer.make(riffle);
  await dealer.dealUntil();
  await table.expectScore(88, ['needless-call', 'shuffle-order']);
  await page.reload();
  await expect(page.locator('[data-second-try] h2')).toHaveText('Made again');
  await expect(page.locator('.mark-label')).toHaveText(['Before you took over', 'After you took over']);
});

test('a round that an earlier release took over opens, and claims nothing about its slip', async ({ page }) => {
  await storeRecords(page, [{ ...PAST, takenOver: { round: 'gone', number: 1, action: 5 } }]);
  await page.goto(`${FAST}#/round/past`);
  await expect(page.locator('[data-second-try] h2')).toHaveText('Taken over');
  await expect(page.locator('.mark-label')).toHaveText(['Before you took over', 'After you took over']);
});

test('a round keeps the marks of an earlier judge, and says which are no longer given', async ({ page }) => {
  const file = sampleJson('1', 'rounds', 'sic-bo-02.json');
  await storeRecords(page, [{ ...PAST, settings: { mode: 'practice' }, file }]);
  await page.goto(`${FAST}#/round/past`);
  await expect(page.locator('[data-score]')).toHaveText('43');
  await expect(page.locator('[data-mark=call-missed]')).toBeVisible();
  await expect(page.locator('[data-rejudged]')).toContainText('today it would score 45');
});
