export const shiftPage = {
  about: '테이블을 오픈하고, 오가는 플레이어에게 딜한 뒤 마감합니다. 실제 칩을 씁니다. 근무는 동작마다 저장됩니다.',
  roundFirst: '실제 칩으로 라운드를 딜할 줄 알면 근무가 쉬워집니다. 코스에서 그것부터 배웁니다.',
  shift: { label: '근무 길이', '10': { name: '약 10분' }, '20': { name: '약 20분' }, '40': { name: '약 40분' } },
  mode: {
    label: '학습 방식',
    watch: { name: '$t(choice.mode.watch.name)', about: '완벽한 근무를 단계별 설명과 함께 봅니다.' },
    guided: { name: '$t(choice.mode.guided.name)', about: '직접 근무하고, 코치가 다음 할 일을 알려 줍니다.' },
    practice: { name: '$t(choice.mode.practice.name)', about: '$t(choice.mode.practice.about)' },
  },
  start: '근무 시작',
  start_watch: '근무 시범 보기',
  resume: '계속하기: {{name}}',
  lessons: '근무 레슨',
  first: {
    title: '첫 근무',
    about: '오픈부터 마감까지 약 10분입니다. 코치가 다음 할 일을 알려 줍니다.',
    start: '코치와 근무 시작',
  },
};
