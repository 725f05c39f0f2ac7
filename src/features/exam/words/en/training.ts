import { addWords, type WordFile } from '../../../../i18n';

export const training = {
  title: 'The seven topics of a dealer’s training',
  topic: {
    'open-close': 'Opening and closing a table',
    'chip-transfers': 'Fills and credits',
    cash: 'Accepting cash',
    tips: 'Accepting tips',
    'shift-change': 'Shift changes',
    bets: 'Taking and paying bets',
    'problem-gambling': 'Noticing problem gambling',
  },
  examined: { fully: 'Examined: {{names}}', partly: 'Examined in part: {{names}}', not: 'Not examined: {{names}}' },
  noApproval: 'Maryland’s code lists these topics (COMAR 36.05.03.17). This exam claims no regulator’s approval.',
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/exam/training': WordFile<'training', typeof training>;
  }
}
addWords('features/exam/training', 'training', training);
