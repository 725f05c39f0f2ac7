import { nextPlace, numberShown } from '../count';
import { dealsCardByCard, methodFor } from '../method';
import { defineMove, definePhase, judgeOf, ruleBookLine, slotSchema, type DutyOf } from '../phase';
import { PLACES, type PaiGowState } from '../state';
import { dealCard, dealToStack, STROKES } from './dealing';
import { checkDelivery, checkNumberStands, deliverStack, deliveryPhase } from './delivery';
import { searchLines } from './stub-search';

// Where the house deals card by card, the number comes first, and each card goes straight to its place.

const { duty } = judgeOf(deliveryPhase.marks, deliveryPhase.duties);

function dealToPlace(state: PaiGowState, place: number): void {
  if (state.deck.strokes.length === STROKES || !checkNumberStands(state) || !checkDelivery(state, place, null)) return;
  dealCard(state, place);
  if (state.deck.strokes.length > STROKES - PLACES) deliverStack(state, place, place);
}

const moves = {
  /** Deal one card to a stack. Card by card, the stacks lie at the places, and `slot` is the place. */
  deal: defineMove({ slot: slotSchema }, (state, { slot }) =>
    dealsCardByCard(state) ? dealToPlace(state, slot) : dealToStack(state, slot),
  ),
};

function due(state: PaiGowState): DutyOf<typeof moves> | null {
  const { house, deck, bank } = state;
  if (!dealsCardByCard(state) || state.delivered === PLACES) return null;
  const place = nextPlace(state);
  const move = { type: 'deal', slot: place } as const;
  if (deck.strokes.length > 0) {
    const pass = Math.floor(deck.strokes.length / PLACES) + 1;
    return duty('deliver-next', [move], { case: 'card', place, pass, direction: house.delivery });
  }
  const from = bank ? 'banker' : 'dealer';
  return duty('deliver-first', [move], {
    case: 'card',
    place,
    number: numberShown(state),
    direction: house.count,
    from,
  });
}

export const cardByCardPhase = definePhase({
  moves,
  marks: {},
  duties: {},
  due,
  steps: {},
  describe(house, shuffle) {
    const { hands, number } = methodFor(house, shuffle);
    if (hands !== 'cards') return [];
    return [
      ruleBookLine('deliver', 'cards', { counting: house.count, delivery: house.delivery }),
      ruleBookLine('stub', 'stub'),
      ...searchLines(house),
      ...(number === 'dice' ? [ruleBookLine('cup', 'cup')] : []),
    ];
  },
});
