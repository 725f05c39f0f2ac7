import { ACE, cardOf, HAND_SIZE, JOKER, type Card } from './cards';
import { sizeOf } from './rank-set';

/** `cards` is reused from one call to the next: copy it to keep it. */
type ClassVisitor = (cards: readonly Card[], hands: number) => void;

interface Group {
  readonly rank: number;
  readonly size: number;
}

export const ALL_HANDS = 154_143_080;

const SPADES = 3;
/** Ways to choose 0 to 4 suits out of all four, and out of the three beside a flush's. */
const FROM_FOUR = [1, 4, 6, 4, 1];
const FROM_THREE = [1, 3, 3, 1, 0];

/** Lays out the groups with one spade in each that has its bit set in `suited`, and counts the hands like that. */
function layFlush(groups: readonly Group[], suited: number, cards: Card[]): number {
  let hands = 4;
  let laid = 0;
  let offSuit = 0;
  for (let index = 0; index < groups.length; index++) {
    const { rank, size } = groups[index] as Group;
    const spades = (suited >> index) & 1;
    hands *= FROM_THREE[size - spades] as number;
    for (let n = 0; n < size; n++) cards[laid++] = cardOf(rank, n < spades ? SPADES : offSuit++ % 3);
  }
  return hands;
}

/** Lays out the groups with no flush, and counts the hands of these ranks, flushes included. */
function layMixed(groups: readonly Group[], cards: Card[]): number {
  let hands = 1;
  let laid = 0;
  for (const { rank, size } of groups) {
    hands *= FROM_FOUR[size] as number;
    for (let n = 0; n < size; n++, laid++) cards[laid] = cardOf(rank, laid % 4);
  }
  return hands;
}

function visitSuitings(groups: readonly Group[], joker: boolean, cards: Card[], visit: ClassVisitor): void {
  const flushLength = joker ? 4 : 5;
  let flushes = 0;
  // Seven cards cannot hold two flushes, so no hand is counted twice.
  for (let suited = 0; suited < 1 << groups.length; suited++) {
    if (sizeOf(suited) < flushLength) continue;
    const hands = layFlush(groups, suited, cards);
    if (hands > 0) visit(cards, hands);
    flushes += hands;
  }
  visit(cards, layMixed(groups, cards) - flushes);
}

/**
 * Covers all 154,143,080 hands. Suits matter only within a flush, so hands that differ in no other way rank and set
 * alike: each such class is visited once, as one of its hands and the number that it stands for.
 */
export function forEachHandClass(visit: ClassVisitor): void {
  for (const joker of [false, true]) {
    const cards = new Array<Card>(HAND_SIZE).fill(JOKER);
    const groups: Group[] = [];
    const addGroups = (from: number, left: number): void => {
      if (left === 0) return visitSuitings(groups, joker, cards, visit);
      for (let rank = from; rank <= ACE; rank++) {
        for (let size = 1; size <= Math.min(4, left); size++) {
          groups.push({ rank, size });
          addGroups(rank + 1, left - size);
          groups.pop();
        }
      }
    };
    addGroups(2, joker ? HAND_SIZE - 1 : HAND_SIZE);
  }
}
