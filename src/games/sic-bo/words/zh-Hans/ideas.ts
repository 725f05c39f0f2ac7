export const ideas = {
  idea: { game: '骰宝由荷官摇三颗骰子，玩家押骰子的结果。每种投注在台上都有自己的投注格。' },
  question: {
    size: {
      ask: '这三颗骰子该报什么？',
      why_triple: '三颗点数相同，所以不算大，也不算小。',
      why: '总数是 {{total}}，三颗并不全同。',
    },
    parity: { ask: '这三颗骰子，哪一注赢？', why: '单数有 {{odd}} 颗，双数有 {{even}} 颗。' },
    fraction: {
      ask: '{{bet, money}} 的注码以 {{per}} 赔 {{odds}} 赢了。你赔多少？',
      right: '{{win, money}}',
      wrong: '{{withBet, money}}',
      other: '{{undivided, money}}',
      why: '{{bet, money}} 除以 {{per}} 再乘以 {{odds}} 等于 {{win, money}}。',
    },
    lid: {
      ask: '还有一位赢家没赔。先做什么？',
      right: '先赔这位赢家',
      wrong: '先盖上盖子',
      why: '所有注码赔完之前，骰子必须让人看得见。',
    },
    late: {
      ask: '铃响之后有玩家下注。你该怎么做？',
      right: '拒绝这笔注',
      wrong: '让它留下',
      why: '铃一响，下注就结束了。',
    },
    odds: {
      ask: '$10 的注码以 1 赔 8 赢了。你赔多少？',
      right: '$80',
      wrong: '$70',
      other: '$90',
      why: '10 乘 8 等于 80，本金留在原处。',
    },
  },
};
