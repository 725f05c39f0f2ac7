export const exam = {
  exam: {
    kind: { short: '게임 막바지', throws: '족보 콜', leads: '장원 판정' },
    task: {
      short: '이 게임을 끝까지 진행하세요.',
      throws: '이 족보를 콜하세요.',
      leads: '장원이 누구인지 판정하세요.',
    },
    incident: {
      'second-throw': '보유자가 장원을 또 던짐',
      challenge: '장원 도전',
      'extra-prize': '추가 상품 획득',
      'die-out': '주사위 아웃',
      'turn-missed': '차례를 건너뜀',
      forfeit: '플레이어 실격',
      'no-zhuangyuan': '장원이 나오지 않음',
      'time-up': '시간 종료',
    },
    blueprint: { audition: '오디션', recertification: '재인증' },
  },
};
