export const dealingPhrases = {
  phrasebook: {
    when: {
      offerBank: '注码已下好，你询问下一位玩家是否坐庄。',
      passesBank: '你询问是否坐庄，玩家不想坐。',
      closeFirst: '发第一张牌之前，你封盘。',
      closeForGenerator: '在任何人看到数字之前，你封盘。',
      generated: '你报出选号器或洗牌机上的数字。',
      search: '余牌不是四张，你叫了主任。',
      voidHand: '你找到了六张或八张的一手牌。',
      voidDeck: '每手都是七张，你把整副牌交给了主任。',
    },
    response: {
      offerBankOn: '询问下一位玩家是否坐庄。',
      search: '不翻牌，逐手点数。',
    },
  },
};
