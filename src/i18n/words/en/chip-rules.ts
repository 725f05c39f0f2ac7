import { addWords, type WordFile } from '../../index';

/** The rules of real chips that the games share. */
export const chipRules = {
  colour: {
    coin: 'Coin',
    white: 'White',
    blue: 'Blue',
    pink: 'Pink',
    red: 'Red',
    yellow: 'Yellow',
    green: 'Green',
    black: 'Black',
    purple: 'Purple',
    orange: 'Orange',
    tan: 'Tan',
    brown: 'Brown',
    grey: 'Grey',
  },
  valued: {
    coin: 'coin {{coin, money}}',
    white: 'white {{white, money}}',
    blue: 'blue {{blue, money}}',
    pink: 'pink {{pink, money}}',
    red: 'red {{red, money}}',
    yellow: 'yellow {{yellow, money}}',
    green: 'green {{green, money}}',
    black: 'black {{black, money}}',
    purple: 'purple {{purple, money}}',
    orange: 'orange {{orange, money}}',
    tan: 'tan {{tan, money}}',
    brown: 'brown {{brown, money}}',
    grey: 'grey {{grey, money}}',
  },
  title: 'Real chips',
  heading: {
    chips: 'Colours and values',
    restack: 'Mixed bets',
    inAction: 'High chips',
    sizeIn: 'Paying',
    convert: 'Converting',
    commissionWays: 'Commission',
  },
  line: {
    chips: 'The chips are: {{colours, word(in: chipRules.valued)}}.',
    restack: 'Restack a mixed bet before it plays, with the highest value at the bottom.',
    inAction: 'Call a player’s first bet with a chip of $100 or more by its colour, as in “Black in action”.',
    inAction_off: 'A bet with a chip of $100 or more needs no call.',
    sizeIn: 'Size a pay into the bet, or cut it beside the bet. Never toss chips. Colour for colour is best.',
    convert: 'Ask the floor before you pay even money on a chip of $100 or more in other colours.',
    commissionWays: 'Commission may be: {{ways, word(in: chipRules.way)}}. Making change for it is not converting.',
    commissionWays_any:
      'Take commission out of the pay, or pay in full and collect it with change. No source says which, so accepting both is our own rule.',
  },
  way: {
    deducted: 'taken out of the pay',
    collected: 'collected after a full pay',
    prepaid: 'prepaid beside the bet',
  },
  read: 'First read the bet: count each colour, and add them up.',
  restack: {
    ask: 'Is the highest value at the bottom of every bet?',
  },
  inAction: {
    ask: 'Is anyone betting a chip of $100 or more for the first time?',
  },
};

declare module '../../index' {
  interface WordFiles {
    'i18n/chip-rules': WordFile<'chipRules', typeof chipRules>;
  }
}
addWords('i18n/chip-rules', 'chipRules', chipRules);
