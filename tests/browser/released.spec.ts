import type { Page } from '@playwright/test';
import { replay } from '../../src/engine/round';
import { paiGow } from '../../src/games/pai-gow/procedure/phases';
import { sampleNamed, samplePath, samplesOf } from '../samples/files';
import { Dealer } from './driver/dealer';
import { Touch } from './driver/hand';
import { RoundInPage } from './driver/round-in-page';
import { Candidate, QUICK } from './support/candidate';
import { launchKillable } from './support/killable';
import { visit } from './support/screens';
import { readStore } from './support/stored';
import { Supervisor } from './support/supervisor';
import { pickUpTablet, releasedStorage, storedOnTablet, TABLET } from './support/tablet';
import { expect, failOnPageErrors, test } from './support/test';

// What is expected here is what the first release showed for the same records, with Certified for its Passed.

failOnPageErrors();
test.beforeEach(({ page }) => pickUpTablet(page));

function marksShown(page: Page): Promise<(string | undefined)[]> {
  return page.locator('[data-mark]').evaluateAll((all) => all.map((each) => each.dataset.mark).sort());
}

async function expectFirstLearner(page: Page): Promise<void> {
  await expect(page.locator('[data-go=learners]')).toHaveText('김민지');
  const finished = storedOnTablet('rounds').filter(({ file }) => file.seed === 'kept');
  for (const [game, score, marks] of [
    ['pai-gow', '75', ['house-way']],
    ['sic-bo', '98', ['needless-call']],
    ['bo-bing', '100', []],
  ] as const) {
    await visit(page, `${QUICK}&game=${game}`);
    await page.tap(`[data-round="${finished.find(({ file }) => file.game === game).id}"]`);
    await expect(page.locator('[data-score]')).toHaveText(score);
    expect(await marksShown(page)).toEqual(marks);
    await expect(page.locator('[data-rejudged]')).toHaveCount(0);
  }
  await visit(page, `${QUICK}&game=pai-gow#/course`);
  // That release's first lesson has since become these three.
  await expect(page.locator('[data-done=true]')).toHaveText([/Play the game/, /Split your seven cards/, /The joker/]);
  await visit(page, `${QUICK}&game=pai-gow#/progress`);
  await expect(page.locator('[data-weak="rule:five-aces"]')).toBeVisible();
  await visit(page, `${QUICK}#/houses/pai-gow`);
  await expect(page.locator('[data-house=own]')).toContainText('용머리 <b>Casino</b>');
}

async function expectRegister(supervisor: Supervisor): Promise<void> {
  const { page } = supervisor;
  await expect(supervisor.rows('roster')).toHaveCount(5);
  // The columns are Pai Gow, Sic Bo and Bo Bing.
  for (const line of [
    /^Ann Lee101(Not sat){3}$/,
    /^José García104Certifieduntil [^N]*Not satFailed$/,
    /^Zoe Kim12Certified.*Passed before sign-off was requiredNot satNot sat$/,
    /^王芳Failed.*Not satNot sat$/,
    /^김민준007(Certified.*Passed before sign-off was required){2}Not sat$/,
  ])
    await expect(supervisor.rows('roster').filter({ hasText: line })).toHaveCount(1);

  await supervisor.open('results');
  await expect(supervisor.rows('results')).toHaveText([
    /^Zoe KimAudition.*100Mean.*PassedProctoredNot signed/,
    /^José GarcíaShort testBo Bing.*75Mean.*FailedUnproctoredNot signed/,
    /^김민준Short testSic Bo.*91\.6Mean.*PassedUnproctoredNot signed/,
    /^王芳Short test.*61\.6Mean.*AbandonedUnproctoredNot signed/,
    /^José GarcíaShort test.*95Mean.*PassedUnproctoredSigned/,
    /^김민준Audition.*86\.9Mean.*PassedUnproctoredNot signed/,
  ]);
  await supervisor.rows('results').nth(4).getByRole('button').tap();
  await expect(page.locator('[data-score]')).toHaveText('95');
  await expect(page.locator('[data-original]')).toContainText('78.3');
  expect(await marksShown(page)).toEqual(['house-way', 'stub-not-shown']);
  await expect(page.locator('[data-mark=house-way] [data-waived]')).toContainText('The screen was cracked');
  await expect(page.locator('[data-signed]')).toContainText('陈伟');
  await expect(page.locator('[name=payouts]')).toBeChecked();
  await expect(page.locator('[name=notes]')).toHaveValue('Steady hands');
  await expect(page.locator('[data-do=pdf]')).toBeEnabled();
  await expect(page.locator('[data-rule=mean]')).toContainText('older rule');
  await supervisor.open('exams');
  await expect(page.locator('main')).toContainText('Audition');
  await expect(page.locator('[data-old-rule]')).toHaveCount(storedOnTablet('exams').length);
}

