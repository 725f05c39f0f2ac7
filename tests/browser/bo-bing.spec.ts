import { Dealer } from './driver/dealer';
import { openFromMore } from './support/home';
import { resize } from './support/screens';
import { expect, test } from './support/test';

test.use({ sound: true });

test('a traditional game is refereed to its end by touch', async ({ page }) => {
  const referee = await Dealer.open(page, {
    game: 'bo-bing',
    seed: 'moon',
    incidents: 'second-throw,challenge,die-out',
  });
  await referee.dealUntil();
  await referee.table.expectScore(100);
  expect(new Set(referee.made.map(({ type }) => type))).toEqual(new Set(['pass', 'call', 'award', 'crown', 'end']));
  await expect(page.getByText('A clean game')).toBeVisible();
});

test.describe('upright', () => {
  test.use({ viewport: { width: 820, height: 1180 } });

  test('slips in a tournament are named at once, and marked after its throw-off', async ({ page }) => {
    const referee = await Dealer.open(page, {
      game: 'bo-bing',
      seed: 'cup',
      house: 'tournament',
      incidents: 'forfeit,no-zhuangyuan,time-up',
    });
    const told = async (mark: string): Promise<void> => {
      await expect(page.locator(`[data-slip="${mark}"]`)).toBeVisible();
      await page.locator('.slip-card button').tap();
    };

    await referee.make({ type: 'pass', player: (referee.table.state.bowl!.player + 1) % 12 });
    await told('wrong-turn');
    await referee.dealUntil(({ type }) => type === 'call');
    await referee.make({ type: 'call', call: 'nothing' });
    await told('void-missed');
    await referee.dealUntil(({ type }) => type === 'crown');
    expect(referee.table.state.phase).toBe('throw-off');
    await referee.make({ type: 'end' });
    await told('wrong-holder');

    await referee.dealUntil(({ type }) => type === 'gift');
    await referee.tap('sheet');
    await expect(referee.table.handle('sheet')).toHaveAccessibleName(/Yixiu: \d+, \d+/);
    await referee.tap('sheet');
    await referee.dealUntil();
    await referee.table.expectScore(40, ['wrong-turn', 'void-missed', 'wrong-holder'], { ordered: true });
  });
});

test('a turn is refereed by keyboard alone', async ({ page }) => {
  const referee = await Dealer.open(page, { game: 'bo-bing', seed: 'keys', extent: 'full', players: '4' });
  await referee.table.handle(`player-${referee.table.state.eldest}`).press('Enter');
  await page.keyboard.press('Enter');
  await expect(referee.table.handle('bowl')).toHaveAccessibleName(/In the bowl: \d, \d\./);
  await expect(page.locator('[data-slip]')).toHaveCount(0);
});

test('every call can be read and hit, on a tablet and a phone both ways up', async ({ page }) => {
  // A lesson has the fullest bar.
  await page.goto('./?renderer=canvas&animate=0');
  await page.locator('[data-game]').selectOption('bo-bing');
  await page.locator('[data-up-next]').tap();
  await page.tap('[data-skip]');
  await expect(page.locator('[data-call]')).toHaveCount(10);
  for (const [width, height] of [
    [1024, 768],
    [768, 1024],
    [844, 390],
    [390, 844],
  ] as const) {
    await resize(page, { width, height });
    const unfit = await page.locator('.call-bar button').evaluateAll((all) =>
      all.flatMap((button) => {
        const box = button.getBoundingClientRect();
        const inView = box.right <= innerWidth && box.bottom <= innerHeight && box.top >= 0;
        return inView && Math.min(box.width, box.height) >= 44 && button.scrollWidth <= button.clientWidth
          ? []
          : [button.textContent];
      }),
    );
    expect(unfit, `${width} by ${height}`).toEqual([]);
  }
});

test('a house of one’s own is edited, and plays by its own clock', async ({ page }) => {
  await page.goto('./?renderer=canvas&animate=0');
  await page.locator('[data-game]').selectOption('bo-bing');
  await openFromMore(page, 'houses/bo-bing');
  await page.getByRole('button', { name: 'Copy and edit' }).first().tap();
  await page.locator('[data-option="rules-tournament"]').tap();
  await page.locator('[name="minutes"]').fill('0');
  await expect(page.getByText('Give a whole number from 1 to 240.')).toBeVisible();
  await page.locator('[name="minutes"]').fill('12');
  await page.getByRole('button', { name: 'Save', exact: true }).tap();
  await expect(page.getByText(/Tournament\s· 12 min/)).toBeVisible();
  await page.goto('./?renderer=canvas&animate=0');
  await page.locator('[data-more]').tap();
  await page.locator('[data-choice="house"]').selectOption({ label: 'My table' });
  await page.getByRole('button', { name: 'Start refereeing' }).tap();
  await expect(page.locator('[data-handle="clock"]')).toHaveAccessibleName(/of 12:00/);
});
