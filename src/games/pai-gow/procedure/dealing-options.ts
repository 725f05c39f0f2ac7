import * as v from 'valibot';

/** The ways in which regulated tables differ from the manual. Each is off when it is absent. */
export interface DealingOptions {
  /** "No more bets" comes before the first card, and the bets are frozen from then. */
  readonly closeBetsFirst?: true;
  /** A deck that is shuffled by hand is dealt from a shoe. */
  readonly shoe?: true;
  /** The machine gives back the whole deck, and the dealer deals it from the hand. */
  readonly machineShufflesOnly?: true;
  /** The starting place is fixed first, and single cards go straight to the seven places. */
  readonly cardByCard?: true;
  /** With a machine, two decks take turns. */
  readonly twoDecks?: true;
  /** A generator of the numbers 1 to 7 takes the place of the dice. */
  readonly generator?: true;
  /** After a wrong stub, the dealer looks for a hand of six or eight cards. */
  readonly stubSearch?: true;
  /** A bet outside the limits that the dealer has accepted is paid or lost in full. */
  readonly acceptedBetsStand?: true;
  /** The dealer offers the bank to each player in turn. */
  readonly offerBank?: true;
}

export const DEALING_OPTIONS = [
  'closeBetsFirst',
  'shoe',
  'machineShufflesOnly',
  'cardByCard',
  'twoDecks',
  'generator',
  'stubSearch',
  'acceptedBetsStand',
  'offerBank',
] as const satisfies readonly (keyof DealingOptions)[];

export const dealingOptionEntries = v.entriesFromList(DEALING_OPTIONS, v.exactOptional(v.literal(true)));

/** What Maryland's general rules for card games ask for: COMAR 36.05.03.14, and .26 to .30. */
export const MARYLAND_DEALING = {
  cut: 'dealer',
  closeBetsFirst: true,
  shoe: true,
  machineShufflesOnly: true,
  stubSearch: true,
  acceptedBetsStand: true,
} as const;
