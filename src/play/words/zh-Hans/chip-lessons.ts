export const chipLesson = {
  sum: '{{sum, money}}',
  legend: '{{colour, word(in: chips.colour)}}\n{{value, money}}',
  bet: '注码',
  pay: '赔付',
  chapter: '真实筹码',
  commissionWays: '怎样用筹码收佣金',
  sources:
    '筹码：颜色依据马里兰州法规（COMAR 36.05.02.03），验码依据俄亥俄州法规（OAC 3772-11-19）。分堆、重叠和比高依据荷官学校的资料，这些资料多以二十一点为例。',
  colours: {
    title: '颜色与面值',
    text: '在真正的赌台上，注码没有金额标签。筹码的颜色就是它的面值。每种颜色的侧边花纹也不同。这些是你的场规所用的筹码。',
    ask: '一枚{{colour, word(in: chips.colour)}}筹码值多少？',
    why: '每枚{{colour, word(in: chips.colour)}}筹码是 {{value, money}}。',
    ours: '侧边的花纹是我们自己定的。',
  },
  oneColour: {
    title: '同一颜色的筹码',
    text: '看侧边数出枚数，再乘以面值。记住一小堆的样子：{{pile}} 枚 {{chip, money}} 是 {{sum, money}}。这样只需再数多出的几枚。',
  },
  mixed: {
    title: '混色筹码',
    text: '面值最大的应在最下面。从下往上，一种颜色一种颜色地读，边读边加。',
    ours: '读的顺序是我们的建议。',
  },
  glance: {
    title: '一眼读出',
    text: '荷官看一眼就能读出筹码。现在筹码几秒后会被盖住，请输入金额。你越熟练，看的时间越短。时间限制可以关掉。',
  },
  prove: {
    title: '切码验码',
    text: '验码就是让玩家和摄像头看清筹码的枚数。分成等高的几堆，再摊开一堆，露出每一枚。{{chip, money}} 的筹码每堆 {{pile}} 枚，所以每堆是 {{sum, money}}。',
  },
  sizeIn: {
    title: '比高',
    text: '比高就是把赔付紧靠注码立好，颜色相同，高度相同。这样人人都能看出两者相等。筹码要放下，绝不能抛。',
    ask: '点出与这笔注码相等的赔付。',
    why: '颜色相同、高度相同，金额就相同。',
  },
  fromRack: {
    title: '从筹码盘取码',
    text: '每种颜色在筹码盘里都有自己的筹码槽。点一下取一枚，向上拉可取多枚。从筹码槽拖到同色的注码上就是比高。没有任何东西会替你加总。',
  },
  read: {
    task: '输入这些筹码的金额。',
    ask: '这些筹码共值多少？',
    why: '{{working}} = {{sum, money}}',
    blank: '金额',
    how: '写出每叠筹码的金额。每种颜色的侧边花纹都不同。',
    keyed: '你的答案',
    erase: '删除最后一位',
    point: '小数点',
    done: '确定',
    again: '再看一眼',
    againCounts: '会记为一次求助。',
    untimed: '不限时',
  },
};
