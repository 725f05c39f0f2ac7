import { addWords, type WordFile } from '../../../../i18n';

/** The editor’s choices for a house that deals otherwise than the manual. */
export const dealingHouse = {
  house: {
    card: {
      machine_single: 'By machine, in place of step {{first}}',
    },
    summary: {
      cardByCard: 'Card by card',
    },
    options: {
      title_zero: 'Other ways of dealing',
      title_one: 'Other ways of dealing: 1 in use',
      title_other: 'Other ways of dealing: {{count}} in use',
      about: 'Regulated tables differ in these points. In each, the first choice is the usual one.',
      noBankToOffer: 'No player may bank in this house, so there is no bank to offer.',
      closeBetsFirst: {
        label: 'Betting closes',
        off: 'Before the number',
        on: 'Before the first card',
      },
      shoe: {
        label: 'After a shuffle by hand, deal',
        off: 'From the hand',
        on: 'From a shoe',
      },
      machineShufflesOnly: {
        label: 'The machine',
        off: 'Gives out packets',
        on: 'Only shuffles',
      },
      cardByCard: {
        label: 'The dealer deals',
        off: 'Seven stacks',
        on: 'Card by card, to each place',
      },
      twoDecks: {
        label: 'Decks with a machine',
        off: 'One',
        on: 'Two, by turns',
      },
      generator: {
        label: 'The starting place comes from',
        off: 'Three dice',
        on: 'A generator, 1 to 7',
      },
      stubSearch: {
        label: 'When four cards are not left',
        off: 'Call the floor',
        on: 'Count the hands too',
      },
      acceptedBetsStand: {
        label: 'A bet outside the limits, if missed',
        off: 'Is put right',
        on: 'Plays in full',
      },
      offerBank: {
        label: 'The bank',
        off: 'A player asks',
        on: 'Offered to each in turn',
      },
    },
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/dealing-house': WordFile<'paiGow', typeof dealingHouse>;
  }
}
addWords('games/pai-gow/dealing-house', 'paiGow', dealingHouse);
