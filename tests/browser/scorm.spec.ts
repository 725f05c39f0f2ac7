import { strFromU8, strToU8, unzipSync } from 'fflate';
import { readFile } from 'node:fs/promises';
import { verifyResult } from '../../src/certify/attempt/result';
import { BookmarkPacker } from '../../src/certify/attempt/scorm-bookmark';
import { readExam } from '../../src/certify/exam/exam';
import { packExam, unpackExam } from '../../src/certify/exam/packed-exam';
import { judgeAttempt } from '../../src/certify/grading/judge-attempt';
import { attemptAt, examOf, PAI_GOW } from '../certify/attempts';
import { wrongSetting } from '../certify/dealers/pai-gow';
import { BOOKMARK, EXIT, SCORE, seconds, Server, STATUS, TOTAL_TIME } from '../features/exam/scorm/server';
import { sampleNamed } from '../samples/files';
import { Candidate } from './support/candidate';
import { LmsHost } from './support/lms';
import { openGivePage } from './support/supervisor-data';
import { expect, test } from './support/test';

const EXAM = {
  ...examOf({
    counts: { hand: 0, machine: 0, banked: 0, hands: 3 },
    incidents: [],
    passMark: 60,
    failOn: ['house-way'],
  }),
  name: 'Pit <3> & "밤"',
};

let files: Record<string, Uint8Array>;

function begun(bookmark: string): Server {
  return new Server({ [STATUS]: 'incomplete', [BOOKMARK]: bookmark });
}

function packageOf(link: string): Record<string, Uint8Array> {
  const launchPage = strFromU8(files['index.html']!).replace(/(?<=name="exam" content=")[^"]+/, link);
  return { ...files, 'index.html': strToU8(launchPage) };
}

// They share one package, which each worker would otherwise make for itself.
test.describe.configure({ mode: 'default' });

test.beforeAll('the package is made offline', async ({ browser }) => {
  const context = await browser.newContext({ serviceWorkers: 'allow' });
  const page = await context.newPage();
  await openGivePage(page, EXAM, { name: 'Ana', badge: '1' });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  const [download] = await Promise.all([page.waitForEvent('download'), page.locator('[data-do=scorm]').tap()]);
  files = unzipSync(await readFile(await download.path()));
  await context.close();
});

test('the manifest is well formed, and lists every file', async ({ page }) => {
  const manifest = await page.evaluate((text) => {
    const xml = new DOMParser().parseFromString(text, 'application/xml');
    const all = (name: string): Element[] => [...xml.getElementsByTagNameNS('*', name)];
    return {
      said: ['parsererror', 'title', 'masteryscore'].map((name) => all(name)[0]?.textContent),
      listed: all('file').map((file) => file.getAttribute('href')),
    };
  }, strFromU8(files['imsmanifest.xml']!));
  expect(manifest.said).toEqual([undefined, EXAM.name, '60']);
  expect(['imsmanifest.xml', ...manifest.listed]).toEqual(Object.keys(files));
  expect(Object.keys(files).filter((name) => strFromU8(files[name]!, true).includes('serviceWorker'))).toEqual([]);
});

