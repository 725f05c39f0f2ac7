import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { visit } from './support/screens';
import { fakeVoices, LOCAL, REMOTE } from './support/speech';
import { expect, failOnPageErrors, test } from './support/test';

const FAST = 'renderer=canvas&animate=0';
const ROUND = `./?seed=voices&mode=practice&events=quiet&${FAST}`;

test.use({ sound: true });
failOnPageErrors();

async function openTable(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.locator('[data-actions]').waitFor();
}

async function expectAccessible(page: Page): Promise<void> {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

test('a Chinese reader calls in English, with captions and voices, until Settings changes it', async ({ page }) => {
  const speech = await fakeVoices(page, [REMOTE, ...LOCAL]);
  await openTable(page, `${ROUND}&lang=zh`);
  await expect(page.locator('[data-call=no-more-bets]')).toHaveText('“No more bets” 停止下注');

  await page.tap('[data-call=floor]');
  await expect.poll(speech.speaking).toEqual(['Floor!']);
  await speech.finish();
  await expect.poll(speech.speaking).toEqual(['I see nothing wrong here. Carry on.']);
  await expect(page.locator('.speech p')).toHaveText([
    '主任 I see nothing wrong here. Carry on. 我看没有问题，继续吧。',
  ]);
  const said = await speech.said();
  expect(said.map(({ voice }) => voice)).toEqual(['Ann', 'Bob']);
  for (const { text, captions } of said) expect(captions).toContain(text);

  await page.tap('[data-call=no-more-bets]');
  await expect.poll(speech.speaking).toEqual(['No more bets.']);
  await visit(page, `?lang=zh&${FAST}#/settings`);
  expect(await speech.speaking()).toEqual([]);

  await page.tap('[data-table-language=zh-Hans]');
  await openTable(page, `${ROUND}&lang=zh`);
  await expect(page.locator('[data-call=floor]')).toHaveText('“主任！”');
  await page.tap('[data-call=floor]');
  await expect.poll(speech.said).toMatchObject([{ text: '主任！', voice: 'Mei' }]);

  await page.tap('.coach-bar > :last-child');
  await expect.poll(speech.speaking).toEqual([]);
  await page.tap('[data-call=no-more-bets]');
  await expect(page.locator('.speech .dealer')).toContainText('停止下注');
  expect(await speech.said()).toHaveLength(1);
});

test('a voice on the network is never used, a late one is, and Settings turns voices off', async ({ page }) => {
  const speech = await fakeVoices(page, [REMOTE]);
  await openTable(page, ROUND);
  await page.tap('[data-call=floor]');
  await expect(page.locator('.speech p')).toHaveText([/nothing wrong/]);
  await speech.arrive([REMOTE, ...LOCAL]);
  await page.tap('[data-call=no-more-bets]');
  await expect.poll(speech.said).toMatchObject([{ text: 'No more bets.', voice: 'Ann' }]);

  await visit(page, `?${FAST}#/settings`);
  await expect(page.locator('[data-voice=true]')).toBeVisible();
  await speech.arrive([REMOTE]);
  await expect(page.locator('[data-voice=false]')).toBeVisible();
  await page.tap('[data-setting=voices]');
  await speech.arrive(LOCAL);
  await visit(page, ROUND);
  await page.locator('[data-actions]').waitFor();
  await page.tap('[data-call=floor]');
  await expect(page.locator('.speech .floor')).toBeVisible();
  expect(await speech.said()).toHaveLength(1);
});

test('the phrasebook plays a line slowly, and leaves time to repeat each one', async ({ page }) => {
  const speech = await fakeVoices(page, LOCAL);
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('./#/course');
  await page.tap('[data-go=phrasebook]');
  await page.tap('[data-phrase=refuseLimits] [data-do=slow]');
  expect(await speech.said()).toMatchObject([
    { text: 'The limits here are five dollars to five hundred dollars.', rate: 0.6 },
  ]);
  expect((await page.locator('.learn-nav').boundingBox())!.height).toBeLessThan(60);

  await page.tap('[data-group=player]');
  await page.tap('[data-do=repeat]');
  await expect.poll(speech.speaking).toEqual(['Sorry, dealer.']);
  await speech.finish();
  await expect(page.locator('[data-stage=say]')).toBeVisible();
  await expect.poll(speech.speaking).toEqual(['I’d like to bank this one.']);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect.poll(speech.speaking).toEqual([]);
});

test('the listening drill hides the words until they are asked for or answered', async ({ page }) => {
  const speech = await fakeVoices(page, LOCAL);
  await page.goto('./?lang=ko#/phrasebook/listen');
  await page.tap('[data-do=start]');
  await expect.poll(speech.speaking).toHaveLength(1);
  await expect(page.locator('[data-caption]')).toHaveCount(0);
  await page.tap('[data-do=show-words]');
  // The line is drawn at random, and the voice is given its numbers in words.
  const words = (await page.locator('[data-caption]').innerText()).match(/[a-z]+|\d+/gi)!;
  const spoken = new RegExp(words.map((word) => (/\d/.test(word) ? '[a-z]+' : word)).join('.*'), 'i');
  expect((await speech.speaking())[0]).toMatch(spoken);
  await page.locator('[data-option]').first().tap();
  await expect(page.locator('[data-caption] .meaning')).toBeVisible();
  await expectAccessible(page);
});

test('with no speech in the browser it is a reading drill, in which a miss comes back', async ({ page }) => {
  await fakeVoices(page, null);
  await page.goto('./#/drills');
  await page.tap('[data-fold=other-drills] > summary');
  await page.tap('[data-go="phrasebook/listen"]');
  await expect(page.locator('[data-voice=none]')).toBeVisible();
  await page.tap('[data-do=start]');
  const learned = new Map<string, string>();
  let misses = 0;
  while (await page.locator('.listen').count()) {
    const caption = await page.locator('[data-caption]').innerText();
    const known = learned.get(caption);
    await (
      known ? page.getByRole('button', { name: known, exact: true }) : page.locator('[data-option]').first()
    ).tap();
    learned.set(caption, await page.locator('[data-option=right]').innerText());
    misses += await page.locator('[data-verdict=wrong]').count();
    if (known) await expect(page.locator('[data-verdict]')).toContainText('Right, this time.');
    await page.tap('[data-do=go-on]');
  }
  expect(learned.size).toBe(10);
  await expect(page.locator('[data-figure=firstTime]')).toHaveText(`${10 - misses} of 10`);
  await expect(page.locator('[data-phrase]')).toHaveCount(misses);
});
