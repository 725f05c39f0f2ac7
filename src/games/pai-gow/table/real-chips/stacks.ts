import { chipSetOf, type ChipStack } from '../../../../engine/chips';
import { stackArt, standing, type ChipsArt } from '../../../../felt/chips/art/stack';
import { describeStack } from '../../../../felt/chips/describe';
import { shift, type Point } from '../../../../felt/geometry';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import { betStack } from '../../procedure/chips';
import { besideBet, radiusOf, STANDS_BELOW } from '../layout/chip-spots';
import { stakeAt } from '../layout/side-spots';
import type { Stake } from '../selectors';
import type { TableView } from '../view';

/** A taller stack would hide the player's cards, so the rest stands beside it. */
const TALLEST = 12;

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
  return shift(stakeAt(layout, state, stake), 0, STANDS_BELOW);
}

/** Where the pay for a bet stands. */
export function payFootOf(view: TableView, stake: Stake): Point {
  const { width } = chipsArtOf(view, betStack(view.state, stake.place, stake.bet), radiusOf(stake));
  return besideBet(stake, footOf(view, stake), width);
}
