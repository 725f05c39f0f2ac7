import type { Page } from '@playwright/test';
import type { Exam } from '../../../src/certify/exam/exam';
import type { Identity } from '../../../src/certify/people/identity';
import { newPerson } from '../../../src/certify/people/person';
import { QUICK } from './candidate';

export const PIN = '2468';

/** Opens the supervisor's page for giving an exam, on a device that holds just this exam and this person. */
export async function openGivePage(page: Page, exam: Exam, who: Identity): Promise<void> {
  await page.goto(`./${QUICK}#/exams`);
  await page.locator('[data-exam=list]').waitFor();
  const records = { exams: { version: 1, id: exam.id, updatedAt: 1, exam }, people: newPerson('person', who, 1) };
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
