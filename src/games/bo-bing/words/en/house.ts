import { addWords, type WordFile } from '../../../../i18n';

export const house = {
  house: {
    title: 'Rules',
    reads: 'How this house plays',
    rules: { label: 'Rule set', traditional: 'Traditional', tournament: 'Tournament' },
    skipAfterOut: { label: 'A die out of the bowl', false: 'Voids the throw', true: 'Also skips the next turn' },
    timed: { label: 'Time limit', true: 'Yes', false: 'None, as in a final' },
    minutes: { label: 'Minutes', fault: 'Give a whole number from 1 to 240.' },
    summary: {
      timed: '{{minutes}} min',
      untimed: 'No time limit',
      skips: 'A die out skips the next turn',
      plays: 'A die out only voids the throw',
    },
    compare: { title: 'Rules that differ', same: 'These two houses play alike.', none: 'No such rule.' },
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/bo-bing/house': WordFile<'boBing', typeof house>;
  }
}
addWords('games/bo-bing/house', 'boBing', house);
