import { memoizeByValue } from '../../../../engine/memoize';
import { markingArt, plateArt } from '../../../../felt/art/controls';
import { GOLD } from '../../../../felt/art/pen';
import { boxAt, centre, pointInFrame, shift, type Frame } from '../../../../felt/geometry';
import { combine, lazyMenu, type Interactive, type Layer } from '../../../../felt/interactive';
import { DEPTH, type Art, type Sprite } from '../../../../felt/picture';
import type { MenuItem } from '../../../../felt/table';
import { countsAt } from '../../procedure/count';
import { dealsCardByCard, dealsPackets } from '../../procedure/method';
import { DEALER, placeBeingSet, PLACES, SEATS, SLOTS } from '../../procedure/state';
import { formatCard } from '../../rules/cards';
import { hasCasinoCards } from '../layout/casino-cards';
import { sweepRound } from '../gestures/deal-round';
import { highBox, inwards, lowBox, placeAt, SEAT, seatOf } from '../layout/positions';
import { hasLooseSpots } from '../layout/side-spots';
import { isDealingRound, placeInFront } from '../selectors';
import { labelledItem, moveItems, placeName, word, type TableView } from '../view';

/** Across a seat's frame: the middles of its High box, which stands upright, and its Low box, which lies across. */
export const HIGH_X = -40;
export const LOW_X = 30;

function deliveries(view: TableView, place: number): MenuItem[] {
  if (dealsPackets(view.state)) {
    return [labelledItem(view, { type: 'deliver-packet', place }, word('move.deliverHere'))];
  }
  const items = moveItems(view, 'slot', SLOTS, (slot) => ({ type: 'deliver', slot, place }));
  return [{ id: 'deliver', label: word('move.deliverHere'), items }];
}

/** Card by card, a tap or a stroke deals to a place. Until there is a number, a tap only opens its menu. */
function dealtTo(view: TableView, place: number, name: string): Pick<Interactive, 'label' | 'tap' | 'drag'> {
  const { stacks, deck } = view.state;
  const deal = labelledItem(view, { type: 'deal', slot: place }, word('move.dealHere'));
  if (!isDealingRound(view.state)) return { label: name, tap: [deal] };
  const shown =
    deck.exposed?.slot === place ? word('thing.exposed', { name, card: formatCard(deck.exposed.card) }) : name;
  return {
    label: word('thing.stack', { case: 'dealing', name: shown, cards: stacks[place]?.dealt ?? 0 }),
    tap: deal.run,
    drag: (from) => sweepRound(view, place, from),
  };
}

/** A place with no cards on it. Once it has cards, the hand takes the touches instead. */
function emptyPlace(view: TableView, place: number): Interactive[] {
  const { state, layout, options } = view;
  if (state.places[place]?.hand || state.delivered === PLACES) return [];
  if (state.places[place]?.player?.doing === 'reaches-for-lid') return [];
  const empty = place !== DEALER && !state.places[place]?.player;
  const plain = word('thing.place', { case: empty ? 'empty' : 'taken', name: placeName(place) });
  const label = options.seatNumbers ? word('thing.counted', { label: plain, counts: countsAt(state, place) }) : plain;
  // Beside a stand, the deck lies in one end of the dealer's High box.
  const own = layout.stand ? boxAt(placeAt(layout, DEALER), 92, highBox(layout).height) : highBox(layout);
  const box = place === DEALER ? own : boxAt(placeAt(layout, place), 96 * seatOf(layout, place).scale);
  const handling = dealsCardByCard(state)
    ? dealtTo(view, place, label)
    : { label, tap: lazyMenu(() => deliveries(view, place)) };
  return [{ id: `place-${place}`, box, ...handling }];
}

function numbersArt(text: string): Art {
  return plateArt(text, 17, GOLD);
}

function counts({ state }: TableView, place: number): string {
  return countsAt(state, place).join(' · ');
}

interface SeatPrint {
  readonly high: string;
  readonly low: string;
  readonly fortune: string | undefined;
  readonly numbers: string | undefined;
}

const seatSprites = memoizeByValue(SEATS.length, (place: number, frame: Frame, words: SeatPrint): Sprite[] => {
  const { angle, scale } = frame;
  const printed = (
    name: string,
    x: number,
    y: number,
    width: number,
    height: number,
    radius: number,
    text?: string,
  ): Sprite => ({
    id: `${name}-box-${place}`,
    art: markingArt(width * scale, height * scale, radius, text),
    depth: DEPTH.print,
    angle,
    ...pointInFrame(frame, x, y),
  });
  const sprites = [
    printed('high', HIGH_X, SEAT.hands, 55, 74, 7, words.high),
    printed('low', LOW_X, SEAT.hands, 74, 55, 7, words.low),
    printed('bet', 0, SEAT.bet, 62, 62, 31),
  ];
  if (words.fortune !== undefined)
    sprites.push(printed('fortune', SEAT.beside * inwards(place), SEAT.bet, 42, 42, 21, words.fortune));
  if (words.numbers !== undefined) {
    const art = numbersArt(words.numbers);
    // A lone 6 on its side could be a 9.
    const tilt = art.width > art.height * 2 ? angle : 0;
    sprites.push({
      id: `counts-${place}`,
      art,
      depth: DEPTH.people + 50,
      angle: tilt,
      ...pointInFrame(frame, 0, SEAT.counts),
    });
  }
  return sprites;
});

function seats(view: TableView): Layer[] {
  const { state, layout, options } = view;
  const [high, low] = [word('print.high'), word('print.low')];
  const fortune = state.house.fortune && !hasLooseSpots(state) ? word('print.fortune') : undefined;
  return SEATS.map((place) => {
    // The numbers would lie across the indexes of a hand that is read at its seat.
    const numbered = options.seatNumbers && !(hasCasinoCards(state) && state.places[place]?.hand?.open);
    const words = { high, low, fortune, numbers: numbered ? counts(view, place) : undefined };
    return { sprites: seatSprites(place, seatOf(layout, place), words), things: emptyPlace(view, place) };
  });
}

function dealersPlace(view: TableView): Layer {
  const { state, layout, options } = view;
  const hand = state.places[placeBeingSet(state) ?? placeInFront(state)]?.hand;
  const deckInFront = layout.stand !== undefined && layout.stand !== layout.deck;
  const covered = deckInFront || (dealsCardByCard(state) && Boolean(state.stacks[DEALER]?.dealt));
  const [high, low] = [highBox(layout), lowBox(layout)];
  const sprites: Sprite[] = [
    {
      id: 'dealer-high',
      art: markingArt(high.width, high.height, 10, hand || covered ? '' : word('print.dealerHigh')),
      depth: DEPTH.print,
      ...centre(high),
    },
    {
      id: 'dealer-low',
      art: markingArt(
        low.width,
        low.height,
        10,
        hand?.setting || view.draft.low.length > 0 ? '' : word('print.dealerLow'),
      ),
      depth: DEPTH.print,
      ...centre(low),
    },
  ];
  if (options.seatNumbers && !hand) {
    sprites.push({
      id: 'counts-0',
      art: numbersArt(counts(view, DEALER)),
      depth: DEPTH.print + 1,
      ...shift(centre(high), deckInFront || dealsCardByCard(state) ? -110 : 0, 30),
    });
  }
  return { sprites, things: emptyPlace(view, DEALER) };
}

/** What is printed at the seven places. */
export function places(view: TableView): Layer {
  return combine([dealersPlace(view), ...seats(view)]);
}
