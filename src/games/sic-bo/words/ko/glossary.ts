export const glossary = {
  dome: { term: '돔', meaning: '주사위 3개를 안에서 흔드는 유리 덮개.', forms: '돔' },
  edge: { term: '에지', meaning: '장기적으로 벳에서 하우스가 가져가는 비율.', forms: '에지' },
  layout: { term: '레이아웃', meaning: '플레이어가 벳을 놓는, 테이블의 인쇄된 부분.', forms: '레이아웃' },
  limit: { term: '리밋', meaning: '한 칸에 거는 벳의 최대 금액.', forms: '리밋' },
  odds: { term: '배당', meaning: '벳 1당 받는 금액. 벳도 그대로 가집니다.', forms: '배당' },
  prove: {
    term: '나눠서 확인',
    meaning: '칩을 같은 높이의 묶음으로 나누고 한 묶음을 펼쳐, 누구나 셀 수 있게 하는 것.',
    forms: '나눠서 확인',
  },
  rack: { term: '랙', meaning: '딜러 앞에 있는 카지노의 칩 트레이.', forms: '랙' },
  sizeIn: {
    term: '높이 맞추기',
    meaning: '페이를 벳 옆에 같은 높이로 붙여 세우는 것.',
    forms: '높이 맞추기, 높이 맞춰',
  },
  spot: { term: '칸', meaning: '레이아웃에서 벳 한 종류를 놓는 자리.', forms: '칸' },
  taiSai: { term: '다이사이', meaning: '“대, 소”라는 뜻. 식보(Sic Bo)라고도 합니다.', forms: '다이사이' },
  triple: { term: '트리플', meaning: '세 눈이 같은 것. 소도 대도 아닙니다.', forms: '트리플' },
  tube: { term: '튜브', meaning: '랙의 한 줄. 한 가지 색의 칩만 담습니다.', forms: '튜브' },
  void: {
    term: '무효 라운드(노 다이스)',
    meaning: '주사위가 겹치거나 기운 라운드. 승패 없이 다시 흔듭니다.',
    forms: '무효',
  },
};
