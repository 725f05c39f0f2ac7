import { addWords, type WordFile } from '../../../../i18n';

/** The phrasebook of a house that deals otherwise than the manual. */
export const dealingPhrases = {
  phrasebook: {
    when: {
      offerBank: 'The bets are down, and you offer the bank to the next player.',
      passesBank: 'You have offered the bank, and the player does not want it.',
      closeFirst: 'You close the betting, before the first card.',
      closeForGenerator: 'You close the betting, before anyone can see the number.',
      generated: 'You call the number on the generator, or on the machine.',
      search: 'The cards left are not four, and you have called the floor.',
      voidHand: 'You have found a hand of six or eight cards.',
      voidDeck: 'Every hand had seven cards, and you have given the deck to the floor.',
    },
    response: {
      offerBankOn: 'Offer the bank to the next player.',
      search: 'Count each hand without turning it over.',
    },
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/dealing-phrases': WordFile<'paiGow', typeof dealingPhrases>;
  }
}
addWords('games/pai-gow/dealing-phrases', 'paiGow', dealingPhrases);
