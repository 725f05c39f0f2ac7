import { chipSetOf, type ChipStack } from '../../../../engine/chips';
import { stackArt, standing, type ChipsArt } from '../../../../felt/chips/art/stack';
import { describeStack } from '../../../../felt/chips/describe';
import { boxAt, shift, type Box, type Point } from '../../../../felt/geometry';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import { betStack } from '../../procedure/chips';
import { dropOf, paySide, RADIUS, radiusOf, STANDS_BELOW, TALLEST } from '../layout/chip-spots';
import { stakeAt } from '../layout/side-spots';
import type { Stake } from '../selectors';
import type { TableView } from '../view';

export function chipsArtOf({ state }: TableView, stack: ChipStack, radius: number): ChipsArt {
  return stackArt(stack, chipSetOf(state.house), radius, stack.length > TALLEST ? 10 : TALLEST);
}

/** Chips that stand on a point. They are above the cards, and the nearer of two stacks is in front. */
export function stackSprite(id: string, art: ChipsArt, foot: Point): Sprite {
  return { id, depth: DEPTH.cards + 60 + foot.y / 1000, ...standing(art, foot) };
}

export function described({ state }: TableView, stack: ChipStack): string {
  return describeStack(stack, chipSetOf(state.house));
}

export function footOf({ layout, state }: TableView, stake: Stake): Point {
  return shift(stakeAt(layout, state, stake), 0, dropOf(stake, betStack(state, stake.place, stake.bet).length));
}

/** Where a pay stands: touching its bet. */
export function payFootOf(view: TableView, stake: Stake, pay: ChipStack): Point {
  const at = stakeAt(view.layout, view.state, stake);
  // There is no room beside a side bet, so its pay stands half in front of it.
  if (stake.bet) return shift(at, paySide(stake.place) * -12, STANDS_BELOW + 20);
  const bet = betStack(view.state, stake.place);
  const [betWidth = 0, payWidth = 0] = [bet, pay].map((stack) => chipsArtOf(view, stack, RADIUS.main).width);
  const across = (Math.max(betWidth, 2 * RADIUS.main) + payWidth) / 2 - 4;
  return shift(at, paySide(stake.place) * across, dropOf(stake, Math.max(bet.length, pay.length)));
}

/** Where a bet takes a touch: all of its chips, and its circle. */
export function chipsBox(view: TableView, stake: Stake): Box {
  const art = chipsArtOf(view, betStack(view.state, stake.place, stake.bet), radiusOf(stake));
  const height = Math.max(stake.bet ? 50 : 62, art.height + 6);
  return boxAt(shift(footOf(view, stake), 0, 14 - height / 2), Math.max(stake.bet ? 46 : 54, art.width), height);
}
