export const house = {
  house: {
    table: '赌台',
    pays: '赔率与限红',
    paysAbout: '输入时，各项赌场优势会按全部 216 种结果即时算出。选用预设会替换每一行。',
    startFrom: { macau: '套用澳门赔率', online: '套用线上赔率' },
    triplePays: '围骰 1 赔 {{odds}}',
    edge_some: '赌场优势 {{edge}}',
    edge_none: '赌场优势 {{edge}}：赌场在这种注上无利可图',
    field: {
      layout: {
        label: '台面',
        standard: '标准，50 格',
        macau: '澳门，106 格',
        note: '澳门台面增加单双、对子加单骰、三骰组合和四选三。',
      },
      shaker: { label: '摇骰器', handle: '手柄', electric: '电动' },
      sign: { label: '开始下注', called: '荷官喊口令时', automatic: '下注灯亮起时' },
      voidRule: { label: '一局作废后', 2006: '2006 年规则', 2004: '2004 年规则' },
      odds: '赔率（1 赔）',
      singleOnce: '中一颗',
      singleTwice: '中两颗',
      singleThrice: '中三颗',
      limit: '限红（$）',
    },
    fault: { odds: '1 至 1,000 的整数。', limit: '1 至 1,000,000 的整数美元。' },
    compare: {
      steps: { title: '程序', same: '两套场规的程序相同。' },
      bets: { title: '投注项目', same: '两套场规的投注项目、赔率和限红都相同。' },
      terms: '{{odds}}，限红 {{limit, money}}，赌场优势 {{edge}}',
      notOffered: '台面上没有',
    },
  },
};
