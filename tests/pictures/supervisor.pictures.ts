import type { Exam } from '../../src/certify/exam/exam';
import type { Identity } from '../../src/certify/people/identity';
import { resize } from '../browser/support/screens';
import { readStore } from '../browser/support/stored';
import { Supervisor, upload } from '../browser/support/supervisor';
import { attemptAt, resultOf } from '../certify/attempts';
import { NOW, photograph, test } from './studio';

const STAFF = ['Ann Lee', 'Bo Chen', 'Cara Diaz', 'José García', 'Zoe Kim'].map((name, i) => ({
  name,
  badge: String(101 + i),
}));
const LIST = ['Name\tBadge', ...STAFF.map(({ name, badge }) => `${name}\t${badge}`)].join('\n');

/** The result of an audition that was dealt without a slip, an hour ago. */
function passOf(exam: Exam, candidate: Identity) {
  return resultOf({ ...attemptAt(exam, candidate.badge), candidate, startedAt: NOW - 3_600_000 });
}

let supervisor: Supervisor;

test.beforeEach(async ({ page }) => {
  await page.clock.setFixedTime(NOW);
  supervisor = await Supervisor.arrive(page);
});

test('import-list', async ({ page }) => {
  await supervisor.open('import');
  await page.fill('[name=cells]', `${LIST}\nTotal\t5`);
  await supervisor.rows('left-out').waitFor();
  await photograph(page, 'import-list');
});

test('new-exam, give and exam-cover', async ({ page }) => {
  await supervisor.addPeople(LIST);
  await supervisor.open('exam');
  await page.locator('[name=name]').waitFor();
  await photograph(page, 'new-exam');
  await supervisor.do('save');
  await page.getByRole('button', { name: 'Ann Lee' }).tap();
  await page.locator('[data-personal]').waitFor();
  await resize(page, { width: 1180, height: 1000 });
  await photograph(page, 'give');
  await resize(page, { width: 1180, height: 820 });
  await page.goto(await page.locator('[data-link]').inputValue());
  await page.locator('[data-begin]').waitFor();
  await photograph(page, 'exam-cover');
});

test('result and roster', async ({ page }) => {
  await supervisor.addPeople(LIST);
  await supervisor.open('exam');
  await supervisor.do('save');
  await page.locator('[data-link]').waitFor();
  const [{ exam }] = await readStore<{ exam: Exam }>(page, 'exams');
  const results = [STAFF[0], STAFF[1], STAFF[4]].map((candidate) => passOf(exam, candidate));
  await supervisor.open('results');
  await supervisor.choose(results.map((result, i) => upload(`${i}.json`, JSON.stringify(result))));
  await supervisor.rows('results').nth(2).waitFor();
  for (const [i, { fingerprint }] of results.slice(0, 2).entries()) {
    await supervisor.open(`result/${fingerprint}`);
    await page.locator('[name=signer]').waitFor();
    if (i === 0) await photograph(page, 'result');
    await page.fill('[name=signer]', 'Maria Santos');
    await supervisor.do('submit-signer');
    await page.locator('[data-signed]').waitFor();
    await supervisor.open('results');
  }
  await supervisor.open('roster');
  await supervisor.download('back-up');
  await page.locator('[data-unsaved]').waitFor({ state: 'hidden' });
  await photograph(page, 'roster');
});

test('backup and restore', async ({ page }) => {
  await supervisor.addPeople(LIST);
  await supervisor.open('about');
  await Promise.all([page.waitForEvent('download'), page.tap('[data-back-up]')]);
  await page.locator('[data-back-up]:enabled').waitFor();
  await photograph(page, 'backup', { endsUnder: 'section:has([data-back-up])' });

  const namesake = { version: 1, id: 'x', updatedAt: 1, name: 'Anne Li', badge: '101', key: 'badge 101' };
  const other = { format: 'dragon-head/backup', version: 1, stores: { people: [namesake] } };
  await supervisor.choose(upload('backup.json', JSON.stringify(other)));
  await page.locator('[data-question]').waitFor();
  await photograph(page, 'restore', { endsUnder: '[data-restore-preview]' });
});
