import { expect, test, type CDPSession, type Page } from '@playwright/test';
import { storeRecords } from '../browser/screens-rounds';
import { compiledCode } from './compiled-code';
import { makeVisits, nearlyDealt, visit } from './long-day';
import { grouped } from './measure';
import { skipRasterising } from './no-raster';
import { hold } from './target';

const EARLY = 20;
const ROUNDS = Number(process.env.DRAGON_HEAD_ROUNDS ?? 500);
const MOST_GROWTH = 0.1;
/** It is printed but not held to the target, as V8 goes on compiling for hundreds of rounds. */
const WHOLE_HEAP = 'whole heap, in kB';

/** How many objects of a class the page still holds. */
async function alive(session: CDPSession, name: string): Promise<number> {
  const objectGroup = 'census';
  const { result } = await session.send('Runtime.evaluate', { expression: `${name}.prototype`, objectGroup });
  const { objects } = await session.send('Runtime.queryObjects', { prototypeObjectId: result.objectId!, objectGroup });
  await session.send('Runtime.releaseObjectGroup', { objectGroup });
  return Number(/\d+/.exec(objects.description!)![0]);
}

/** What the page holds with one and the same table open. */
async function census(page: Page, session: CDPSession): Promise<Record<string, number>> {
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

// A small screen, as software WebGL would spend the time on pixels.
test.use({ viewport: { width: 590, height: 410 }, serviceWorkers: 'block' });

test(`${ROUNDS} rounds without a reload`, async ({ page }) => {
  test.setTimeout(1_800_000);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => /too many active webgl/i.test(message.text()) && errors.push(message.text()));
  const indices = Array.from({ length: ROUNDS }, (_, index) => index);
  await storeRecords(page, indices.map(nearlyDealt));
  await skipRasterising(page);
  await page.reload();
  const session = await page.context().newCDPSession(page);

  await census(page, session);
  // Sound needs one real touch.
  await page.touchscreen.tap(300, 5);
  await makeVisits(page, indices.slice(0, EARLY).map(visit));
  const early = await census(page, session);
  await makeVisits(page, indices.slice(EARLY).map(visit));
  const late = await census(page, session);

  for (const [name, before] of Object.entries(early)) {
    const growth = late[name]! / before - 1;
    const figure = `${grouped(before)} to ${grouped(late[name]!)}, ${(growth * 100).toFixed(1)}%`;
    const what = `From round ${EARLY} to ${ROUNDS}, ${name}`;
    if (name === WHOLE_HEAP) console.log(`${what}: ${figure}`);
    else hold(what, figure, 'within 10%', growth <= MOST_GROWTH);
  }
  expect(errors).toEqual([]);
});
