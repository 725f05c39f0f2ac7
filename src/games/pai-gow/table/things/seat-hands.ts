import { backArt, pileArt } from '../../../../felt/art/card';
import { boxAt, QUARTER_TURN, within, type Frame } from '../../../../felt/geometry';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import { NOTHING, together, type Part } from '../../../../felt/thing';
import { SEATS, type Hand } from '../../procedure/state';
import { faceUp } from '../art/cards';
import { CARD, placeAt, SEAT, seatOf } from '../layout/spots';
import type { TableView } from '../view';
import { comings, halves, handThing } from './hand';
import { HIGH_X, LOW_X } from './places';

const SMALL = 38;

/** Seven cards, fanned in a player's hands or put down as High and Low. They keep their ids from one to the other. */
function faceDown(view: TableView, place: number, hand: Hand, seat: Frame): Sprite[] {
  return hand.cards.map((_, index) => {
    const inHigh = index < (hand.setting?.high.length ?? 0);
    const lean = (index - 3) * 0.17;
    const pose = hand.setting
      ? {
          ...within(seat, (inHigh ? HIGH_X - 2 : LOW_X - 5) + index, SEAT.hands),
          angle: seat.angle + (inHigh ? 0 : QUARTER_TURN),
        }
      : { ...within(seat, Math.sin(lean) * 66, 30 + Math.cos(lean) * 66), angle: seat.angle - lean };
    return {
      id: `down-${place}-${index}`,
      art: backArt(CARD.seat * seat.scale),
      depth: DEPTH.cards + index,
      ...comings(view, place),
      ...pose,
    };
  });
}

/** A hand that has been compared lies face up at its seat, High above Low. */
function turnedUp(view: TableView, place: number, hand: Hand, seat: Frame): Sprite[] {
  const { high, low } = halves(view, hand);
  return [high, low].flatMap((cards, line) =>
    cards.map((card, index) => ({
      ...faceUp(card, SMALL * seat.scale),
      ...comings(view, place),
      ...within(seat, (index - (cards.length - 1) / 2) * 26, SEAT.hands - 13 + line * 27),
      angle: seat.angle,
      depth: DEPTH.cards + line * 7 + index,
    })),
  );
}

function seatHand(view: TableView, place: number): Part {
  const { state, layout } = view;
  const { hand, player } = state.places[place] ?? {};
  if (!hand || state.showing === place) return NOTHING;
  const seat = seatOf(layout, place);
  const at = placeAt(layout, place);
  const art = pileArt(7, (CARD.seat + 6) * seat.scale);
  const dead: Sprite = {
    id: `dead-${place}`,
    art,
    depth: DEPTH.cards,
    angle: seat.angle + 0.08,
    ...comings(view, place),
    ...at,
  };
  return {
    sprites: !player ? [dead] : (hand.open ? turnedUp : faceDown)(view, place, hand, seat),
    things: [handThing(view, place, hand, boxAt(at, 112 * seat.scale, 96 * seat.scale))],
  };
}

/** The cards at the six seats. */
export function seatHands(view: TableView): Part {
  return together(SEATS.map((place) => seatHand(view, place)));
}
