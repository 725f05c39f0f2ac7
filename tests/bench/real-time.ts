import { paiGow } from '../../src/games/pai-gow/procedure/phases';
import type { Dealer } from '../browser/support/dealer';
import type { Sitting } from '../browser/support/sitting';

/** Playwright's clock replaces animation frames, so here the players are waited for in real time. */
export async function dealInRealTime(sitting: Sitting, dealer: Dealer): Promise<void> {
  for (;;) {
    await dealer.dealUntil(({ type }) => type === 'wait');
    const { complete, wakeAt, clock } = sitting.state;
    if (complete) return;
    await sitting.page.waitForTimeout(wakeAt! - clock + 100);
    sitting.state = paiGow.step(sitting.state, { type: 'wait', at: wakeAt! });
  }
}
