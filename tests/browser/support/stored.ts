import type { Page } from '@playwright/test';
import type { StoreName } from '../../../src/storage/database/database';

/** All of one store, once every write that the page has begun is done. */
export function readStore<T>(page: Page, name: StoreName | 'access'): Promise<T[]> {
  return page.evaluate(
    (store) =>
      new Promise<T[]>((resolve) => {
        const opening = indexedDB.open('dragon-head');
        opening.onsuccess = () => {
          const request = opening.result.transaction(store).objectStore(store).getAll();
          request.onsuccess = () => resolve(request.result as T[]);
          opening.result.close();
        };
      }),
    name,
  );
}

/** Puts records in the app's database as they are, sound or not. */
export function writeStores(
  page: Page,
  records: Partial<Record<StoreName | 'access', readonly unknown[]>>,
): Promise<void> {
  return page.evaluate(
    (all) =>
      new Promise<void>((resolve) => {
        const opening = indexedDB.open('dragon-head');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction([...Object.keys(all), 'digests'], 'readwrite');
          if ('evidence' in all) transaction.objectStore('digests').clear();
          for (const [name, list] of Object.entries(all))
            for (const record of list) transaction.objectStore(name).put(record);
          transaction.oncomplete = () => resolve();
          opening.result.close();
        };
      }),
    records,
  );
}
