import { addWords, type WordFile } from '../../../../i18n';

/** What a dealer sees of real chips. No sentence here gives a sum. */
export const chips = {
  colour: {
    coin: 'coin',
    white: 'white',
    blue: 'blue',
    pink: 'pink',
    red: 'red',
    yellow: 'yellow',
    green: 'green',
    black: 'black',
    purple: 'purple',
    orange: 'orange',
    tan: 'tan',
    brown: 'brown',
    grey: 'grey',
  },
  number: {
    0: 'no',
    1: 'one',
    2: 'two',
    3: 'three',
    4: 'four',
    5: 'five',
    6: 'six',
    7: 'seven',
    8: 'eight',
    9: 'nine',
    10: 'ten',
    11: 'eleven',
    12: 'twelve',
    13: 'thirteen',
    14: 'fourteen',
    15: 'fifteen',
    16: 'sixteen',
    17: 'seventeen',
    18: 'eighteen',
    19: 'nineteen',
    20: 'twenty',
  },
  run: '{{number}} {{colour}}',
  coins_one: '{{number}} coin',
  coins_other: '{{number}} coins',
  on: '{{top}} on {{below}}',
  none: 'no chips',
  proved: 'cut into {{piles, list}}',
  stacks_one: '{{colour}}: {{number}} stack of twenty',
  stacks_other: '{{colour}}: {{number}} stacks of twenty',
  andMore: '{{full}}, and {{number}} more',
};

declare module '../../../../i18n' {
  interface WordFiles {
    'felt/chips/chips': WordFile<'chips', typeof chips>;
  }
}
addWords('felt/chips/chips', 'chips', chips);
