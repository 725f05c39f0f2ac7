import type { Page } from '@playwright/test';
import { extractText } from 'unpdf';
import type { AttemptRecord } from '../../src/certify/attempt/attempt-record';
import { makeResult, type Result } from '../../src/certify/attempt/result';
import type { Exam } from '../../src/certify/exam/exam';
import { judgeAttempt } from '../../src/certify/grading/judge-attempt';
import type { ExamRecord } from '../../src/certify/records/records';
import { fingerprintOf } from '../../src/formats/fingerprint';
import { attemptAt, meanExamOf, PAI_GOW, type Slipper } from '../certify/attempts';
import { PAI_GOW_HABITS, wrongSetting } from '../certify/dealers/pai-gow';
import { ExamRoom, withHabit } from '../certify/dealers/simulate';
import { Candidate, QUICK } from './support/candidate';
import { unfold } from './support/folds';
import { openFromMore } from './support/home';
import { inspect } from './support/inspect';
import { readStore, writeStores } from './support/stored';
import { Supervisor, upload } from './support/supervisor';
import { expect, failOnPageErrors, test } from './support/test';

failOnPageErrors();

const ANN = { name: 'Ann Lee', badge: '12' };
const HOUR = 3_600_000;
const missetHands: Slipper = (due, _, state) =>
  due.type === 'set' && state.whole ? wrongSetting(state.whole) : undefined;
const neverSpread: Slipper = (due) => (due.type === 'spread' ? { type: 'discard' } : undefined);

/** Ann's result, which ended so many hours ago. */
function sat(exam: Exam, hoursAgo: number, slip?: Slipper, ending: Result['ending'] = 'finished'): Result {
  const attempt = { ...attemptAt(exam, `sat-${hoursAgo}`, PAI_GOW, slip), candidate: ANN };
  const actions = ending === 'abandoned' ? [] : attempt.actions;
  return makeResult({ ...attempt, actions }, ending, Date.now() - hoursAgo * HOUR, PAI_GOW);
}

async function withAnn(page: Page): Promise<Supervisor> {
  const supervisor = await Supervisor.arrive(page);
  await supervisor.addPeople('Name\tBadge\nAnn Lee\t12');
  return supervisor;
}

/** Makes an exam in the app's own form, so that these tests meet whatever rule the app gives it. */
async function makeExam(supervisor: Supervisor, kind: 'audition' | 'quiz' | 'practice'): Promise<Exam> {
  const { page } = supervisor;
  await supervisor.open('exams');
  await supervisor.open('exam');
  if (kind === 'practice') await page.tap('[data-option=purpose-practice]');
  if (kind === 'audition') await supervisor.do('save').then(() => page.locator('[data-link]').waitFor());
  else await supervisor.saveTinyExam();
  return (await readStore<ExamRecord>(page, 'exams')).sort((a, b) => b.updatedAt - a.updatedAt)[0]!.exam;
}

/** Imports a result, and opens its page. */
async function receive(supervisor: Supervisor, result: object): Promise<void> {
  await supervisor.open('results');
  await supervisor.choose(upload('result.json', JSON.stringify(result)));
  await expect(supervisor.page.locator('[data-imported]')).toContainText('Added');
  await supervisor.open(`result/${(result as Result).fingerprint}`);
}

async function sign(supervisor: Supervisor): Promise<void> {
  await supervisor.page.fill('[name=signer]', 'Bo Chen');
  await supervisor.do('submit-signer');
  await supervisor.page.locator('[data-signed]').waitFor();
}

async function pdfText(supervisor: Supervisor): Promise<string> {
  const { text } = await extractText(new Uint8Array(await supervisor.download('pdf')), { mergePages: true });
  return text.replace(/\s+/g, ' ');
}

async function expectRoster(supervisor: Supervisor, status: RegExp): Promise<void> {
  await supervisor.open('roster');
  await expect(supervisor.rows('roster')).toHaveText([status]);
}

test('the audition fails a dealer with one bad habit, and says which', async ({ page }) => {
  const supervisor = await withAnn(page);
  const exam = await makeExam(supervisor, 'audition');
  await expect(page.locator('[data-shortfall]')).toHaveCount(0);
  for (const [hoursAgo, slip, reason] of [
    [2, missetHands, 'Setting the house way: 4 of 16'],
    [1, neverSpread, 'Four-card check: 0 of 6'],
  ] as const) {
    await receive(supervisor, sat(exam, hoursAgo, slip));
    await expect(page.locator('.result-head [data-status]').first()).toHaveText('Failed');
    await expect(page.locator('[data-reason]').first()).toContainText(reason);
    await expect(page.locator('main')).not.toContainText(/−\d/);
  }
  await expect(page.locator('[data-untested]')).toContainText('Fortune bets');
  await inspect(page, 'failed-audition');
  expect(await pdfText(supervisor)).toMatch(/^Score sheet.*Four-card check: 0 of 6/);
  await expectRoster(supervisor, /Failed/);
});

