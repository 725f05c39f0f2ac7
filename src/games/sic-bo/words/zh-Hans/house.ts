export const house = {
  house: {
    table: '赌台',
    layout: '台面',
    pays: '赔率与限红',
    paysAbout:
      '赔率可写成“1 赔 8”“2 赔 3”，或只写倍数，如 8 或 1.5。输入时，各项赌场优势会按全部 216 种结果即时算出。选用预设会替换每一行。',
    startFrom: { macau: '套用澳门赔率', online: '套用线上赔率' },
    triplePays: '围骰 {{per}} 赔 {{odds}}',
    ways: '216 种结果中有 {{ways}} 种中奖',
    edge_some: '赌场优势 {{edge}}',
    edge_none: '赌场优势 {{edge}}：赌场在这种注上无利可图',
    field: {
      layout: {
        label: '台面',
        standard: '标准，50 格',
        macau: '澳门，106 格',
        own: '自选，{{spots}} 格',
        note: '先选最接近的台面，再勾选你的赌台上有的投注项目。',
      },
      bets: '台面上的投注项目',
      shaker: { label: '摇骰器', handle: '手柄', electric: '电动' },
      sign: { label: '开始下注', called: '荷官喊口令时', automatic: '下注灯亮起时' },
      voidRule: { label: '一局作废后', 2006: '2006 年规则', 2004: '2004 年规则' },
      odds: '赔率',
      singleOnce: '中一颗',
      singleTwice: '中两颗',
      singleThrice: '中三颗',
      limit: '限红（$）',
    },
    fault: {
      bets: '请至少勾选 {{least}} 种投注项目。',
      odds: '请写成“1 赔 8”或“2 赔 3”。前一个数为 1 至 20，后一个数为 1 至 1,000。',
      limit: '{{least}} 至 1,000,000 的整数美元。',
    },
    compare: {
      steps: { title: '程序', same: '两套场规的程序相同。' },
      bets: { title: '投注项目', same: '两套场规的投注项目、赔率和限红都相同。' },
      terms: '{{odds}}，限红 {{limit, money}}，赌场优势 {{edge}}',
      notOffered: '台面上没有',
    },
  },
};