/** One hand of its four was set rightly, and one wrongly. */
async function finishHalfSatExam(page: Page): Promise<void> {
  const [{ attempt }] = storedOnTablet('sittings');
  await visit(page, `${QUICK}#/exams`);
  await expect(page.locator('[data-sitting=under-way]')).toContainText('Ann Lee');
  await page.tap('[data-sitting=under-way] button');
  await expect(page.getByRole('heading', { name: /3 of 4/ })).toBeVisible();
  const candidate = await Candidate.at(page, attempt.exam);
  await candidate.finish();
  await candidate.expectResult('passed', 75);
}

test.describe('a browser that the first release left', () => {
  test.use({ storageState: releasedStorage });

  test('shows each learner’s records and choices, and resumes a round at its unconfirmed setting', async ({ page }) => {
    await page.goto(`./${QUICK}`);
    await expect(page.locator('[data-choice=mode-practice] input')).toBeChecked();
    await expect(page.locator('html')).toHaveAttribute('data-four-colours');
    await expectFirstLearner(page);

    await visit(page, `${QUICK}&game=pai-gow`);
    await page.tap('[data-resume]');
    const { file } = storedOnTablet('rounds').find(({ finishedAt }) => finishedAt === null);
    const table = RoundInPage.join(page, replay(paiGow, file));
    const dealer = new Dealer(table, await Touch.on(page));
    await table.ready();
    await dealer.tap('set');
    table.note(table.dueTogether()[0]);
    await dealer.dealUntil();
    await table.expectScore(100);

    await visit(page, `${QUICK}#/learners`);
    await page.locator('.learner-pick', { hasText: 'Al <b>' }).tap();
    await expect(page.locator('html')).toHaveAttribute('lang', 'ko');
    await expect(page.locator('.past-score')).toHaveText(['90']);
    await expect(page.locator('.start')).toContainText('용머리 <b>Casino</b>');
  });

  test('opens its roster and results with its PIN, and resumes its exam', async ({ page }) => {
    await page.goto(`./${QUICK}#/supervisor`);
    const supervisor = new Supervisor(page);
    await expect(page.locator('[data-pin=enter]')).toBeVisible();
    await supervisor.unlock();
    await expectRegister(supervisor);
    await finishHalfSatExam(page);
  });

  test('offers the new rule for its exams, and keeps each pass as it was', async ({ page }) => {
    await page.goto(`./${QUICK}#/supervisor`);
    const supervisor = new Supervisor(page);
    await supervisor.unlock();
    const unsigned = storedOnTablet('summaries').find(({ proctored }) => proctored);
    const until = new Date(unsigned.endedAt);
    until.setFullYear(until.getFullYear() + 1);
    const line = `Zoe Kim,"=""12""",Certified (Passed before sign-off was required),${until.toLocaleDateString('sv')}`;
    expect(String(await supervisor.download('csv'))).toContain(line);
    await supervisor.open('exams');
    const audition = page.locator('.house-list > li', { hasText: 'Audition' });
    await audition.locator('[data-do=regrade]').tap();
    await expect(audition.locator('[data-old-rule]')).toHaveCount(0);
    // This one is a short quiz in all but name, and stays one.
    await expect(audition.locator('[data-shortfall]')).toBeVisible();
    await supervisor.open('roster');
    expect(String(await supervisor.download('csv'))).toContain(line);
  });
});