test('it resumes in another browser after a break, and reports status, score and time', async ({
  browser,
  context,
}) => {
  const lms = new LmsHost(files);
  const page = await lms.launch(context);
  await expect(page.locator('main')).toContainText('Kim, 민준');
  const before = await Candidate.at(page, EXAM);
  await before.begin();
  await before.item();
  const seed = await before.seed();
  await page.getByRole('button', { name: 'Leave the exam' }).tap();
  await page.locator('[data-pause]').tap();
  await expect(page.locator('[data-exam=paused]')).toBeVisible();
  const { tracks } = lms.server;
  await expect.poll(() => seconds(tracks[TOTAL_TIME])).toBeGreaterThan(0);
  expect([tracks[STATUS], tracks[EXIT], tracks[SCORE]]).toEqual(['incomplete', 'suspend', undefined]);

  const other = await browser.newContext();
  const after = await Candidate.at(await lms.launch(other), EXAM);
  expect(await after.seed()).toBe(seed);
  await after.finish();
  await after.expectResult('passed', 100);
  await expect(after.page.locator('[data-report=sent]')).toBeVisible();
  const { result } = verifyResult(JSON.parse((await after.saveResult()).buffer.toString()), PAI_GOW);
  expect(result).toMatchObject({ sitting: 'lms', candidate: { name: 'Kim, 민준', badge: '', login: 'mkim' } });
  await after.page.evaluate(() => dispatchEvent(new Event('pagehide')));
  await expect.poll(() => seconds(tracks[TOTAL_TIME])).toBeCloseTo(result.elapsed / 1000, 1);
  expect(tracks).toMatchObject({ [STATUS]: 'passed', [SCORE]: '100', [EXIT]: '' });
  expect(lms.missing).toEqual([]);
  await other.close();
});

test('an outright fail is not turned into a pass by the mastery score', async ({ context }) => {
  const lms = new LmsHost(files);
  const candidate = await Candidate.at(await lms.launch(context), EXAM);
  await candidate.begin();
  await candidate.item('misset');
  await candidate.finish();
  // Two hands of three, and both second looks.
  await candidate.expectResult('failed', 80);
  await expect(candidate.page.locator('[data-capped]')).toContainText('59');
  await candidate.page.evaluate(() => dispatchEvent(new Event('pagehide')));
  expect(await context.pages()[0]!.evaluate('API.isTerminated()')).toBe(true);
  await expect.poll(() => lms.server.tracks[TOTAL_TIME]).toBeDefined();
  expect(lms.server.tracks).toMatchObject({ [STATUS]: 'failed', [SCORE]: '59' });
});

test('an attempt that had no room for its actions keeps its score, and offers no file', async ({ context }) => {
  const whole = attemptAt(EXAM);
  const attempt = { ...whole, actions: whole.actions.slice(0, 2) };
  const suspend_data = new BookmarkPacker(attempt, PAI_GOW, 0).pack({ attempt, remnants: {}, end: null });
  const lms = new LmsHost(files, begun(suspend_data));
  const candidate = await Candidate.at(await lms.launch(context), EXAM);
  await expect(candidate.page.getByRole('heading', { name: /3 of 3/ })).toBeVisible();
  await candidate.finish();
  await candidate.expectResult('passed', 100);
  await expect(candidate.page.locator('[data-summarised]')).toBeVisible();
  await expect(candidate.page.locator('[data-save-result]')).toHaveCount(0);
  await expect.poll(() => lms.server.tracks[SCORE]).toBe('100');
});

test('a slip before a break gets its second looks after it, though its actions were dropped', async ({ context }) => {
  const whole = attemptAt(EXAM, 'break', PAI_GOW, (_, item, state) =>
    item === 0 ? wrongSetting(state.whole) : undefined,
  );
  const attempt = { ...whole, actions: [...whole.actions.slice(0, 3), []] };
  const suspend_data = new BookmarkPacker(attempt, PAI_GOW, 0).pack({ attempt, remnants: {}, end: null });
  const candidate = await Candidate.at(await new LmsHost(files, begun(suspend_data)).launch(context), EXAM);
  await expect(candidate.page.getByRole('heading', { name: /1 of 2.*Second look/ })).toBeVisible();
  for (const look of judgeAttempt(whole, PAI_GOW).items.slice(3)) {
    const { dealer, table } = await candidate.dealer([look]);
    await dealer.make(table.dueTogether()[0]);
    await candidate.onward(look.seed);
  }
  await expect(candidate.page.locator('[data-competence=house-way]')).toContainText('4 of 5');
});

