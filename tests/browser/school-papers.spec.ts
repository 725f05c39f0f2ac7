import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { extractText, getDocumentProxy } from 'unpdf';
import { localDay } from '../../src/formats/day';
import { reviewResult } from '../../src/school/records/routes';
import { newPlace, openPlace, startSchool } from '../server/school-process';
import { inspect } from './support/inspect';
import { expect, test } from './support/test';

function command(...args: string[]) {
  const env = { ...process.env, DATABASE_URL: undefined };
  return spawnSync(process.execPath, ['dist/cli/dragon-head.js', ...args], { encoding: 'utf8', env });
}

async function download(page: Page, button: string) {
  const [saved] = await Promise.all([page.waitForEvent('download'), page.tap(`[data-do=${button}]`)]);
  return saved.path();
}

test('an old tablet moves in, its certificate is checked both ways, and its holder is erased', async ({
  page,
  context,
}) => {
  const place = newPlace();
  const school = await startSchool(place);
  const database = await openPlace(place);
  try {
    const { cookies } = await database.account('supervisor', { groups: [await database.group()] });
    await context.addCookies(Object.entries(cookies).map(([name, value]) => ({ name, value, url: school.url })));
    await page.goto(`${school.url}/#/school/move-in`);
    const buffer = readFileSync('tests/samples/1/tablet.backup.json.gz');
    const picked = { name: 'backup.json.gz', mimeType: 'application/gzip' };
    await page.setInputFiles('input[type=file]', { ...picked, buffer: buffer.subarray(0, 2000) });
    await expect(page.getByRole('alert')).toContainText('cut short');
    await page.setInputFiles('input[type=file]', { ...picked, buffer });
    await expect(page.locator('#move-preview [data-kind=result] td')).toHaveText(['6', '0', '0']);
    await inspect(page, 'move-in');
    await page.tap('[data-do=move-in]');
    await expect(page.locator('#move-done [data-kind=person] td')).toHaveText(['5', '0', '0']);

    // The sample's passes would expire one day, so the signed one is given today's date.
    const results = await database.db.selectFrom('results').selectAll().execute();
    const { id, person_id: person } = results.find(({ summary }) => JSON.parse(summary).signed)!;
    const body = { change: { satOn: localDay(Date.now()) } };
    await school.browser(cookies).call(reviewResult, { params: { result: id }, body });
    await page.goto(`${school.url}/#/school/result/${id}`);
    const [pdf, file] = [await download(page, 'pdf'), await download(page, 'signed-file')];
    const read = await getDocumentProxy(new Uint8Array(readFileSync(pdf)));
    const { certificate } = JSON.parse(readFileSync(file, 'utf8'));
    const url = `${school.url}/#/certificate/${certificate.id}`;
    expect((await extractText(read)).text[0]).toContain(url);
    expect(Buffer.from((await read.getAttachments())['certificate.json'].content)).toEqual(readFileSync(file));

    const [backup, restored] = [join(place.folder, 'backup.gz'), join(place.folder, 'restored')];
    expect(command('school', 'backup', backup, '--data', place.folder).status).toBe(0);
    expect(command('school', 'restore', backup, '--data', restored).status).toBe(0);
    const key = command('school', 'public-key', '--data', restored).stdout.trim();
    expect(command('verify', pdf, file, '--key', key)).toMatchObject({ status: 0, stderr: '' });

    await page.goto(url);
    await expect(page.locator('.certificate-verdict h2')).toHaveText('Valid');
    await expect(page.locator('[data-fact=name] dd')).toHaveText(certificate.name);
    await page.tap('.certificate-key summary');
    await expect(page.locator('.certificate-key b')).toHaveText(key);
    await inspect(page, 'certificate-check');

    await page.goto(`${school.url}/#/school/person-data/${person}`);
    expect(JSON.parse(readFileSync(await download(page, 'export-person'), 'utf8')).tables.results).toHaveLength(2);
    await inspect(page, 'person-data');
    await page.tap('[data-do=erase-person]');
    await page.tap('[data-confirm]');
    await expect(page.locator('h1')).toHaveText('Erased');
    await page.goto(url);
    await expect(page.locator('.certificate-verdict h2')).toHaveText('Withdrawn');
    await expect(page.locator('main')).not.toContainText(certificate.name);
  } finally {
    await database.close();
    await school.stop();
    rmSync(place.folder, { recursive: true });
  }
});
