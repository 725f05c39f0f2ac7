import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { dealtRecord, storeRecords, WRONG_SETTING } from './screens-rounds';
import { resize, visit } from './support/screens';
import { expect, failOnPageErrors, test } from './support/test';

const FAST = 'renderer=canvas&animate=0';
const SIZES = [
  { width: 1180, height: 820 },
  { width: 820, height: 1180 },
  { width: 1024, height: 768 },
  { width: 1920, height: 1080 },
  { width: 844, height: 390 },
];

async function open(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.locator('[data-actions]').waitFor();
}

async function openStored(page: Page, id: string): Promise<void> {
  await visit(page, `./?${FAST}#/round/${id}`);
  await page.locator('[data-actions]').waitFor();
}

/** The controls in view that are too small for a finger, or that run off the side of the screen. */
function badTargets(page: Page): Promise<string[]> {
  return page.locator('button, input').evaluateAll((controls) =>
    controls.flatMap((control) => {
      const { width, height, left, right } = control.getBoundingClientRect();
      const fits = Math.min(width, height) >= 43.9 && left >= -1 && right <= innerWidth + 1;
      return fits || !control.checkVisibility() || control.matches('[data-handle]') ? [] : [control.outerHTML];
    }),
  );
}

failOnPageErrors();

test('the home screen needs under 60 kB of markup, style and script', async ({ page, request }) => {
  await page.goto('./');
  const urls = await page.evaluate(async () => {
    const html = new DOMParser().parseFromString(await (await fetch('./')).text(), 'text/html');
    return [...html.querySelectorAll('script, link')].map((tag) => tag.getAttribute('src') ?? tag.getAttribute('href'));
  });
  // An inlined file is counted with the markup.
  const files = urls.filter((url) => !url?.startsWith('data:'));
  const bodies = await Promise.all(['./', ...files].map(async (url) => (await request.get(url ?? '')).body()));
  expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThan(60_000);
});

test('a first visit reaches a guided deal in one tap, and later choices are remembered', async ({ page }) => {
  await page.goto(`./?${FAST}`);
  await page.tap('[data-start]');
  await expect(page.locator('[data-mode=guided][data-actions]')).toBeVisible();
  await expect(page).toHaveURL(/seed=\w+&extent=deal&renderer=canvas/);

  await page.getByRole('button', { name: 'Home' }).tap();
  await page.tap('[data-more]');
  for (const choice of ['mode-practice', 'shuffle-machine', 'way-school']) await page.tap(`[data-choice=${choice}]`);
  await page.reload();
  await page.tap('[data-start]');
  await expect(page).toHaveURL(/mode=practice&extent=deal&shuffle=machine&way=school/);
  await expect(page.locator('.coach')).toHaveText('Practice');
  await page.tap('[data-call=number]');
  await expect(page.locator('[data-key]')).toHaveText(['1', '2', '3', '4', '5', '6', '7']);

  await open(page, `./?seed=shared&${FAST}`);
  await expect(page.locator('[data-mode=guided]')).toBeVisible();
});

test('a bad link says what is wrong, and leads home', async ({ page }) => {
  await page.goto('./?seed=1&players=9');
  await expect(page.getByRole('alert')).toHaveText(/“9” for players, which must be one of: 1, 2, 3, 4, 5, 6/);
  await page.getByRole('button', { name: 'Home' }).tap();
  await expect(page.locator('[data-start]')).toBeVisible();
});

test('a round outlasts a reload and a visit home', async ({ page }) => {
  await open(page, `./?seed=kept&events=quiet&${FAST}`);
  await page.tap('[data-call=floor]');
  await expect(page.getByRole('log')).toContainText('I see nothing wrong');
  await page.reload();
  await expect(page.locator('[data-live-score]')).toHaveText('Score 98');
  await page.getByRole('button', { name: 'Home' }).tap();
  await page.tap('[data-resume]');
  await expect(page.locator('[data-live-score]')).toHaveText('Score 98');
});

test('a stopped slip keeps the answer back until the second miss', async ({ page }) => {
  await storeRecords(page, [dealtRecord('dice', { until: 'call-number', settings: { mode: 'practice' } })]);
  await openStored(page, 'dice');
  const table = await page.locator('.table').boundingBox();
  const slip = page.locator('[data-slip=wrong-total]');
  const miscall = async (): Promise<void> => {
    await page.tap('[data-call=number]');
    await page.tap('[data-key="3"]');
  };

  await miscall();
  await expect(slip).toContainText('Try again');
  await expect(slip.locator('.due')).toHaveCount(0);
  await miscall();
  await expect(slip.locator('.due')).toContainText('which make 12');
  await page.tap('[data-key="12"].pulse');
  await expect(slip).toBeHidden();
  await expect(page.locator('[data-live-score]')).toHaveText('Score 90');
  expect(await page.locator('.table').boundingBox()).toEqual(table);
});

