import { CARD_SHAPE, pileArt } from '../../../../felt/art/card';
import { captionArt, plateArt } from '../../../../felt/art/controls';
import { GOLD } from '../../../../felt/art/pen';
import { boxAt, centre, contains, shift, type Box, type Point } from '../../../../felt/geometry';
import { carry } from '../../../../felt/gestures/carry';
import { heading, travel } from '../../../../felt/gestures/stroke';
import { combine, EMPTY_LAYER, type Layer } from '../../../../felt/interactive';
import { button } from '../../../../felt/layers/button';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import { t } from '../../../../i18n';
import { DEALER, placeBeingSet, type Hand } from '../../procedure/state';
import { formatCard, JOKER, type Card } from '../../rules/cards';
import { faceUp } from '../art/cards';
import { hasCasinoCards } from '../layout/casino-cards';
import { rowOf } from '../card-order';
import { LOW_SIZE, toggleLow } from '../draft';
import { lightOn, lightOnPlace } from '../gestures/drop-targets';
import { moveCardMenu, readCardDrag } from '../gestures/move-card';
import type { Layout } from '../layout/layout';
import { CARD, cardIn, highBox, LARGE_PITCH, lowBox, unsetAt } from '../layout/positions';
import { placeInFront } from '../selectors';
import { labelsHands, placeName, word, type TableView } from '../view';
import { halves, handMotion, interactiveHand } from './hand';

const PILE = 'dealer-pile';

export function setButtonBox(layout: Layout): Box {
  return boxAt(shift(centre(highBox(layout)), 72, 0), 246, 66);
}

/** Where one of the dealer's cards lies while the hand is being set. */
export function unsetCardAt(view: TableView, hand: Hand, card: Card): Point {
  const { layout, draft } = view;
  if (draft.low.includes(card)) return cardIn(lowBox(layout), draft.low.indexOf(card), LOW_SIZE);
  return unsetAt(layout, rowOf(view, hand).indexOf(card));
}

function unsetCard(view: TableView, hand: Hand, card: Card): Layer {
  const id = `card-${card}`;
  const at = unsetCardAt(view, hand, card);
  const inLow = view.draft.low.includes(card);
  const low = lowBox(view.layout);
  const run = (): void => {
    view.play('card');
    view.edit((draft) => toggleLow(draft, card));
  };
  return {
    sprites: [{ ...faceUp(view.state, card, CARD.large), group: id, from: PILE, depth: DEPTH.cards + 20, ...at }],
    things: [
      {
        id: `card-${formatCard(card)}`,
        label: word('thing.card', { case: inLow ? 'low' : 'high', card: formatCard(card) }),
        box: boxAt(at, LARGE_PITCH, CARD.large * CARD_SHAPE),
        tap: run,
        drag: (from) =>
          carry(id, from, (stroke) => {
            const flicked = travel(stroke) > 30 && heading(stroke) === (inLow ? 'up' : 'down');
            if (!flicked && contains(low, stroke.to) === inLow)
              return !inLow && hasCasinoCards(view.state) ? readCardDrag(view, hand, card, stroke.to) : undefined;
            return {
              label: word(inLow ? 'print.dealerHigh' : 'print.dealerLow'),
              run,
              light: inLow ? undefined : lightOn(low),
            };
          }),
      },
    ],
  };
}

/** Casino cards have no Sort. Their button moves one card, for someone who cannot drag it. */
function orderButton(view: TableView, hand: Hand): Layer {
  const at = shift(centre(highBox(view.layout)), -132, 0);
  if (hasCasinoCards(view.state)) {
    const detail = t('paiGow.room.orDrag');
    return button('move-card', t('paiGow.room.moveCard'), boxAt(at, 144, 66), 'plain', moveCardMenu(view, hand), {
      detail,
    });
  }
  return button('sort', word('button.sort'), boxAt(at, 124, 66), 'plain', () => {
    view.play('slide');
    view.edit((now) => ({ ...now, sorted: !now.sorted }));
  });
}

function setting(view: TableView, hand: Hand): Layer {
  const { layout, draft } = view;
  const confirm = setButtonBox(layout);
  const prompt = {
    id: 'need-two',
    art: captionArt(word('button.needTwo'), 19),
    depth: DEPTH.controls,
    ...centre(confirm),
  };
  return combine([
    ...rowOf(view, hand).map((card) => unsetCard(view, hand, card)),
    orderButton(view, hand),
    draft.low.length === LOW_SIZE
      ? button('set', word('button.set'), confirm, 'primary', () => view.send({ type: 'set', low: draft.low }))
      : { sprites: view.options.interactive ? [prompt] : [], things: [] },
  ]);
}

