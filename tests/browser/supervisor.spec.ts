import { extractText } from 'unpdf';
import type { Result } from '../../src/certify/attempt/result';
import { fingerprintOf } from '../../src/formats/fingerprint';
import type { PaiGowState } from '../../src/games/pai-gow/procedure/state';
import { attemptAt, meanExamOf, PAI_GOW, resultOf, TINY } from '../certify/attempts';
import { wrongSetting } from '../certify/dealers/pai-gow';
import { Candidate, QUICK } from './support/candidate';
import { unfold } from './support/folds';
import { inspect } from './support/inspect';
import { clippedText } from './support/screens';
import { PIN, Supervisor, upload } from './support/supervisor';
import { pickUpTablet, releasedStorage } from './support/tablet';
import { expect, test } from './support/test';

test.describe.configure({ timeout: 300_000 });

test('a staff list becomes a signed certificate, by way of another device', async ({ page, browser }) => {
  const supervisor = await Supervisor.arrive(page);
  await supervisor.open('import');
  const list = 'Night shift\r\nName;Badge\r\n김민준;007\r\n=1+1;8\r\n<b>Zoë</b>;9\r\nAnn Lee;007\r\n';
  await supervisor.choose(upload('staff.csv', Buffer.from(`\ufeff${list}`, 'utf16le')));
  await expect(supervisor.rows('left-out')).toHaveText([/Ann Lee.*Someone else has this badge/]);
  await inspect(page, 'import');
  await supervisor.do('add');
  await expect(supervisor.rows('roster')).toHaveCount(3);
  await expect(page.getByRole('button', { name: '<b>Zoë</b>' })).toBeVisible();
  await inspect(page, 'first-steps');

  await supervisor.open('exam');
  await unfold(page, 'counts', 'terms');
  await page.locator('[name="counts.banked"]').fill('0');
  await supervisor.do('save');
  await expect(page.locator('[data-refused]')).toContainText('has room for the incident');
  await expect(page.locator('[data-refused]')).not.toContainText('named-head');
  await supervisor.do('fit-incidents');
  await expect(page.locator('[data-list=incidents] summary')).toHaveText('Incidents (5)');
  await expect(page.locator('[data-refused]')).toHaveCount(0);
  await page.locator('[data-list=failOn] summary').tap();
  await supervisor.do('critical');
  await expect(page.locator('main')).not.toContainText('paiGow.');
  await inspect(page, 'exam');
  await supervisor.saveTinyExam();
  await page.getByRole('button', { name: '김민준' }).tap();
  await expect(page.locator('[data-personal]')).toContainText('For 김민준 only');
  await inspect(page, 'give');
  const link = await page.locator('[data-link]').inputValue();

  const elsewhere = await browser.newContext();
  const candidate = await Candidate.at(await elsewhere.newPage(), TINY);
  await candidate.page.goto(link.replace('#', `${QUICK}#`));
  await candidate.begin();
  await candidate.item('misset');
  await candidate.finish();
  await candidate.expectResult('failed', 75);
  const file = await candidate.saveResult();
  await elsewhere.close();

  const result = JSON.parse(file.buffer.toString()) as Result;
  const raised = { ...result, score: 100, passed: true };
  await supervisor.open('results');
  await supervisor.choose([file, file, upload('raised.json', JSON.stringify(raised)), upload('list.csv', list)]);
  await expect(page.locator('[data-imported]')).toHaveText([
    /^Refused.*fingerprint.*raised\.json/,
    /^Refused.*list\.csv/,
    /^Added: 김민준, 75.*Failed/,
    /^Already here/,
  ]);
  await expect(supervisor.rows('results')).toHaveText([/김민준.*75.*Failed.*Unproctored/]);
  await expect(page.locator('[data-doubt]')).toHaveCount(0);
  await inspect(page, 'results');
  await supervisor.open('class');
  await expect(supervisor.rows('missed')).toHaveText([/1 of 1/]);
  await inspect(page, 'class');
  expect(String(await supervisor.download('csv-weak'))).toContain('김민준,"=""007""",75,1');

  await page.getByRole('button', { name: '김민준' }).tap();
  await page.getByRole('button', { name: 'Replay this mark' }).tap();
  await expect(page.locator(`[data-slip="${result.outcomes[0]!.marks[0]!.id}"]`)).toBeVisible();
  await page.getByRole('button', { name: 'Back to the result' }).tap();

  const sign = async (): Promise<void> => {
    await page.locator('[name=signer]').fill('王芳');
    await supervisor.do('submit-signer');
    await expect(page.locator('[data-signed]')).toContainText('王芳');
  };
  await sign();
  await supervisor.do('waive');
  await page.locator('[name=reason]').fill('The screen was cracked');
  await supervisor.do('submit-reason');
  await expect(page.locator('[data-score]')).toHaveText('100');
  await expect(page.locator('[data-original]')).toContainText('75, Failed');
  await expect(page.locator('[data-signed]')).toBeHidden();
  await unfold(page, 'live');
  await page.locator('[name=payouts]').check();
  await page.locator('[name=notes]').fill('Steady hands');
  await sign();
  await inspect(page, 'result');

  const { text } = await extractText(new Uint8Array(await supervisor.download('pdf')), { mergePages: true });
  for (const words of [
    '김민준',
    '王芳',
    'Steps right: 100% after waivers, 75% before',
    'The screen was cracked',
    'Steady hands',
    result.fingerprint,
  ])
    expect(text).toContain(words);
  expect(text).toMatch(/unproctored/i);
  expect(await supervisor.download('file')).toEqual(file.buffer);

  await supervisor.open('roster');
  await inspect(page, 'roster');
  expect(String(await supervisor.download('csv'))).toContain("'=1+1");
  await page.locator('[name=status]').selectOption('passed');
  await expect(supervisor.rows('roster')).toHaveText([/김민준007Certified/]);
  await supervisor.download('back-up');
  await expect(page.locator('[data-unsaved]')).toBeHidden();

  await page.getByRole('button', { name: '김민준' }).tap();
  await expect(supervisor.rows('results')).toHaveCount(1);
  await inspect(page, 'person');
  await supervisor.do('delete');
  await page.locator('[data-confirm]').tap();
  await expect(supervisor.rows('roster')).toHaveCount(2);
  await supervisor.open('results');
  await expect(supervisor.rows('results')).toHaveCount(0);
});

