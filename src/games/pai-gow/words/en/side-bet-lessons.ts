import { addWords, type WordFile } from '../../../../i18n';

/** The lessons, drills and worksheets of the listed side bets. */
export const sideBetLessons = {
  side: {
    teach: {
      reads_player: '{{name}} is a side bet on the player’s seven cards, however they are set and whoever wins.',
      reads_dealer: '{{name}} is a side bet on the dealer’s seven cards, however they are set and whoever wins.',
      reads_playerSet:
        '{{name}} is a side bet on the player’s cards. A line that names High or Low goes by the hand as it is set.',
      reads_dealerSet:
        '{{name}} is a side bet on the dealer’s cards. A line that names High or Low goes by the hand as it is set.',
      lines: 'Go down the table, and use the first line that fits. If none fits, take the bet.',
      lines_progressive: 'At each seat with a light, use the first line that fits. If none fits, do nothing.',
      whose: 'Whose cards do you look at first for {{name}}?',
      owner: {
        player: 'The player’s',
        dealer: 'The dealer’s',
      },
      display:
        'A sensor can miss a bet. If the display shows too few, leave the chips where they are and call the floor.',
      limits:
        'A side bet may have limits of its own, at the top of its pay table. Before you deal, refuse a bet that is outside them.',
    },
    title: {
      lockIn: 'Locking in the progressive',
      display: 'When the display is wrong',
      meter: 'A share of the meter',
      limits: 'Limits on side bets',
      sideEnvy: 'Envy on side bets',
      envyWaits: 'A big hand waits',
      nineHigh: 'Nine-high push',
      bankedGame: 'Back to the ordinary game',
    },
    sheet: {
      how: 'Settle each side bet by the first line that fits. Write the pay, Take or Push. The card with a star is the joker.',
      how_progressive:
        'Each of these seats has its light on. Write the pay, or write Floor. The card with a star is the joker.',
      ask: 'The bet on {{name}} is {{bet, money}}.',
      answer: {
        pay: 'Pay {{win, money}}',
        take: 'Take',
        tie: 'Push',
        call: 'Floor',
      },
    },
  },
  task: {
    'side-bet': 'Settle this seat’s side bet.',
    'lock-in': 'See to the progressive before the deal.',
    'side-limits': 'Check the bets before the deal.',
    'settle-banked': 'Settle the open hand, by the game that is printed on the felt.',
  },
  lesson: {
    'side-rules': {
      about: 'What your house adds to its side bets.',
    },
    'nine-high': {
      about: 'One kind of Low pushes the table.',
    },
    'banked-game': {
      about: 'The game changes for that round.',
    },
    'fortune-table': {
      about: 'Read the pay table, and settle the bet.',
    },
    'emperors-challenge': {
      about: 'Read the pay table, and settle the bet.',
    },
    insurance: {
      about: 'Read the pay table, and settle the bet.',
    },
    'queens-dragon': {
      about: 'Read the pay table, and settle the bet.',
    },
    'ace-high': {
      about: 'Read the pay table, and settle the bet.',
    },
    'tiger-9': {
      about: 'Read the pay table, and settle the bet.',
    },
    progressive: {
      about: 'Sensors, lights and the meter.',
    },
    'own-bet': {
      about: 'Read the pay table, and settle the bet.',
    },
  },
  drill: {
    'fortune-table': {
      title: '$t(paiGow.skill.fortune-table)',
      task: '$t(paiGow.task.side-bet)',
    },
    'emperors-challenge': {
      title: '$t(paiGow.skill.emperors-challenge)',
      task: '$t(paiGow.task.side-bet)',
    },
    insurance: {
      title: '$t(paiGow.skill.insurance)',
      task: '$t(paiGow.task.side-bet)',
    },
    'queens-dragon': {
      title: '$t(paiGow.skill.queens-dragon)',
      task: '$t(paiGow.task.side-bet)',
    },
    'ace-high': {
      title: '$t(paiGow.skill.ace-high)',
      task: '$t(paiGow.task.side-bet)',
    },
    'tiger-9': {
      title: '$t(paiGow.skill.tiger-9)',
      task: '$t(paiGow.task.side-bet)',
    },
    progressive: {
      title: '$t(paiGow.skill.progressive)',
      task: '$t(paiGow.task.side-bet)',
    },
    'own-bet': {
      title: '$t(paiGow.skill.own-bet)',
      task: '$t(paiGow.task.side-bet)',
    },
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/side-bet-lessons': WordFile<'paiGow', typeof sideBetLessons>;
  }
}
addWords('games/pai-gow/side-bet-lessons', 'paiGow', sideBetLessons);
