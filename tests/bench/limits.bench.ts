import { expect, test, type Page } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { replay } from '../../src/engine/round';
import type { RoundRecord } from '../../src/storage/rounds/round-record';
import { readStore } from '../browser/support/stored';
import { Supervisor, upload } from '../browser/support/supervisor';
import { SIMULATED } from '../certify/dealers/games';
import { HEAVY_RESULTS, HEAVY_ROUNDS } from './heavy-cases';
import { grouped, timed } from './measure';
import { hold } from './target';

const MOST_MS = 2000;
const COMMAND = resolve(import.meta.dirname, '../../dist/cli/dragon-head.js');
const REFUSED = 2;
const PLAIN = 'renderer=canvas&animate=0';

function holdAll(what: string, times: Record<string, number>): void {
  const figures = Object.entries(times).map(([name, ms]) => `${name} ${grouped(ms)} ms`);
  hold(what, figures.join(', '), 'under 2,000 ms', Math.max(...Object.values(times)) < MOST_MS);
}

/** From starting Node to its end. */
function runCommand(name: string, text: string): { ms: number; refused: boolean } {
  const path = test.info().outputPath('heavy.json');
  writeFileSync(path, text);
  let status: number | null = null;
  const ms = timed(() => ({ status } = spawnSync(process.execPath, [COMMAND, name, path], { stdio: 'ignore' })));
  expect([0, REFUSED]).toContain(status);
  return { ms, refused: status === REFUSED };
}

async function timeUntil(page: Page, shown: string, act: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await act();
  await page.waitForFunction((selector) => document.querySelector(selector), shown);
  return performance.now() - began;
}

/** It goes as text, since Playwright takes many seconds to hand over so many objects. */
function storeRound(page: Page, record: object): Promise<void> {
  return page.evaluate(async (text) => {
    const opening = indexedDB.open('dragon-head');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction('rounds', 'readwrite');
    transaction.objectStore('rounds').put(JSON.parse(text));
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, JSON.stringify(record));
}

for (const [name, make] of Object.entries(HEAVY_ROUNDS)) {
  test(`a round: ${name}`, async ({ page }) => {
    const file = make();
    const { ms, refused } = runCommand('score', JSON.stringify(file));
    const marks = refused
      ? []
      : replay(SIMULATED.find(({ definition }) => definition.game.id === file.game)!.definition.game, file).marks;
    await page.goto(`./?${PLAIN}`);
    await page.locator('[data-start]').tap();
    await expect.poll(() => readStore(page, 'rounds')).toHaveLength(1);
    const [begun] = await readStore<RoundRecord>(page, 'rounds');
    await storeRound(page, { ...begun, id: 'heavy', finishedAt: 1, file: { ...file, marks } });
    const visit = (path: string, shown: string): Promise<number> =>
      timeUntil(page, refused ? '[role=alert]' : shown, () => page.goto(`./?${PLAIN}&${path}#/${path}/heavy`));
    const times = {
      score: ms,
      scorecard: await visit('round', '.scorecard'),
      replay: await visit('replay', '.scrubber'),
    };
    if (refused) await expect(page.getByRole('alert')).toContainText('at most');
    holdAll(`Round of ${name}${refused ? ' (refused)' : ''}`, times);
  });
}

for (const [name, make] of Object.entries(HEAVY_RESULTS)) {
  test(`a result: ${name}`, async ({ page }) => {
    const text = JSON.stringify(make());
    const { ms, refused } = runCommand('verify', text);
    const times: Record<string, number> = { verify: ms, score: runCommand('score', text).ms };
    const supervisor = await Supervisor.arrive(page);
    await supervisor.open('results');
    times.import = await timeUntil(page, '[data-imported]', () => supervisor.choose(upload('heavy.json', text)));
    await expect(page.locator('[data-imported=refused]')).toHaveCount(Number(refused));
    if (!refused) {
      const tap = (path: string) => () =>
        page.locator(`[data-go^="supervisor/${path}/"]`).first().dispatchEvent('click');
      times.open = await timeUntil(page, '.part', tap('result'));
      times.replay = await timeUntil(page, '.scrubber', tap('watch'));
    }
    holdAll(`Result of ${name}${refused ? ' (refused)' : ''}`, times);
  });
}
