export const schoolHome = {
  staff: { name: '教职人员', about: '登录后教学和考核' },
  morePlaces: '模拟考核、场规、教职人员',
  join: {
    eyebrow: '从这里开始',
    title: '加入你的学校',
    about: '向老师要一个代码。不需要电子邮箱或密码。',
    open: '加入学校',
    alone: '不加入学校，自己学',
  },
  exam: { eyebrow: '教室考试', title: '考试', about: '主管已为你的班组开放这场考试。', open: '进入考试' },
  round: { eyebrow: '正在上课', title: '全班同一局', about: '老师给每个人安排了同一局。', open: '打开这一局' },
  homework: {
    drill: '计时完成的简短题目。',
    start: '开始做作业',
    goOn: '继续做作业',
    goAhead: '提前开始',
    ahead: '今天没有其他作业了。你可以提前做。',
    more: '全部作业（还有 {{number}} 份）',
    all: '全部作业',
    allDone: '作业已全部完成',
  },
};
