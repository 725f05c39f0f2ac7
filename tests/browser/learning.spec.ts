import { replay } from '../../src/engine/round';
import { readRound } from '../../src/formats/round-file';
import { paiGowRoundUi as roundUi } from '../../src/games/pai-gow/ui/round';
import { wrongSetting } from '../certify/dealers/pai-gow';
import { Dealer } from './driver/dealer';
import { Touch } from './driver/hand';
import { RoundInPage } from './driver/round-in-page';
import { dealtRecord, storeRecords, WRONG_SETTING } from './screens-rounds';
import { Learner } from './support/learner';
import { readStore } from './support/stored';
import { expect, failOnPageErrors, test } from './support/test';

const FAST = './?renderer=canvas&animate=0';

failOnPageErrors();

test('a missed rule comes back in a later drill, and in today’s ten minutes', async ({ page }) => {
  const learner = await Learner.at(page);
  await page.goto(`${FAST}#/drill/skill/rule:five-aces`);
  await learner.drillItem('misset');
  await expect(page.locator('[data-card=slip] [data-rule=five-aces]')).toBeVisible();

  await page.goto(FAST);
  await expect(page.locator('.up-next')).toContainText('1 skill to review');
  await page.tap('[data-up-next]');
  await expect(page.locator('[data-skill="rule:five-aces"]')).toBeVisible();
  await page.goto(`${FAST}#/progress`);
  await expect(page.locator('[data-weak="rule:five-aces"]')).toBeVisible();

  await page.tap('[data-go=drills]');
  await page.tap('[data-go="drill/house-way"]');
  const skills = [await learner.drillItem('misset')];
  await page.tap('[data-go-on]');
  while (skills.length < 10) skills.push(await learner.drillItem());
  expect(skills).toContain('rule:five-aces');
  await expect(page.locator('[data-figure=right]')).toHaveText('9 of 10');
  await expect(page.locator('[data-figure=best]')).toHaveText('9');
  await expect(page.locator('[data-mark=house-way] [data-setting=due]')).toBeVisible();
});

test.describe('in Seoul', () => {
  test.use({ timezoneId: 'Asia/Seoul', locale: 'en-GB' });

  test('a miss that was put right comes back that evening and the next morning, when the tablet wakes', async ({
    page,
  }) => {
    const wake = async (time: string): Promise<void> => {
      await page.clock.setFixedTime(`2027-03-${time}+09:00`);
      await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    };
    const upNext = page.locator('.up-next');
    const listed = page.locator('[data-weak="rule:five-aces"]');
    await wake('09T20:00');
    const learner = await Learner.at(page);
    await page.goto(`${FAST}#/drill/skill/rule:five-aces`);
    await learner.drillItem('misset');
    await page.tap('[data-go-on]');
    for (let item = 0; item < 4; item++) await learner.drillItem();
    await page.goto(`${FAST}#/progress`);
    await expect(listed).toContainText('It comes back today at 20:15.');
    await wake('09T20:16');
    await expect(listed).toContainText('It is due for review now.');

    await wake('09T20:05');
    await page.goto(FAST);
    await expect(upNext).toContainText('What you missed comes back today at 20:15.');
    for (const [time, after] of [
      ['09T21:30', /comes back tomorrow/],
      ['10T07:00', /Start the first lesson$/],
    ] as const) {
      await wake(time);
      await expect(upNext).toContainText('1 skill to review');
      await expect(upNext.getByRole('button')).toHaveCount(1);
      await page.tap('[data-up-next]');
      expect(await learner.drillItem()).toBe('rule:five-aces');
      await page.getByRole('button', { name: 'Home' }).last().tap();
      await expect(upNext).toHaveText(after);
    }
    await page.tap('[data-go=progress]');
    await expect(page.getByText('There are none now.')).toBeVisible();
  });
});

test('a slip in a lesson comes back, though the learner leaves without finishing the item', async ({ page }) => {
  const learner = await Learner.at(page);
  await page.goto(`${FAST}#/lesson/set-hand`);
  await page.tap('[data-skip]');
  await learner.lessonItem('set-hand', 'misset');
  await expect(page.locator('[data-slip=house-way]')).toBeVisible();
  await page.goto(FAST);
  await expect(page.locator('.up-next')).toContainText('1 skill to review');
});

test('a slip in a round comes back, though the round is left unfinished', async ({ page }) => {
  const record = dealtRecord('left', { settings: { mode: 'practice', rule: 'two-pair-split' }, until: 'set' });
  await storeRecords(page, [record]);
  await page.goto(`${FAST}#/round/left`);
  await page.locator('.play[data-actions]').waitFor();
  const state = replay(roundUi.procedure.game, readRound(record.file, roundUi.procedure));
  await new Dealer(RoundInPage.join(page, state), await Touch.on(page)).make(wrongSetting(state));
  await expect.poll(() => readStore(page, 'evidence')).toHaveLength(1);
  await page.goto(`${FAST}#/progress`);
  await expect(page.locator('[data-weak="rule:two-pair-split"]')).toContainText('It is due for review now.');
});

