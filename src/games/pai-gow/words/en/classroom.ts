import { addWords, type WordFile } from '../../../../i18n';

/** The questions and answers of a worksheet. */
export const classroom = {
  sheet: {
    how: {
      count:
        'You are the dealer. Circle the place that gets the first hand. A dotted seat is empty. The dealer banks, unless a seat is black.',
      dice: 'You lift the lid, and see these dice from the side. Write the call that you make.',
      'house-way':
        'Set each hand the house way. Circle the two cards that go in Low. The card with a star is the joker.',
      results:
        'Compare the player’s hand with the dealer’s. Write Take, Push or Pay. The card with a star is the joker.',
      commission:
        'Write the commission, and the pay after commission. The commission is {{rounding, word(in: paiGow.rate)}}.',
      'bank-net':
        'A player has banked, and every bet is settled. Write the commission that the banker owes. It is {{rounding, word(in: paiGow.rate)}}.',
      fortune: 'Settle each Fortune bet. Write the pay, or write Take. The card with a star is the joker.',
    },
    variant: 'The game is {{name}}.',
    dealer: 'Dealer',
    player: 'Player',
    answer: 'Answer',
    pay: 'Pay',
    sum: '{{sum, money}}',
    count: {
      ask: 'Who gets the first hand?',
      ask_machine: 'The machine shows {{number}}. Who gets the first hand?',
      seat: 'Seat {{seat}}',
      banker: 'Banker: {{seat}}',
      map: 'Seats A to F, from the dealer’s left. Banker: {{banker}}. Empty seats: {{empty, list}}.',
      why: 'Count {{direction, word(in: paiGow.direction)}} to {{number}}, with {{from, word(in: paiGow.banker)}} as 1. Empty seats count, and so does the dealer.',
    },
    dice: {
      ask: 'What do you call?',
      blank: 'Call',
      number: 'Total: {{number}}',
      flat: 'All three dice lie flat. {{sum}} = {{number}}.',
      bad: 'The throw does not count, as {{lie, word(in: paiGow.lie)}}.',
    },
    set: {
      ask: 'Which two cards go in Low?',
    },
    result: {
      ask: 'Take, push or pay?',
      take: 'Take',
      tie: 'Push',
      pay: 'Pay',
      why: '{{reason, word(in: paiGow.reason)}}.',
    },
    commission: {
      ask: 'A bet of {{bet, money}} wins.',
      blank: 'Commission',
      answer: 'Commission {{commission, money}}, pay {{pay, money}}',
      why: '{{percent}}% of {{on, money}} is {{commission, money}}.',
      why_rounded: '{{percent}}% of {{on, money}} is {{exact}}. This house rounds that to {{commission, money}}.',
      less: '{{bet, money}} − {{commission, money}} = {{pay, money}}.',
    },
    net: {
      ask_whole: 'The pool holds {{pool, money}}. The banker has put nothing in.',
      why_whole: 'The net win is the whole pool.',
      ask: 'The pool holds {{pool, money}}. The banker put in {{paidIn, money}} to pay the winners.',
      why: 'The net win is {{pool, money}} − {{paidIn, money}} = {{net, money}}.',
    },
    fortune: {
      ask: 'The Fortune bet is {{bet, money}}.',
      pay: 'Pay {{sum, money}}',
      wins: 'The seven cards hold {{reason, word(in: paiGow.fortuneHand)}}. {{bet, money}} × {{odds, grouped}} = {{win, money}}.',
      loses: 'The seven cards hold {{reason, word(in: paiGow.fortuneHand)}}, so the bet loses.',
    },
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/classroom': WordFile<'paiGow', typeof classroom>;
  }
}
addWords('games/pai-gow/classroom', 'paiGow', classroom);
