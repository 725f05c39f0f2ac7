export const ui = {
  list: {
    showMore: '显示更多失误',
    shownOf: '共 {{all}} 处失误，已显示 {{shown}} 处。',
  },
  chart: {
    trend_other: '{{name}}：{{count}} 天内，从 {{first}} 到 {{last}}。',
    asTable: '具体数据',
    day: '日期',
    tries: '次数',
  },
  share: {
    qr: '链接的二维码',
    noQr: '这套场规太长，无法生成二维码。请发送链接或文件。',
  },
};
