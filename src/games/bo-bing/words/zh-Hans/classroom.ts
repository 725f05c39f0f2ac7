export const classroom = {
  sheet: {
    how: {
      name: '写下每一掷的名目。没有奖的，写“无奖”。',
      higher: '每题按顺序列出一场中掷出的状元。最后一个是刚掷出的。',
    },
    player: '{{player}} 号玩家',
    name: {
      ask: '你该报什么？',
      blank: '名目',
      why: '掷出的是{{name, word(in: boBing.means)}}。',
    },
    higher: {
      ask: '状元原在 {{holder}} 号玩家手中。现在归谁？',
      blank: '玩家',
      equal: '同样大的不能夺走状元。',
      alike: '同一种状元，比其余骰子的点数之和。',
      'alike_six-alike': '都是六颗相同时，点数大的赢。',
      grade: '这一种比其他有效的状元都大。',
    },
  },
};
