import { addWords, type WordFile } from '../../../../../i18n';

export const shiftExam = {
  exam: {
    kind: {
      episode: 'Part of a shift',
      shift: 'Short shift',
    },
    task: {
      episode: 'Look at the table and the players, and do whatever is right.',
      shift: 'Work this table from opening to closing.',
    },
    competence: {
      'open-close': 'Opening and closing',
      'chip-transfers': 'Fills and credits',
      cash: 'Cash and changing chips',
      tips: 'Tips',
      'shift-change': 'Relief and shift change',
      'problem-gambling': 'Players at risk',
    },
    criterion: {
      'shift-opening': 'Opening the table',
      'shift-deck': 'Checking the deck',
      'shift-closing': 'Closing the table',
      'shift-fill': 'A fill',
      'shift-credit': 'A credit',
      'shift-buy-in': 'A buy-in',
      'shift-cheque-change': 'Cheque change',
      'shift-colour-up': 'Colouring up',
      'shift-foreign': 'Another casino’s chips',
      'shift-cash-out': 'A player who asks for cash',
      'shift-tip': 'A tip',
      'shift-dealer-bet': 'A bet for the dealer',
      'shift-relief': 'A relief',
      'shift-box-change': 'Changing the drop box',
      'shift-young': 'A player who looks under age',
      'shift-drunk': 'A player who is drunk',
      'shift-distressed': 'Signs of problem gambling',
    },
  },
};

declare module '../../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/shift/exam': WordFile<'paiGow', typeof shiftExam>;
  }
}
addWords('games/pai-gow/shift/exam', 'paiGow', shiftExam);
