import { backArt } from '../../../../felt/art/card';
import { contains, type Point } from '../../../../felt/geometry';
import { intentSprites, type Intent } from '../../../../felt/gestures/carry';
import type { Gesture } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import { CARD, deckBox } from '../layout/positions';
import { inDeckOf } from '../two-decks';
import { labelledItem, word, type TableView } from '../view';
import { lightOnPlace, placeUnder } from './drop-targets';

/** The card that shows under the finger while it deals. */
export function nextCard({ state }: TableView, finger: Point): Sprite {
  const card = { art: backArt(CARD.row), depth: DEPTH.carried, angle: -0.12, alpha: 0.85, instant: true };
  return inDeckOf(state, { id: 'next-card', ...card, ...finger });
}

/** A stroke round the table, which begins at a place. It deals a card to each place that it comes to. */
export function sweepRound(view: TableView, start: number, from: Point): Gesture {
  // The last two places are passed over, so that a wobble between neighbours deals nothing.
  let recent = view.state.deck.strokes.at(-1) === start ? [start] : [];
  let finger = from;
  let stopped = false;
  const reach = (place: number | undefined): void => {
    if (place === undefined || stopped || recent.includes(place)) return;
    recent = [...recent.slice(-1), place];
    // When the floor stops the deal, the rest of the stroke must not repeat the slip.
    stopped = view.send({ type: 'deal', slot: place }).slips.some(({ then }) => then !== 'stands');
  };
  return {
    move(to) {
      if (recent.length === 0) reach(start);
      finger = to;
      reach(placeUnder(view.layout, to));
    },
    release: () => undefined,
    feedback: () => ({ sprites: stopped ? [] : [nextCard(view, finger)] }),
  };
}

/** A drag from the deck that takes one card to a place. Anywhere else, it acts as the gesture `otherwise`. */
export function dealOneOr(view: TableView, from: Point, otherwise: Gesture): Gesture {
  let finger = from;
  const intent = (): Intent | undefined => {
    const slot = contains(deckBox(view.layout), finger) ? undefined : placeUnder(view.layout, finger);
    if (slot === undefined) return undefined;
    return {
      ...labelledItem(view, { type: 'deal', slot }, word('move.dealHere')),
      light: lightOnPlace(view.layout, slot),
    };
  };
  return {
    move(to) {
      finger = to;
      otherwise.move(to);
    },
    release: () => (intent()?.run ?? otherwise.release)(),
    feedback() {
      const meant = intent();
      return {
        sprites: [
          nextCard(view, finger),
          ...(meant ? intentSprites(meant, finger) : (otherwise.feedback().sprites ?? [])),
        ],
      };
    },
  };
}
