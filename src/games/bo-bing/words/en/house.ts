import { addWords, type WordFile } from '../../../../i18n';

export const house = {
  house: {
    title: 'Rules',
    reads: 'How this house plays',
    rules: { label: 'Rule set', traditional: 'Traditional', tournament: 'Tournament' },
    skipAfterOut: { label: 'A die out of the bowl', false: 'Voids the throw', true: 'Also skips the next turn' },
    timed: { label: 'Time limit', true: 'Yes', false: 'None, as in a final' },
    minutes: { label: 'Minutes', fault: 'Give a whole number from 1 to 240.' },
    customs: {
      title: 'Local customs',
      about: 'The first choice of each pair is the usual rule.',
      about_tournament: 'The first choice of each pair is the usual rule. A tournament always goes clockwise.',
      'five-by-number': {
        label: 'Five alike ranks by',
        false: 'The sixth die only',
        true: 'Its number, then the sixth die',
      },
      'six-ends-game': { label: 'After six alike', false: 'Play goes on', true: 'The game ends at once' },
      'sixes-equal': {
        label: 'Six alike, other than fours',
        false: 'Ones, then the higher number',
        true: 'All are equal',
      },
      'no-extras': { label: 'Extra prizes', false: 'Given', true: 'None' },
      clockwise: { label: 'Play goes', false: 'Counter-clockwise', true: 'Clockwise' },
    },
    summary: {
      timed: '{{minutes}} min',
      untimed: 'No time limit',
      skips: 'A die out skips the next turn',
      customs_one: '1 local custom',
      customs_other: '{{count}} local customs',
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
