export const chipCourse = {
  unit: { chips: '真实筹码' },
  lesson: {
    'read-chips': { title: '读筹码', about: '没有标签，也能读出注码。' },
    'handle-chips': { title: '操作筹码', about: '像荷官那样重叠、验码、比高。' },
    'chip-commission': { title: '用筹码收佣金', about: '赔对筹码，找对零钱。' },
    'real-table': { title: '真实的赌台', about: '赌场用牌，不排序，也没有标签。' },
  },
  skill: { 'read-stack': '读码', restack: '重叠注码', 'size-in': '比高', 'chip-commission': '用筹码收佣金' },
  drill: {
    'read-stack': { title: '一眼读码', task: '$t(chipLesson.read.task)' },
    'chip-commission': { title: '用筹码收佣金', task: '读出注码，用筹码赔付这位赢家。' },
  },
  task: {
    'read-stack': '$t(chipLesson.read.task)',
    restack: '发牌前把注码整理好。',
    'in-action': '发牌前把注码整理好。',
  },
  step: { 'read-stack': '读码' },
  mark: {
    'misread-stack': {
      title: '读错筹码',
      did: '你读成了 {{sum, money}}。',
      due: '{{working}} = {{due, money}}',
      why: '注码读错，赔付就会错。',
    },
  },
  idea: {
    restack: {
      title: '重叠混色注码',
      text: '玩家叠筹码不讲顺序。发牌前，把每笔混色注码重新叠好，面值最大的放最下面。这样不会漏看大筹码，也能一眼读出注码。',
    },
    inAction: {
      title: '报大额筹码',
      text: '你的场规要求知道谁下大额筹码。玩家第一次下 $100 或以上的筹码时，发牌前要报出它的颜色。点一下注码就能找到口令。',
    },
    sameColours: {
      title: '同色赔同色',
      text: '混色注码要按它的颜色逐色赔付。这张练习台同样不收佣金。',
      text_high: '混色注码要按它的颜色逐色赔付。$100 或以上的筹码要用别的颜色赔，须先叫主任。这张练习台同样不收佣金。',
    },
    deducted: { title: '扣佣后赔付', text: '读出注码，心算扣掉佣金。把余下的金额从筹码盘点出，先取大的。角分用硬币。' },
    collected: {
      title: '全额赔付，再找零',
      text: '可以先比高全额赔付，再从中收佣金。把赔付拖到筹码槽，就收走一枚该色筹码。再从筹码盘点出找零，交给玩家。',
    },
    prepaid: {
      title: '放在注码旁的佣金',
      text: '按你的场规，玩家可以把佣金预先放在注码旁。这笔注赢了，就全额赔付，再把那些筹码收进筹码盘。没赢的话，它们仍归玩家。',
    },
    casinoCards: {
      title: '赌场用牌',
      text: '用真实筹码时也用赌场用牌，而且不会替你排序。看牌角认牌。先找相同点数，再找五张同花色，最后找五张相连。把牌左右拖动就能换位置。',
    },
    atTheSeat: {
      title: '在座位上看牌',
      text: '玩家的牌留在其座位上，顺序也保持原样。先后手、再前手，在心里说出牌型。与你的牌比过之后，再读注码。',
    },
  },
  chipTask: {
    noCommission: '这张练习台不收佣金。',
    order: { ask: '点出顺序正确的注码。', why: '面值最大的在最下面，最小的在最上面。' },
    net: {
      ask: '这笔注赢了。点出扣佣后的赔付。',
      why: '{{bet, money}} 减 {{commission, money}} 是 {{net, money}}：{{working}}。',
    },
    change: {
      ask: '你赔了 {{bet, money}}，再收走这些筹码作佣金。应找零多少？',
      taken: '你收走',
      why: '你收了 {{taken, money}}，佣金是 {{commission, money}}，所以找回 {{back, money}}。',
    },
    sheet: '这笔注赢了。写出佣金和赔付。',
  },
  sheet: {
    how: {
      'read-stack': '$t(chipLesson.read.how)',
      'chip-commission': '读出每笔注码，写出佣金和扣佣后的赔付。佣金：{{rounding, word(in: paiGow.rate)}}。',
    },
  },
};
