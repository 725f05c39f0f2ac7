export const chipCourse = {
  lesson: { 'real-chips': { title: '真实筹码', about: '没有标签，读出注码并赔付。' } },
  skill: { 'read-stack': '读码' },
  drill: { 'read-stack': { title: '一眼读码', task: '$t(chipLesson.read.task)' } },
  task: { 'read-stack': '$t(chipLesson.read.task)' },
  step: { 'read-stack': '读码' },
  mark: {
    'misread-stack': {
      title: '读错筹码',
      did: '你读成了 {{sum, money}}。',
      due: '{{working}} = {{due, money}}',
      why: '注码读错，赔付就会错。',
    },
  },
  sheet: { how: { 'read-stack': '$t(chipLesson.read.how)' } },
};
