import type { Page } from '@playwright/test';
import { replay } from '../../src/engine/round';
import type { RoundFile } from '../../src/formats/round-file';
import { boBing } from '../../src/games/bo-bing/procedure/phases';
import { paiGow } from '../../src/games/pai-gow/procedure/phases';
import { sicBo } from '../../src/games/sic-bo/procedure/phases';
import type { RoundRecord } from '../../src/storage/rounds/round-record';
import { Dealer } from './driver/dealer';
import { Touch } from './driver/hand';
import { RoundInPage } from './driver/round-in-page';
import { QUICK } from './support/candidate';
import { monkey } from './support/monkey';
import { visit } from './support/screens';
import { readStore, writeStores } from './support/stored';
import { expect, test } from './support/test';

test.use({ sound: true });

/** These try the page round the table. The tables themselves take ten times as many in `tests/games/monkey.test.ts`. */
const GESTURES = 1000;
const BOUT = 125;
/** A fresh round now and then keeps the monkey from spending all its time at one step. */
const MOST_IN_A_ROUND = 500;

const GAMES = {
  'pai-gow': { game: paiGow, settings: (round: number) => `players=2&shuffle=${round % 2 ? 'machine' : 'hand'}` },
  'sic-bo': { game: sicBo, settings: () => '' },
  'bo-bing': { game: boBing, settings: () => 'extent=short' },
};

/** Makes the move that is due in a stored round, by real touches. */
async function makeDue(page: Page, round: RoundFile): Promise<void> {
  const table = RoundInPage.join(page, replay(GAMES[round.game].game, round), round.game);
  if (table.due?.type === 'wait') await page.clock.fastForward(20_000);
  else await new Dealer(table, await Touch.on(page)).gesture(...table.dueTogether());
}

async function show(page: Page, url: string, ready: string): Promise<void> {
  await visit(page, url);
  await page.locator(ready).waitFor();
}

for (const [game, { settings }] of Object.entries(GAMES)) {
  test(`a monkey makes ${GESTURES} gestures at ${game} with no error, and the round can be finished`, async ({
    page,
  }) => {
    test.slow();
    const errors: string[] = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.clock.install();
    await page.goto(`./${QUICK}`);
    await page.locator('.past').waitFor();

    for (let made = 0, round = 0; made < GESTURES; round++) {
      const link = `./${QUICK}&game=${game}&mode=practice&events=busy&seed=monkey${round}&${settings(round)}`;
      await show(page, link, `[data-seed=monkey${round}][data-actions]`);
      const end = Math.min(GESTURES, made + MOST_IN_A_ROUND);
      for (let bout = BOUT; bout === BOUT && made < end; made += bout) {
        await page.clock.fastForward(20_000);
        bout = await page.evaluate(monkey, { seed: made, gestures: BOUT });
      }
      expect(errors).toEqual([]);
      await expect(page.locator('.trouble')).toHaveCount(0);
    }

    await show(page, `./${QUICK}`, '.past');
    const records = await readStore<RoundRecord>(page, 'rounds');
    expect(records.flatMap(({ file }) => file.actions).length).toBeGreaterThan(GESTURES / 20);
    const [left] = records.filter((each) => each.finishedAt === null).sort((a, b) => b.startedAt - a.startedAt);
    if (!left) throw new Error('The monkey should have left a round unfinished.');
    // The driver expects no chips to be counted out, and no cards to be picked.
    await writeStores(page, { rounds: [{ ...left, draft: null }] });
    await show(page, `./${QUICK}#/round/${left.id}`, '[data-actions]');
    for (let moves = 0; moves < 300; moves++) {
      const record = (await readStore<RoundRecord>(page, 'rounds')).find(({ id }) => id === left.id);
      if (record?.finishedAt !== null) break;
      await page.evaluate(() => document.querySelector<HTMLElement>('.slip-card button')?.click());
      await makeDue(page, record.file);
    }
    await expect(page.locator('[data-score]')).toBeVisible();
    expect(errors).toEqual([]);
  });
}