test('time stands still while the rules are open', async ({ page }) => {
  await open(page, `./?seed=rules&way=connecticut&${FAST}`);
  await page.tap('[data-open=rules]');
  for (const tab of await page.locator('[data-tab]').all()) {
    await tab.tap();
    await expect(page.locator('.tab-page')).not.toContainText(/paiGow\.|\{\{/);
  }
  await page.tap('[data-tab=way]');
  await expect(page.locator('[data-table=two-pair] tbody td')).toHaveCount(78);
  const time = (await page.locator('[role=timer]').textContent()) ?? '';
  await page.waitForTimeout(1500);
  await expect(page.locator('[role=timer]')).toHaveText(time, { timeout: 100 });
  await page.keyboard.press('Escape');
  await expect(page.locator('[role=timer]')).not.toHaveText(time);
});

test('Watch steps through a round, leads on to Guided, and is not kept', async ({ page }) => {
  await open(page, `./?seed=watch&mode=watch&extent=deal&shuffle=machine&${FAST}`);
  await expect(async () => {
    await page.tap('[data-watch=step]', { timeout: 500 }).catch(() => undefined);
    await expect(page.locator('[data-score]')).toHaveText('100', { timeout: 200 });
  }).toPass({ intervals: [0] });
  await page.tap('[data-nudge]');
  await expect(page.locator('[data-mode=guided][data-actions]')).toBeVisible();
  await page.getByRole('button', { name: 'Home' }).tap();
  await expect(page.locator('.past')).toBeVisible();
  await expect(page.locator('[data-round]')).toHaveCount(0);
});

test('a past round opens its scorecard beside a damaged one, and saves its file', async ({ page }) => {
  const record = dealtRecord('past', { slips: WRONG_SETTING, settings: { rule: 'two-pair-split' } });
  await storeRecords(page, [record, { ...record, id: 'damaged', file: null }]);
  await page.reload();
  await expect(page.getByText('One stored round cannot be read')).toBeVisible();
  await page.tap('[data-round=past]');

  await expect(page.locator('[data-score]')).toHaveText('75');
  const mark = page.locator('[data-mark=house-way]');
  await expect(mark.locator('[data-setting=did] .card-face')).toHaveCount(7);
  await expect(mark.locator('[data-setting=due] .card-face')).toHaveCount(7);
  await expect(mark.locator('[data-rule=two-pair-split]')).toContainText('go to Low');
  await expect(page.locator('[data-rejudged]')).toHaveCount(0);
  await expect(page.locator('[data-link]')).toHaveValue(/\?seed=past&events=quiet&players=3&rule=two-pair-split$/);

  const [download] = await Promise.all([page.waitForEvent('download'), page.tap('[data-save]')]);
  expect(JSON.parse(await readFile(await download.path(), 'utf8'))).toEqual(record.file);
});

test('a link whose unfinished round is damaged opens afresh', async ({ page }) => {
  const record = dealtRecord('torn', { until: 'deal' });
  await storeRecords(page, [{ ...record, file: { ...record.file, house: null } }]);
  await open(page, `./?seed=torn&${FAST}`);
  await expect(page.locator('.coach h1')).toContainText(/Bets|Shuffle/);
});

test('a round from an older judge keeps its marks, and says where they differ', async ({ page }) => {
  const record = dealtRecord('old', { slips: WRONG_SETTING, settings: { rule: 'two-pair-split' } });
  await storeRecords(page, [{ ...record, file: { ...record.file, judge: 0, marks: [] } }]);
  await openStored(page, 'old');
  await expect(page.locator('[data-score]')).toHaveText('100');
  await expect(page.locator('[data-rejudged]')).toContainText(/would score 75.*Not the house way/);
});

test('with no storage at all, the app says so and deals on', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  });
  await page.goto(`./?${FAST}`);
  await expect(page.locator('[data-storage=unavailable]')).toBeVisible();
  await page.tap('[data-start]');
  await page.locator('[data-actions]').waitFor();
  await page.tap('[data-call=no-dice]');
  await expect(page.locator('[data-slip=needless-call]')).toBeVisible();
});

test('every control fits a finger and the screen, from a phone to a monitor', async ({ page }) => {
  const atEverySize = async (check?: (name: string) => Promise<void>): Promise<void> => {
    for (const size of SIZES) {
      const name = `${size.width}×${size.height}`;
      await resize(page, size);
      await check?.(name);
      expect.soft(await badTargets(page), name).toEqual([]);
    }
  };
  await storeRecords(page, [dealtRecord('done', { slips: WRONG_SETTING }), dealtRecord('late', { until: 'set' })]);
  await page.reload();
  await page.locator('[data-resume]').waitFor();
  await atEverySize();
  await openStored(page, 'done');
  await atEverySize();
  await page.tap('[data-home]');
  await page.tap('[data-round=late]');
  await page.locator('.play[data-actions]').waitFor();
  await atEverySize(async (name) => {
    await page.keyboard.press('Escape');
    await page.locator('[data-call=number]').press('Enter');
    await expect(page.locator('.keypad')).toBeVisible();
    expect
      .soft(await page.locator('.coach').evaluate((coach) => coach.scrollHeight - coach.clientHeight), name)
      .toBe(0);
  });
});
