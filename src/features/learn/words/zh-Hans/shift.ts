export const shiftPage = {
  about: '开台，为来来往往的玩家发牌，再收台。使用真实筹码。每个动作之后都会保存。',
  roundFirst: '先学会用真实筹码发一局，当班会更容易。课程会先教这些。',
  shift: { label: '时长', '10': { name: '约 10 分钟' }, '20': { name: '约 20 分钟' }, '40': { name: '约 40 分钟' } },
  mode: {
    label: '学习方式',
    watch: { name: '$t(choice.mode.watch.name)', about: '看一次完美的当班，逐步讲解。' },
    guided: { name: '$t(choice.mode.guided.name)', about: '由你当班，教练提示下一步。' },
    practice: { name: '$t(choice.mode.practice.name)', about: '$t(choice.mode.practice.about)' },
  },
  start: '开始当班',
  start_watch: '观摩一次当班',
  resume: '继续：{{name}}',
  lessons: '当班课程',
  first: { title: '你的第一次当班', about: '从开台到收台，约十分钟。教练会提示下一步。', start: '跟教练开始当班' },
};
