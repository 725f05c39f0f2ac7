import { chromium, type Page } from '@playwright/test';
import config from '../playwright.config';

export interface Killable {
  readonly page: Page;
  /** Ends this browser's own processes at once, so that none of them writes anything more. */
  readonly kill: () => Promise<void>;
}

/** Starts a browser of its own, whose storage is kept in the folder `profile`. */
export async function launchKillable(profile: string): Promise<Killable> {
  const { baseURL, hasTouch, viewport, serviceWorkers, launchOptions } = config.use!;
  const context = await chromium.launchPersistentContext(profile, {
    ...{ baseURL, hasTouch, viewport, serviceWorkers },
    ...launchOptions,
  });
  const kill = async (): Promise<void> => {
    const session = await context.browser()!.newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const closed = context.waitForEvent('close');
    for (const { id } of processInfo) {
      try {
        process.kill(id, 'SIGKILL');
      } catch {
        // It went with its parent.
      }
    }
    await closed;
  };
  return { page: context.pages()[0] ?? (await context.newPage()), kill };
}
