import { buttonArt } from '../../../../felt/art/controls';
import { boxAt, centre, pointBetween, shift, type Box } from '../../../../felt/geometry';
import { combine, EMPTY_LAYER, type Layer } from '../../../../felt/interactive';
import { DEPTH } from '../../../../felt/picture';
import { paiGow } from '../../procedure/phases';
import { placeBeingSet, type Hand } from '../../procedure/state';
import { hasCasinoCards } from '../layout/casino-cards';
import { highBox, lowBox } from '../layout/positions';
import { comparedPlace, placeInFront } from '../selectors';
import { printed } from '../printed';
import { labelsHands, placeName, word, type TableView } from '../view';
import { glowOn, jokerNote, largeHand, nameplate } from './dealer-hand';
import { openedHand } from './opened-hand';

const PUSH_SIZE = 78;

/**
 * Whose hand is shown above the dealer's. When the coach moves on to another seat, the hand returns to its own seat, so
 * that the trainee does not read the wrong cards. A hand that has just been turned up always shows.
 */
export function placeOnShow({ state, options, move }: TableView): number | null {
  if (state.showing === null || !options.coached || move?.type === 'open') return state.showing;
  const { step, facts } = paiGow.advise(state);
  return step === 'bank-hand' || facts?.place === state.showing ? state.showing : null;
}

function ownerOf({ state }: TableView, place: number): string {
  if (place === state.bank?.place) return word('print.bankersHand');
  return word('print.shownHand', { name: placeName(place) });
}

function aboveDealers({ layout }: TableView, box: Box): Box {
  return { ...box, y: layout.row.y - box.height / 2 };
}

/** A seat's hand in order of rank, card above card with the dealer's. */
export function handInMiddle(view: TableView, place: number, hand: Hand): Layer {
  const { layout } = view;
  return largeHand(view, place, hand, aboveDealers(view, highBox(layout)), aboveDealers(view, lowBox(layout)), true);
}

/** The hand being compared, and the spot that declares a push. Casino cards are read where they lie. */
export function showdown(view: TableView): Layer {
  const { state, layout } = view;
  const place = placeOnShow(view);
  const hand = place === null ? null : state.places[place]?.hand;
  const stake = comparedPlace(state);
  if (place === null || stake === null || !hand || placeBeingSet(state) !== null) return EMPTY_LAYER;
  const atSeat = hasCasinoCards(state);
  return combine([
    (atSeat ? openedHand : handInMiddle)(view, place, hand),
    !atSeat && (place === state.bank?.place || labelsHands(view))
      ? nameplate('whose-showing', ownerOf(view, place), shift(centre(aboveDealers(view, highBox(layout))), -90, -64))
      : EMPTY_LAYER,
    jokerNote(view, [place, placeInFront(state)], pointBetween(layout.row, layout.dealer, 0.5)),
    {
      sprites: [
        ...(atSeat ? [] : glowOn(view, place)),
        {
          id: 'push',
          art: buttonArt(word('print.push'), PUSH_SIZE, PUSH_SIZE, 'felt', printed('print.push').meaning),
          depth: DEPTH.light,
          ...layout.push,
        },
      ],
      things: [
        {
          id: 'push',
          label: word('thing.push', { name: placeName(stake) }),
          box: boxAt(layout.push, PUSH_SIZE),
          tap: () => view.send({ type: 'tie', place: stake }),
        },
      ],
    },
  ]);
}
