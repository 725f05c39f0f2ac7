export const shiftRules = {
  screens: {
    shift: {
      tab: '근무',
      ours: '자체 해석: {{part}}',
      graded: '근무는 역량별로 채점합니다. 실수로 점수가 깎이지는 않지만, 습관은 통과하지 못합니다.',
    },
  },
};
