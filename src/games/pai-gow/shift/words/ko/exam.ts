export const shiftExam = {
  exam: {
    kind: {
      episode: '근무의 한 장면',
      shift: '짧은 근무',
    },
    task: {
      episode: '테이블과 플레이어를 살피고, 해야 할 일을 하세요.',
      shift: '이 테이블을 오픈부터 마감까지 맡으세요.',
    },
    competence: {
      'open-close': '오픈과 마감',
      'chip-transfers': '칩 보충과 반납',
      cash: '현금과 칩 교환',
      tips: '팁',
      'shift-change': '교대',
      'problem-gambling': '주의가 필요한 플레이어',
    },
    criterion: {
      'shift-opening': '테이블 오픈',
      'shift-deck': '덱 확인',
      'shift-closing': '테이블 마감',
      'shift-fill': '칩 보충',
      'shift-credit': '칩 반납',
      'shift-buy-in': '바이인',
      'shift-cheque-change': '칩 교환',
      'shift-colour-up': '컬러 업',
      'shift-foreign': '다른 카지노의 칩',
      'shift-cash-out': '현금을 달라는 플레이어',
      'shift-tip': '팁',
      'shift-dealer-bet': '딜러 벳',
      'shift-relief': '딜러 교대',
      'shift-box-change': '드롭 박스 교체',
      'shift-young': '나이가 어려 보이는 플레이어',
      'shift-drunk': '취한 플레이어',
      'shift-distressed': '도박 문제의 징후',
    },
  },
};
