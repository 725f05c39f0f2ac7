import { RESULT, SPOT } from './terms';

export const hints = {
  hint: {
    dice: {
      ask: '骰子都放平了吗？加起来是多少？三颗是否相同？',
      rule: '有骰子斜立或叠起，本局作废。三颗相同是围骰。否则 4 至 10 是小，11 至 17 是大。',
    },
    win: {
      ask: `骰子是 {{faces, list}}。押${SPOT}要怎样才赢？`,
      rule: {
        small: '总点数为 4 至 10 时“小”赢，但围骰除外。',
        big: '总点数为 11 至 17 时“大”赢，但围骰除外。',
        odd: '总点数为单数时“单”赢，但围骰除外。',
        even: '总点数为双数时“双”赢，但围骰除外。',
        single: '任何一颗骰子是该点数，三军就赢。',
        double: '两颗或三颗骰子是该点数，对子就赢。',
        two: '所押的两个点数都出现，这一注就赢。',
        triple: '三颗骰子都是该点数，围骰才赢。',
        'any-triple': '三颗骰子相同，全围就赢。',
        total: '骰子之和等于该数，总点就赢，围骰也算。',
        'pair-single': '骰子正好是所押的对子和单骰，这一注才赢。',
        three: '所押的三个点数都出现，这一注才赢。',
        four: '三颗骰子点数各不相同，且都在所押的四个点数中，这一注才赢。',
      },
      answer_won: `结果是 ${RESULT}。押${SPOT}的注码赢。`,
      answer_lost: `结果是 ${RESULT}。押${SPOT}的注码输，应杀注。`,
    },
    pay: {
      ask: `${SPOT}上的注额是 {{bet, money}}。那一格印的赔率是多少？`,
      askSingle: '有几颗骰子是该点数？',
      odds: '这一格 1 赔 {{odds}}。',
      single: '三军中一颗 1 赔 {{odds}}，中两颗 1 赔 {{twice}}，中三颗 1 赔 {{thrice}}。',
      rule: '用注额乘以赔率，不要加上本金。',
      answer: '{{bet, money}} 乘以 {{odds}} 是 {{win, money}}，照此赔付。',
    },
    point: {
      ask: '骰子加起来是多少？出现了哪些点数？有相同的吗？',
      rule: '按顺序找：大小、总点、每个三军、每个两骰组合，再看对子和围骰。',
      macau: '然后看单双、对子加单骰、三骰组合和四选三。',
      triple: '围骰通杀大、小、单、双。',
      answer: '中奖格：',
      spot: `${SPOT}、`,
      last: `${SPOT}。`,
    },
  },
  likely: {
    miscounted: '你可能数错了有几颗骰子是这个点数。',
    withStake: '你可能把本金也算进了赔付。本金已经在台上。',
  },
};