test('only an exam sat on this tablet is proctored', async ({ page }) => {
  const supervisor = await Supervisor.arrive(page);
  await supervisor.addPeople('Name\tBadge\nAnn Lee\t12');
  await supervisor.open('exam');
  await supervisor.saveTinyExam();
  await supervisor.do('choose');
  await supervisor.do('start');
  const candidate = await Candidate.at(page, TINY);
  await candidate.begin();
  await candidate.finish();
  await page.locator('[data-done]').tap();
  await supervisor.unlock();
  await expect(page.locator('[data-sitting]')).toHaveText('Proctored');

  const claim = { ...resultOf(attemptAt(TINY)), sitting: 'supervised' };
  await supervisor.open('results');
  await supervisor.choose(upload('claim.json', JSON.stringify({ ...claim, fingerprint: fingerprintOf(claim) })));
  await expect(supervisor.rows('results').filter({ hasText: '김민준' })).toContainText('Unproctored');
  await supervisor.open('exams');
  await inspect(page, 'exams');
  await supervisor.open('exam');
  await expect(page.locator('[name=name]')).toHaveValue('Audition 2');
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('a doubtful result is flagged and refiled, and its sheet says offline why it failed', async ({
    page,
    context,
  }) => {
    const supervisor = await Supervisor.arrive(page);
    await supervisor.addPeople('Name\tBadge\nAnn Lee\t007\n김민준 陳偉 Żółć Nguyễn\t70');
    const strict = meanExamOf({ ...TINY.blueprint, passMark: 50, failOn: ['house-way'] });
    const attempt = attemptAt(strict, 'strict', PAI_GOW, (due, item, state) =>
      item === 0 && due.type === 'set' ? wrongSetting((state as unknown as { whole: PaiGowState }).whole) : undefined,
    );
    const name = '김민준 陳偉 Żółć Nguyễn';
    await supervisor.open('results');
    await supervisor.choose(
      upload('a.json', JSON.stringify(resultOf({ ...attempt, candidate: { name, badge: '007' } }))),
    );
    await expect(page.locator('[data-doubt]')).toHaveText(/not one of yours/);
    await page.getByRole('button', { name }).tap();
    await page.locator('[data-do=place]', { hasText: 'Ann Lee' }).tap();
    await expect(page.locator('[data-doubt]')).toHaveText([/filed under Ann Lee.*007/, /not one of yours/]);
    await supervisor.do('accept');
    await unfold(page, 'owner');
    await supervisor.do('refile');
    await inspect(page, 'doubts');
    await supervisor.do('choose');
    await expect(page.locator('[data-doubt]')).toHaveText([/filed under 김민준.*70/, /not one of yours/]);

    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
    await context.setOffline(true);
    const { text } = await extractText(new Uint8Array(await supervisor.download('pdf')), { mergePages: true });
    for (const words of [name, 'Not passed · Score 50; pass mark 50', 'Failed outright on: Not the house way'])
      expect(text).toContain(words);
    await supervisor.open('roster');
    await expect(supervisor.rows('roster')).toHaveText([/Ann Lee007Not sat/, /70Failed/]);
  });
});

