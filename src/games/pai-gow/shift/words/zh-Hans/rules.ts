export const shiftRules = {
  screens: {
    shift: { tab: '当班', ours: '我们的理解：{{part}}', graded: '当班按能力评分。失误不扣分，但习惯性错误不能达标。' },
  },
};
