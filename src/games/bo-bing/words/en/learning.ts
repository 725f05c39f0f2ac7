import { addWords, type WordFile } from '../../../../i18n';

/** Bo Bing's part of the learning screens: tasks, the throw checker and the rule book. */
export const learning = {
  // Keyed by the advice at which an exercise begins. Exercises with and without an incident share a line.
  task: {
    open: 'Start the game.',
    pass: 'Keep the game going, until you are told to stop.',
    'call-throw': 'Rule on this turn.',
    challenge: 'Who holds the zhuangyuan now? Give it or confirm it.',
    'throw-off': 'Do what the game needs now.',
    gift: 'The game is over. See to what is left.',
  },
  checker: {
    title: 'Check a throw',
    about: 'Tap a die to turn it. Set two zhuangyuans to see which is higher.',
    first: 'One player throws',
    second: 'Then another throws',
    die: 'Die {{nth}} shows {{face}}',
    name: 'This is {{name, word(in: boBing.means)}}.',
    grade: 'This is a zhuangyuan: {{grade, word(in: boBing.grade)}}.',
    earns: 'While the stock lasts, it earns: {{prizes, word(in: boBing.prize)}}.',
    ends: 'It ends the game at once.',
    higher: 'The second throw is higher, and takes the zhuangyuan over.',
    lower: 'The second throw is lower, so the zhuangyuan stays.',
    equal: 'The throws are equal, so the zhuangyuan stays.',
  },
  book: {
    chapter: { throws: 'Throws', procedure: 'Running a game', trainer: 'How this trainer plays' },
    ways: 'Ways to throw it: {{ways, grouped}} in {{all, grouped}}.',
    rule: {
      start: 'Who starts',
      order: 'The order of play',
      call: 'The call',
      prizes: 'Prizes',
      extras: 'Extra prizes',
      held: 'Holding the zhuangyuan',
      second: 'A second zhuangyuan',
      dieOut: 'A die out of the bowl',
      empties: 'Empty turns',
      end: 'The end',
      'five-by-number': 'Ranking five alike',
      'sixes-equal': 'Ranking six alike',
      'six-ends-game': 'Six alike ends the game',
      throwOff: 'The throw-off',
      time: 'The time limit',
      afterwards: 'Gifts and registration',
    },
    ours: {
      start_tournament: 'the count begins with the thrower as 1.',
      start_clockwise: 'the opening count goes the same way as the play.',
      'six-ends-game':
        'the zhuangyuan goes to the highest throw as usual, so golden flowers keeps it. The prizes left are not given, and no lap is finished.',
      extras_traditional: 'only the duitang still in stock are taken.',
      second_tournament:
        'a holder whose new throw only equals the next best keeps the zhuangyuan. When the lead passes back to equal throws, the earlier has it.',
      empties_tournament: 'a throw that wins nothing is not an empty turn, and forfeited prizes go back to stock.',
      time_tournament: 'one prize each, the best to the highest total.',
    },
    trainer: {
      dice: {
        title: 'The dice are nudged',
        text: 'Hard rulings come more often than fair dice would bring them. Late in a game the dice favour the prizes still in stock, so that it ends. Do not learn the odds from this table.',
      },
      clock: {
        title: 'The clock counts turns',
        text: 'Each turn takes 8 seconds of the game’s clock, however long you take.',
      },
      gifts: {
        title: 'One choice of gifts',
        text: 'You rule on the gifts of one prize only: the best that two players share.',
      },
    },
    sources:
      'There are two rule sets here: Xiamen’s traditional game, and the 2020 Xiamen tournament. Where they are silent, the ruling is marked as our reading.',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/bo-bing/learning': WordFile<'boBing', typeof learning>;
  }
}
addWords('games/bo-bing/learning', 'boBing', learning);
