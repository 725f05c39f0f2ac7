import { DECK, HAND_SIZE, JOKER, rankOf, type Card } from './cards';
import type { Decide, Decision } from './compile-way';
import { hasFlush, suitStep } from './shape';

/** Added up, these count the cards of each rank in base five, with the joker as a rank of its own. */
const RANK_KEYS = Int32Array.from(DECK, (card) => 5 ** (card === JOKER ? 13 : rankOf(card) - 2));

/** Room for all 67,600 sets of ranks, with half left empty so that a search is short. */
const SLOT_BITS = 17;
const LAST_SLOT = (1 << SLOT_BITS) - 1;

/** A round sets only a few hands, and should not pay for a megabyte of table. */
const HANDS_BEFORE_TABLE = 2000;

/**
 * Without a flush, which is 19 hands in 20, suits do not matter. So the decision is worked out once for each set of
 * ranks and then looked up, which takes the same time however many rules the way has.
 */
export function withDecisionTable(decide: Decide): (cards: readonly Card[]) => Decision {
  let hands = 0;
  /** Each slot is a key, and a place in `decisions`. No hand has the key 0. */
  let slots: Int32Array | undefined;
  const decisions: Decision[] = [];
  const places = new Map<string, number>();

  const placeOf = (decision: Decision): number => {
    const name = `${decision.index} ${decision.rule} ${decision.low}`;
    if (!places.has(name)) places.set(name, decisions.push(decision) - 1);
    return places.get(name) as number;
  };

  return (cards) => {
    let key = 0;
    let suitSizes = 0;
    for (let i = 0; i < HAND_SIZE; i++) {
      key = (key + (RANK_KEYS[cards[i] as Card] as number)) | 0;
      suitSizes += suitStep(cards[i] as Card);
    }
    if (hasFlush(suitSizes) || (!slots && ++hands < HANDS_BEFORE_TABLE)) return decide(cards, 0);
    slots ??= new Int32Array(2 << SLOT_BITS);

    let slot = Math.imul(key, 0x9e3779b1) >>> (32 - SLOT_BITS);
    while (slots[slot * 2] !== key) {
      if (slots[slot * 2] === 0) slots.set([key, placeOf(decide(cards, 0))], slot * 2);
      else slot = (slot + 1) & LAST_SLOT;
    }
    return decisions[slots[slot * 2 + 1] as number] as Decision;
  };
}
