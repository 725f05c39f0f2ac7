import type { Page } from '@playwright/test';
import { keyIn } from './driver/keyboard';
import { RoundInPage } from './driver/round-in-page';
import { dealtRecord, storeRecords, WRONG_SETTING } from './screens-rounds';
import { expect, test } from './support/test';

const button = (page: Page, name: string): Promise<void> => page.getByRole('button', { name, exact: true }).tap();

async function typeName(page: Page, name: string): Promise<void> {
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.keyboard.press('Enter');
}

test('two learners keep their own rounds and choices, and deleting one spares the other', async ({ page }) => {
  await storeRecords(page, [dealtRecord('first')]);
  await page.tap('[data-choice=mode-practice]');
  await page.tap('[data-go=learners]');
  await button(page, 'Rename Unnamed learner');
  await typeName(page, '김민지');
  await page.getByText('김민지').waitFor();
  await page.tap('[data-add-learner]');
  await typeName(page, ' 김민지 ');
  await expect(page.getByRole('alert')).toHaveText('Another learner here has that name.');
  await typeName(page, '<b>Al</b>');

  await expect(page.locator('[data-go=learners]')).toHaveText('<b>Al</b>');
  await expect(page.locator('[data-choice=mode-guided] input')).toBeChecked();
  await storeRecords(page, [dealtRecord('second', { slips: WRONG_SETTING })]);
  await page.reload();
  await expect(page.locator('.past-score')).toHaveText(['75']);

  await page.tap('[data-go=learners]');
  await button(page, 'Delete <b>Al</b>');
  await expect(page.getByRole('alert')).toContainText('Only a backup can bring them back');
  await button(page, 'Delete for good');
  await expect(page.locator('[data-learner]')).toHaveText([/김민지Learning now/]);
  await button(page, 'Home');
  await expect(page.locator('.past-score')).toHaveText(['100']);
  await expect(page.locator('[data-choice=mode-practice] input')).toBeChecked();
});

test('each learner comes back to their own language', async ({ page }) => {
  const expectLanguage = (tag: string) => expect(page.locator('html')).toHaveAttribute('lang', tag);
  await page.goto('./#/learners');
  await page.tap('[data-add-learner]');
  await typeName(page, 'B');
  await page.tap('[data-go=settings]');
  await page.tap('button[lang=ko]');
  await expectLanguage('ko');
  for (const [others, tag] of [
    [{ hasNotText: 'B' }, 'en'],
    [{ hasText: /^B/ }, 'ko'],
  ] as const) {
    await page.goto('./#/learners');
    await page.locator('.learner-pick').filter(others).tap();
    await expectLanguage(tag);
    await page.locator('[data-up-next]').waitFor();
  }
  await expect(page.locator('main')).toContainText('AI 모델이 번역');
});

test('a backup restores into an empty browser, and a broken one is refused', async ({ page, browser, baseURL }) => {
  await storeRecords(page, [dealtRecord('kept', { slips: WRONG_SETTING })]);
  await page.tap('[data-go=settings]');
  const [download] = await Promise.all([page.waitForEvent('download'), page.tap('[data-back-up]')]);
  expect(download.suggestedFilename()).toMatch(/^dragon-head-\d{4}-\d\d-\d\d\.json\.gz$/);
  await expect(page.locator('[data-last-backup]')).toContainText('Last backup');

  const empty = await browser.newPage({ baseURL, hasTouch: true });
  await empty.goto('./');
  await empty.tap('[data-go=settings]');
  await empty.setInputFiles('input[type=file]', {
    name: 'a.json',
    mimeType: 'text/plain',
    buffer: Buffer.from('{"for'),
  });
  await expect(empty.getByRole('alert')).toHaveText(
    'The file is not JSON, or has been cut short. Nothing was changed.',
  );
  await empty.setInputFiles('input[type=file]', await download.path());
  await empty.tap('[data-restore]');
  await expect(empty.getByRole('status')).toContainText('Added: 1 learner, 1 round');
  await button(empty, 'Home');
  await empty.tap('[data-round=kept]');
  await expect(empty.locator('[data-score]')).toHaveText('75');
  await empty.close();
});

test('with storage blocked, the settings and the learners say so', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = (): never => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await page.goto('./#/learners');
  await expect(page.getByRole('alert')).toContainText('You can go on dealing');
  await page.goto('./#/settings');
  await page.tap('[data-back-up]');
  await expect(page.getByRole('alert')).toContainText('not letting records be kept');
  await expect(page.locator('[data-last-backup]')).toContainText('No backup');
});

test.describe(() => {
  test.use({ pixels: true, sound: true });

  test('settings outlast a reload, and four colours reach the felt and the page', async ({ page }) => {
    const bluePixels = async (): Promise<number> => {
      await page.goto('./?renderer=canvas#/round/hand');
      await page.locator('[data-handle^=card-][data-handle$=d]').first().waitFor();
      await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
      return page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
        const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
        return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xffc85614).length;
      });
    };
    await storeRecords(page, [dealtRecord('hand', { until: 'set' })]);
    expect(await bluePixels()).toBe(0);
    await page.goto('./#/settings');
    for (const name of ['four-colours', 'large-text', 'less-motion', 'sound']) await page.tap(`[data-setting=${name}]`);
    expect(await bluePixels()).toBeGreaterThan(200);
    await expect(page.locator('html')).toHaveCSS('font-size', '20px');
    await expect(page.getByRole('button', { name: 'Turn sound on' })).toBeVisible();
    await page.tap('[data-open=rules]');
    await page.tap('[data-tab=ranking]');
    await expect(page.locator('.suit-d').first()).toHaveCSS('color', 'rgb(20, 86, 200)');
  });
});

test('a screen reader is told what a sighted dealer sees, as it happens', async ({ page }) => {
  const table = await RoundInPage.open(page, { seed: 'heard', players: '2' });
  const told = page.locator('[data-announced]');
  const heard = new Set<string>();
  const NEWS: Readonly<Record<string, RegExp>> = {
    spread: /spread face down: 4/,
    'lift-lid': /Dice: \d, \d, \d/,
    open: /High .+, Low |[♣♦♥♠]/,
    wait: /bet of \$|set face down/,
  };
  for (let [move] = table.dueTogether(); move; [move] = table.dueTogether()) {
    if (move.type === 'wait') await table.wait();
    else {
      await keyIn(page, move);
      table.note(move);
    }
    const news = NEWS[move.type];
    if (!news) continue;
    await expect(told).toContainText(news);
    heard.add(move.type);
  }
  expect([...heard].sort()).toEqual(Object.keys(NEWS).sort());
  await table.expectScore(100);
});
