import type { Point } from '../../../../felt/geometry';
import { carry, type Intent } from '../../../../felt/gestures/carry';
import { heading, reach, travel, wasTakenBack, type Stroke } from '../../../../felt/gestures/stroke';
import type { Gesture } from '../../../../felt/interactive';
import { methodOf } from '../../procedure/method';
import { isSearching } from '../../procedure/progress';
import { SLOTS } from '../../procedure/state';
import { machineBox } from '../art/machine';
import { floorBox, standBox } from '../layout/dealing-furniture';
import { isDealing, isDealingRound, isDeckWhole } from '../selectors';
import { labelledItem, moveItem, word, type TableView } from '../view';
import { inSlots, onRow, sweepOr } from './deal';
import { dealOneOr } from './deal-round';
import { toBanker, toBox, toHolder } from './drop-targets';
import { readShuffle } from './shuffle';

const FLICK = 24;

/** A longer drag is not a flick: the deck was being carried somewhere. */
const FLICK_REACH = 320;

/** A drag to the banker must be this long to offer the cut. A shorter one is the dealer's own cut. */
const OFFERED = 150;

/** The machine, the shoe or the floor's tray, whichever is waiting for the deck and lies under the finger. */
function toFurniture(view: TableView, to: Point): Intent | undefined {
  const { state, layout } = view;
  if (isSearching(state)) return toBox(view, to, floorBox(layout), { type: 'remove-deck' });
  if (state.dealing.shuffleEnded) return undefined;
  if (methodOf(state).shoe) return toBox(view, to, standBox(layout), { type: 'load-shoe' });
  return state.scenario.shuffle === 'machine' ? toBox(view, to, machineBox(layout), { type: 'load' }) : undefined;
}

/** What letting go of the deck would do: load it, offer the cut, discard, shuffle, deal one card or spread. */
function readDeckDrag(view: TableView, stroke: Stroke): Intent | undefined {
  const { state, layout } = view;
  const loads = toFurniture(view, stroke.to);
  if (loads) return loads;
  const shuffling = isDeckWhole(state) && !state.dealing.inShoe && !isDealingRound(state);
  const far = shuffling && travel(stroke) > OFFERED;
  const offered = far && toBanker(view, stroke.to, { type: 'offer-cut' });
  if (offered) return offered;
  // A strip also ends near the holder, and a spread can drift there. So only a clear drag down of a dealt deck
  // discards.
  const dropped =
    !isDeckWhole(state) && stroke.to.y - stroke.from.y > 40 && toHolder(view, stroke.to, { type: 'discard' });
  if (dropped) return dropped;
  if (travel(stroke) < FLICK || reach(stroke) > FLICK_REACH || wasTakenBack(stroke)) return undefined;
  if (shuffling) return moveItem(view, readShuffle(stroke));
  const slot = Math.round(inSlots(layout, stroke.to).x);
  if (isDealing(state) && onRow(layout, stroke.to)) {
    return SLOTS.includes(slot) ? labelledItem(view, { type: 'deal', slot }, word('move.dealCard')) : undefined;
  }
  const spreads = !isDeckWhole(state) && !isDealingRound(state) && state.deck.at !== 'spread';
  return heading(stroke) === 'sideways' && spreads ? moveItem(view, { type: 'spread' }) : undefined;
}

export function deckGesture(view: TableView, from: Point): Gesture {
  const gesture = carry('deck', from, (stroke) => readDeckDrag(view, stroke));
  const { bank, house, deck, dealing } = view.state;
  if (isDealingRound(view.state)) return dealOneOr(view, from, gesture);
  // The way to a shoe or a machine passes close to the end of the row.
  if (view.layout.stand && !dealing.shuffleEnded) return gesture;
  // The way to the banker lies across the row, and carrying the deck there must not deal.
  const uncut =
    bank &&
    house.cut === 'banker-first' &&
    !dealing.shuffleEnded &&
    isDeckWhole(view.state) &&
    !deck.moves.includes('offer-cut');
  return isDealing(view.state) && !uncut ? sweepOr(view, from, gesture) : gesture;
}