test('a cell of the heat map is drilled, and a miss there shows on the map', async ({ page }) => {
  await page.goto(`${FAST}#/progress`);
  await page.tap('[data-fold=figures] > summary');
  await page.tap('[data-cell="11-6"]');
  await page.locator('.play[data-actions]').waitFor();
  const paired = ['J', '6'].map((rank) => page.locator(`[data-handle^=card-${rank}]:not([data-handle=card-Jk])`));
  for (const cards of paired) await expect(cards).toHaveCount(2);
  // One card of each pair in Low is never the house way.
  for (const cards of paired) await cards.first().press('Enter');
  await page.locator('[data-handle=set]').press('Enter');
  await page.locator('[data-card=slip]').waitFor();
  await page.goBack();
  await expect(page.locator('[data-cell="11-6"]')).toHaveText('0/1');
});

test('a past round is replayed to its mark and taken over, and its own record stays', async ({ page }) => {
  const record = dealtRecord('past', { settings: { mode: 'practice', rule: 'two-pair-split' }, slips: WRONG_SETTING });
  const round = readRound(record.file, roundUi.procedure);
  const { action } = round.marks![0]!;
  await storeRecords(page, [record]);
  await page.goto(`${FAST}#/round/past`);
  await page.tap('[data-go="replay/past"]');
  await expect(page.locator('.play[data-actions="2"]')).toBeVisible();
  await page.getByRole('slider').fill(String(action));
  await expect(page.locator('[data-slip]')).toHaveCount(0);
  await page.getByRole('button', { name: 'One move on' }).tap();
  await expect(page.locator('[data-slip=house-way]')).toBeVisible();

  await page.goBack();
  await page.tap('[data-go="replay/past/1"]');
  await page.tap('[data-take-over=set]');
  const kept = round.actions.slice(0, round.actions.findLastIndex(({ type }) => type === 'collect') + 1);
  await expect(page.locator('[data-mode=practice][data-actions]')).toBeVisible();
  const table = RoundInPage.join(page, replay(roundUi.procedure.game, { ...round, actions: kept }));
  await new Dealer(table, await Touch.on(page)).dealUntil();
  await table.expectScore(100);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Round 1, taken over');
  await expect(page.locator('[data-second-try=put-right]')).toContainText('you put it right');

  await page.tap('[data-home]');
  await expect(page.locator('.past-score')).toHaveText(['100', '75']);
  await expect(page.locator('.past-score.clean')).toHaveCount(0);
});

test('the rule book is searched, and sets a typed hand', async ({ page }) => {
  await page.goto('./#/rules');
  await page.getByRole('searchbox').fill('riffle once');
  const first = page.locator('.book-article').first();
  await expect(first).toHaveAttribute('data-origin', 'both');
  await expect(first).toContainText('Our reading');
  await page.getByRole('searchbox').fill('vig?');
  await expect(first).toContainText('25 cents for each $5');
  await page.getByRole('searchbox').fill('royal flush');
  await expect(first).toContainText('8,000 to 1');
  await page.tap('[data-chapter=checker]');
  await page.getByRole('textbox').fill('As Ah Ad 9c 7d 4s 2h');
  await expect(page.locator('[data-tried]')).toContainText('With three aces');
});

test('picking a card keeps what was typed in the hand checker', async ({ page }) => {
  await page.goto('./#/rules/checker');
  const box = page.getByRole('textbox');
  await box.fill('黑桃A，ace of hearts xx 9c7d');
  await expect(page.locator('.fault')).toContainText('"xx" is not a card');
  await page.tap('[data-card=Ad]');
  await page.tap('[data-card="9c"]');
  await expect(box).toHaveValue('黑桃A，ace of hearts xx, 7d Ad ');
  await expect(page.locator('.picker [aria-pressed=true]')).toHaveCount(4);
  await box.fill('AsAhAd-9c-7d 4 of spa');
  await expect(page.locator('[data-tried]')).toHaveText('2 more cards.');
  await box.press('End');
  await box.pressSequentially('des');
  await page.tap('[data-card="2h"]');
  await expect(page.locator('[data-tried]')).toContainText('With three aces');
});

test('the differences between two houses are drilled from Compare', async ({ page }) => {
  await page.goto(`${FAST}#/houses/pai-gow/compare/atlantic-city`);
  await page.tap('[data-go="drill/differences/default/atlantic-city"]');
  await expect(page.locator('[data-mode=drill][data-actions] h1')).toContainText('Changing houses', {
    timeout: 30_000,
  });
});