/** A hand laid out large across a High box and a Low box. */
export function largeHand(view: TableView, place: number, hand: Hand, high: Box, low: Box, ranked?: boolean): Layer {
  const cards = halves(view, hand, ranked);
  const lay = (half: readonly Card[], box: Box): Layer['sprites'] =>
    half.map((card, index) => ({
      ...faceUp(view.state, card, CARD.large),
      ...handMotion(view, place),
      from: `down-${place}-${hand.cards.length - 1 - (box === low ? index : cards.low.length + index)}`,
      depth: DEPTH.cards + 20 + index,
      ...cardIn(box, index, half.length),
    }));
  return {
    sprites: [...lay(cards.high, high), ...lay(cards.low, low)],
    things: [interactiveHand(view, place, hand, { ...high, width: low.x + low.width - high.x })],
  };
}

/** Says whose cards they are, on the top edge of a row of them. */
export function nameplate(id: string, text: string, at: Point): Layer {
  return { sprites: [{ id, art: plateArt(text, 16, GOLD), depth: DEPTH.people + 20, ...at }], things: [] };
}

/** The coach's line has no room to explain the joker, so a note appears beside any hand that holds it. */
export function jokerNote({ state, options }: TableView, places: readonly number[], at: Point): Layer {
  const hasJoker = places.some((place) => state.places[place]?.hand?.cards.includes(JOKER));
  return options.coached && hasJoker ? nameplate('joker-note', word('print.joker'), at) : EMPTY_LAYER;
}

/** Marks the seat whose cards have come to the middle. With a coach, the only seat that is lit is the one it names. */
export function glowOn({ layout, options }: TableView, place: number): Sprite[] {
  return options.coached
    ? []
    : [{ ...lightOnPlace(layout, place), id: `showing-${place}`, instant: false, alpha: 0.55 }];
}

/** The dealer's own cards, out of the way of a hand that they are setting for someone else. */
function parkedHand(view: TableView, hand: Hand): Sprite[] {
  const { push } = view.layout;
  if (!hand.setting) return [{ id: PILE, art: pileArt(7, CARD.seat), depth: DEPTH.cards, ...push }];
  const { high, low } = halves(view, hand);
  return [high, low].flatMap((cards, line) =>
    cards.map((card, index) => ({
      ...faceUp(view.state, card, 30),
      depth: DEPTH.cards + index,
      ...shift(push, (index - (cards.length - 1) / 2) * 16, line * 44 - 26),
    })),
  );
}

function settingForAnother(view: TableView, place: number, hand: Hand): Layer {
  const { state, layout } = view;
  const own = state.places[DEALER]?.hand;
  const whose =
    place === state.bank?.place ? word('print.bankersHand') : word('print.playersHand', { name: placeName(place) });
  return combine([
    setting(view, hand),
    nameplate('whose-unset', whose, shift(layout.row, 0, 64)),
    { sprites: [...glowOn(view, place), ...(own ? parkedHand(view, own) : [])], things: [] },
  ]);
}

/** Whatever lies in the dealer's boxes: their own hand, one that they are setting, or the banker's. */
export function dealerHand(view: TableView): Layer {
  const { state, layout } = view;
  const unset = placeBeingSet(state);
  const place = unset ?? placeInFront(state);
  const hand = state.places[place]?.hand;
  if (!hand) return EMPTY_LAYER;
  if (unset !== null) {
    return combine([
      unset === DEALER ? setting(view, hand) : settingForAnother(view, unset, hand),
      jokerNote(view, [unset], shift(layout.row, 0, -66)),
    ]);
  }
  const high = highBox(layout);
  if (hand.setting) {
    const whose = word(place === DEALER ? 'print.housesHand' : 'print.bankersHand');
    return combine([
      largeHand(view, place, hand, high, lowBox(layout)),
      state.bank || labelsHands(view)
        ? nameplate('whose-in-front', whose, shift(centre(high), 0, high.height / 2 + 2))
        : EMPTY_LAYER,
    ]);
  }
  return {
    sprites: [
      { id: PILE, art: pileArt(7, CARD.row), depth: DEPTH.cards, ...handMotion(view, DEALER), ...centre(high) },
    ],
    things: [interactiveHand(view, DEALER, hand, boxAt(centre(high), 150, high.height))],
  };
}
