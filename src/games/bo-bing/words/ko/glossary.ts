export const glossary = {
  duitang: { term: '대당(對堂)', meaning: '2등상. 1~6이 하나씩. 2개 있습니다.', forms: '대당' },
  empty: { term: '빈 차례', meaning: '대회에서 주사위가 그릇 밖으로 나가거나 던지지 않은 차례.', forms: '빈 차례' },
  erju: { term: '이거(二擧)', meaning: '5등상. 4가 두 개. 16개 있습니다.', forms: '이거' },
  flowers: { term: '삽금화', meaning: '4 네 개와 1 두 개. 가장 높은 장원입니다.', forms: '삽금화' },
  lap: { term: '바퀴', meaning: '선부터 모두가 한 차례씩 던지는 것.', forms: '바퀴' },
  sanhong: { term: '삼홍(三紅)', meaning: '3등상. 4가 세 개. 4개 있습니다.', forms: '삼홍' },
  sijin: { term: '사진(四進)', meaning: '4등상. 4가 아닌 같은 눈 네 개. 8개 있습니다.', forms: '사진' },
  throwOff: {
    term: '결정전',
    meaning: '각자 주사위 3개를 한 번 던져 대회 게임에서 남은 것을 정하는 것.',
    forms: '결정전',
  },
  yixiu: { term: '일수(一秀)', meaning: '가장 낮은 상. 4가 한 개. 32개 있습니다.', forms: '일수' },
  zhuangyuan: { term: '장원(狀元)', meaning: '하나뿐인 최고상. 게임이 끝날 때까지는 보유만 합니다.', forms: '장원' },
};
