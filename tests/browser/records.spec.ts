import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { extractText } from 'unpdf';
import { makeResult } from '../../src/certify/attempt/result';
import { packHouse } from '../../src/formats/packed-house';
import { DEFAULT_HOUSE } from '../../src/games/pai-gow/procedure/house';
import { houseRules } from '../../src/games/pai-gow/procedure/house-rules';
import { attemptAt, PAI_GOW, TINY } from '../certify/attempts';
import { dealtRecord, storeRecords } from './screens-rounds';
import { QUICK } from './support/candidate';
import { unfold } from './support/folds';
import { inspect } from './support/inspect';
import { writeStores } from './support/stored';
import { Supervisor, upload } from './support/supervisor';
import { expect, failOnPageErrors, test } from './support/test';

failOnPageErrors();

const ATTEMPT = attemptAt(TINY);

function resultFile(name: string, badge: string, endedAt = Date.now() - 3_600_000) {
  const result = makeResult({ ...ATTEMPT, id: name, candidate: { name, badge } }, 'finished', endedAt, PAI_GOW);
  return upload(`${name}.json`, JSON.stringify(result));
}

async function arrive(page: Page, people: string): Promise<Supervisor> {
  const supervisor = await Supervisor.arrive(page);
  await writeStores(page, { exams: [{ version: 1, id: TINY.id, updatedAt: 1, exam: TINY }] });
  await supervisor.addPeople(`Name\tBadge\n${people}`);
  return supervisor;
}

async function receive(supervisor: Supervisor, file: ReturnType<typeof upload>): Promise<void> {
  await supervisor.open('results');
  await supervisor.choose(file);
  await supervisor.rows('waiting').first().waitFor();
}

async function sign({ page }: Supervisor): Promise<void> {
  await page.fill('[name=signer]', 'Bo Chen');
  await page.tap('[data-do=submit-signer]');
  await page.locator('[data-signed]').waitFor();
}

async function backUp(page: Page) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.tap('[data-back-up]')]);
  return upload('backup.json.gz', await readFile(await download.path()));
}

test('a restore asks who is who, keeps Ann’s pass from Zoe, and can be undone', async ({ page, browser, baseURL }) => {
  const a = await arrive(
    await browser.newPage({ baseURL, hasTouch: true }),
    'Ann Lee\t101\nBen Ito\t102\nCara Diaz\t103',
  );
  await receive(a, resultFile('Ann Lee', '101'));
  await a.rows('waiting').getByRole('button').tap();
  await sign(a);
  await a.open('about');
  const backup = await backUp(a.page);
  await a.page.close();

  const b = await arrive(page, 'Zoe Kim\t101\nBen Ito\t102\nDiaz, Cara\t310');
  await b.open('about');
  await b.choose(backup);
  const question = (name: string) => page.locator('[data-question]', { hasText: `The file has ${name}` });
  await expect(page.locator('[data-restore]')).toBeDisabled();
  await inspect(page, 'restore-questions');
  await question('Ann Lee').getByLabel('No, this is a different person').tap();
  await question('Cara Diaz').getByLabel('Yes').tap();
  await expect(page.locator('[data-restore-preview]')).toContainText(
    'This will add: 1 person on the roster, 1 exam result',
  );
  await inspect(page, 'restore-preview');
  await page.tap('[data-restore]');
  await expect(page.locator('.device-outcome')).toContainText('has been restored');
  await b.choose(backup);
  await expect(page.locator('.device-outcome')).toContainText('already here');
  await b.open('roster');
  await expect(b.rows('roster')).toHaveText([
    /^Ann Lee101Certified/,
    /^Ben Ito102/,
    /^Diaz, Cara310/,
    /^Zoe Kim101Not sat/,
  ]);

  await b.open('about');
  await page.tap('[data-undo]');
  await inspect(page, 'restore-undo');
  await page.tap('[data-confirm-undo]');
  await expect(page.locator('.device-outcome')).toContainText('undone');
  await b.open('roster');
  await expect(b.rows('roster')).toHaveText([/^Ben Ito/, /^Diaz, Cara/, /^Zoe Kim/]);
});

test('a mistyped result is held, dated, and certified under the roster’s name; and two lines merge', async ({
  page,
}) => {
  const supervisor = await arrive(page, 'José García\t104\nBen Ito\t140\nPepe García\t');
  await receive(supervisor, resultFile('Jose Garcia', '140', Date.UTC(2020, 0, 1, 12)));
  await expect(page.locator('[data-imported=unplaced]')).toBeVisible();
  await supervisor.open('roster');
  await expect(supervisor.rows('roster')).toHaveText([/Not sat$/, /Not sat$/, /Not sat$/]);
  await supervisor.rows('waiting').getByRole('button').tap();
  await expect(page.locator('[data-do=place]')).toHaveText([/José García/, /Ben Ito/]);
  await expect(page.locator('[name=signer]')).toHaveCount(0);
  await inspect(page, 'result-unplaced');
  await supervisor.do('place');

  await expect(page.locator('[data-date-doubt=ancient]')).toContainText('Jan 1, 2020');
  await inspect(page, 'result-date');
  const today = new Date();
  await page.fill('[name=sat-on]', today.toLocaleDateString('sv'));
  await supervisor.do('submit-sat-on');
  await sign(supervisor);
  await expect(page.locator('[data-bearing=certified]')).toContainText(String(today.getFullYear() + 1));
  const [certificate] = (await extractText(new Uint8Array(await supervisor.download('pdf')))).text;
  expect(certificate).toMatch(/José García\s+Badge 104\s+The exam was sat as “Jose Garcia\s·\s140”/);
  await page.tap('#history summary');
  await expect(supervisor.rows('history')).toHaveText([/as a file/, /Filed under José/, /date of the exam/, /Bo Chen/]);
  await inspect(page, 'result-history');

  await supervisor.open('roster');
  await supervisor.rows('roster').getByRole('button', { name: 'Pepe' }).tap();
  await unfold(page, 'merge');
  await supervisor.do('merge');
  await page.locator('[data-do=choose]', { hasText: 'José' }).tap();
  await page.tap('[data-confirm]');
  await expect(page.locator('.standing').first()).toContainText('Certified');
  await inspect(page, 'person-merged');
  await supervisor.do('separate');
  await expect(page.locator('.standing').first()).toContainText('Not sat');
});

