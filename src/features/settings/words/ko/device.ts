export const device = {
  settings: '설정',
  learners: '학습자',
  learnerIs: '{{name}}: 학습자 변경',
  unnamed: '이름 없는 학습자',
  translated: '한국어와 중국어는 AI 모델이 번역했으며, 원어민 검수를 거치지 않았습니다.',
  atRisk: '브라우저가 기록을 지울 수 있습니다.',
  backUp: '백업',
  update: {
    ready: '새 버전이 준비되었습니다.',
    take: '지금 업데이트',
    otherPages: '먼저 Dragon Head의 다른 탭과 창을 닫으세요.',
  },
};
