import { addWords, type WordFile } from '../../../../i18n';

/** The words that are shown before Pai Gow Poker loads. */
export const home = {
  game: {
    'pai-gow': {
      name: 'Pai Gow Poker',
      house: {
        default: 'Standard house',
        'las-vegas-school': 'Las Vegas school style',
        'atlantic-city': 'Atlantic City style',
        maryland: 'Maryland rules',
      },
      pitch: 'Learn to deal Pai Gow Poker with your own fingers. Every slip is caught, explained and scored.',
      note: 'House ways differ from one casino to the next, so check these against your own house’s sheet.',
    },
  },
  choice: {
    extent: {
      deal: { name: 'The deal only', about: 'Shuffle and deliver the hands.' },
      full: { name: 'Full round', about: 'Then set your hand and settle the bets.' },
    },
    shuffle: {
      label: 'Shuffle',
      hand: { name: 'By hand', about: 'You shuffle and deal every card.' },
      machine: { name: 'By machine', about: 'A machine shuffles the deck.' },
    },
    bank: {
      label: 'Who banks',
      house: { name: 'The house' },
      player: { name: 'A player', short: 'A player banks' },
      'co-bank': { name: 'Co-bank' },
      any: { name: 'Anyone', short: 'Anyone may bank' },
    },
    side: {
      label: 'Add side bets',
      none: { name: 'None' },
      fortune: { name: 'Fortune' },
      dragon: { name: 'Dragon Hand' },
      both: { name: 'Both', short: 'Fortune and Dragon Hand' },
    },
    variant: {
      label: 'Game',
      house: { name: 'The house’s' },
      standard: { name: 'Standard', short: 'Standard game' },
      'face-up': { name: 'Face Up' },
      'queen-high': { name: 'Queen-high push' },
      'nine-high': { name: 'Nine-high push' },
    },
    way: {
      label: 'House way',
      house: { name: 'The house’s' },
      'las-vegas': { name: 'Las Vegas', short: 'Las Vegas way' },
      'atlantic-city': { name: 'Atlantic City', short: 'Atlantic City way' },
      connecticut: { name: 'Connecticut', short: 'Connecticut way' },
      school: { name: 'Dealer school', short: 'Dealer school way' },
      'las-vegas-strip': { name: 'Las Vegas Strip', short: 'Las Vegas Strip way' },
      'las-vegas-downtown': { name: 'Las Vegas Downtown', short: 'Las Vegas Downtown way' },
      boardwalk: { name: 'Boardwalk', short: 'Boardwalk way' },
    },
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/home': WordFile<'', typeof home>;
  }
}
addWords('games/pai-gow/home', '', home);
