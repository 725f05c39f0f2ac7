import { addWords, type WordFile } from '../../../../i18n';
import { RESULT, SPOT } from './terms';

/** The hints and the likely mistakes. */
export const hints = {
  hint: {
    dice: {
      ask: 'Does each die lie flat? What do they add up to? Are all three alike?',
      rule: 'A die that leans, or lies on another, voids the round. Three alike are a Triple. Otherwise, 4 to 10 is Small and 11 to 17 is Big.',
    },
    win: {
      ask: `The dice are {{faces, list}}. What does a bet on ${SPOT} need?`,
      rule: {
        small: 'Small wins on a total of 4 to 10, but not on a triple.',
        big: 'Big wins on a total of 11 to 17, but not on a triple.',
        odd: 'Odd wins on an odd total, but not on a triple.',
        even: 'Even wins on an even total, but not on a triple.',
        single: 'A single wins if any die shows its number.',
        double: 'A double wins if two or three dice show its number.',
        two: 'This bet wins if both of its numbers show.',
        triple: 'A triple wins if all three dice show its number.',
        'any-triple': 'Any triple wins if all three dice are alike.',
        total: 'A total wins if the dice add up to it, even on a triple.',
        'pair-single': 'This bet wins if the dice show exactly its pair and its single.',
        three: 'This bet wins if all three of its numbers show.',
        four: 'This bet wins if the dice show three different numbers, all among its four.',
        'all-odd': 'This bet wins if all three dice are odd. A triple counts too.',
        'two-odd': 'This bet wins if two dice are odd and one is even.',
        'two-even': 'This bet wins if two dice are even and one is odd.',
        'all-even': 'This bet wins if all three dice are even. A triple counts too.',
      },
      answer_won: `The result is ${RESULT}. The bet on ${SPOT} wins.`,
      answer_lost: `The result is ${RESULT}. The bet on ${SPOT} loses, so take it.`,
    },
    pay: {
      ask: `The bet is {{bet, money}}, on ${SPOT}. What odds are printed for that spot?`,
      askSingle: 'How many dice show its number?',
      odds: 'This spot pays {{odds}} to {{per}}.',
      single:
        'A single pays {{odds}} to {{per}} on one die, {{twice}} to {{twicePer}} on two, and {{thrice}} to {{thricePer}} on three.',
      rule: 'Multiply the bet by the odds. Do not add the bet itself.',
      answer: '{{bet, money}} times {{odds}} is {{win, money}}. Pay that.',
      rule_fraction: 'Divide the bet by {{per}}, then multiply by {{odds}}. Do not add the bet itself.',
      answer_fraction: '{{bet, money}} divided by {{per}}, times {{odds}}, is {{win, money}}. Pay that.',
    },
    point: {
      ask: 'What do the dice add up to? Which numbers show, and are any alike?',
      rule: 'Go in order: Small or Big, the total, each single number, each two different numbers, then any double or triple.',
      macau: 'Then check Odd or Even, pair and single, three numbers, and three of four.',
      own: 'Check each kind of bet in turn: {{bets, word(in: sicBo.bet)}}.',
      triple: 'A triple beats these bets: {{beaten, word(in: sicBo.spot)}}.',
      none: 'No spot on this layout wins.',
      answer: 'These spots win:',
      spot: `${SPOT},`,
      last: `${SPOT}.`,
    },
  },
  likely: {
    miscounted: 'You may have miscounted the dice that show this number.',
    undivided: 'You may have paid these odds as if they were to 1.',
    withStake: 'You may have added the bet to the pay. The bet is already on the table.',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/sic-bo/hints': WordFile<'sicBo', typeof hints>;
  }
}
addWords('games/sic-bo/hints', 'sicBo', hints);
