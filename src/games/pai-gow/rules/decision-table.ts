import { DECK, HAND_SIZE, JOKER, rankOf, type Card } from './cards';
import type { PackedDecide, PackedDecision } from './compile-way';
import { hasFlush, suitStep } from './shape';

// Without a flush, which is 19 hands in 20, suits do not matter. So a decision is worked out once for each set of
// ranks and then looked up, which takes the same time however many rules the way has.
//
// The sets of ranks are numbered without gaps, so that the table fits in a processor's cache. The ranks are taken in
// three runs: 2 to 5, 6 to 9, and 10 to ace. A run's pattern is its count of each rank, as the digits of a number in
// base five.

const RUN_BITS = 10;
const RUN_MASK = (1 << RUN_BITS) - 1;
const SHORT_PATTERNS = 5 ** 4;
const LONG_PATTERNS = 5 ** 5;

/** Added up, these give the three patterns side by side. */
const RANK_KEYS = Int32Array.from(DECK, (card) => {
  const run = Math.min((rankOf(card) - 2) >> 2, 2);
  return card === JOKER ? 0 : (5 ** (rankOf(card) - 2 - run * 4)) << (run * RUN_BITS);
});

function cardsIn(pattern: number): number {
  return pattern === 0 ? 0 : (pattern % 5) + cardsIn(Math.floor(pattern / 5));
}

/** A set's number is the sum of one entry from each of the three lists. */
interface Numbering {
  readonly low: Uint16Array;
  /** By the cards that the top run leaves, and the middle pattern. */
  readonly middle: Uint16Array;
  /** By the top pattern and the joker. The last three bits are the cards that it leaves. */
  readonly top: Int32Array;
  readonly sets: number;
}

function numberSets(): Numbering {
  const lowsOfSize = new Uint16Array(17);
  const low = Uint16Array.from({ length: SHORT_PATTERNS }, (_, pattern) => (lowsOfSize[cardsIn(pattern)] as number)++);
  const restOfSize = new Uint16Array(HAND_SIZE + 1);
  const middle = Uint16Array.from({ length: restOfSize.length * SHORT_PATTERNS }, (_, at) => {
    const left = Math.floor(at / SHORT_PATTERNS);
    const first = restOfSize[left] as number;
    restOfSize[left] = first + (lowsOfSize[left - cardsIn(at % SHORT_PATTERNS)] ?? 0);
    return first;
  });
  let sets = 0;
  const top = Int32Array.from({ length: LONG_PATTERNS * 2 }, (_, at) => {
    const left = HAND_SIZE - (at & 1) - cardsIn(at >> 1);
    const first = sets;
    sets += restOfSize[left] ?? 0;
    return (first << 3) | (left & 7);
  });
  return { low, middle, top, sets };
}

let numbering: Numbering | undefined;

/** A round sets only a few hands, and should not pay for the table. */
const HANDS_BEFORE_TABLE = 2000;

export class DecisionTable {
  private hands = 0;
  /** For each set of ranks, or 0 until it is first met. */
  private decisions: Uint16Array | undefined;

  constructor(private readonly decide: PackedDecide) {}

  lookUp(cards: readonly Card[]): PackedDecision {
    let key = 0;
    let suitSizes = 0;
    for (let i = 0; i < HAND_SIZE; i++) {
      key = (key + (RANK_KEYS[cards[i] as Card] as number)) | 0;
      suitSizes += suitStep(cards[i] as Card);
    }
    if (hasFlush(suitSizes) || (!this.decisions && ++this.hands < HANDS_BEFORE_TABLE)) return this.decide(cards, 0);

    const { low, middle, top, sets } = (numbering ??= numberSets());
    const decisions = (this.decisions ??= new Uint16Array(sets));
    const start = top[(key >>> (2 * RUN_BITS)) * 2 + (suitSizes >> 16)] as number;
    const set =
      (start >> 3) +
      (middle[(start & 7) * SHORT_PATTERNS + ((key >> RUN_BITS) & RUN_MASK)] as number) +
      (low[key & RUN_MASK] as number);
    return (decisions[set] ||= this.decide(cards, 0));
  }
}
