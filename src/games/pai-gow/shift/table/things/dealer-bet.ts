import { chipSetOf, stackValue } from '../../../../../engine/chips';
import { plateArt } from '../../../../../felt/art/controls';
import { GOLD } from '../../../../../felt/art/pen';
import { stackArt, standing } from '../../../../../felt/chips/art/stack';
import { handOver, type Bench, type ChipTarget } from '../../../../../felt/chips/bench';
import { describeStack } from '../../../../../felt/chips/describe';
import { hasChipsOut } from '../../../../../felt/chips/working';
import { boxAt, shift, type Box, type Point } from '../../../../../felt/geometry';
import { EMPTY_LAYER, type Layer } from '../../../../../felt/interactive';
import { DEPTH } from '../../../../../felt/picture';
import { betStack } from '../../../procedure/chips';
import { dropOf } from '../../../table/layout/chip-spots';
import { betAt } from '../../../table/layout/positions';
import { placeName } from '../../../table/view';
import type { DealerBet } from '../../procedure/state';
import { lightOn, movable } from '../movable';
import { around, spotsOf } from '../spots';
import { choice, word, type ShiftView } from '../view';

const ID = 'dealer-bet';
const RADIUS = 20;

/** It stands below the player's stack and its pay, which rise up the screen. */
function dealerBetAt({ state, layout }: ShiftView, place: number): Point {
  return shift(betAt(layout, place), 0, dropOf({ place }, betStack(state, place).length) + 48);
}

function targetOf(view: ShiftView, { place }: DealerBet): ChipTarget & { box: Box } {
  const box = boxAt(dealerBetAt(view, place), 84, 54);
  return {
    id: ID,
    box,
    label: word('move.pay-dealer-bet'),
    light: lightOn(box),
    receive: (chips) => void view.send({ type: 'pay-dealer-bet', sum: stackValue(chips) }),
  };
}

/** It takes chips only once the player's own bet is settled, so that a pay which falls short never lands on it. */
export function dealerBetTargets(view: ShiftView): (ChipTarget & { box: Box })[] {
  const { dealerBet } = view.state.shift;
  const settled = dealerBet && view.state.places[dealerBet.place]?.player?.result;
  return dealerBet && settled ? [targetOf(view, dealerBet)] : [];
}

/** A bet for the dealer, in front of the player's own. `bench` holds the chips that are out in the round. */
export function dealerBet(view: ShiftView, bench: Bench): Layer {
  const { state, layout } = view;
  const bet = state.shift.dealerBet;
  if (!bet) return EMPTY_LAYER;
  const set = chipSetOf(state.house);
  const at = dealerBetAt(view, bet.place);
  const target = targetOf(view, bet);
  const drops = [
    { box: layout.rack, choice: choice(view, 'take-dealer-bet', { type: 'take-dealer-bet' }) },
    { box: around(spotsOf(layout).tipBox), choice: choice(view, 'box-tip', { type: 'box-tip' }) },
  ];
  const pay = { id: 'pay-dealer-bet', label: target.label, run: () => handOver(bench, target) };
  const thing = movable({
    id: ID,
    label: word('thing.dealerBet', {
      case: bet.pay.length > 0 ? 'paid' : 'plain',
      name: placeName(bet.place),
      chips: describeStack(bet.chips, set),
      pay: describeStack(bet.pay, set),
    }),
    box: boxAt(at, 56, 46),
    drops,
    items: [
      ...(hasChipsOut(bench.working) ? [pay] : []),
      ...drops.map((drop) => drop.choice),
      choice(view, 'keep-tip', { type: 'keep-tip' }),
    ],
  });
  const over = { group: ID, depth: DEPTH.people + 20 };
  const paid = { id: `${ID}-pay`, from: 'rack', ...standing(stackArt(bet.pay, set, RADIUS), shift(at, 2 * RADIUS, 0)) };
  return {
    sprites: [
      { id: ID, ...over, from: `player-${bet.place}`, ...standing(stackArt(bet.chips, set, RADIUS), at) },
      { id: `${ID}-name`, ...over, art: plateArt(word('name.dealerBet'), 15, GOLD), ...shift(at, 0, 37) },
      ...(bet.pay.length > 0 ? [{ ...paid, ...over }] : []),
    ],
    things: [thing],
  };
}
