import { addWords, type WordFile } from '../../../../i18n';

/** The hints and the likely mistakes. */
export const hints = {
  hint: {
    call: {
      ask: 'How many dice show a four? Are four or more dice alike, or are all six different?',
      fours:
        'Only the fours matter in this throw. One is a yixiu, two an erju, and three a sanhong. None wins nothing.',
      rare: 'Four fours, or any five or six alike, is a zhuangyuan. One of each number is a duitang. Four alike that are not fours is a sijin.',
    },
    empty: {
      ask: 'Did the player throw? Are all six dice in the bowl?',
      rule: 'A throw counts only with all six dice in the bowl. Call a die that is out, or a turn that is missed.',
    },
    award: {
      ask: 'What is this throw called, and who threw it? Does it earn anything more?',
      rule: 'The thrower gets the prize with the throw’s name, while any are left.',
    },
    challenge: {
      ask: 'Which kind of zhuangyuan does each player have? Which is higher?',
      rule: 'From the highest: {{grades, word(in: boBing.grade)}}. Within a kind, the total of the other dice decides, and six alike go by their number. A tie stays with the holder. {{rules, word(in: boBing.second)}}',
      rule_customs:
        'From the highest: {{grades, word(in: boBing.grade)}}. {{five, word(in: boBing.tie)}} {{six, word(in: boBing.tie)}} $t(boBing.tie.four) A tie stays with the holder. {{rules, word(in: boBing.second)}}',
    },
    count: {
      ask: 'What do the dice add up to? Who threw them?',
      rule: 'Count that far {{rules, word(in: boBing.direction)}}, with the thrower as 1.',
    },
  },
  likely: {
    onlyFours: 'You may have counted only the fours. Look at the other dice too.',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/bo-bing/hints': WordFile<'boBing', typeof hints>;
  }
}
addWords('games/bo-bing/hints', 'boBing', hints);
