export const home = {
  game: {
    'pai-gow': {
      name: '牌九扑克',
      house: {
        default: '标准场规',
        'las-vegas-school': '拉斯维加斯学校式',
        'atlantic-city': '大西洋城式',
        maryland: '马里兰规则',
      },
      pitch: '亲手练习牌九扑克的发牌。每个失误都会指出、讲解并计分。',
      note: '各赌场的摆法不同，请与你所在赌场的规则表核对。',
    },
  },
  choice: {
    extent: {
      deal: { name: '只发牌', about: '洗牌并派出各手牌。' },
      full: { name: '完整一局', about: '接着摆好自己的牌，结算注码。' },
    },
    shuffle: {
      label: '洗牌',
      hand: { name: '手洗', about: '由你亲手洗牌、发牌。' },
      machine: { name: '机洗', about: '由洗牌机洗牌。' },
    },
    bank: {
      label: '谁坐庄',
      house: { name: '赌场' },
      player: { name: '玩家', short: '玩家坐庄' },
      'co-bank': { name: '合庄' },
      any: { name: '不限', short: '谁都可坐庄' },
    },
    side: {
      label: '添加边注',
      none: { name: '无' },
      fortune: { name: '富贵注' },
      dragon: { name: '龙手' },
      both: { name: '两者', short: '富贵注和龙手' },
    },
    variant: {
      label: '玩法',
      house: { name: '按场规' },
      standard: { name: '标准', short: '标准玩法' },
      'face-up': { name: '明牌' },
      'queen-high': { name: 'Q 高和局' },
      'nine-high': { name: '9 高和局' },
    },
    way: {
      label: '赌场摆法',
      house: { name: '按场规' },
      'las-vegas': { name: '拉斯维加斯', short: '拉斯维加斯摆法' },
      'atlantic-city': { name: '大西洋城', short: '大西洋城摆法' },
      connecticut: { name: '康涅狄格', short: '康涅狄格摆法' },
      school: { name: '荷官学校', short: '荷官学校摆法' },
      'las-vegas-strip': { name: '拉斯维加斯大道', short: '拉斯维加斯大道摆法' },
      'las-vegas-downtown': { name: '拉斯维加斯市中心', short: '拉斯维加斯市中心摆法' },
      boardwalk: { name: '海滨大道', short: '海滨大道摆法' },
    },
  },
};
