import { ALL_SPOTS, beatenByTriple, wins, type LayoutName, type Spot, type SpotKind } from './spots';

const STANDARD_BETS = ['small-big', 'totals', 'single', 'two', 'double', 'triple', 'any-triple'] as const;
export const MACAU_BETS = ['odd-even', 'pair-single', 'three', 'four'] as const;
/** The bets on how many dice are odd. Neither named layout has them. */
export const PARITY_BETS = ['all-odd-even', 'two-odd-even'] as const;
export type ParityBet = (typeof PARITY_BETS)[number];

/** The kinds of bet that a house chooses from. It has all the spots of a kind, or none. */
export const BET_KINDS = [...STANDARD_BETS, ...MACAU_BETS, ...PARITY_BETS] as const;
export type BetKind = (typeof BET_KINDS)[number];

/** With fewer, a layout could be a single spot, with no room for both a winner and a loser. */
export const FEWEST_BET_KINDS = 2;

export const LAYOUT_BETS: Readonly<Record<LayoutName, readonly BetKind[]>> = {
  standard: STANDARD_BETS,
  macau: [...STANDARD_BETS, ...MACAU_BETS],
};

/** The part of a house that says which bets it has. */
export interface Offer {
  readonly layout: LayoutName;
  /** The house's own choice, in place of the bets of `layout`. */
  readonly bets?: readonly BetKind[];
}

export function betKindOf({ kind }: Spot): BetKind {
  if (kind === 'small' || kind === 'big') return 'small-big';
  if (kind === 'odd' || kind === 'even') return 'odd-even';
  if (kind === 'all-odd' || kind === 'all-even') return 'all-odd-even';
  if (kind === 'two-odd' || kind === 'two-even') return 'two-odd-even';
  return kind === 'total' ? 'totals' : kind;
}

export function betsOf({ layout, bets }: Offer): readonly BetKind[] {
  return bets ?? LAYOUT_BETS[layout];
}

export function hasBet(offer: Offer, kind: BetKind): boolean {
  return betsOf(offer).includes(kind);
}

export function offers(offer: Offer, spot: Spot): boolean {
  return hasBet(offer, betKindOf(spot));
}

const spotsByBets = new WeakMap<readonly BetKind[], readonly Spot[]>();

/** The order is fixed, because a seed picks from this list. */
export function spotsOf(offer: Offer): readonly Spot[] {
  const bets = betsOf(offer);
  const spots = spotsByBets.get(bets) ?? ALL_SPOTS.filter((spot) => offers(offer, spot));
  spotsByBets.set(bets, spots);
  return spots;
}

export function winners(offer: Offer, faces: readonly number[]): Spot[] {
  return spotsOf(offer).filter((spot) => wins(spot, faces));
}

/** Those of Small, Big, Odd and Even that the layout has. */
export function losersToTriple(offer: Offer): SpotKind[] {
  return spotsOf(offer).flatMap((spot) => (beatenByTriple(spot, [1, 1, 1]) ? [spot.kind] : []));
}
