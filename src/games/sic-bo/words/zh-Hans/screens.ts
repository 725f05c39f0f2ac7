import { RESULT } from './terms';

export const screens = {
  speaker: { dealer: '你', floor: '主任', player: '{{number}} 号玩家' },
  nudge: { reason: '你已能把一局做到开出结果。现在加上杀赔吧。', label: '做完整一局' },
  detail: {
    faces: '骰子',
    saidFaces: '所报点数',
    keyed: '所输点数',
    missed: '漏选中奖格：{{names, list}}。',
    extra: '错选未中格：{{names, list}}。',
  },
  procedure: {
    tab: '程序',
    scoring: '每局从 100 分起算。轻微失误扣 {{minor}} 分，较重失误扣 {{major}} 分，严重失误扣 {{critical}} 分。',
  },
  gestures: {
    tab: '手势',
    lid: { name: '盅盖', how: '拖到玻璃罩上，或从罩上拖开。点按锁扣可扣上或松开。' },
    shake: { name: '摇骰', how: '点按手柄或电动摇骰器的按钮，点一下算按一次。' },
    spot: { name: '赔率与限红', how: '印在每格上或该行旁边。点按某格可显示其名称。' },
    refuse: { name: '拒收注码', how: '把它拖出台面远端，退给玩家。玩家的请求另有“允许”和“拒绝”按钮。' },
    bell: { name: '铃与口令', how: '点按铃。口令在操作栏上。' },
    result: { name: '结果', how: '点“报点”或骰子，选择各骰点数、总点数和小、大或围骰。再点“输入点数”，输入骰子。' },
    take: { name: '杀注', how: '把注码拖到筹码盘。' },
    pay: {
      name: '赔付',
      how: '点按筹码盘里的筹码，再把这摞筹码拖到注码上。也可逐枚拖到注码上，再点“赔付”。×10 把整摞变为十倍。',
    },
    finish: { name: '结束本局', how: '点“熄灯”。' },
    point: { name: '指出中奖格', how: '点按各格来选中或取消，再点“确认”。' },
    keyboard: { name: '不用拖动', how: '点按盅盖或注码可打开动作菜单。用键盘时，方向键在物件间移动，Enter 键操作。' },
  },
  bets: {
    tab: '投注',
    about: '赔率是“1 赔几”：赢家还保留本金。组合数以全部 216 种结果计。赌场优势是长期来看赌场从每笔注码中赚取的比例。',
    about_fraction:
      '未另注明的赔率是“1 赔几”，赢家还保留本金。组合数以全部 216 种结果计。赌场优势是长期来看赌场从每笔注码中赚取的比例。',
    aboutTotals: '押总点的注，遇围骰照样赢。',
    bet: '投注',
    odds: '赔率',
    ways: '组合数',
    limit: '限红',
    edge: '赌场优势',
    percent: '{{percent}}%',
  },
};

export const line = {
  'small-big': { name: '小、大', wins: '总点数 4 至 10 为小，11 至 17 为大。遇围骰不赢。' },
  'odd-even': { name: '单、双', wins: '总点数为单数或双数。遇围骰不赢。' },
  single: { name: '三军', wins: '一颗、两颗或三颗骰子开出该点，赔率各不相同。' },
  double: { name: '对子', wins: '两颗或三颗骰子开出该点。' },
  two: { name: '两骰组合', wins: '两个点数都开出。只赔一次。' },
  triple: { name: '围骰', wins: '三颗骰子都开出该点。' },
  'any-triple': { name: '全围', wins: '三颗骰子点数相同。' },
  'pair-single': { name: '对子加单骰', wins: '与所押点数完全一致，如 2-2-5。' },
  three: { name: '三骰组合', wins: '与所押点数完全一致，如 1-2-6。' },
  four: { name: '四选三', wins: '开出三个不同的点数，且都在所押的四个之中。' },
  'all-odd-even': { name: '全单、全双', wins: '三颗骰子都是单数，或都是双数。围骰也算。' },
  'two-odd-even': { name: '两单一双、两双一单', wins: '两颗单数加一颗双数，或两颗双数加一颗单数。' },
  totals: { name: '总点', wins: '骰子合计为该点数，围骰也算。' },
  total: { name: '总点 {{total}}', wins: '骰子合计 {{total}} 点，围骰也算。' },
};

export const cost = {
  sum_over: '那样赌场会损失 {{sum, money}}。',
  sum_short: '那样玩家会损失 {{sum, money}}。',
  atStake: '那样会有不该受理的 {{sum, money}} 参与本局。',
};

export const player = {
  how: '选一枚筹码，点按投注格下注。长按或右键点击可撤下一枚。',
  spin: '摇骰',
  're-bet': '重复下注',
  clear: '清除',
  remove: '撤下筹码',
  removing: '正在撤筹码',
  refill: '补足到 {{sum, money}}',
  off: '{{label}}，不可用',
  chip: '{{chip, money}} 筹码',
  chip_picked: '{{chip, money}} 筹码，已选',
  staked_down: '{{spot}}。你的注：{{sum, money}}',
  staked_won: '{{spot}}。你的 {{sum, money}} 赢了 {{win, money}}',
  balance: '余额 {{sum, money}}',
  onLayout: '台面注额 {{sum, money}}',
  refused: { limit: '这样会超过限红。', balance: '你的余额不足。' },
  rounded: '赔付已按最小的筹码向下取整。',
  outcome_up: `${RESULT}。本局你净赢 {{sum, money}}。`,
  outcome_even: `${RESULT}。本局你不输不赢。`,
  outcome_down: `${RESULT}。本局你净输 {{sum, money}}。`,
};
