import { expect, test, type CDPSession, type Page } from '@playwright/test';
import { storeRecords } from '../browser/screens-rounds';
import { compiledCode } from './compiled-code';
import { makeVisits, nearlyDealt, visit } from './long-day';
import { grouped } from './measure';
import { skipRasterising } from './no-raster';
import { inBothBuilds, RELEASE, RELEASE_FOLDER, type Build } from './release';
import { hold } from './target';

const EARLY = 20;
const LAST = Number(process.env.DRAGON_HEAD_ROUNDS ?? 1000);
const MIDDLE = Math.round(LAST / 2);
/** The growth that still counts as level. */
const LEVEL = 0.01;
const WHOLE_HEAP = 'whole heap, in kB';

type Census = Record<string, number>;

/** How many objects of a class the page still holds. */
async function alive(session: CDPSession, name: string): Promise<number> {
  const objectGroup = 'census';
  const { result } = await session.send('Runtime.evaluate', { expression: `${name}.prototype`, objectGroup });
  const { objects } = await session.send('Runtime.queryObjects', { prototypeObjectId: result.objectId!, objectGroup });
  await session.send('Runtime.releaseObjectGroup', { objectGroup });
  return Number(/\d+/.exec(objects.description!)![0]);
}

/** What the page holds with one and the same table open. */
async function census(page: Page, session: CDPSession): Promise<Census> {
  await page.evaluate(() => {
    history.replaceState(null, '', './?game=pai-gow&seed=census&mode=practice&events=quiet');
    dispatchEvent(new PopStateEvent('popstate'));
  });
  // A handle on an element, which `locator.waitFor` leaves behind, would keep its table from being collected.
  while (!(await page.evaluate(() => Boolean(document.querySelector('[data-actions]'))))) await page.waitForTimeout(50);
  await page.waitForTimeout(2000);
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  return {
    [WHOLE_HEAP]: usedSize / 1000,
    'heap less compiled code, in kB': (usedSize - (await compiledCode(session))) / 1000,
    listeners: (await session.send('Memory.getDOMCounters')).jsEventListeners,
    textures: await alive(session, 'WebGLTexture'),
    canvases: await alive(session, 'HTMLCanvasElement'),
    'WebGL contexts': await alive(session, 'WebGLRenderingContext'),
  };
}

/** The census after the early, the middle and the last round. */
async function dealAllDay(page: Page, build: Build): Promise<Census[]> {
  // Each build stores its rounds in its own format.
  const today = { nearlyDealt, visit };
  const day: typeof today = build === 'today' ? today : await import(`${RELEASE_FOLDER}/tests/bench/long-day.ts`);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => /too many active webgl/i.test(message.text()) && errors.push(message.text()));
  const indices = Array.from({ length: LAST }, (_, index) => index);
  await storeRecords(page, indices.map(day.nearlyDealt));
  await skipRasterising(page);
  await page.reload();
  const session = await page.context().newCDPSession(page);

  await census(page, session);
  // Sound needs one real touch.
  await page.touchscreen.tap(300, 5);
  const counts: Census[] = [];
  for (const rounds of [indices.slice(0, EARLY), indices.slice(EARLY, MIDDLE), indices.slice(MIDDLE)]) {
    await makeVisits(page, rounds.map(day.visit));
    counts.push(await census(page, session));
  }
  expect(errors).toEqual([]);
  return counts;
}

const growthOf = ([before, after]: readonly Census[], name: string): number => after![name]! / before![name]! - 1;

function describe(pair: readonly Census[], name: string): string {
  return `${pair.map((counts) => grouped(counts[name]!)).join(' to ')}, ${(growthOf(pair, name) * 100).toFixed(1)}%`;
}

test(`${LAST} rounds without a reload`, async ({ browser }) => {
  test.setTimeout(7_200_000);
  // A small screen, as software WebGL would spend the time on pixels.
  const screen = { viewport: { width: 590, height: 410 }, serviceWorkers: 'block' } as const;
  const { today, release } = await inBothBuilds(browser, dealAllDay, screen);

  for (const name of Object.keys(today[0]!)) {
    const from = (start: number): string =>
      `${describe(today.slice(start, start + 2), name)}, against ${describe(release.slice(start, start + 2), name)} at ${RELEASE}`;
    console.log(`From round ${EARLY} to ${MIDDLE}, ${name}: ${from(0)}`);
    const level = growthOf(today.slice(1), name) <= LEVEL;
    hold(`From round ${MIDDLE} to ${LAST}, ${name}`, from(1), `level, within ${LEVEL * 100}%`, level);
  }
  const ratio = today[2]![WHOLE_HEAP]! / release[2]![WHOLE_HEAP]!;
  console.log(`The whole heap after round ${LAST} is ${ratio.toFixed(2)} times that at ${RELEASE}.`);
});
