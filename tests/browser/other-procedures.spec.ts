import { packHouse } from '../../src/formats/packed-house';
import { DEFAULT_HOUSE } from '../../src/games/pai-gow/procedure/house';
import { houseRules } from '../../src/games/pai-gow/procedure/house-rules';
import { Dealer } from './driver/dealer';
import { Touch } from './driver/hand';
import { keyIn } from './driver/keyboard';
import { RoundInPage } from './driver/round-in-page';
import { unfold } from './support/folds';
import { expect, test } from './support/test';

for (const [name, width, height] of [
  ['on its side', 1024, 768],
  ['upright', 768, 1024],
] as const) {
  test(`a round in Maryland scores 100 by touch, with the tablet ${name}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const table = await RoundInPage.open(page, { seed: 'maryland', house: 'maryland', incidents: 'five-left' });
    await new Dealer(table, await Touch.on(page)).dealUntil();
    await table.expectScore(100);
    expect(table.state.deal).toBe(1);
  });
}

test('an offered bank, two decks, a generator and single cards are dealt by touch', async ({ page }) => {
  const options = {
    offerBank: true,
    twoDecks: true,
    machineShufflesOnly: true,
    generator: true,
    cardByCard: true,
  } as const;
  const house = packHouse({ ...DEFAULT_HOUSE, name: 'Mixed', ...options }, houseRules);
  const table = await RoundInPage.open(page, {
    seed: 'mixed',
    house,
    shuffle: 'machine',
    bank: 'player',
    extent: 'deal',
  });
  await new Dealer(table, await Touch.on(page)).dealUntil();
  await table.expectScore(100);
});

test('the editor refuses to offer a bank that nobody may take, until the option is off', async ({ page }) => {
  await page.goto('./#/houses/pai-gow/copy/default');
  await unfold(page, 'dealing', 'money');
  const summary = page.locator('.dealing-options summary');
  await summary.tap();
  await page.tap('[data-option=offerBank-true]');
  await expect(summary).toContainText('1 in use');
  await page.tap('[data-option=banking-off]');
  await expect(page.locator('.dealing-options .fault')).toContainText('no bank to offer');
  await page.tap('[data-option=offerBank-false]');
  await expect(summary).toHaveText('Other ways of dealing');
  await expect(page.locator('.dealing-options .fault')).toHaveCount(0);
});

test('a machine’s deal in Maryland can be dealt by keyboard alone', async ({ page }) => {
  const table = await RoundInPage.open(page, { seed: 'keys', house: 'maryland', shuffle: 'machine', extent: 'deal' });
  for (let move = table.due; move; move = table.due) {
    if (move.type === 'wait') await table.wait();
    else {
      await keyIn(page, move);
      table.note(move);
    }
  }
  await table.expectScore(100);
});