test('two tabs see and keep each other’s ticks and notes', async ({ page, context }) => {
  const one = await arrive(page, 'Ann Lee\t101');
  await receive(one, resultFile('Ann Lee', '101'));
  await one.rows('waiting').getByRole('button').tap();
  await unfold(page, 'live');
  const other = await context.newPage();
  await other.goto(page.url());
  await new Supervisor(other).unlock();
  await unfold(other, 'live');
  await other.tap('[name=calls]');
  await other.fill('[name=notes]', 'Steady');
  await page.tap('[name=pace]');
  for (const tab of [page, other]) {
    await expect(tab.locator('#live :checked')).toHaveCount(2);
    await expect(tab.locator('[name=notes]')).toHaveValue('Steady');
  }
});

const RENO = { ...DEFAULT_HOUSE, name: 'Reno', head: 'left' } as const;
const receiveHouse = (page: Page, house: object) => page.goto(`./${QUICK}#/house/${packHouse(house, houseRules)}`);
const expectLanguage = (page: Page, tag: string) => expect(page.locator('html')).toHaveAttribute('lang', tag);

async function chooseKorean(page: Page): Promise<void> {
  await page.goto(`./${QUICK}#/settings`);
  await page.tap('button[lang=ko]');
  await expectLanguage(page, 'ko');
}

async function addLearner(page: Page, name: string): Promise<void> {
  await page.goto(`./${QUICK}#/learners`);
  await page.tap('[data-add-learner]');
  await page.locator('.learner-form input').fill(name);
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-go=learners]')).toHaveText(name);
}

test('a restore opens on the learner, in their language and their house', async ({ page, browser, baseURL }) => {
  await storeRecords(page, [dealtRecord('kept')]);
  await receiveHouse(page, RENO);
  await page.tap('[data-keep]');
  await page.locator('[data-house=own]').waitFor();
  await chooseKorean(page);
  const backup = await backUp(page);

  const empty = await browser.newPage({ baseURL, hasTouch: true });
  await empty.goto(`./${QUICK}#/settings`);
  await empty.setInputFiles('input[type=file]', backup);
  await empty.tap('[data-restore]');
  await expectLanguage(empty, 'ko');
  await expect(empty.locator('[data-last-restore]')).toContainText('라운드 1개');
  await empty.goto(`./${QUICK}#/`);
  await expect(empty.locator('.start')).toContainText('Reno');
  await expect(empty.locator('.past-score')).toHaveText(['100']);
  await empty.close();
});

test('a newcomer’s language and deletion leave another’s alone, and two learners merge', async ({ page }) => {
  const row = (name: string) => page.locator('[data-learner]', { hasText: name });
  await storeRecords(page, [dealtRecord('first')]);
  await chooseKorean(page);
  await addLearner(page, 'Minji');
  await expectLanguage(page, 'ko');
  await page.tap('[data-go=learners]');
  await row('Minji').getByRole('button').last().tap();
  await page.tap('.learner-delete');
  await expectLanguage(page, 'en');

  await addLearner(page, 'Al');
  await page.tap('[data-go=learners]');
  await row('Unnamed').locator('[data-merge]').tap();
  await page.tap('[data-merge-into]');
  await inspect(page, 'learners-merge');
  await page.tap('[data-confirm-merge]');
  await expect(page.locator('[data-learner]')).toHaveText([/^AlLearning now.*1 record/]);
});

test('an old draft does not overwrite a house that was received since', async ({ page }) => {
  const edit = () => page.tap('[data-house=own] [data-do=edit]');
  await receiveHouse(page, RENO);
  await page.tap('[data-keep]');
  await edit();
  await unfold(page, 'dealing');
  await page.tap('[data-option=count-clockwise]');
  await page.locator('[data-discard]').waitFor();
  await receiveHouse(page, { ...RENO, head: 'right' });
  await page.tap('[data-replace]');
  await edit();
  await page.locator('[data-outdated-draft]').waitFor();
  await inspect(page, 'outdated-draft');
  await page.tap('[data-branch]');
  await expect(page.locator('[data-option=count-clockwise] input')).toBeChecked();
  await page.tap('[data-save-house]');
  await expect(page.locator('[data-house=own]')).toHaveText([/^Reno[^(]*$/, /^Reno \(2\)/]);
  await page.locator('[data-house=own] [data-do=edit]').first().tap();
  await expect(page.locator('[data-option=head-right] input')).toBeChecked();
});
