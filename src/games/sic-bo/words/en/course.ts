export const course = {
  unit: { layout: 'The layout', round: 'The round', money: 'Take and pay' },
  lesson: {
    layout: { title: 'What wins', about: 'Find every winning spot with the lights off.' },
    shake: { title: 'Cover and shake', about: 'The dice are thrown before any bet is made.' },
    betting: { title: 'Limits and the bell', about: 'Watch the bets go down, then stop them.' },
    result: { title: 'Read, announce, key', about: 'And what to do with a bad throw.' },
    losers: { title: 'Losers first', about: 'Clear the layout before you pay.' },
    payouts: { title: 'Payouts', about: 'Build each pay from the rack.' },
    fractions: { title: 'Odds that are a fraction', about: 'Pay the bets whose odds are not to 1.' },
    'whole-round': { title: 'The whole round', about: 'All nine steps, without a break.' },
  },
  teach: {
    sizes:
      'Small wins on a total of 4 to 10 and Big on 11 to 17, but never on a triple. A bet on one total wins on a triple too.',
    numbers:
      'A single number wins if any die shows it, and two numbers if both show. A double needs two dice or three, and a triple all three.',
    macau:
      'Odd and Even go by the total, and lose to a triple. A pair and a single, or three numbers, need exactly those dice. Three of four needs three different numbers, all from its four.',
    announce: 'The dealer announces a total of 4 to 10 as Small, and 11 to 17 as Big. Three dice alike are a triple.',
    bet: '$t(sicBo.line.{{bet}}.name): $t(sicBo.line.{{bet}}.wins)',
    triple: 'Take care on a triple. These bets lose: {{beaten, word(in: sicBo.spot)}}.',
    tripleParity: 'A triple still wins as all three odd, or as all three even.',
    fraction:
      'Odds of {{odds}} to {{per}} pay {{odds}} for every {{per}} that is bet. Divide the bet by {{per}}, then multiply by {{odds}}. Leave the bet where it is.',
    odds: 'Odds are “to 1”: pay the bet times the odds, and leave the bet where it is.',
    odds_single:
      'Odds are “to 1”: pay the bet times the odds, and leave the bet where it is. A single number pays more when two or three dice show it.',
    whole: 'Cover, shake, open the betting, check it, ring the bell, lift the lid, give the result, take, pay.',
  },
  drill: {
    winners: { title: 'Lights off', task: 'Point out every winning spot.' },
    payout: { title: 'Payouts', task: 'Pay the winner.' },
  },
  skill: {
    winners: 'Finding the winners',
    shake: 'Cover and shake',
    betting: 'Limits and the bell',
    result: 'Reading the dice',
    void: 'After a void round',
    losers: 'Clearing losers',
    'pay-small': 'Paying Small and Big',
    'pay-single': 'Paying a single number',
    'pay-double': 'Paying a double',
    'pay-two': 'Paying two numbers',
    'pay-triple': 'Paying a triple',
    'pay-any-triple': 'Paying any triple',
    'pay-total': 'Paying a total',
    'pay-odd': 'Paying Odd and Even',
    'pay-all-odd': 'Paying all odd and all even',
    'pay-two-odd': 'Paying two odd and two even',
    'pay-pair-single': 'Paying a pair and a single',
    'pay-three': 'Paying three numbers',
    'pay-four': 'Paying three of four',
  },
};
