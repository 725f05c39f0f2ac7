import { chipSetOf } from '../../../../engine/chips';
import { isInOrder } from '../../../../engine/chip-stacks';
import { plateArt } from '../../../../felt/art/controls';
import { breakDownItems, readBreakDown } from '../../../../felt/chips/break-down';
import { describeProved } from '../../../../felt/chips/describe';
import { sizeInItems } from '../../../../felt/chips/tube-rack';
import { shift, type Point } from '../../../../felt/geometry';
import { carry, type Intent } from '../../../../felt/gestures/carry';
import type { Stroke } from '../../../../felt/gestures/stroke';
import { lazyMenu, type Interactive, type Menu } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import { t } from '../../../../i18n';
import { betStack, payStack } from '../../procedure/chips';
import { dealBegun } from '../../procedure/progress';
import { DEALER, type Wager } from '../../procedure/state';
import { radiusOf } from '../layout/chip-spots';
import { stakeId, type Stake } from '../selectors';
import { moveItem, word, type TableView } from '../view';
import { benchOf, chipTarget } from './bench';
import { readableSprites } from './sources';
import { chipsBox, described, footOf } from './stacks';

/** A bet's real chips. `exit` is where they go when they are taken. */
export function betSprites(view: TableView, stake: Stake, { result }: Wager, exit: Point, group?: string): Sprite[] {
  const [id, foot] = [stakeId(stake), footOf(view, stake)];
  const stack = betStack(view.state, stake.place, stake.bet);
  const chips = readableSprites(view, id, stack, foot, radiusOf(stake)).map((sprite) => ({
    ...sprite,
    group: group ?? id,
    ...(sprite.id === id && view.draft.working.broken !== id && { exit }),
  }));
  // The house's push is printed above its circle.
  if (result !== 'tied' || stake.place === DEALER) return chips;
  const art = plateArt(word('print.sideTied'), 15);
  return [...chips, { id: `amount-${id}`, art, depth: DEPTH.people + 10, ...shift(foot, 0, 20) }];
}

/** What a dealer sees of a bet and its pay. */
export function betLabel(view: TableView, stake: Stake, name: string, { result }: Wager): string {
  const { state, draft } = view;
  const stack = betStack(state, stake.place, stake.bet);
  const chips =
    draft.working.broken === stakeId(stake) ? describeProved(stack, chipSetOf(state.house)) : described(view, stack);
  const paid = described(view, payStack(state, stake.place, stake.bet));
  return t('paiGow.realChips.bet', { case: result ?? 'down', name, chips, paid });
}

/** Adds the handling of real chips to a bet that is down. `readDrop` says where the bet itself can be put. */
export function withHandling(
  view: TableView,
  stake: Stake,
  thing: Interactive & { readonly tap: Menu },
  readDrop: (stroke: Stroke) => Intent | undefined,
): Interactive {
  const { id } = thing;
  const { place, bet } = stake;
  const bench = benchOf(view);
  const stack = betStack(view.state, place, bet);
  const seats = !bet && place !== DEALER;
  const restack = (): void => void (seats && !isInOrder(stack) && view.send({ type: 'restack', place }));
  return {
    ...thing,
    box: chipsBox(view, stake),
    unclaimed: true,
    missed: () => t('paiGow.realChips.missed.bet'),
    tap: lazyMenu(() => [
      ...thing.tap,
      ...sizeInItems(bench, chipTarget(view, { type: 'pay', ...stake })),
      ...breakDownItems(bench, id, restack),
      ...(seats && !dealBegun(view.state) ? [moveItem(view, { type: 'in-action', place })] : []),
    ]),
    drag: (from) => carry(id, from, (stroke) => readDrop(stroke) ?? readBreakDown(bench, id, stroke, restack)),
  };
}
