import type { Page } from '@playwright/test';
import { chipSetOf, stackFor, stackValue, type ChipStack } from '../../../src/engine/chips';
import { riseFor } from '../../../src/felt/chips/layout/gauge';
import { runsOf } from '../../../src/felt/chips/layout/piles';
import { pullsFor } from '../../../src/felt/chips/strokes';
import { shift } from '../../../src/felt/geometry';
import { betStack, prepaidStack, usualCommission, usualPay } from '../../../src/games/pai-gow/procedure/chips';
import type { MoveOf } from '../../../src/games/pai-gow/procedure/phases';
import type { PaiGowState } from '../../../src/games/pai-gow/procedure/state';
import { layOut } from '../../../src/games/pai-gow/table/layout/choose-layout';
import { stakeId } from '../../../src/games/pai-gow/table/selectors';
import type { Finger } from './finger';

/** CSS pixels to one unit of the table in a page. */
async function unitOf(page: Page): Promise<number> {
  const size = await page.evaluate(() => {
    const { clientWidth, clientHeight } = document.querySelector('canvas')?.parentElement ?? document.body;
    return [clientWidth, clientHeight] as const;
  });
  return layOut(...size).unit;
}

/** Pulls each colour from its tube. With `onTo`, the last one is carried on to that thing, which hands them all over. */
export async function pullChips(finger: Finger, page: Page, chips: ChipStack, onTo?: string): Promise<void> {
  const [unit, pulls] = [await unitOf(page), pullsFor(chips)];
  for (const run of pulls) {
    const from = await finger.at(`chip-${run.chip}`);
    const top = shift(from, 0, -riseFor(run) * unit);
    if (onTo && run === pulls.at(-1)) await finger.stroke([from, top, shift(top, 60, 0), await finger.at(onTo)]);
    else await finger.stroke(run.count === 1 ? [from] : [from, top]);
  }
}

async function pay(finger: Finger, page: Page, state: PaiGowState, move: MoveOf<'pay'>): Promise<void> {
  const bet = betStack(state, move.place, move.bet);
  const chips = move.chips ?? usualPay(state, move.place, move.bet ?? 'main', move.sum);
  const seats = !move.bet && move.place > 0;
  if (seats && !move.chips && stackValue(bet) === move.sum) {
    for (const { chip } of runsOf(chips)) await finger.drag(`chip-${chip}`, stakeId(move));
    return finger.tap('pay');
  }
  if (seats && pullsFor(chips).length > 1 && !bet.includes(Math.min(...chips)))
    return pullChips(finger, page, chips, stakeId(move));
  await pullChips(finger, page, chips);
  return move.bet ? finger.drag('sum', stakeId(move)) : finger.tap('pay');
}

/** Makes a pay, a commission or the house's bet with real chips. */
export async function handleChips(
  finger: Finger,
  page: Page,
  state: PaiGowState,
  move: MoveOf<'pay' | 'commission' | 'house-bet'>,
): Promise<void> {
  if (move.type === 'pay') return pay(finger, page, state, move);
  if (move.type === 'house-bet') {
    await pullChips(finger, page, stackFor(move.sum, chipSetOf(state.house)));
    return finger.tap('pay');
  }
  if (prepaidStack(state, move.place).length > 0) return finger.drag(`prepaid-${move.place}`, 'chip-100');
  const { chips, change } = usualCommission(state, move.place, move.sum);
  const source = move.place === state.bank?.place ? 'pool' : `paid-bet-${move.place}`;
  for (const chip of chips) await finger.drag(source, `chip-${chip}`);
  await pullChips(finger, page, change);
  return finger.tap('commission');
}
