export const classroom = {
  sheet: {
    how: {
      winners: '写出这组骰子的所有中奖格。',
      payout: '每一注都赢了。写下赔付额，不含本金。',
    },
    layout: {
      standard: '台面上有小、大、总点、三军、两骰组合、对子、围骰和全围。',
      macau:
        '$t(sicBo.sheet.layout.standard)还有单、双、对子加单骰、三骰组合，以及 1-2-3-4、2-3-4-5、2-3-5-6、3-4-5-6 四选三。',
      own: '台面上有：{{bets, word(in: sicBo.bet)}}。',
    },
    winners: {
      ask: '哪些格中奖？',
      sizes: '按总点数',
      numbers: '按一颗骰子',
      groups: '按两颗或三颗',
      why_small: '{{sum}} = {{total}}。小是 4 到 10。其余各格看骰子本身的点数。',
      why_big: '{{sum}} = {{total}}。大是 11 到 17。其余各格看骰子本身的点数。',
      why_triple: '{{sum}} = {{total}}。这是围骰，所以{{beaten, word(in: sicBo.spot)}}都输。',
      why: '{{sum}} = {{total}}。各格看骰子本身的点数。',
      none: '没有',
    },
    payout: {
      ask: '$t(sicBo.spot.{{kind}})上押了 {{bet, money}}。台面标明 {{per}} 赔 {{odds}}。',
      ask_single:
        '$t(sicBo.spot.{{kind}})上押了 {{bet, money}}。台面标明：中一颗 {{per}} 赔 {{odds}}，两颗 {{twicePer}} 赔 {{twice}}，三颗 {{thricePer}} 赔 {{thrice}}。',
      why_fraction: '{{bet, money}} ÷ {{per}} × {{odds}} = {{win, money}}。',
      blank: '赔付',
      answer: '{{win, money}}',
      shows_other: '有 {{count}} 颗骰子开出该点数。',
      why: '{{bet, money}} × {{odds}} = {{win, money}}。',
    },
  },
};
