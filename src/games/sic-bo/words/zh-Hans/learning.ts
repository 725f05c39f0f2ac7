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
    pays: '{{name}}：1 赔 {{odds}}',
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
    ours: {
      limits: '把核对限红单列为一个步骤。',
      pay: '以熄灯表示一局结束。',
      'odd-even': '澳门的批示只写明大、小遇围骰算输。通行的说法对这两种注也适用同一规则，否则它们就没有赌场优势。',
      macauLimit: '限红由本项目自定。',
      four: '这四格是 1-2-3-4、2-3-4-5、2-3-5-6 和 3-4-5-6。',
    },
    glossary: {
      taiSai: { term: '大细（Tai Sai）', meaning: '骰宝的别名，即“大小”。' },
      dome: { term: '玻璃罩', meaning: '罩住三颗骰子的玻璃盅，骰子在里面摇动。' },
      spot: { term: '投注格', meaning: '台面上的一格，对应一种投注。' },
      triple: { term: '围骰', meaning: '三颗骰子点数相同。通杀小、大、单、双。' },
      odds: { term: '赔率', meaning: '赢注每 1 单位获赔的数额。本金仍归玩家。' },
      limit: { term: '限红', meaning: '一格上一笔注码的最高金额。' },
      edge: { term: '赌场优势', meaning: '长期来看，赌场从每笔注码中赚取的比例。' },
      void: { term: '作废局', meaning: '有骰子叠起或斜立的一局。所有注码不输不赢，重新摇骰。' },
    },
    sources: {
      order: '程序和澳门赔率依据澳门第 57/2004 号批示（经第 69/2006 号批示修改）。',
      tables: '输入结果和先杀后赔，出自一份对澳门赌台的描述，而非批示。',
      online: '第二张赔率表及其 50 格的限红，取自一种常见的线上赌台。',
      ours: '核对限红这一步、各种失误及其扣分，以及澳门赌台的所有限红，都是本项目自定的。',
    },
  },
};