test('a pass certifies only once it is signed off, and its certificate says what it rests on', async ({ page }) => {
  const supervisor = await withAnn(page);
  const pass = sat(await makeExam(supervisor, 'quiz'), 1);
  await receive(supervisor, pass);
  expect(await pdfText(supervisor)).toMatch(/^Score sheet.*This is not a certificate/);
  await expectRoster(supervisor, /Awaiting sign-off/);
  await inspect(page, 'waiting');
  await supervisor.rows('waiting').getByRole('button').tap();
  await expect(page.locator('[data-shortfall]')).toContainText('Round dealt by hand: 0 in place of 2');
  await unfold(page, 'live');
  await page.check('[name=payouts]');
  await sign(supervisor);
  await expect(page.locator('[name=pace]')).toBeDisabled();
  const certificate = (await pdfText(supervisor)).split('Score sheet')[0];
  expect(certificate).toMatch(
    /Unproctored.*Signed off by Bo Chen.*What the app measured.*House-way hands ×2.*covers less than the built-in audition.*What the supervisor saw at a live table Seen: Pays accurately/,
  );
  await expectRoster(supervisor, /Certified/);
});

test('a later exam leaves a certificate standing everywhere, until it is withdrawn with a reason', async ({ page }) => {
  const supervisor = await withAnn(page);
  const quiz = await makeExam(supervisor, 'quiz');
  const pass = sat(quiz, 3);
  await receive(supervisor, pass);
  await sign(supervisor);
  await receive(supervisor, sat(quiz, 2, undefined, 'abandoned'));
  await expectRoster(supervisor, /Certified.*Abandoned a later exam/);
  expect(String(await supervisor.download('csv'))).toMatch(/Ann Lee.*Certified \(Abandoned a later exam.*,\d{4}-/);
  await supervisor.open('class');
  await expect(supervisor.rows('weak')).toHaveText([/Certified.*Abandoned a later exam/]);

  await supervisor.open('roster');
  await supervisor.rows('waiting').getByRole('button').tap();
  await expect(page.locator('[data-failed-since]')).toContainText('Do you want to withdraw that certificate?');
  await supervisor.do('withdraw');
  await expect(page.locator('[data-do=submit-withdraw-reason]')).toBeDisabled();
  await page.fill('[name=withdraw-reason]', 'Walked out of the retest');
  await inspect(page, 'withdraw');
  await supervisor.do('submit-withdraw-reason');
  await expect(page.locator('[data-failed-since]')).toBeHidden();
  await expect(page.locator('[data-standing]')).toContainText('Certificate withdrawn');
  await expectRoster(supervisor, /Certificate withdrawn/);
  await supervisor.open('results');
  await supervisor.open(`result/${pass.fingerprint}`);
  expect(await pdfText(supervisor)).toMatch(/^Score sheet.*withdrawn.*Walked out of the retest/);
});

test('practice prints no certificate, and changes no one’s standing', async ({ page }) => {
  const supervisor = await withAnn(page);
  const practice = await makeExam(supervisor, 'practice');
  await expect(page.locator('[data-shortfall]')).toHaveCount(0);
  await receive(supervisor, sat(practice, 2));
  await sign(supervisor);
  expect(await pdfText(supervisor)).toMatch(/^Score sheet.*It certifies no one/);
  await receive(supervisor, sat(practice, 1, missetHands));
  await expectRoster(supervisor, /Not sat/);
});

test('a candidate’s own one-hand audition is held until it is accepted, and can be voided', async ({ page }) => {
  const supervisor = await withAnn(page);
  const own = sat(meanExamOf({ counts: { hands: 1 }, incidents: [], validMonths: 120 }), 1);
  await receive(supervisor, own);
  await expectRoster(supervisor, /Not sat/);
  await supervisor.rows('waiting').getByRole('button').tap();
  await expect(page.locator('[data-bearing=held]')).toContainText(String(new Date(own.endedAt).getFullYear() + 10));
  await expect(page.locator('[name=signer]')).toHaveCount(0);
  await inspect(page, 'held');
  await supervisor.do('accept');
  await expect(page.locator('[data-bearing=awaiting]')).toBeVisible();
  await supervisor.do('void');
  await page.fill('[name=void-reason]', 'Not our exam');
  await supervisor.do('submit-void-reason');
  await expect(page.locator('[data-event=voided]')).toContainText('Not our exam');
  await expectRoster(supervisor, /Not sat/);
  await expect(supervisor.rows('waiting')).toHaveCount(0);
});

test('once a judge’s number is raised, a pass invented in the earlier one’s name cannot certify', async ({ page }) => {
  let raised = 0;
  await page.route('**/assets/*.js', async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/(?<=id:.pai-gow.,rulesVersion:)\d+/, (judge) =>
      String(+judge + ++raised),
    );
    await route.fulfill({ body, contentType: 'text/javascript' });
  });
  const supervisor = await withAnn(page);
  const invented = { ...sat(await makeExam(supervisor, 'quiz'), 1), actions: [] };
  await receive(supervisor, { ...invented, fingerprint: fingerprintOf(invented) });
  await sign(supervisor);
  expect(raised).toBe(1);
  expect(await pdfText(supervisor)).toMatch(/^Score sheet.*Its marks cannot be checked/);
  await expectRoster(supervisor, /Not sat/);
});

