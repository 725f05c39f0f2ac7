import { memoizeByValue } from '../../../../engine/memoize';
import { backArt } from '../../../../felt/art/card';
import { plateArt } from '../../../../felt/art/controls';
import { dottedLine } from '../../../../felt/art/notes';
import { boxAt, pointInFrame, QUARTER_TURN, type Frame } from '../../../../felt/geometry';
import { combine, type Layer } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import { placeBeingSet, SEATS, type Hand } from '../../procedure/state';
import { HAND_SIZE } from '../../rules/cards';
import { faceUp } from '../art/cards';
import { guestAt } from '../guests';
import { betAt, CARD, placeAt, SEAT, seatOf } from '../layout/positions';
import { isHoldingCards, placeInFront } from '../selectors';
import { shortSeatName, word, type TableView } from '../view';
import { halves, handMotion, interactiveHand } from './hand';
import { HIGH_X, LOW_X } from './places';
import { placeOnShow } from './showdown';

const SMALL = 35;

/** What a player is doing with cards that are not yet set. */
type Grip = 'none' | 'holding' | 'sorting';

function gripAt({ state }: TableView, place: number): Grip {
  if (!isHoldingCards(state, place)) return 'none';
  return state.places[place]?.player?.doing === 'sets-early' ? 'sorting' : 'holding';
}

/** Where one of a hand's face-down cards lies in its seat's frame, and how far it is turned. */
function cardPose(hand: Hand, grip: Grip, index: number): [x: number, y: number, turn: number] {
  const across = index - (hand.cards.length - 1) / 2;
  if (hand.counted && (hand.folded || !hand.setting)) return [across * 17, SEAT.hands, 0];
  if (hand.folded)
    return [Math.sin(index * 2.4) * 7, SEAT.hands + Math.cos(index * 1.7) * 5, 0.6 + Math.sin(index * 4) * 0.3];
  if (hand.setting) {
    const { high, low } = hand.setting;
    return index < high.length
      ? [HIGH_X + (index - (high.length - 1) / 2) * 3, SEAT.hands, 0]
      : [LOW_X, SEAT.hands + (index - high.length - (low.length - 1) / 2) * 7, QUARTER_TURN];
  }
  if (grip === 'none') return [across * 0.6, SEAT.hands - across * 0.6, 0.08];
  // Someone who is sorting has drawn two cards half out of the fan.
  const radius = grip === 'sorting' && index % 4 === 1 ? 86 : 66;
  const lean = across * 0.17;
  return [Math.sin(lean) * radius, 12 + Math.cos(lean) * radius, -lean];
}

/** The cards keep their ids from the pile to the fan to High and Low, so that they glide from one to the next. */
const backsOf = memoizeByValue(
  SEATS.length * 2,
  (place: number, seat: Frame, hand: Hand, grip: Grip, motion: ReturnType<typeof handMotion>): Sprite[] => {
    const art = backArt(CARD.seat * seat.scale);
    // A pile or a fan is always drawn with seven cards, so the trainee has to count it to find a miscount.
    return Array.from({ length: hand.counted ? hand.cards.length : HAND_SIZE }, (_, index) => {
      const [x, y, turn] = cardPose(hand, grip, index);
      const pose = { angle: seat.angle + turn, ...pointInFrame(seat, x, y) };
      return { id: `down-${place}-${index}`, art, depth: DEPTH.cards + index, ...motion, ...pose };
    });
  },
);

function faceDown(view: TableView, place: number, hand: Hand, seat: Frame): Sprite[] {
  return backsOf(place, seat, hand, gripAt(view, place), handMotion(view, place));
}

/** A hand that has been compared lies face up at its seat in one line: High, a gap, then Low. */
function turnedUp(view: TableView, place: number, hand: Hand, seat: Frame): Sprite[] {
  const { high, low } = halves(view, hand);
  return [...high, ...low].map((card, index) => ({
    ...faceUp(view.state, card, SMALL * seat.scale),
    ...handMotion(view, place),
    ...pointInFrame(seat, (index - 3) * 17 + (index < high.length ? -10 : 10), SEAT.hands),
    angle: seat.angle,
    depth: DEPTH.cards + index,
  }));
}

/** A dotted line from a Dragon Hand at an empty seat to the player who owns it. */
function ownership(view: TableView, place: number): Sprite[] {
  const { state, layout } = view;
  const { player, hand } = state.places[place] ?? {};
  const owner = player?.owner ?? null;
  if (owner === null || !hand || !state.house.dragonHand) return [];
  const seat = seatOf(layout, place);
  const { coat } = guestAt(view, owner).look;
  const art = plateArt(word('print.owner', { name: shortSeatName(owner) }), 16);
  return [
    ...dottedLine(`owner-${place}`, betAt(layout, owner), betAt(layout, place), coat, DEPTH.print + 1),
    { id: `owned-${place}`, art, depth: DEPTH.people + 40, angle: seat.angle, ...pointInFrame(seat, 0, 13) },
  ];
}

function seatHand(view: TableView, place: number): Layer {
  const { state, layout } = view;
  const hand = state.places[place]?.hand;
  const tie: Layer = { sprites: ownership(view, place), things: [] };
  if (!hand || [placeBeingSet(state) ?? placeOnShow(view), placeInFront(state)].includes(place)) return tie;
  const seat = seatOf(layout, place);
  return {
    sprites: [...tie.sprites, ...(hand.open && hand.setting ? turnedUp : faceDown)(view, place, hand, seat)],
    things: [interactiveHand(view, place, hand, boxAt(placeAt(layout, place), 112 * seat.scale, 96 * seat.scale))],
  };
}

/** The cards at the six seats. */
export function seatHands(view: TableView): Layer {
  return combine(SEATS.map((place) => seatHand(view, place)));
}
