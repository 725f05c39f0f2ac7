export const training = {
  title: '딜러 교육의 7가지 주제',
  topic: {
    'open-close': '테이블 오픈과 마감',
    'chip-transfers': '칩 보충과 반납',
    cash: '현금 받기',
    tips: '팁 받기',
    'shift-change': '근무 교대',
    bets: '테이크와 페이',
    'problem-gambling': '도박 문제 알아차리기',
  },
  examined: { fully: '평가함: {{names}}', partly: '일부만 평가함: {{names}}', not: '평가하지 않음: {{names}}' },
  noApproval:
    '메릴랜드주 규정(COMAR 36.05.03.17)에 나오는 주제입니다. 이 시험은 어떤 규제 기관의 승인도 받지 않았습니다.',
};
