import { CARD_SHAPE, pileArt } from '../../../../felt/art/card';
import { captionArt } from '../../../../felt/art/controls';
import { button } from '../../../../felt/button';
import { boxAt, centre, contains, shift, type Point } from '../../../../felt/geometry';
import { carry } from '../../../../felt/gestures/carry';
import { heading, travel } from '../../../../felt/gestures/stroke';
import { DEPTH } from '../../../../felt/picture';
import type { Box } from '../../../../felt/table';
import { NOTHING, together, type Part } from '../../../../felt/thing';
import { DEALER, type Hand } from '../../procedure/state';
import { byRank, formatCard, type Card } from '../../rules/cards';
import { faceUp } from '../art/cards';
import { LOW_SIZE, toggleLow } from '../draft';
import { lightOn } from '../gestures/targets';
import type { Layout } from '../layout/layout';
import { CARD, cardIn, highBox, LARGE_PITCH, lowBox, unsetAt } from '../layout/spots';
import { word, type TableView } from '../view';
import { comings, halves, handThing } from './hand';

const PILE = 'dealer-pile';

export function setButtonBox(layout: Layout): Box {
  return boxAt(shift(centre(highBox(layout)), 72, 0), 246, 66);
}

/** Where one of the dealer's cards lies while the hand is being set. */
export function unsetCardAt({ layout, draft }: TableView, hand: Hand, card: Card): Point {
  if (draft.low.includes(card)) return cardIn(lowBox(layout), draft.low.indexOf(card), LOW_SIZE);
  return unsetAt(layout, (draft.sorted ? byRank(hand.cards) : hand.cards).indexOf(card));
}

function unsetCard(view: TableView, hand: Hand, card: Card): Part {
  const id = `card-${card}`;
  const at = unsetCardAt(view, hand, card);
  const inLow = view.draft.low.includes(card);
  const low = lowBox(view.layout);
  const run = (): void => {
    view.play('card');
    view.edit((draft) => toggleLow(draft, card));
  };
  return {
    sprites: [{ ...faceUp(card, CARD.large), group: id, from: PILE, depth: DEPTH.cards + 20, ...at }],
    things: [
      {
        id: `card-${formatCard(card)}`,
        label: word('thing.card', { case: inLow ? 'low' : 'high', card: formatCard(card) }),
        box: boxAt(at, LARGE_PITCH, CARD.large * CARD_SHAPE),
        tap: run,
        drag: (from) =>
          carry(id, from, (stroke) => {
            const flicked = travel(stroke) > 30 && heading(stroke) === (inLow ? 'up' : 'down');
            if (!flicked && contains(low, stroke.to) === inLow) return undefined;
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

function beingSet(view: TableView, hand: Hand): Part {
  const { layout, draft } = view;
  const confirm = setButtonBox(layout);
  const sort = (): void => {
    view.play('slide');
    view.edit((now) => ({ ...now, sorted: !now.sorted }));
  };
  const prompt = {
    id: 'need-two',
    art: captionArt(word('button.needTwo'), 19),
    depth: DEPTH.controls,
    ...centre(confirm),
  };
  return together([
    ...(draft.sorted ? byRank(hand.cards) : hand.cards).map((card) => unsetCard(view, hand, card)),
    button('sort', word('button.sort'), boxAt(shift(centre(highBox(layout)), -132, 0), 124, 66), 'plain', sort),
    draft.low.length === LOW_SIZE
      ? button('set', word('button.set'), confirm, 'primary', () => view.send({ type: 'set', low: draft.low }))
      : { sprites: [prompt], things: [] },
  ]);
}

/** A hand laid out large across a High box and a Low box. */
export function laidOut(view: TableView, place: number, hand: Hand, high: Box, low: Box): Part {
  const cards = halves(view, hand);
  const lay = (half: readonly Card[], box: Box): Part['sprites'] =>
    half.map((card, index) => ({
      ...faceUp(card, CARD.large),
      ...comings(view, place),
      from: `down-${place}-${hand.cards.length - 1 - (box === low ? index : cards.low.length + index)}`,
      depth: DEPTH.cards + 20 + index,
      ...cardIn(box, index, half.length),
    }));
  return {
    sprites: [...lay(cards.high, high), ...lay(cards.low, low)],
    things: [handThing(view, place, hand, { ...high, width: low.x + low.width - high.x })],
  };
}

export function dealerHand(view: TableView): Part {
  const { state, layout } = view;
  const hand = state.places[DEALER]?.hand;
  if (!hand) return NOTHING;
  const high = highBox(layout);
  if (hand.setting) return laidOut(view, DEALER, hand, high, lowBox(layout));
  if (hand.open) return beingSet(view, hand);
  return {
    sprites: [{ id: PILE, art: pileArt(7, CARD.row), depth: DEPTH.cards, ...comings(view, DEALER), ...centre(high) }],
    things: [handThing(view, DEALER, hand, boxAt(centre(high), 150, high.height))],
  };
}
