import type { Page } from '@playwright/test';
import { dealExercise } from '../../src/engine/course';
import { excerpt } from '../../src/engine/excerpt';
import { course } from '../../src/games/pai-gow/course/course';
import { DEFAULT_HOUSE } from '../../src/games/pai-gow/procedure/house';
import { paiGow, type PaiGowMove } from '../../src/games/pai-gow/procedure/phases';
import { formatCard } from '../../src/games/pai-gow/rules/cards';
import { tapsFor } from '../../src/games/pai-gow/table/draft';
import type { Evidence } from '../../src/study/evidence';
import { wrongSetting } from '../certify/dealers/pai-gow';
import { axeFaults, clippedText } from './support/screens';
import { readStore } from './support/stored';
import { expect, failOnPageErrors, test } from './support/test';

const FAST = './?renderer=canvas&animate=0';
const PHONE = { width: 360, height: 640 };

test.use({ viewport: PHONE });
failOnPageErrors();

/** The item that is on the screen, dealt again here from its seed. */
async function itemOn(page: Page) {
  const seed = (await page.locator('.thumb').getAttribute('data-seed'))!;
  const skill = await page.locator('[data-skill]').getAttribute('data-skill');
  const { exercise } = course.skills.find(({ id }) => id === skill)!;
  const { span, house, scenario } = dealExercise(paiGow, DEFAULT_HOUSE, exercise, seed.split('.')[0]!)!;
  const game = excerpt(paiGow, span);
  const state = game.start(house, scenario, seed);
  return { seed, state, due: game.due(state) };
}

function buttonsFor(move: PaiGowMove): string[] {
  if (move.type === 'set') return [...move.low.map((card) => `card-${formatCard(card)}`), 'set'];
  if (move.type === 'deliver') return [`stack-${move.slot}`, `place-${move.place}`];
  if (move.type === 'deliver-packet') return [`place-${move.place}`];
  const chips = 'sum' in move ? tapsFor(move.sum) : [];
  return [...chips.map((tap) => (tap === 'times' ? tap : `chip-${tap}`)), move.type];
}

async function tap(page: Page, ...buttons: string[]): Promise<void> {
  for (const button of buttons) await page.tap(`[data-thumb="${button}"]`);
}

async function answerRight(page: Page): Promise<void> {
  const { seed, due } = await itemOn(page);
  await tap(page, ...buttonsFor(due[0]!));
  await page.locator(`.thumb:not([data-seed="${seed}"]), [data-figure=right]`).first().waitFor();
}

async function answerWrong(page: Page): Promise<void> {
  const { state, due } = await itemOn(page);
  const move = due[0]!;
  if (move.type === 'set') await tap(page, ...buttonsFor(wrongSetting(state.whole)));
  else if (move.type === 'deliver' || move.type === 'deliver-packet')
    await tap(page, ...buttonsFor({ ...move, place: (move.place + 1) % 7 }));
  else if (move.type === 'pay') await tap(page, ...buttonsFor({ ...move, sum: move.sum - 25 }));
  else await tap(page, move.type === 'take' ? 'tie' : 'take');
}

/** The buttons that are small, off the screen, or in its upper half. */
function outOfReach(page: Page, selector: string): Promise<string[]> {
  return page.locator(selector).evaluateAll((buttons) =>
    buttons.flatMap((button) => {
      const { x, y, width, height, right, bottom } = button.getBoundingClientRect();
      const onScreen = x >= 0 && right <= innerWidth && bottom <= innerHeight;
      return onScreen && Math.min(width, height) >= 44 && y + height / 2 > innerHeight / 2 ? [] : button.outerHTML;
    }),
  );
}

for (const [drill, mark] of [
  ['house-way', /house-way/],
  ['results', /wrong-(result|pay)/],
  ['count', /wrong-seat/],
  ['commission', /wrong-pay/],
] as const) {
  test(`the ${drill} drill is answered wrong and right with one thumb`, async ({ page }) => {
    await page.goto(`${FAST}#/drill/${drill}`);
    await page.locator('[data-thumb]').first().waitFor();
    expect(await outOfReach(page, '[data-thumb]')).toEqual([]);
    expect([...(await clippedText(page)), ...(await axeFaults(page))]).toEqual([]);
    await answerWrong(page);
    await expect(page.locator('[data-mark]')).toHaveAttribute('data-mark', mark);
    expect(await outOfReach(page, '[data-go-on]')).toEqual([]);
    await page.tap('[data-go-on]');
    await answerRight(page);
    await expect(page.locator('[data-streak]')).toHaveText('Streak 1');
    const evidence = (await readStore<Evidence>(page, 'evidence')).sort((a, b) => a.at - b.at);
    expect(evidence.map(({ source, uses }) => [source, uses.every(({ right }) => right)])).toEqual([
      [{ kind: 'drill', drill }, false],
      [{ kind: 'drill', drill }, true],
    ]);

    if (drill !== 'count') return;
    await page.goto(`${FAST}#/today`);
    await expect(page.locator('.thumb h1')).toContainText('Today’s ten minutes');
    await expect(page.locator('[data-task=count]')).toBeVisible();
  });
}

test('turning the phone keeps the chips, and a winner may be paid in full before the commission', async ({ page }) => {
  await page.goto(`${FAST}#/drill/commission`);
  const { seed, due } = await itemOn(page);
  const [net, full] = due.map((move) => ('sum' in move ? move.sum : 0)) as [number, number];
  await tap(page, ...buttonsFor(due[1]!).slice(0, -1));
  await page.setViewportSize({ width: PHONE.height, height: PHONE.width });
  await expect(page.locator('[data-handle=sum]')).toBeAttached();
  await page.setViewportSize(PHONE);
  await expect(page.locator('.thumb')).toHaveAttribute('data-seed', seed);
  await expect(page.locator('[data-sum]')).toHaveAttribute('data-sum', String(full));
  const time = await page.getByRole('timer').innerText();
  await expect(page.getByRole('timer')).not.toHaveText(time);
  await tap(page, 'pay', ...buttonsFor({ type: 'commission', place: 0, sum: full - net }));
  await expect(page.locator('[data-streak]')).toHaveText('Streak 1');
});

test('a clean drill sets personal bests, and the learner’s pages fit the phone', async ({ page }) => {
  await page.goto(`${FAST}#/drill/count`);
  for (let item = 0; item < 10; item++) await answerRight(page);
  await expect(page.locator('[data-new-best]')).toHaveText([/^10 right answers in a row/, /s an item/]);
  for (const place of ['drills', 'progress', 'plan', '']) {
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
    if (place) await page.tap(`[data-go=${place}]`);
    else await page.getByRole('button', { name: 'Home' }).tap();
    await page
      .locator({ drills: '[data-drill]', progress: '[data-days]', plan: '.date-form' }[place] ?? '[data-up-next]')
      .first()
      .waitFor();
    if (place !== 'progress') continue;
    await expect(page.locator('[data-best-drill=count] td').first()).toHaveText('10');
    await expect(page.locator('.calendar .practised')).not.toHaveCount(0);
    await expect(page.locator('[data-step=count] td')).toHaveText([/\d s$/, '4 s']);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
});
