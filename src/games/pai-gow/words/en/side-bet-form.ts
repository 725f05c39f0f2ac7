import { addWords, type WordFile } from '../../../../i18n';

/** The editor and the comparison of listed side bets. */
export const sideBetForm = {
  betForm: {
    another: 'Add a side bet',
    add: 'Add',
    restore: 'Bring back {{name}}',
    remove: 'Remove bet',
    listFortune: 'Change Fortune’s lines, limits or cap',
    everyRound: 'Players make your side bets in every whole round at this house.',
    newName: 'Our bet {{nth}}',
    unnamed: 'A bet with no name',
    name: 'Name on the felt',
    preset: {
      fortune: 'Fortune, common table',
      'fortune-1': 'Fortune, table 1',
      'fortune-3': 'Fortune, table 3',
      'emperors-challenge': 'Emperor’s Challenge',
      insurance: 'Insurance',
      'queens-dragon': 'Queen’s Dragon',
      'ace-high': 'Ace-High',
      'tiger-9': 'Tiger 9',
      progressive: 'A progressive',
      own: 'A bet of our own',
    },
    note: {
      fortune: 'It replaces the Fortune above. Its second line can be changed to a suited ace and king.',
      'fortune-1': 'Three pairs push. It replaces the Fortune above, and starts with the common Envy sums.',
      'fortune-3': 'The top line pays 5,000. It replaces the Fortune above, and starts with the common Envy sums.',
      'emperors-challenge': 'It pays on a player’s big hands, and on their lowest pai gows.',
      insurance: 'It pays when the player holds a pai gow.',
      'queens-dragon': 'It usually goes with the queen-high push. Choose that game above.',
      'ace-high': 'It usually goes with Face Up. Choose that game above.',
      'tiger-9': 'It usually goes with the nine-high push. Choose that game above.',
      progressive: 'A $5 bet on a sensor, which pays fixed sums and shares of a meter.',
      own: 'Start with one line. Give the bet its name, and add the lines from your sheet.',
      held: 'The house has this bet already. Remove it to start again.',
      full: 'A seat has room for {{most}} side bets. Remove one to add another.',
    },
    reads: {
      label: 'Whose cards decide it',
      player: 'The player’s',
      dealer: 'The dealer’s',
    },
    has: {
      progressive: 'Progressive',
      limits: 'Its own limits',
      cap: 'A cap on the pay',
      envyFrom: 'Envy',
    },
    sum: {
      progressive: {
        stake: 'The fixed bet, $',
        meter: 'The meter shows, $',
      },
      limits: {
        min: 'Smallest bet, $',
        max: 'Largest bet, $',
      },
      cap: 'Most that a bet wins, $',
      envyFrom: 'Envy from a bet of, $',
    },
    linesAbout:
      'The first line that fits is paid, and a hand that fits none loses. Tap a line’s name to change its hand, move it or remove it.',
    column: {
      pays: 'Pays',
      amount: 'How much',
    },
    pays: {
      odds: 'Odds, to 1',
      sum: 'A sum, $',
      share: '% of meter',
      push: 'A push',
    },
    addLine: 'Add a line',
    line: {
      up: 'Move up',
      down: 'Move down',
      remove: 'Remove line',
    },
    weight: '{{hands, grouped}} hands · returns {{percent}}%',
    notByWay: 'No hand that is set the house way reaches this line.',
    never: 'No hand reaches this line. Move it up, or change it.',
    condition: 'Condition {{nth}}',
    and: 'And also',
    addCondition: 'Add a second condition',
    removeCondition: 'Remove the second condition',
    hand: 'Hand',
    part: {
      label: 'In which cards',
      seven: 'All seven',
      high: 'High, as set',
      low: 'Low, as set',
      sparePair: 'Five, beside a pair',
    },
    joker: {
      label: 'The joker',
      either: 'With or without',
      with: 'Only with it',
      without: 'Only without it',
    },
    from: 'Lowest rank',
    to: 'Highest rank',
    ranksAbout: 'The rank is that of the pair, three or four of a kind, or else of the top card.',
    both_player: 'The dealer must hold one too',
    both_dealer: 'The player must hold one too',
    edge: {
      is: 'House edge: {{percent}}%.',
      meter: 'That is with {{meter, money}} on the meter.',
      stake: 'That is for a bet of {{stake, money}}.',
      largest: 'For {{stake, money}} it is {{percent}}%.',
      envy: 'Envy is not counted.',
      way: 'High and Low are as your house way sets them.',
      loses: 'The house loses on this bet. Check the table.',
      high: 'That is very high. Check for a missing or mistyped line.',
    },
    fault: {
      name: 'One line, of 1 to 24 characters.',
      odds: '0 to 100,000, in steps of 0.25.',
      sum: 'Steps of $0.25.',
      share: '0.01 to 100.',
      term: 'Use steps of $0.25. A bet is $10,000 at most, and a cap $10,000,000.',
      term_meter: '$100 to $10,000,000.',
      term_belowMin: 'It is less than the smallest bet.',
      term_envyLines: 'Give at least one line an Envy sum.',
      term_envyUnearned: 'No player may bet this much.',
      list: 'Give each side bet a name of its own. Fortune counts as one.',
    },
    envyWaits: {
      label: 'A seat with four of a kind or better',
      false: 'Is settled in turn',
      true: 'Waits for the others',
    },
    bankedGame: {
      label: 'When a player banks',
      same: 'The same game',
      standard: 'The ordinary game',
      note: 'The ordinary game has commission, and no push.',
    },
  },
  house: {
    field: {
      variant: {
        'nine-high': 'No commission. The dealer’s nine-high Low pushes all.',
      },
      banking: {
        'faceUp_nine-high': 'No player banks with the nine-high push, whatever you choose here.',
      },
    },
  },
  side: {
    differs_reads: '{{name}} goes by {{reads, word(in: paiGow.side.whose)}}.',
    differs_limits: '{{name}} takes bets from {{min, money}} to {{max, money}}.',
    differs_cap: '{{name}} pays {{cap, money}} at most.',
    differs_envyFrom: '{{name}} earns Envy from {{from, money}}.',
    differs_stake: '{{name}} is a bet of {{stake, money}}.',
    differs_odds: 'For “{{line, betLine}}”, {{name}} pays {{amount, grouped}} to 1, and Envy {{envy, money}}.',
    differs_sum: 'For “{{line, betLine}}”, {{name}} pays {{amount, money}}, and Envy {{envy, money}}.',
    differs_share: 'For “{{line, betLine}}”, {{name}} pays {{amount}}% of the meter, and Envy {{envy, money}}.',
    differs_push: 'For “{{line, betLine}}”, {{name}} is a push, with Envy {{envy, money}}.',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/side-bet-form': WordFile<'paiGow', typeof sideBetForm>;
  }
}
addWords('games/pai-gow/side-bet-form', 'paiGow', sideBetForm);
