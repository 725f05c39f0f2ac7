export const house = {
  house: {
    title: '规则',
    reads: '这套场规的玩法',
    rules: { label: '规则类型', traditional: '传统', tournament: '比赛' },
    skipAfterOut: { label: '骰子跳出碗外', false: '这一掷无效', true: '下一轮也停掷' },
    timed: { label: '时限', true: '有', false: '无，同决赛' },
    minutes: { label: '分钟', fault: '请填 1 至 240 的整数。' },
    customs: {
      title: '地方习俗',
      about: '每组的第一项是通行规则。',
      about_tournament: '每组的第一项是通行规则。比赛一律顺时针。',
      'five-by-number': { label: '五子登科比大小', false: '只比第六颗', true: '先比五颗的点数，再比第六颗' },
      'six-ends-game': { label: '掷出六颗同点后', false: '继续博', true: '本局立即结束' },
      'sixes-equal': { label: '四点以外的六颗同点', false: '一点最大，其余比点数', true: '一律一样大' },
      'no-extras': { label: '附加奖', false: '有', true: '没有' },
      clockwise: { label: '轮流方向', false: '逆时针', true: '顺时针' },
    },
    summary: {
      timed: '{{minutes}} 分钟',
      untimed: '不限时',
      skips: '跳骰后停一轮',
      customs_other: '{{count}} 项地方习俗',
      plays: '跳骰只是该掷无效',
    },
    compare: { title: '不同的规则', same: '这两套场规玩法相同。', none: '没有这条规则。' },
  },
};
