import type { Page } from '@playwright/test';
import { BO_BING_DRIVER } from '../browser/driver/bo-bing';
import type { GameDriver } from '../browser/driver/game-driver';
import { PAI_GOW_DRIVER } from '../browser/driver/pai-gow';
import type { Query } from '../browser/driver/round-in-page';
import { SIC_BO_DRIVER } from '../browser/driver/sic-bo';
import { dealtRecord, storeRecords, WRONG_SETTING } from '../browser/screens-rounds';
import { expect } from '../browser/support/test';
import { dealUntil, openRound, openStopped, steadyDealer } from './stopped-table';
import { photograph, test } from './studio';

const FELT = { colours: 160 };

async function dealTo(page: Page, driver: GameDriver, query: Query, stop: (move) => boolean) {
  const dealer = await steadyDealer(await openRound(page, driver, query));
  await dealUntil(dealer, () => page.clock.runFor(500), stop);
  expect(dealer.table.state.complete, 'The round ended before the moment of the picture.').toBe(false);
}

test('table', async ({ page }) => {
  await dealTo(page, PAI_GOW_DRIVER, { seed: 'gallery', players: '5' }, ({ type }) => type === 'deliver');
  await photograph(page, 'table', FELT);
});

test('banking', async ({ page }) => {
  const query = { seed: 'gallery', players: '5', bank: 'player', shuffle: 'machine' };
  await dealTo(page, PAI_GOW_DRIVER, query, ({ type }) => ['pay', 'pool', 'take', 'tie'].includes(type));
  await photograph(page, 'banking', FELT);
});

test('sic-bo', async ({ page }) => {
  await dealTo(page, SIC_BO_DRIVER, { game: 'sic-bo', seed: 'gallery', house: 'macau' }, ({ type }) => type === 'take');
  await photograph(page, 'sic-bo', FELT);
});

test('bo-bing', async ({ page }) => {
  const query = { game: 'bo-bing', seed: 'gallery', house: 'tournament', incidents: 'second-throw' };
  await dealTo(page, BO_BING_DRIVER, query, ({ type }) => type === 'crown');
  await photograph(page, 'bo-bing', FELT);
});

test('replay', async ({ page }) => {
  await storeRecords(page, [dealtRecord('misset', { slips: WRONG_SETTING })]);
  await openStopped(page, './?renderer=canvas&animate=0#/replay/misset/1');
  while (!(await page.locator('[data-take-over]').isVisible())) await page.clock.runFor(500);
  await page.clock.runFor(5000);
  await photograph(page, 'replay', FELT);
});
