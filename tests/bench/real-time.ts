import { paiGow } from '../../src/games/pai-gow/procedure/phases';
import type { Dealer } from '../browser/driver/dealer';
import type { RoundInPage } from '../browser/driver/round-in-page';

/** Playwright's clock replaces animation frames, so here the players are waited for in real time. */
export async function dealInRealTime(table: RoundInPage, dealer: Dealer): Promise<void> {
  for (;;) {
    await dealer.dealUntil(({ type }) => type === 'wait');
    const { complete, wakeAt, clock } = table.state;
    if (complete) return;
    await table.page.waitForTimeout(wakeAt! - clock + 100);
    table.state = paiGow.step(table.state, { type: 'wait', at: wakeAt! });
  }
}
