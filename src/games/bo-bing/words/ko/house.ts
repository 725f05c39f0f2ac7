export const house = {
  house: {
    title: '규칙',
    reads: '이 하우스의 방식',
    rules: { label: '규칙 종류', traditional: '전통', tournament: '대회' },
    skipAfterOut: { label: '주사위 아웃', false: '그 던지기만 무효', true: '다음 차례도 건너뜀' },
    timed: { label: '시간 제한', true: '있음', false: '없음 (결승 방식)' },
    minutes: { label: '분', fault: '1~240의 정수를 입력하세요.' },
    customs: {
      title: '지역 관습',
      about: '각 항목의 첫 번째가 일반 규칙입니다.',
      about_tournament: '각 항목의 첫 번째가 일반 규칙입니다. 대회는 항상 시계 방향입니다.',
      'five-by-number': {
        label: '같은 눈 다섯 개의 우열',
        false: '여섯 번째 주사위만',
        true: '그 눈, 그다음 여섯 번째 주사위',
      },
      'six-ends-game': { label: '같은 눈 여섯 개가 나오면', false: '게임 계속', true: '즉시 게임 종료' },
      'sixes-equal': { label: '4가 아닌 같은 눈 여섯 개', false: '1이 최고, 그다음 높은 눈', true: '모두 같음' },
      'no-extras': { label: '추가 상품', false: '있음', true: '없음' },
      clockwise: { label: '진행 방향', false: '반시계 방향', true: '시계 방향' },
    },
    summary: {
      timed: '{{minutes}}분',
      untimed: '시간 제한 없음',
      skips: '주사위 아웃이면 다음 차례 건너뜀',
      customs_other: '지역 관습 {{count}}개',
      plays: '주사위 아웃이면 그 던지기만 무효',
    },
    compare: { title: '다른 규칙', same: '두 하우스의 방식이 같습니다.', none: '해당 규칙 없음.' },
  },
};
