import { chromium, test, type Page } from '@playwright/test';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ADDRESSES, type Build } from './release';

/** Measures in a new browser that keeps its records on the disk. Playwright's usual pages keep them in memory. */
export async function onDisk<T>(build: Build, measure: (page: Page) => Promise<T>): Promise<T> {
  const { outputDir, project } = test.info();
  const { hasTouch, viewport, launchOptions } = project.use;
  mkdirSync(outputDir, { recursive: true });
  const profile = mkdtempSync(join(outputDir, 'profile-'));
  const options = { ...launchOptions, hasTouch, viewport, baseURL: ADDRESSES[build] };
  // The service worker would be saving the whole app meanwhile.
  const context = await chromium.launchPersistentContext(profile, { ...options, serviceWorkers: 'block' });
  try {
    return await measure(context.pages()[0]);
  } finally {
    await context.close();
    rmSync(profile, { recursive: true });
  }
}

/**
 * Puts records in the app's database, as plainly as it can be done: they are objects already, nothing is checked, and
 * there is one transaction. Gives the milliseconds until they are on the disk.
 */
export function writePlainly(page: Page, stores: Record<string, readonly object[]>): Promise<number> {
  return page.evaluate(async (text) => {
    const all: Record<string, object[]> = JSON.parse(text);
    const opening = indexedDB.open('dragon-head');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const began = performance.now();
    const transaction = opening.result.transaction(Object.keys(all), 'readwrite', { durability: 'strict' });
    for (const [name, records] of Object.entries(all)) {
      const store = transaction.objectStore(name);
      for (const record of records) store.put(record);
    }
    await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
    opening.result.close();
    return performance.now() - began;
  }, JSON.stringify(stores));
}

export function countStored(page: Page, store: string): Promise<number> {
  return page.evaluate(async (name) => {
    const opening = indexedDB.open('dragon-head');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const counting = opening.result.transaction(name).objectStore(name).count();
    opening.result.close();
    return new Promise<number>((resolve) => (counting.onsuccess = () => resolve(counting.result)));
  }, store);
}
