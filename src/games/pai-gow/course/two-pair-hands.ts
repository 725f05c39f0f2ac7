import { pick, shuffled, type Random } from '../../../engine/random';
import { ACE, cardOf, JOKER, KING, RANKS, SUIT_NUMBERS, type Card } from '../rules/cards';

/** A cell of the two-pair grid. In records it is the higher rank, then the lower, such as `11-6`. */
export interface Cell {
  readonly higher: number;
  readonly lower: number;
}

export function formatCell({ higher, lower }: Cell): string {
  return `${higher}-${lower}`;
}

export const CELLS: readonly Cell[] = RANKS.flatMap((higher) =>
  RANKS.filter((lower) => lower < higher).map((lower) => ({ higher, lower })),
);

/** The grid's answer depends on the highest single, so an ace, a king and neither are equally likely. */
const TOP_SINGLES = [ACE, KING, null];

/** A fresh hand with these two pairs and three singles. */
export function twoPairHand({ higher, lower }: Cell, random: Random): Card[] {
  const ofRank = (rank: number): Card[] =>
    shuffled(random, [...SUIT_NUMBERS.map((suit) => cardOf(rank, suit)), ...(rank === ACE ? [JOKER] : [])]);
  const isFree = (rank: number | null): boolean => rank !== higher && rank !== lower;
  const top = pick(random, TOP_SINGLES.filter(isFree));
  const others = shuffled(
    random,
    RANKS.filter((rank) => rank < KING && isFree(rank)),
  );
  const singles = [...(top === null ? [] : [top]), ...others].slice(0, 3);
  return shuffled(random, [
    ...[higher, lower].flatMap((rank) => ofRank(rank).slice(0, 2)),
    ...singles.flatMap((rank) => ofRank(rank).slice(0, 1)),
  ]);
}
