export const dealingHouse = {
  house: {
    card: {
      machine_single: '机洗时，以下取代第 {{first}} 步',
    },
    summary: {
      cardByCard: '逐张发到位',
    },
    options: {
      title_zero: '其他发牌方式',
      title_other: '其他发牌方式：已启用 {{count}} 项',
      about: '受监管的赌台在这些方面各有不同。每项的第一个选择是通常做法。',
      noBankToOffer: '本场不允许玩家坐庄，所以无庄可问。',
      closeBetsFirst: {
        label: '封盘时机',
        off: '定数字之前',
        on: '第一张牌之前',
      },
      shoe: {
        label: '手洗之后',
        off: '手持发牌',
        on: '用牌靴发牌',
      },
      machineShufflesOnly: {
        label: '洗牌机',
        off: '分份送出',
        on: '只洗牌',
      },
      cardByCard: {
        label: '荷官发牌',
        off: '发成七叠',
        on: '逐张发到位',
      },
      twoDecks: {
        label: '机洗用牌',
        off: '一副',
        on: '两副轮流',
      },
      generator: {
        label: '起始位置取决于',
        off: '三颗骰子',
        on: '选号器（1 至 7）',
      },
      stubSearch: {
        label: '余牌不是四张时',
        off: '叫主任',
        on: '还要逐手点数',
      },
      acceptedBetsStand: {
        label: '漏查的超限注码',
        off: '予以更正',
        on: '全额有效',
      },
      offerBank: {
        label: '坐庄',
        off: '玩家提出',
        on: '荷官逐一询问',
      },
    },
  },
};
