const BET = '{{wins}}赔率为 {{odds}}，限红 {{limit, money}}。216 种结果中有 {{ways}} 种中奖，赌场优势为 {{edge}}。';

export const learning = {
  task: {
    cover: '开始下一局。',
    'pay-old': '开始下一局。',
    'wait-for-bets': '已开始下注。继续做到揭开盅盖为止。',
    'read-dice': '继续处理这次摇骰。',
    request: '回应玩家。',
    point: '指出所有中奖格，然后确认。',
    take: '结果已出，请继续。',
    pay: '赔付赢注。',
  },
  checker: {
    title: '验骰',
    die: '第 {{number}} 颗骰子',
    result: '{{faces, list}}，{{total}} 点，{{size, word(in: sicBo.size)}}。{{count}} 格中奖。',
    pays: '{{name}}：{{per}} 赔 {{odds}}',
  },
  details: {
    title: '各项赔付',
    about: '按赔率表逐项列出你最近在无教练提示时的赔付情况。',
    tally: '{{tries}} 次中做对 {{right}} 次',
    untried: '还没遇到',
  },
  book: {
    round: '一局流程',
    bets: '投注项目',
    bet: BET,
    bet_range: `${BET}澳门的批示允许的赔率为 1 赔 {{least}} 至 1 赔 {{most}}。`,
    fractions: '注额先除以赔率的前一个数，再乘以后一个数。2 赔 3 时，$10 的注码赔 $15。',
    ours: {
      limits: '把核对限红单列为一个步骤。',
      pay: '以熄灯表示一局结束。',
      'odd-even': '澳门的批示只写明大、小遇围骰算输。通行的说法对这两种注也适用同一规则，否则它们就没有赌场优势。',
      fractions: '玩家只押筹码能正好赔清的数额。在玩家一方，其他赔付按 25¢ 向下取整。',
      macauLimit: '限红由本项目自定。',
      four: '这四格是 1-2-3-4、2-3-4-5、2-3-5-6 和 3-4-5-6。',
    },
    sources: {
      order: '程序和澳门赔率依据澳门第 57/2004 号批示（经第 69/2006 号批示修改）。',
      tables: '输入结果和先杀后赔，出自一份对澳门赌台的描述，而非批示。',
      parity: '押单双骰子颗数的注及其赔率（1 赔 6、2 赔 3），取自一张公开的线上赌台。',
      online: '第二张赔率表及其 50 格的限红，取自一种常见的线上赌台。',
      ours: '核对限红这一步、各种失误及其扣分，以及澳门赌台的所有限红，都是本项目自定的。',
    },
  },
};
