export const chipCourse = {
  lesson: { 'real-chips': { title: '실제 칩', about: '금액 표시 없이 벳을 읽고 페이합니다.' } },
  skill: { 'read-stack': '칩 읽기' },
  drill: { 'read-stack': { title: '한눈에 칩 읽기', task: '$t(chipLesson.read.task)' } },
  task: { 'read-stack': '$t(chipLesson.read.task)' },
  step: { 'read-stack': '칩 읽기' },
  mark: {
    'misread-stack': {
      title: '칩을 잘못 읽음',
      did: '{{sum, money}}(으)로 읽었습니다.',
      due: '{{working}} = {{due, money}}',
      why: '벳을 잘못 읽으면 페이도 틀립니다.',
    },
  },
  sheet: { how: { 'read-stack': '$t(chipLesson.read.how)' } },
};
