import type { Page } from '@playwright/test';
import { Dealer } from '../browser/driver/dealer';
import type { GameDriver } from '../browser/driver/game-driver';
import { Touch, type Hand } from '../browser/driver/hand';
import { RoundInPage, type Query } from '../browser/driver/round-in-page';
import { NOW } from './studio';

/** Stops the page's clock, and opens an address. Time then passes only by `page.clock.runFor`. */
export async function openStopped(page: Page, address: string): Promise<void> {
  await page.clock.install({ time: NOW - 60_000 });
  await page.clock.pauseAt(NOW);
  await page.goto(address);
  // Phaser starts on a timer.
  while (!(await page.locator('[data-actions]').isVisible())) await page.clock.runFor(16);
  await page.clock.runFor(500);
}

/** Opens a round in Guided mode, under a stopped clock. */
export async function openRound(page: Page, driver: GameDriver, query: Query): Promise<RoundInPage> {
  const settings = { ...driver.usual, mode: 'guided', events: 'quiet', renderer: 'canvas', animate: '0', ...query };
  const { house, scenario } = driver.setUp(settings);
  await openStopped(page, `./?${new URLSearchParams(settings)}`);
  return RoundInPage.join(page, driver.game.start(house, scenario, query.seed), query.game);
}

/** Deals until `stop` picks the move that is due. While the players take their time, `idle` lets it pass. */
export async function dealUntil(dealer: Dealer, idle: () => Promise<void>, stop = (_move): boolean => false) {
  const { table } = dealer;
  for (let run = table.dueTogether(); run[0] && !stop(run[0]); run = table.dueTogether()) {
    if (run[0].type === 'wait') {
      table.state = table.driver.game.step(table.state, { type: 'wait', at: table.state.wakeAt ?? table.state.clock });
      while ((await table.actions()) < table.state.actions) await idle();
    } else await dealer.make(...run);
  }
}

/** A dealer who takes one second over each gesture. */
export async function steadyDealer(table: RoundInPage): Promise<Dealer> {
  const touch = await Touch.on(table.page);
  const hand: Hand = {
    down: (at) => touch.down(at),
    move: (to) => touch.move(to),
    up: () => touch.up().then(() => table.page.clock.runFor(1000)),
  };
  return new Dealer(table, hand);
}