test('that browser’s backup brings the same records to an empty one', async ({ page }) => {
  await page.goto(`./${QUICK}#/settings`);
  await page.setInputFiles('input[type=file]', samplePath('1', 'tablet.backup.json.gz'));
  const supervisor = new Supervisor(page);
  await supervisor.choosePin();
  await page.tap('[data-restore]');
  await expect(page.getByRole('status')).toContainText('2 learners, 5 rounds');
  await visit(page, `${QUICK}#/`);
  await expectFirstLearner(page);
  await visit(page, `${QUICK}#/supervisor`);
  await supervisor.unlock();
  await expectRegister(supervisor);
  await finishHalfSatExam(page);
});

test('released links open their rounds in each mode, and their exam and house', async ({ page }) => {
  await page.goto(`./${QUICK}`);
  const byMode = new Map(samplesOf('rounds').map(({ game, link }) => [game + /mode=\w+/.exec(link), link]));
  for (const link of byMode.values()) {
    const query = new URLSearchParams(link);
    await visit(page, `${QUICK}&${link}`);
    await page.locator(`[data-mode=${query.get('mode')}][data-seed=${query.get('seed')}][data-actions]`).waitFor();
  }
  await visit(page, `${QUICK}#/exam/${sampleNamed('1/papers/pai-gow-recertification').link}`);
  await expect(page.locator('[data-exam=cover]')).toContainText('José García');
  await visit(page, `${QUICK}#/house/${new URLSearchParams(sampleNamed('1/rounds/pai-gow-02').link).get('house')}`);
  await expect(page.locator('h1')).toHaveText('용머리 <b>Casino</b>');
});

/** Gives a browser the release's own database and preferences, from a page that is not the app. */
async function plantTablet(page: Page): Promise<void> {
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto('./blank');
  await page.evaluate(async ({ name, version, stores }) => {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const { name, keyPath, indexes, records } of stores) {
        const store = opening.result.createObjectStore(name, { keyPath });
        for (const index of indexes) store.createIndex(index.name, index.keyPathArray ?? index.keyPath);
        for (const { value } of records) store.put(value);
      }
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, TABLET.indexedDB[0]);
}

/** Freezes the page in the middle of a transaction, once `count` of these calls have been made in `store`. */
async function freezeAt(page: Page, owner: string, method: string, store: string, count: number): Promise<void> {
  await page.addInitScript(
    ([owner, method, store, count]) => {
      const { prototype } = globalThis[owner];
      const original = prototype[method];
      let calls = 0;
      prototype[method] = function (...given) {
        const made = original.apply(this, given);
        if (![this.name, given[0]].includes(store) || ++calls < count) return made;
        console.log('frozen');
        for (;;);
      };
    },
    [owner, method, store, count] as const,
  );
}

test('the release’s storage migrates whole, though the browser is killed in each half of the migration', async () => {
  const profile = test.info().outputPath('profile');
  const start = async () => {
    const browser = await launchKillable(profile);
    await pickUpTablet(browser.page);
    // A killed browser may lose what local storage was told, which the release had long since written.
    await browser.page.addInitScript((all) => {
      for (const { name, value } of all) if (localStorage.getItem(name) === null) localStorage.setItem(name, value);
    }, TABLET.localStorage);
    return browser;
  };
  const killedAt = async (work: (page: Page) => Promise<unknown>, ...where: [string, string, string, number]) => {
    const { page, kill } = await start();
    try {
      await freezeAt(page, ...where);
      const frozen = page.waitForEvent('console', (message) => message.text() === 'frozen');
      await Promise.all([frozen, Promise.race([frozen, work(page)])]);
    } finally {
      await kill();
    }
  };
  const open = (page: Page) => page.goto(`./${QUICK}#/supervisor`);
  await killedAt((page) => plantTablet(page).then(() => open(page)), 'IDBDatabase', 'createObjectStore', 'undo', 1);
  await killedAt(
    (page) => open(page).then(() => new Supervisor(page).unlock()),
    'IDBObjectStore',
    'put',
    'summaries',
    3,
  );

  const { page, kill } = await start();
  try {
    await open(page);
    await page.locator('[data-pin=enter]').waitFor();
    expect(await readStore(page, 'people')).toEqual(storedOnTablet('people'));
    const supervisor = new Supervisor(page);
    await supervisor.unlock();
    await expectRegister(supervisor);
    for (const name of ['rounds', 'evidence', 'houses', 'results', 'sittings'] as const)
      expect(await readStore(page, name)).toEqual(storedOnTablet(name));
  } finally {
    await kill();
  }
});
