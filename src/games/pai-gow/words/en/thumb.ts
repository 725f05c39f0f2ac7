import { addWords, type WordFile } from '../../../../i18n';

/** The words that the drills for one thumb add to those of the table. */
export const thumb = {
  needTwo: 'Tap the two cards for Low',
  player: 'Player',
  dealer: 'Dealer (you)',
  bet: 'Bet {{bet, money}}',
  paid: 'Paid {{paid, money}}',
  take: 'Take',
  prepaid: 'Commission',
  change: 'Change',
  takeFrom: 'Tap chips to take the commission:',
  fromRack: 'From the rack: {{chips}}',
  you: 'You',
  empty: 'Empty',
  pickStack: 'Tap the stack that goes first.',
  pickPlace: 'Tap the place that gets the first hand.',
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/thumb': WordFile<'paiGow.thumb', typeof thumb>;
  }
}
addWords('games/pai-gow/thumb', 'paiGow.thumb', thumb);
