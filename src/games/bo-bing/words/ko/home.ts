export const home = {
  game: {
    'bo-bing': {
      name: '보빙',
      pitch: '샤먼의 월병 주사위 게임 심판을 익히세요. 모든 실수를 찾아 설명하고 채점합니다.',
      note: '관습은 테이블마다 다르니 실제 게임 전에 규칙을 합의하세요.',
      house: { traditional: '전통', 'old-custom': '옛 관습', tournament: '대회', final: '대회 결승' },
      says: {
        roundNumber: '게임 {{number}}',
        home: {
          deal: '심판 보기',
          start: '심판 시작',
          start_watch: '시범 보기',
          past: '내 게임과 라운드',
          noneYet: '심판한 게임이 채점표와 함께 여기에 표시됩니다. 기록은 이 기기에만 남습니다.',
        },
        place: {
          course: { about: '테이블에서 직접 하는 짧은 레슨' },
          rules: { about: '규칙·용어 찾기, 주사위 확인' },
          houses: { about: '전통, 대회 또는 나만의 규칙' },
        },
        choice: {
          mode: {
            watch: { about: '완벽한 게임을 단계별 해설로 봅니다.' },
            guided: { about: '직접 심판하면 코치가 다음 순서를 알려 줍니다.' },
          },
          extent: {
            short: { name: '짧은 게임', about: '판정이 어려운 마지막 상품 몇 개.' },
            full: { name: '전체 게임', about: '선 정하기부터 상품 63개가 끝날 때까지.' },
          },
          events: { busy: { about: '거의 매 게임 여러 번 생깁니다.' } },
        },
      },
    },
  },
};
