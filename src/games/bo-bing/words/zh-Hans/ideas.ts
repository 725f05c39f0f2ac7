export const ideas = {
  idea: { game: '博饼时，玩家轮流把六颗骰子掷进碗里，掷出特定点数就得奖。你是裁判。' },
  question: {
    name: '这一掷叫什么？',
    nameWhy: '这一掷是{{name, word(in: boBing.means)}}。',
    higherWhy: '较大的是{{winner, word(in: boBing.grade)}}。',
    higher: '点一下较大的那一掷。',
  },
};
