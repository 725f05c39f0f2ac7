export const house = {
  house: {
    title: '规则',
    reads: '这套场规的玩法',
    rules: { label: '规则类型', traditional: '传统', tournament: '比赛' },
    skipAfterOut: { label: '骰子跳出碗外', false: '这一掷无效', true: '下一轮也停掷' },
    timed: { label: '时限', true: '有', false: '无，同决赛' },
    minutes: { label: '分钟', fault: '请填 1 至 240 的整数。' },
    summary: { timed: '{{minutes}} 分钟', untimed: '不限时', skips: '跳骰后停一轮', plays: '跳骰只是该掷无效' },
    compare: { title: '不同的规则', same: '这两套场规玩法相同。', none: '没有这条规则。' },
  },
};
