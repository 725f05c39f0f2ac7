import { isInOrder } from '../../../../engine/chip-stacks';
import type { ChipSet, ChipStack } from '../../../../engine/chips';
import { stackArt, standing } from '../../../../felt/chips/art/stack';
import { handOver, type Bench } from '../../../../felt/chips/bench';
import { breakDownItems, brokenSprites, readBreakDown } from '../../../../felt/chips/break-down';
import { describeStack } from '../../../../felt/chips/describe';
import { sizeInItems } from '../../../../felt/chips/tube-rack';
import { hasChipsOut } from '../../../../felt/chips/working';
import { boxAt, centre, shift } from '../../../../felt/geometry';
import { carry } from '../../../../felt/gestures/carry';
import { lazyMenu, type Interactive, type Layer } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import type { MenuItem } from '../../../../felt/table';
import { betStack, payStack } from '../../procedure/chips';
import type { Bet } from '../../procedure/state';
import { paneArt } from '../art/spot';
import { targetOn } from './chip-bench';
import { readBetDrop } from '../gestures/take-and-pay';
import { cellOf, type Cell } from '../layout/board';
import { stackPlaceIn } from '../layout/chip-position';
import { seatOf } from '../layout/layout';
import { boardOf, moveItem, type TableView } from '../view';
import { word } from '../words';
import { isLit, spotTag } from './board';
import { spotLabel } from './spots';

/** Of a larger pay, only this many chips are drawn, since it would hide the spots around it. */
const MOST_PAID_SHOWN = 8;

/** How far a lamp shines past the edge of its spot. */
const GLOW = 5;
/** How far below its spot a bet is shown close up. */
const CLOSE_UP_DROP = 34;

/** A stack covers most of a small spot, so its lamp is made larger. */
function lampAround(cell: Cell, lit: readonly number[] | null): Sprite[] {
  const { box, face, spot } = cell;
  if (!isLit(cell, lit) || face.height < box.height) return [];
  const art = paneArt(boxAt(centre(box), box.width + 2 * GLOW, box.height + 2 * GLOW), [], true);
  return [{ id: `glow-${spot.id}`, art, depth: DEPTH.print + 2, ...centre(box) }];
}

/** The bet cut into piles, and the name, odds and limit of its spot, which the stack may hide. */
function closeUp({ layout, state }: TableView, id: string, stack: ChipStack, set: ChipSet, cell: Cell): Sprite[] {
  const below = shift(centre(cell.box), 0, cell.box.height / 2 + CLOSE_UP_DROP);
  return [...brokenSprites(id, stack, set, below, layout), ...spotTag(layout, state.house, cell)];
}

function stackSprites(view: TableView, bench: Bench, bet: Bet): Sprite[] {
  const { layout, state } = view;
  const { set } = bench.rack;
  const id = `bet-${bet.spot}`;
  const cell = cellOf(boardOf(view), bet.spot);
  const { at, radius } = stackPlaceIn(cell);
  // On the next spot, a pay would look like a bet.
  const behind = shift(at, -radius * 0.7, -radius * 0.45);
  const seat = seatOf(layout, bet.player);
  // Once the lights are on, an unpaid bet can only leave by being taken to the rack.
  const travel = { group: id, from: seat, exit: state.lit && bet.paid === 0 ? centre(layout.rack) : seat };
  const stack = betStack(state, bet);
  const pay = payStack(state, bet).slice(0, MOST_PAID_SHOWN);
  // A nearer stack stands in front of a farther one, and a pay never hides a bet.
  const depth = DEPTH.chips + 2 + at.y / layout.height;
  const paid = { id: `paid-${bet.spot}`, depth: depth - 1, from: centre(bench.floor) };
  return [
    ...lampAround(cell, state.lit),
    { id, depth, ...standing(stackArt(stack, set, radius), at), ...travel },
    ...(pay.length > 0 ? [{ ...paid, ...standing(stackArt(pay, set, radius), behind) }] : []),
    ...(bench.working.broken === id ? closeUp(view, id, stack, set, cell) : []),
  ];
}

function payingItems(view: TableView, bench: Bench, spot: string): MenuItem[] {
  const target = view.state.lit ? targetOn(view, spot) : undefined;
  if (!target) return [];
  const pay = { id: 'pay', label: target.label, run: () => handOver(bench, target) };
  return [...(hasChipsOut(bench.working) ? [pay] : []), ...sizeInItems(bench, target)];
}

/** A bet in real chips. Nothing about it gives its sum. */
export function realBet(view: TableView, bench: Bench, bet: Bet): Layer {
  const { state } = view;
  const { spot, player, paid, afterBell } = bet;
  const id = `bet-${spot}`;
  const cell = cellOf(boardOf(view), spot);
  const stack = betStack(state, bet);
  const restack = isInOrder(stack) ? undefined : moveItem(view, { type: 'restack', spot }).run;
  const label = word('thing.stack', {
    case: paid > 0 ? 'paid' : afterBell ? 'afterBell' : 'plain',
    spot: spotLabel(view, cell),
    player: player + 1,
    chips: describeStack(stack, bench.rack.set),
    pay: describeStack(payStack(state, bet), bench.rack.set),
  });
  const moves = state.lit ? (['take', 'ask-convert'] as const) : (['in-action', 'take', 'refuse', 'allow'] as const);
  const thing: Interactive = {
    id,
    label,
    title: spotLabel(view, cell),
    box: cell.box,
    tap: lazyMenu(() => [
      ...payingItems(view, bench, spot),
      ...breakDownItems(bench, id, restack),
      ...moves.map((type) => moveItem(view, { type, spot })),
    ]),
    drag:
      paid > 0
        ? undefined
        : (from) =>
            carry(
              id,
              from,
              (stroke) => readBetDrop(view, spot, stroke.to) ?? readBreakDown(bench, id, stroke, restack),
            ),
  };
  return { sprites: stackSprites(view, bench, bet), things: [thing] };
}
