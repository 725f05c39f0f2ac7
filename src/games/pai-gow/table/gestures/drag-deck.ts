import type { Point } from '../../../../felt/geometry';
import { carry, type Intent } from '../../../../felt/gestures/carry';
import { heading, reach, travel, wasTakenBack, type Stroke } from '../../../../felt/gestures/stroke';
import type { Gesture } from '../../../../felt/interactive';
import { SLOTS } from '../../procedure/state';
import { machineBox } from '../art/machine';
import { isDealing, isDeckWhole } from '../selectors';
import { labelledItem, moveItem, word, type TableView } from '../view';
import { inSlots, onRow, sweepOr } from './deal';
import { toBanker, toBox, toHolder } from './drop-targets';
import { readShuffle } from './shuffle';

const FLICK = 24;

/** A longer drag is not a flick: the deck was being carried somewhere. */
const FLICK_REACH = 320;

/** A drag to the banker must be this long to offer the cut. A shorter one is the dealer's own cut. */
const OFFERED = 150;

/** What letting go of the deck would do: load it, offer the cut, discard, shuffle, deal one card or spread. */
function readDeckDrag(view: TableView, stroke: Stroke): Intent | undefined {
  const { state, layout } = view;
  const loads = state.scenario.shuffle === 'machine' && toBox(view, stroke.to, machineBox(layout), { type: 'load' });
  if (loads) return loads;
  const far = isDeckWhole(state) && travel(stroke) > OFFERED;
  const offered = far && toBanker(view, stroke.to, { type: 'offer-cut' });
  if (offered) return offered;
  // A strip also ends near the holder, and a spread can drift there. So only a clear drag down of a dealt deck
  // discards.
  const dropped =
    !isDeckWhole(state) && stroke.to.y - stroke.from.y > 40 && toHolder(view, stroke.to, { type: 'discard' });
  if (dropped) return dropped;
  if (travel(stroke) < FLICK || reach(stroke) > FLICK_REACH || wasTakenBack(stroke)) return undefined;
  if (isDeckWhole(state)) return moveItem(view, readShuffle(stroke));
  const slot = Math.round(inSlots(layout, stroke.to).x);
  if (isDealing(state) && onRow(layout, stroke.to)) {
    return SLOTS.includes(slot) ? labelledItem(view, { type: 'deal', slot }, word('move.dealCard')) : undefined;
  }
  return heading(stroke) === 'sideways' && state.deck.at !== 'spread' ? moveItem(view, { type: 'spread' }) : undefined;
}

export function deckGesture(view: TableView, from: Point): Gesture {
  const gesture = carry('deck', from, (stroke) => readDeckDrag(view, stroke));
  const { bank, house, deck } = view.state;
  // The way to the banker lies across the row, and carrying the deck there must not deal.
  const uncut = bank && house.cut === 'banker-first' && isDeckWhole(view.state) && !deck.moves.includes('offer-cut');
  return isDealing(view.state) && !uncut ? sweepOr(view, from, gesture) : gesture;
}
