export const dealingCourse = {
  task: {
    'close-bets': '牌已备好，请继续。',
    generate: '选出数字并报数。',
    'generator-no-more-bets': '该选号了，请继续。',
    'dead-hands': '牌已派完，请清理桌面。',
    'offer-bank': '注码已下好。确定由谁坐庄。',
  },
  teach: {
    'count_generator-counter-clockwise':
      '按选号器的数字数位置，空位和你自己都算。赌场坐庄时你就是庄家：你是 1，最右边的座位是 2。',
    'count_generator-clockwise':
      '按选号器的数字数位置，空位和你自己都算。赌场坐庄时你就是庄家：你是 1，最左边的座位是 2。',
    shoe: '牌靴是装牌的盒子，一次只出一张牌。',
    wholeDeal_varied: '然后把所有步骤连起来，从下注到最后一张牌。',
    floor_generator: '有牌面朝上、余牌不是四张、洗牌机卡牌或点数不是 53 时，停下并叫主任。之后由主任裁定。',
    lateBet_called: '封盘之后，不得加注、减注或下新注。立即拒收，让注码恢复原样。',
  },
  idea: {
    shoe: '牌靴',
    betsStand: '漏查的注码',
    offerBank: '询问坐庄',
    closeBets: '先封盘',
    stubSearch: '查明原因',
    generator: '选号器',
    twoDecks: '两副牌',
    cardByCard: '逐张发到位',
    generated: {
      title: '由数字决定谁先拿牌',
      text: '你身旁的小盒子叫选号器，它选出 1 至 7 中的一个数。这个数决定谁先拿牌。',
    },
    dice: {
      text_card: '三颗骰子决定谁拿第一张牌。把三颗骰子朝上的点数相加。',
    },
    deliver: {
      text_card:
        '第一张牌发给数到的位置。其余的牌{{delivery, word(in: paiGow.direction)}}依次发出，每个位置一张，空位也算。共发七圈。',
    },
    wrongStub: {
      text_search: '余牌是三张或五张，说明某一叠或整副牌有误。不要自行补救，停下并叫主任。',
    },
  },
  question: {
    betsStand: {
      ask: '你接受了一注超过上限的注码，它赢了。按多少赔付？',
      right: '按全部注额',
      wrong: '只按上限',
      other: '不赔',
      why: '一经接受，输赢都按全额算。所以发牌前要检查每一注。',
    },
    offerBank: {
      ask: '你询问是否坐庄，第一位玩家说不。接下来做什么？',
      right: '询问下一位玩家',
      wrong: '开始发牌',
      other: '再问同一位玩家',
      why: '每位玩家都要问到。都说不，就由赌场坐庄。',
    },
    closeFirst: {
      ask: '什么时候封盘？',
      right: '发第一张牌之前',
      wrong: '七叠牌发完之后',
      other: '派完牌之后',
      why: '本场规定，一旦发出牌，注码就不得改动。',
    },
    stubSearch: {
      ask: '余牌五张，而每手都是七张。哪里出了错？',
      right: '整副牌',
      wrong: '某一手牌',
      other: '没有错',
      why: '49 加 5 是 54 张，不是 53 张。这副牌不能再用。',
    },
    generated: {
      ask: '选号器为什么是 1 至 7？',
      right: '因为有七个位置',
      wrong: '因为每手有七张牌',
      other: '因为七是幸运数字',
      why: '六个座位加上你自己的位置，各对应一个数字。',
    },
    twoDecks: {
      ask: '上一局你发的是红背牌。这局发哪副？',
      right: '蓝背牌',
      wrong: '还是红背牌',
      why: '你发蓝背牌时，洗牌机在洗红背牌。',
    },
    shuffler: {
      ask: '洗牌机洗好了牌。你该怎么做？',
      right: '手持发牌',
      wrong: '先切牌',
      other: '再对洗一次',
      why: '洗牌机洗出的牌不切，也不再洗。其余步骤与手洗的一局相同。',
    },
  },
  sheet: {
    count: {
      ask_generator: '选号器显示 {{number}}。谁先拿牌？',
    },
  },
  book: {
    ours: {
      shuffler: '放入洗牌机前对洗一次。',
      twoDecks: '先放入用过的牌，再取出另一副的顺序。',
      offerBank: '每局都从你的右侧问起。',
      stubSearch: '点数前先叫主任，以及找到一手有误就停。',
      betsStand: '开始发牌即视为接受注码。',
      cards: '每手七张、余四张的做法。来源是姊妹游戏亚洲扑克的规则。',
    },
  },
};
