import type { Page } from '@playwright/test';
import type { Exam } from '../../../src/certify/exam';
import { keyOf, type Identity } from '../../../src/certify/identity';
import { stamped } from '../../../src/certify/records';
import { QUICK } from './candidate';

export const PIN = '2468';

/** Opens the supervisor's page for giving an exam, on a device that holds just this exam and this person. */
export async function openGivePage(page: Page, exam: Exam, who: Identity): Promise<void> {
  await page.goto(`./${QUICK}#/exams`);
  await page.locator('[data-exam=list]').waitFor();
  const records = { exams: { ...stamped(exam.id), exam }, people: { ...stamped('person'), ...who, key: keyOf(who) } };
  await page.evaluate(
    (all) =>
      new Promise<void>((resolve) => {
        const opening = indexedDB.open('dragon-head');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(Object.keys(all), 'readwrite');
          for (const [store, record] of Object.entries(all)) transaction.objectStore(store).put(record);
          transaction.oncomplete = () => resolve(opening.result.close());
        };
      }),
    records,
  );
  await page.goto(`./${QUICK}#/supervisor/give/${exam.id}/person`);
  await page.locator('[name=pin]').fill(PIN);
  await page.locator('[name=again]').fill(PIN);
  await page.locator('[data-pin-submit]').tap();
  await page.locator('[data-do=start]').waitFor();
}
