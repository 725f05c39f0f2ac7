import { GAMES } from '../../src/app/games';
import { packExam } from '../../src/certify/exam/packed-exam';
import { packHouse } from '../../src/formats/packed-house';
import { examOf } from '../certify/attempts';
import { openFromMore } from './support/home';
import { expect, failOnPageErrors, test } from './support/test';

const ELSEWHERE = 'https://elsewhere.example/training/';

failOnPageErrors();

test('an exam’s link is pasted in from the home screen, after one that was cut short', async ({ page, baseURL }) => {
  const link = `${ELSEWHERE}#/exam/${packExam(examOf())}`;
  await page.goto('./');
  await openFromMore(page, 'open');
  await page.getByRole('textbox').fill(link.slice(0, -20));
  await page.tap('[data-open-link]');
  await expect(page.getByRole('alert')).toHaveText(/exam’s link has been cut short/);
  await page.getByRole('textbox').fill(`Please sit this by Friday: ${link}. Thanks`);
  await page.tap('[data-open-link]');
  await expect(page.locator('[data-begin]')).toBeVisible();
  expect(page.url()).toBe(link.replace(ELSEWHERE, baseURL!));
});

test('a house’s link is taken from the clipboard, in the list of houses', async ({ page, context }) => {
  const { rules } = await GAMES[0].loadHouses();
  const link = `${ELSEWHERE}#/house/${packHouse({ ...rules.base, name: 'Gold Dragon' }, rules)}`;
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('./#/houses/pai-gow');
  await page.tap('[data-go=open]');
  await page.evaluate((text) => navigator.clipboard.writeText(text), link);
  await page.tap('[data-paste]');
  await page.tap('[data-keep]');
  await expect(page.locator('[data-house=own]')).toContainText('Gold Dragon');
});

test('an empty box, and text with no link in it, are each explained in words', async ({ page }) => {
  await page.goto('./#/open');
  await page.tap('[data-open-link]');
  await expect(page.getByRole('alert')).toHaveText('The box is empty. Copy a link, and paste it in the box.');
  await page.getByRole('textbox').fill('See you on Friday');
  await page.tap('[data-open-link]');
  await expect(page.getByRole('alert')).toContainText('This text has no link to a house, an exam or a round.');
});
