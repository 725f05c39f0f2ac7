import { expect, test, type Page } from '@playwright/test';
import { writeRound } from '../../src/formats/round-file';
import { DEFAULT_HOUSE as house } from '../../src/games/pai-gow/procedure/house';
import { shiftGame } from '../../src/games/pai-gow/shift/procedure';
import { dealtRecord, storeRecords } from '../browser/screens-rounds';
import { perfectShift, shiftOf } from '../games/pai-gow/shift/procedure/shifts';
import { runInNode } from './in-node';
import { percentile } from './measure';
import { hold } from './target';

test('seeded shifts', () => expect(runInNode('shifts')).toBe(0));

const SAVES = 40;

/** A perfect shift as it is stored when its closing count is about to begin. */
function nearlyOver(minutes: number) {
  const [seed, scenario] = [`save-${minutes}`, shiftOf(minutes)];
  const { states, actions } = perfectShift(seed, scenario);
  const upTo = states.findIndex(({ shift }) => shift.job?.kind === 'closing');
  const file = writeRound(shiftGame, { seed, house, scenario, actions: actions.slice(0, upTo) }, []);
  const settings = { mode: 'practice', shift: String(minutes) };
  return { ...dealtRecord(seed), settings, finishedAt: null, elapsed: states[upTo].clock, file };
}

/** Runs in the page. It times each write of a round: the call, which blocks the page, and the whole transaction. */
function timeWrites(): void {
  const { put } = IDBObjectStore.prototype;
  const writes = ((window as unknown as { writes: number[][] }).writes = []);
  IDBObjectStore.prototype.put = function (...given) {
    const began = performance.now();
    const request = put.apply(this, given);
    const blocked = performance.now() - began;
    if (this.name === 'rounds')
      this.transaction.addEventListener('complete', () => writes.push([blocked, performance.now() - began]));
    return request;
  };
}

async function timeSaves(page: Page, id: string) {
  await page.goto(`./?renderer=canvas&animate=0#/round/${id}`);
  await page.locator('[data-handle=hands]').waitFor();
  for (let saved = 0; saved < SAVES; saved++) {
    await page
      .locator('[data-handle^=chip-]')
      .nth(saved % 2)
      .press('Enter');
    await page.waitForTimeout(100);
  }
  const writes = await page.evaluate(() => (window as unknown as { writes: number[][] }).writes);
  expect(writes.length).toBeGreaterThanOrEqual(SAVES);
  return [0, 1].map((which) =>
    percentile(
      writes.map((write) => write[which]),
      50,
    ),
  );
}

test('saving a shift', async ({ page }) => {
  const [short, long] = [nearlyOver(10), nearlyOver(40)];
  await storeRecords(page, [short, long]);
  await page.addInitScript(timeWrites);
  const [before, after] = [
    await timeSaves(page, short.id),
    await page.goto('about:blank').then(() => timeSaves(page, long.id)),
  ];
  const length = long.file.actions.length / short.file.actions.length;
  ['blocks the page', 'takes in all'].forEach((what, which) => {
    const growth = after[which] / before[which];
    const figure = `${growth.toFixed(1)} times as long, ${after[which].toFixed(1)} ms against ${before[which].toFixed(1)}`;
    hold(
      `A save at the end of a 40-minute shift ${what}`,
      figure,
      `${length.toFixed(1)} times, as its length is`,
      growth <= length,
    );
  });
});
