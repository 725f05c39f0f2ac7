import type { Browser, BrowserContextOptions, Page } from '@playwright/test';
import { resolve } from 'node:path';
import tests from '../browser/playwright.config';

/** The commit that the benchmarks are run beside. */
export const RELEASE = 'bbed791';
export const RELEASE_FOLDER = resolve(import.meta.dirname, `../../.cache/release-${RELEASE}`);

const today = new URL(tests.use!.baseURL!);
export const RELEASE_PORT = Number(today.port) + 1;

export type Build = 'today' | 'release';

export const ADDRESSES: Record<Build, string> = { today: today.href, release: `http://127.0.0.1:${RELEASE_PORT}/` };

/** Measures something in a new page of one build, which starts with no cache and no records. */
export async function inBuild<T>(
  browser: Browser,
  build: Build,
  measure: (page: Page, build: Build) => Promise<T>,
  options: BrowserContextOptions = {},
): Promise<T> {
  const context = await browser.newContext({ ...options, baseURL: ADDRESSES[build] });
  try {
    return await measure(await context.newPage(), build);
  } finally {
    await context.close();
  }
}

/** Measures the same thing in the release and then in today's build. */
export async function inBothBuilds<T>(
  browser: Browser,
  measure: (page: Page, build: Build) => Promise<T>,
  options?: BrowserContextOptions,
): Promise<Record<Build, T>> {
  const release = await inBuild(browser, 'release', measure, options);
  return { release, today: await inBuild(browser, 'today', measure, options) };
}

/** The words that put today's figure beside the release's. */
export function beside(figures: Record<Build, number>, write: (figure: number) => string): string {
  const ratio = figures.release === 0 ? '' : `, a ratio of ${(figures.today / figures.release).toFixed(2)}`;
  return `${write(figures.today)}, against ${write(figures.release)} at ${RELEASE}${ratio}`;
}
