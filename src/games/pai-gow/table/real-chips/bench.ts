import { MOST_CHIPS, type Placing } from '../../../../engine/chip-stacks';
import { chipSetOf, stackValue, type ChipStack } from '../../../../engine/chips';
import { memoizeLast } from '../../../../engine/memoize';
import type { Bench, ChipTarget } from '../../../../felt/chips/bench';
import { workingChips } from '../../../../felt/chips/working';
import { centre, contains, nearest, type Box, type Point } from '../../../../felt/geometry';
import type { Sprite } from '../../../../felt/picture';
import { betStack } from '../../procedure/chips';
import type { PaiGowMove } from '../../procedure/phases';
import { DEALER } from '../../procedure/state';
import { lightOnPlace } from '../gestures/drop-targets';
import { payTargetAt, type PayTarget } from '../gestures/pay';
import { chipTrayOf, radiusOf } from '../layout/chip-spots';
import { stakeAt } from '../layout/side-spots';
import { stakeId, stakes } from '../selectors';
import { word, type TableView } from '../view';
import { chipsBox, payFootOf } from './stacks';

/** The id of the chips that a seat's commission is taken from: its pay, or the pool. */
export function sourceId({ state }: Pick<TableView, 'state'>, place: number): string {
  return place === state.bank?.place ? 'pool' : `paid-${stakeId({ place })}`;
}

/** The seat whose commission the dealer has begun to take. */
export function placeOwing(view: TableView): number | undefined {
  const place = view.state.places.findIndex((_, each) => sourceId(view, each) === view.draft.working.taken?.from);
  return place < 0 ? undefined : place;
}

function moveFor({ draft }: TableView, target: PayTarget, chips: ChipStack, placed: Placing): PaiGowMove {
  const sum = stackValue(chips);
  if (target.type === 'house-bet') return { ...target, sum };
  const listed = chips.length <= MOST_CHIPS;
  if (target.type === 'pay') return { ...target, sum, placed, ...(listed && { chips }) };
  const taken = draft.working.taken?.chips ?? [];
  return {
    ...target,
    sum: Math.max(0, stackValue(taken) - sum),
    placed,
    ...(listed && { chips: taken, change: chips }),
  };
}

export function chipTarget(view: TableView, target: PayTarget, light?: Sprite): ChipTarget {
  const stake = target.type === 'house-bet' ? { place: DEALER } : target;
  const bet = target.type === 'pay' && {
    stack: betStack(view.state, target.place, target.bet),
    beside: payFootOf(view, target, workingChips(view.draft.working)),
    radius: radiusOf(target),
  };
  return {
    id: stakeId(stake),
    label: word(`button.${target.type}`),
    light: light ?? lightOnPlace(view.layout, stake.place),
    ...(bet && { bet }),
    receive(chips, placed) {
      view.send(moveFor(view, target, chips, placed));
      view.edit((draft) => ({ ...draft, reading: null }));
    },
  };
}

/** Once chips are taken for a commission, what comes from the rack is change, and can only go to that seat. */
function targetAt(view: TableView, point: Point): ChipTarget | undefined {
  const { layout, state } = view;
  // A tall stack reaches well beyond its circle, and may be nearer to another.
  const touched = stakes(state).filter((stake) => contains(chipsBox(view, stake), point));
  const middles = touched.flatMap((stake) =>
    [stakeAt(layout, state, stake), centre(chipsBox(view, stake))].map((at) => ({ stake, at })),
  );
  const stake = nearest(middles, point, ({ at }) => at)?.stake;
  const { target, light } = payTargetAt(view, stake ? stakeAt(layout, state, stake) : point) ?? {};
  const owing = placeOwing(view);
  if (!target) return undefined;
  if (owing === undefined) return target.type === 'commission' ? undefined : chipTarget(view, target, light);
  const there = target.type !== 'house-bet' && target.place === owing;
  return there ? chipTarget(view, { type: 'commission', place: owing }, light) : undefined;
}

/** A table may have more places for chips than a round's bets, such as a bet for the dealer. They come first. */
export interface WithChipTargets {
  readonly chipTargets?: readonly (ChipTarget & { readonly box: Box })[];
}

/** The table as the shared handling of real chips sees it. */
export const benchOf = memoizeLast((view: TableView & WithChipTargets): Bench => {
  const { state, layout, draft, chipTargets = [] } = view;
  return {
    rack: { box: layout.rack, set: chipSetOf(state.house), counts: state.chips?.tubes ?? {} },
    floor: chipTrayOf(layout).floor,
    working: draft.working,
    edit: (change) => view.edit((old) => ({ ...old, working: change(old.working) })),
    play: view.play,
    targetAt: (point) => chipTargets.find(({ box }) => contains(box, point)) ?? targetAt(view, point),
    targetOf(id) {
      const stake = stakes(state).find((each) => stakeId(each) === id);
      return stake ? chipTarget(view, { type: 'pay', ...stake }) : chipTargets.find((target) => target.id === id);
    },
  };
});
