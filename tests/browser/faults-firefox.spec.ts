import { launch, type Page } from 'puppeteer-core';
import { findFirefox } from '../../.scripts/firefox.js';
import { along, centre, shift, type Point } from '../../src/felt/geometry';
import { paiGow } from '../../src/games/pai-gow/procedure/game';
import type { PaiGowMove } from '../../src/games/pai-gow/procedure/moves';
import { setUp } from '../../src/games/pai-gow/screens/set-up';
import { expect, test } from './support/test';

const ROUND = {
  ...{ seed: 'firefox', mode: 'practice', shuffle: 'machine', extent: 'deal', way: 'las-vegas' },
  ...{ players: '1', events: 'quiet', animate: '0' },
};

/** Taps one thing, or drags it onto another, or by an offset. */
async function touch(page: Page, first: string, second?: string | Point): Promise<void> {
  const middleOf = async (selector: string): Promise<Point> => {
    const box = await (await page.waitForSelector(selector))?.boundingBox();
    if (!box) throw new Error(`${selector} is not on the screen.`);
    return centre(box);
  };
  const from = await middleOf(first);
  const finger = await page.touchscreen.touchStart(from.x, from.y);
  if (second) {
    const to = typeof second === 'string' ? await middleOf(second) : shift(from, second.x, second.y);
    for (const { x, y } of [along(from, to, 0.5), to]) await finger.move(x, y);
  }
  await finger.end();
}

async function make(page: Page, move: PaiGowMove): Promise<void> {
  const handle = (id: string): string => `[data-handle="${id}"]`;
  switch (move.type) {
    case 'wait':
      return;
    case 'call':
      return touch(page, `[data-call="${move.call}"]`);
    case 'call-number':
      await touch(page, handle('display'));
      return touch(page, `[data-key="${move.number}"]`);
    case 'press':
      return touch(page, handle('button'));
    case 'load':
      return touch(page, handle('deck'), handle('machine'));
    case 'discard':
      return touch(page, handle('deck'), handle('holder'));
    case 'shuffle':
    case 'spread':
      return touch(page, handle('deck'), { x: 70, y: 0 });
    case 'cut':
      return touch(page, handle('deck'), { x: 0, y: -50 });
    case 'deliver-packet':
      return touch(page, handle('packet'), handle(`place-${move.place}`));
    case 'collect':
      return touch(page, handle(`hand-${move.place}`), handle('holder'));
    default:
      throw new Error(`This round should need no ${move.type}.`);
  }
}

// Playwright drives only its own build of Firefox, so this goes by WebDriver BiDi.
test('in Firefox, a round is dealt by touch and kept', async ({ baseURL }) => {
  test.slow();
  const browser = await launch({ browser: 'firefox', executablePath: findFirefox(), timeout: 120_000 });
  try {
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.setViewport({ width: 1180, height: 820 });
    await page.goto(`${baseURL}?${new URLSearchParams(ROUND)}`);
    const { house, scenario } = setUp(ROUND);
    let state = paiGow.start(house, scenario, ROUND.seed);
    await page.waitForSelector('[data-actions]');
    for (let [move] = paiGow.due(state); move; [move] = paiGow.due(state)) {
      await make(page, move);
      state = paiGow.step(state, { ...move, at: move.type === 'wait' ? (state.wakeAt ?? 0) : state.clock });
      await page.waitForFunction(
        (count) => Number(document.querySelector<HTMLElement>('.play')?.dataset.actions ?? Infinity) >= count,
        {},
        state.actions,
      );
    }
    await page.waitForSelector('[data-score]');
    await page.reload();
    const score = await page.waitForSelector('[data-score]');
    expect(await score?.evaluate(({ textContent }) => textContent)).toBe('100');
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