test('an unclear list is asked about', async ({ page }) => {
  const supervisor = await Supervisor.arrive(page);
  await supervisor.open('import');
  // 김민준 in EUC-KR, which is also three Chinese characters in GB 18030.
  await supervisor.choose(upload('staff.csv', Buffer.from('b1e8b9cec1d82c3030370d0a', 'hex')));
  await page.getByLabel('김민준').tap();
  await expect(page.locator('[data-do=add]')).toBeDisabled();
  await inspect(page, 'unclear');
  await page.locator('[name=confirm]').check();
  await supervisor.do('add');
  await expect(supervisor.rows('roster')).toHaveText([/김민준007/]);
});

test('the PIN locks again on leaving, and a reset loses nothing but is told of', async ({ page }) => {
  const supervisor = await Supervisor.arrive(page);
  await supervisor.addPeople('Name\nAnn Lee');
  await page.getByRole('button', { name: 'Lock and leave' }).tap();
  await page.goBack();
  await supervisor.unlock('1111');
  await expect(page.getByRole('alert')).toHaveText('That is not the PIN.');
  expect(await page.evaluate(() => Object.values(localStorage).join())).not.toContain(`"${PIN}"`);

  await page.locator('[data-pin-forgot]').tap();
  await supervisor.giveCode();
  await page.locator('[name=who]').fill('Bo');
  await page.locator('[name=again]').fill('1111');
  await inspect(page, 'pin');
  await supervisor.unlock('1111');
  await expect(page.locator('[data-pin-reset]')).toContainText('reset by Bo');
  await expect(supervisor.rows('roster')).toHaveText([/Ann Lee/]);
  await supervisor.do('noted');
  await supervisor.open('about');
  await expect(page.locator('#pin')).toContainText('reset by Bo');
  await inspect(page, 'about');

  await page.goto('./#/settings');
  await page.locator('[data-unlock]').tap();
  await expect(page.locator('[data-back-up]')).toBeHidden();
  await inspect(page, 'backup');
  await supervisor.unlock('1111');
  await expect(page.locator('[data-back-up]')).toBeVisible();
});

test('a short quiz takes two taps, and certifies no one', async ({ page }) => {
  const supervisor = await Supervisor.arrive(page);
  await supervisor.open('exam');
  await page.tap('[data-option=blueprint-quiz]');
  await supervisor.do('save');
  await expect(page.locator('[name=exam]')).toHaveText('Short quiz · Pai Gow Poker');
  await expect(page.locator('main')).toContainText('Practice · Pai Gow Poker · Standard house · 5 min');
  await page.getByRole('button', { name: 'Back', exact: true }).tap();
  await expect(page.locator('h1')).toHaveText('Exams');
});

test('leaving the short quiz brings back the purpose that the exam had', async ({ page }) => {
  const supervisor = await Supervisor.arrive(page);
  await supervisor.open('exam');
  const isChosen = (purpose: string) => expect(page.locator(`[data-option=purpose-${purpose}] input`)).toBeChecked();
  for (const purpose of ['certifying', 'practice']) {
    await page.tap(`[data-option=purpose-${purpose}]`);
    await page.tap('[data-option=blueprint-quiz]');
    await isChosen('practice');
    await page.tap('[data-option=blueprint-audition]');
    await isChosen(purpose);
  }
});

test.describe('on a phone', () => {
  test.use({ storageState: releasedStorage, viewport: { width: 390, height: 844 } });

  test('no column of a table is out of sight', async ({ page }) => {
    await pickUpTablet(page);
    await page.goto('./#/supervisor');
    const supervisor = new Supervisor(page);
    await supervisor.unlock();
    for (const [tab, table] of Object.entries({ results: 'results', class: 'weak', roster: 'roster' })) {
      await supervisor.open(tab);
      await supervisor.rows(table).first().waitFor();
      expect(await clippedText(page), tab).toEqual([]);
    }
    await page.getByRole('button', { name: 'Zoe Kim' }).tap();
    await page.getByRole('button', { name: 'Review and sign' }).tap();
    await expect(page.locator('[data-bearing=certified] [name=signer]')).toBeVisible();
  });
});
