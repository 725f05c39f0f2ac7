export const takeOver = {
  title: { 'put-right': '已纠正', again: '再次失误', another: '尚未纠正', unknown: '中途接手' },
  slip: {
    'put-right': '你为纠正失误“{{title}}”而接手，这次做对了。',
    again: '你为纠正失误“{{title}}”而接手，但又出现了同类失误。',
    another: '你为纠正失误“{{title}}”而接手。这个失误没有再犯，但同一步里出现了别的失误。',
  },
  since_zero: '接手之后，你没有失误。',
  since_other: '接手之后，你有 {{count}} 次失误。',
  kept_other: '接手之前的 {{count}} 次失误也计入得分。',
  notClean: '这是第二次尝试，所以不算零失误。从头再来一局吧。',
  before: '接手之前',
  after: '接手之后',
};
