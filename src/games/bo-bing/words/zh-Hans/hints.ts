export const hints = {
  hint: {
    call: {
      ask: '有几颗四点？有没有至少四颗同点，或六颗各不相同？',
      fours: '这一掷只看四点。一颗是一秀，两颗是二举，三颗是三红，没有就是无奖。',
      rare: '四颗四点，或任意五颗、六颗同点，是状元。六种点数各一颗是对堂。四点以外的四颗同点是四进。',
    },
    empty: {
      ask: '玩家掷了吗？六颗骰子都在碗里吗？',
      rule: '六颗骰子都在碗里，这一掷才有效。跳骰或缺掷都要报出。',
    },
    award: {
      ask: '这一掷叫什么？是谁掷的？还有额外的奖吗？',
      rule: '只要还有存货，掷骰者就得到与名目同名的奖品。',
    },
    challenge: {
      ask: '各位玩家的状元是哪一种？哪个更大？',
      rule: '从大到小：{{grades, word(in: boBing.grade)}}。同一种比其余骰子之和，六子比点数。一样大时仍归持有者。{{rules, word(in: boBing.second)}}',
      rule_customs:
        '从大到小：{{grades, word(in: boBing.grade)}}。{{five, word(in: boBing.tie)}}{{six, word(in: boBing.tie)}}$t(boBing.tie.four)一样大时仍归持有者。{{rules, word(in: boBing.second)}}',
    },
    count: {
      ask: '骰子加起来是多少？是谁掷的？',
      rule: '以掷骰者为 1，按点数{{rules, word(in: boBing.direction)}}数。',
    },
  },
  likely: {
    onlyFours: '你可能只数了四点。其他骰子也要看。',
  },
};
