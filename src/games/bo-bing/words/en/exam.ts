import { addWords, type WordFile } from '../../../../i18n';

export const exam = {
  exam: {
    kind: { short: 'End of a game', throws: 'Naming throws', leads: 'Ruling on the zhuangyuan', look: 'Second look' },
    task: {
      short: 'Run this game to its end.',
      throws: 'Name this throw.',
      leads: 'Rule on who holds the zhuangyuan.',
    },
    incident: {
      'second-throw': 'Holder throws a second zhuangyuan',
      challenge: 'Challenge for the zhuangyuan',
      'extra-prize': 'Throw wins an extra prize',
      'die-out': 'Die out of the bowl',
      'turn-missed': 'Turn missed',
      forfeit: 'Player forfeits',
      'six-alike': 'Six alike ends the game',
      'no-zhuangyuan': 'Nobody throws a zhuangyuan',
      'time-up': 'Time runs out',
    },
    blueprint: { audition: 'Audition', recertification: 'Recertification' },
    competence: {
      turns: 'Turns',
      throws: 'Naming throws',
      prizes: 'Prizes',
      zhuangyuan: 'The zhuangyuan',
      ending: 'Ending the game',
      incidents: 'Incidents',
    },
    criterion: {
      start: 'Who starts',
      turn: 'Passing the dice',
      name: 'Naming the throw',
      prize: 'Giving the prizes',
      'no-prize': 'Giving no prize for a throw that wins none',
      holder: 'Who holds the zhuangyuan',
      end: 'Ending at the right time',
      'throw-off': 'The throw-off',
      winner: 'Registering the winner',
      'empty-turn': 'A die out or a missed turn',
      forfeit: 'A forfeit',
    },
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/bo-bing/exam': WordFile<'boBing', typeof exam>;
  }
}
addWords('games/bo-bing/exam', 'boBing', exam);
