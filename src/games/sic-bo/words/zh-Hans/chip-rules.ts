import { SPOT } from './terms';

export const chipRules = {
  speech: {
    inAction: '{{colour, word(in: chipRules.colour)}}筹码上台。',
    convert: '可以，换别的颜色赔吧。',
  },
  table: {
    move: {
      restack: '重新叠好',
      'in-action': '报出筹码',
      'ask-convert': '请示主任换色',
    },
    thing: {
      stack: '{{player}} 号玩家：{{chips}}。{{spot}}',
      stack_paid: '{{player}} 号玩家：{{chips}}，已赔{{pay}}。{{spot}}',
      stack_afterBell: '{{player}} 号玩家，手还按在上面：{{chips}}。{{spot}}',
    },
  },
  advice: {
    restack: `${SPOT}上的注码里，大面值筹码压在小面值上面。点按该注码，选“重新叠好”。`,
    restackWatch: `荷官把${SPOT}上的注码重新叠好，面值最大的放在最下面。`,
    inAction: `${SPOT}上的注码里有这位玩家第一次下的这种大额筹码。点按该注码，选“报出筹码”。`,
    inActionWatch: `荷官报出${SPOT}上的大额筹码，让主任知道。`,
    follows: {
      'not-restacked': '注码现在已经叠好。继续往下做。',
      'high-chip-call': '主任已经看到了，不必再报，继续往下做。',
      'tossed-chips': '金额没错，照算。下次要把筹码一直送到位。',
      conversion: '金额没错，这笔赔付照算。继续往下做。',
    },
    takeChips: '点按筹码槽取一枚，向上拖可取多枚。再把筹码拖到注码上。',
    payUnread: `${SPOT}上的注码赢了。数出注额，乘以赔率来赔。$t(sicBo.advice.takeChips)`,
    payOldUnread: `${SPOT}上的注码上一局赢了，还没赔。数出注额，乘以赔率来赔。$t(sicBo.advice.takeChips)`,
  },
  mark: {
    'not-restacked': {
      title: '混色注码未叠好',
      did: `${SPOT}上的注码顺序不对，你却继续了。`,
      due: '揭盅盖前把它重新叠好，面值最大的放在最下面。',
      why: '叠好的注码容易读，事后加上的大筹码也一眼可见。',
    },
    'high-chip-call': {
      title: '大额筹码未报',
      did: `你没有报出${SPOT}上的大额筹码就继续了。`,
      due: '揭盅盖前报出{{colour, word(in: chipRules.colour)}}筹码。',
      why: '本赌场要求玩家开始下大额筹码时让主任知道。',
    },
    'tossed-chips': {
      title: '抛掷筹码',
      did: `你把筹码抛向了${SPOT}上的注码。`,
      due: '把筹码送到注码处，放在它旁边。',
      why: '抛出的筹码玩家和监控都数不清，还可能混进别的注码。',
    },
    conversion: {
      title: '未经主任同意换色',
      did: `你没有请示主任，就用别的颜色赔了${SPOT}上的大额筹码。`,
      due: '同色赔同色，否则先点按注码，选“请示主任换色”。',
      why: '主任要掌握每一枚 $100 或以上筹码的进出。',
    },
    'needless-call': {
      'did_in-action': `${SPOT}上的注码里没有大额筹码，你却报了。`,
      did_convert: `${SPOT}上的注码里没有大额筹码，你却请示换色。`,
    },
    'wrong-pay': {
      didUnread: `你给${SPOT}上的注码赔了 {{sum, money}}。再读一遍那笔注码。`,
    },
  },
  hint: {
    pay: {
      askUnread: `${SPOT}上的注额是多少？那一格印的赔率是多少？`,
    },
  },
  screens: {
    gestures: {
      read: {
        name: '读注码',
        how: '把注码向旁边轻拨，可放大看到切开的筹码。再拨一下就重新叠好。两者也都在注码的菜单里。',
      },
      payChips: {
        name: '赔付',
        how: '$t(sicBo.advice.takeChips)要比高，就从筹码槽直接拖到同色的注码上。',
      },
    },
  },
};
