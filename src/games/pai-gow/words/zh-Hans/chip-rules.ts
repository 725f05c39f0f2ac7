import { SEAT } from '../placeholders';

export const chipRules = {
  speech: {
    inAction: '{{colour, word(in: chipRules.colour)}}筹码上台。',
    convert: '可以，换别的颜色赔吧。',
  },
  table: {
    move: {
      'in-action': '报出筹码',
    },
  },
  advice: {
    restack: `${SEAT}的注码里，大面值筹码压在小面值上面。把该注码向上轻拨，重新叠好。`,
    restackWatch: `荷官把${SEAT}的注码重新叠好，面值最大的放在最下面。`,
    inAction: `${SEAT}的注码里有这位玩家第一次下的这种大额筹码。点按该注码，选“报出筹码”。`,
    inActionWatch: `荷官报出${SEAT}的大额筹码，让主任知道。`,
    follows: {
      'not-restacked': '注码现在已经叠好。继续往下做。',
      'high-chip-call': '主任已经看到了，不必再报，继续往下做。',
      'tossed-chips': '金额没错，照算。下次要把筹码一直送到位。',
      conversion: '金额没错，这笔赔付照算。继续往下做。',
      'commission-way': '这笔赔付照算。如果是全额赔付，现在就收佣金。',
    },
    lateBet_real: `${SEAT}的注码在停止下注后变了。点按该注码，选“拒收当前注码”。`,
    sideLimits_real: `${SEAT}的 {{name}} 注不在限红 {{min, money}} 至 {{max, money}} 之内。点按该注码，选“拒收当前注码”。`,
  },
  mark: {
    'not-restacked': {
      title: '混色注码未叠好',
      did: `${SEAT}的注码顺序不对，你却继续了。`,
      due: '发牌前把它重新叠好，面值最大的放在最下面。',
      why: '叠好的注码容易读，事后加上的大筹码也一眼可见。',
    },
    'high-chip-call': {
      title: '大额筹码未报',
      did: `你没有报出${SEAT}的大额筹码就继续了。`,
      due: '发牌前报出{{colour, word(in: chipRules.colour)}}筹码。',
      why: '本赌场要求玩家开始下大额筹码时让主任知道。',
    },
    'tossed-chips': {
      title: '抛掷筹码',
      did: `你把筹码抛向了${SEAT}的注码。`,
      due: '把筹码送到注码处，放在它旁边。',
      why: '抛出的筹码玩家和监控都数不清，还可能混进别的注码。',
    },
    conversion: {
      title: '未经主任同意换色',
      did: `你没有请示主任，就用别的颜色赔了${SEAT}的大额筹码。`,
      due: '同色赔同色，否则先叫主任。只有为了扣佣金才可以破开大额筹码。',
      why: '主任要掌握每一枚 $100 或以上筹码的进出。',
    },
    'needless-call': {
      'did_in-action': `${SEAT}的注码里没有大额筹码，你却报了。`,
    },
    'wrong-pay': {
      didUnread: `你给${SEAT}的注码赔了 {{sum, money}}。再读一遍那笔注码。`,
    },
    'side-limits': {
      didUnread: '有边注不在限红之内，你却开始发牌。',
    },
    'commission-way': {
      title: '收佣方式不对',
      did: `你从${SEAT}的赔付中扣了佣金。`,
      did_deducted: `你全额赔付了${SEAT}，佣金还没收。`,
      due: '{{case, word(in: paiGow.chipWay)}}',
      why: '赌场规定了收佣方式，好让监控看清每一笔赔付。',
    },
  },
  chipWay: {
    deducted: '佣金从赔付中扣除。',
    collected: '先全额赔付，再收佣金。',
    prepaid: '佣金已预付：先全额赔付，再收走注码旁的筹码。',
  },
  hint: {
    pay: {
      askUnread: '这笔注码赢了。注额是多少？要扣佣金吗？应赔多少？',
      inFull: '先赔足 {{win, money}}，再收佣金。',
      askInFull: '这笔注码赢了。注额是多少？这里怎样收佣金？',
    },
    commission: {
      askUnread: '玩家赢了多少？赌场从中抽多少？',
      change: '收 {{taken, money}} 的筹码，再从筹码盘找回 {{change, money}}。',
    },
    net: {
      askUnread: '庄池里有多少？庄家已补入 {{paidIn, money}}。庄家实际赢了多少？',
    },
    fortune: {
      ruleUnread: '在赔率表里找到该牌型，用注额乘以赔率，不扣佣金。表上没有的牌型算输。',
    },
    side: {
      ruleUnread: '从上往下查该注的赔率表，找到第一个符合的行。用注额乘以赔率，或照该行所写处理。没有符合的行就输。',
    },
  },
};
