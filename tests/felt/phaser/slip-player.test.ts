import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SlipPlayer } from '../../../src/felt/phaser/slip-player';
import { paiGowTable } from '../../../src/games/pai-gow/table/scene/definition';
import { hand } from '../../games/pai-gow/procedure/slips';
import { PaiGowHarness } from '../../games/pai-gow/table/harness';

/** A first hand that went to the wrong place, on a table where the trainee has since dealt on. */
async function playing(definition = paiGowTable): Promise<{
  player: Pick<SlipPlayer<never, never, never, never>, 'sprites' | 'whenOver' | 'stop' | 'skipToEnd'>;
  ids: () => string[];
}> {
  const trainee = hand().until('deliver');
  const { state } = trainee.do({ type: 'deliver', slot: 6, place: (trainee.place + 1) % 7 });
  const table = new PaiGowHarness(trainee.until('set').state);
  const player = new SlipPlayer(definition, () => undefined);
  await player.choose([{ mark: state.marks[0]!, state }]);
  player.compose(table.view, table.layer.sprites);
  player.play();
  return { player, ids: () => player.sprites?.map(({ id }) => id) ?? [] };
}

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

test('a slip plays on the table as it was then, and its last picture stays', async () => {
  const { player, ids } = await playing();
  expect(ids()).toContain('stack-6');
  expect(ids()).not.toContain('slip-first');
  const over = player.whenOver();
  await vi.runAllTimersAsync();
  expect(await over).toBe(true);
  expect(ids()).toContain('slip-first');
});

test('it can be skipped to its end, or stopped', async () => {
  const skipped = await playing();
  skipped.player.skipToEnd();
  expect(skipped.ids()).toContain('slip-first');

  const { player } = await playing();
  const over = player.whenOver();
  player.stop();
  expect([await over, player.sprites, vi.getTimerCount()]).toEqual([false, undefined, 0]);
});

test('if its code fails to load, the table stays as it is and nothing waits', async () => {
  const { player } = await playing({ ...paiGowTable, loadShowSlip: () => Promise.reject(new Error('offline')) });
  expect([await player.whenOver(), player.sprites]).toEqual([true, undefined]);
});