test.describe('a mock audition, sat from home with no PIN', () => {
  /** Begins one, and puts a simulated dealer's actions in it up to the item that `upTo` gives. */
  async function sitMock(page: Page, slip: string, dealer, upTo: (items: number) => number) {
    await page.clock.install();
    await page.goto(`./${QUICK}`);
    await openFromMore(page, 'mock');
    await expect(page.locator('[data-rule=competence]')).toContainText('One slip at a step is forgiven');
    await inspect(page, 'mock-cover');
    await page.tap('[data-begin]');
    await page.locator('.play[data-actions]').waitFor();
    await page.goto(`./${QUICK}#/exams`);
    await page.reload();
    await page.locator('[data-sitting=under-way]').waitFor();
    const [record] = await readStore<AttemptRecord>(page, 'sittings');
    const { exam, seed } = record!.attempt;
    const habits = PAI_GOW_HABITS.filter(({ name }) => name === slip);
    const { actions } = new ExamRoom(exam, PAI_GOW).sit(seed, habits, dealer);
    const attempt = { ...record!.attempt, actions: actions.slice(0, upTo(actions.length)) };
    await writeStores(page, { sittings: [{ ...record, attempt, holder: 'another page' }] });
    await page.tap('[data-sitting=under-way] button');
    return { candidate: await Candidate.at(page, exam), items: judgeAttempt({ exam, seed, actions }, PAI_GOW).items };
  }

  async function expectReady(page: Page, met: boolean): Promise<void> {
    await expect.poll(() => readStore(page, 'evidence')).toMatchObject([{ source: { kind: 'mock', passed: met } }]);
    await page.goto(`./${QUICK}#/progress`);
    await expect(page.locator('[data-check=mock]')).toHaveAttribute('data-met', String(met));
  }

  test('gives second looks at a slip, also across a reload, and its pass counts towards readiness', async ({
    page,
  }) => {
    let slips = 0;
    const once = ([only]) => (slips++ === 0 ? only : undefined);
    const { candidate, items } = await sitMock(page, 'reads a bad throw', once, (all) => all - 2);
    for (const look of ['1 of 2', '2 of 2']) {
      await expect(page.locator('[data-card=next]')).toContainText(`${look}Second look`);
      if (look === '1 of 2') await inspect(page, 'second-look');
      await page.tap('[data-go-on]');
      await expect(page.locator('h1')).toContainText(`${look} · Second look`);
      if (look === '2 of 2') await page.reload();
      const { dealer } = await candidate.dealer(items);
      await dealer.dealUntil(({ type }) => type === 'cover');
    }
    await expect(page.locator('[data-exam=passed] [data-competence=dice]')).toContainText('No Dice: 2 of 3 · forgiven');
    await inspect(page, 'mock-passed');
    await expectReady(page, true);
  });

  test('says why it was failed, and leads to the drill', async ({ page }) => {
    await sitMock(page, 'never shows the four cards', withHabit(1), (all) => all);
    await expect(page.locator('[data-exam=failed] [data-reason=stub]')).toContainText('Four-card check: 0 of 6');
    await expect(page.locator('main')).not.toContainText(/−\d/);
    await inspect(page, 'mock-failed');
    await page.tap('[data-reason=stub] [data-drill]');
    await expect(page.locator('.play[data-actions] h1')).toContainText('The four cards');
    await page.getByRole('button', { name: 'Back to the result' }).tap();
    await expect(page.locator('[data-exam=failed]')).toBeVisible();
    await expectReady(page, false);
  });
});