test('a new package opens the first release’s bookmarks, of each size, where they were left', async ({ browser }) => {
  for (const [name, shown] of [
    ['pai-gow-whole', /\b3 of 20\b/],
    ['pai-gow-outcomes', /\b18 of 20\b/],
    ['pai-gow-cut', /\b2 of 20\b/],
    ['pai-gow-ended', /Passed.*87\.5/],
  ] as const) {
    const { link, bookmark, dealt } = sampleNamed(`1/bookmarks/${name}`);
    const context = await browser.newContext();
    const page = await new LmsHost(packageOf(link), begun(bookmark)).launch(context);
    await expect(page.locator('body'), name).toContainText(shown);
    if (!dealt.ending) {
      await expect(page.locator('.play')).toHaveAttribute('data-seed', new RegExp(`^${dealt.seed}/`));
      await expect
        .poll(async () => Number(await page.locator('.play').getAttribute('data-actions')))
        .toBeGreaterThanOrEqual(dealt.kept.at(-1));
    }
    await context.close();
  }
});

test('a pass that the system refused is kept on the device, and is sent after reopening', async ({ context }) => {
  const whole = attemptAt(EXAM);
  const attempt = { ...whole, actions: [...whole.actions.slice(0, 2), []] };
  const server = begun(new BookmarkPacker(attempt, PAI_GOW).pack({ attempt, remnants: {}, end: null }));
  const lms = new LmsHost(files, server);
  server.fate = () => 'refused';
  const candidate = await Candidate.at(await lms.launch(context), EXAM);
  await candidate.finish();
  await expect(candidate.page.locator('[data-report=refused]')).toBeVisible();
  for (const page of context.pages()) await page.close();

  const page = await lms.launch(context);
  await expect(page.locator('[data-exam=passed] [data-report=refused]')).toBeVisible();
  expect(server.tracks[STATUS]).toBe('incomplete');
  server.fate = () => 'stored';
  await page.locator('[data-retry]').tap();
  await expect(page.locator('[data-report=sent]')).toContainText('sent again');
  await expect.poll(() => server.tracks).toMatchObject({ [STATUS]: 'passed', [SCORE]: '100', [EXIT]: '' });
});

test('a preview says on each page that it does not count, and gives no file', async ({ context }) => {
  const lms = new LmsHost(files);
  const page = await lms.launch(context, { 'cmi.core.lesson_mode': 'browse' });
  await expect(page.locator('[data-uncounted]')).toContainText('does not count');
  await (await Candidate.at(page, EXAM)).begin();
  await expect(page.locator('[data-uncounted]')).toContainText('does not count');
  await page.getByRole('button', { name: 'Leave the exam' }).tap();
  await page.locator('[data-abandon]').tap();
  await expect(page.locator('[data-report=uncounted]')).toContainText('does not count');
  await expect(page.locator('[data-save-result]')).toHaveCount(0);
  expect(lms.server.commits).toBe(0);
});

test('the first release’s bookmark resumes in a renamed exam, given the earlier name', async ({ context }) => {
  const { link, bookmark } = sampleNamed('1/bookmarks/pai-gow-whole');
  const exam = readExam(unpackExam(link).exam, PAI_GOW);
  const page = await new LmsHost(packageOf(packExam({ ...exam, name: 'Renamed' })), begun(bookmark)).launch(context);
  await expect(page.locator('[data-misfit]')).toContainText('You can begin the new exam');
  await page.getByLabel('Earlier name of the exam').fill('Another name');
  await page.locator('[data-resume]').tap();
  await expect(page.getByRole('alert')).toContainText('does not fit that name');
  await page.getByLabel('Earlier name of the exam').fill(exam.name);
  await page.locator('[data-resume]').tap();
  await expect(page.locator('body')).toContainText(/\b3 of 20\b/);
});

test('it finds the system from a frame, and says so when there is none', async ({ page, context }) => {
  await new LmsHost(files).serve(context);
  await page.goto('/lms/?framed');
  await expect(page.frameLocator('iframe').locator('[data-begin]')).toBeVisible();
  await page.goto('/lms/content/index.html');
  await expect(page.getByRole('alert')).toContainText('No learning system answered.');
});
