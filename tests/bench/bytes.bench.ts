import { expect, test, type Page } from '@playwright/test';
import { beside, inBothBuilds, type Build } from './release';
import { hold } from './target';

/** Without a delay, files that the screen did not wait for could arrive before it is drawn. */
const LATENCY_MS = 200;
const NOT_FOR_PAI_GOW = /sic-?bo|bo-?bing|noto|zh-Hans|\bko\b|pdf|fontkit/i;
const HASH = /-[\w-]{8}(?=\.\w+$)/;

interface Fetched {
  readonly name: string;
  /** The body as it was sent. */
  readonly bytes: number;
  readonly unpacked: number;
  readonly arrived: number;
}

function fetched(page: Page): Promise<Fetched[]> {
  return page.evaluate(() =>
    ['navigation', 'resource']
      .flatMap((type) => performance.getEntriesByType(type) as PerformanceResourceTiming[])
      .map((entry) => ({
        name: new URL(entry.name).pathname,
        bytes: entry.encodedBodySize,
        unpacked: entry.decodedBodySize,
        arrived: entry.responseEnd,
      })),
  );
}

/** A file that two things ask for crosses the network once. */
function kilobytes(files: readonly Fetched[]): number {
  const sizes = new Map<string, number>();
  for (const { name, bytes } of files) sizes.set(name, Math.max(bytes, sizes.get(name) ?? 0));
  return [...sizes.values()].reduce((a, b) => a + b, 0) / 1000;
}

interface Visit {
  /** What had arrived when the home screen began to work. */
  readonly home: readonly Fetched[];
  readonly all: readonly Fetched[];
  readonly scripts: string;
}

async function firstVisit(page: Page): Promise<Visit> {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  const speeds = { downloadThroughput: -1, uploadThroughput: -1 };
  await session.send('Network.emulateNetworkConditions', { offline: false, latency: LATENCY_MS, ...speeds });
  await page.addInitScript(() => {
    performance.setResourceTimingBufferSize(2000);
    new MutationObserver((_, observer) => {
      if (!document.querySelector('[data-start]:enabled')) return;
      performance.mark('home');
      observer.disconnect();
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
  const bodies: Promise<string>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && bodies.push(response.text()));

  await page.goto('./');
  await page.locator('[data-up-next]').waitFor();
  const homeAt = await page.evaluate(() => performance.getEntriesByName('home')[0]!.startTime);
  await page.locator('[data-start]').tap();
  await page.locator('[data-actions]').waitFor();
  await page.waitForLoadState('networkidle');
  const all = await fetched(page);
  return { all, home: all.filter(({ arrived }) => arrived <= homeAt), scripts: (await Promise.all(bodies)).join() };
}

test('bytes', async ({ browser }) => {
  // The service worker fetches the rest of the app for use offline, and nothing waits for it.
  const visits = await inBothBuilds(browser, firstVisit, { serviceWorkers: 'block' });
  const inBoth = (figure: (visit: Visit) => number): Record<Build, number> => ({
    today: figure(visits.today),
    release: figure(visits.release),
  });
  const inKilobytes = (size: number): string => `${size.toFixed(1)} kB`;

  for (const [what, figures, most, write] of [
    ['Bytes before the home screen works', inBoth(({ home }) => kilobytes(home)), 60, inKilobytes],
    ['Bytes before the first Pai Gow card', inBoth(({ all }) => kilobytes(all)), 450, inKilobytes],
    ['Requests before the first Pai Gow card', inBoth(({ all }) => all.length), 25, String],
  ] as const)
    hold(what, beside(figures, write), write(most), figures.today <= most);

  const { home, all, scripts } = visits.today;
  const phaser = all.find(({ name }) => name.includes('phaser'))!;
  expect(home).not.toContain(phaser);
  expect(phaser.bytes, 'serve compresses').toBeLessThan(phaser.unpacked / 2);
  expect(all.filter(({ name }) => NOT_FOR_PAI_GOW.test(name.replace(HASH, '')))).toEqual([]);
  // A chunk's name need not say what is in it. `first-load.spec.ts` looks inside them for the other games.
  expect(scripts.match(/[\p{sc=Han}\p{sc=Hangul}]{8,}|FontDescriptor/gu)).toBeNull();
});
