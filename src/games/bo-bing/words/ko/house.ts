export const house = {
  house: {
    title: '규칙',
    reads: '이 하우스의 방식',
    rules: { label: '규칙 종류', traditional: '전통', tournament: '대회' },
    skipAfterOut: { label: '주사위 아웃', false: '그 던지기만 무효', true: '다음 차례도 건너뜀' },
    timed: { label: '시간 제한', true: '있음', false: '없음 (결승 방식)' },
    minutes: { label: '분', fault: '1~240의 정수를 입력하세요.' },
    summary: {
      timed: '{{minutes}}분',
      untimed: '시간 제한 없음',
      skips: '주사위 아웃이면 다음 차례 건너뜀',
      plays: '주사위 아웃이면 그 던지기만 무효',
    },
    compare: { title: '다른 규칙', same: '두 하우스의 방식이 같습니다.', none: '해당 규칙 없음.' },
  },
};
