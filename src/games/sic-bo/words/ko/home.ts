export const home = {
  game: {
    'sic-bo': {
      name: '다이사이',
      pitch: '흔들기부터 마지막 페이까지 다이사이 딜링을 익히세요. 모든 실수를 찾아 설명하고 채점합니다.',
      note: '배당과 리밋은 카지노마다 다르니 소속 하우스의 레이아웃과 대조하세요.',
      house: { macau: '마카오 테이블', online: '온라인 테이블' },
      page: { player: { name: '플레이어 체험', about: '연습용 칩으로 베팅하며 레이아웃 익히기' } },
      says: {
        place: { rules: { about: '규칙·용어 찾기, 주사위 확인' } },
        choice: {
          extent: {
            point: { name: '이기는 칸만', about: '불 없이 이기는 칸을 고릅니다.' },
            deal: { name: '결과까지', about: '흔들고, 베팅을 진행하고, 눈을 입력합니다.' },
            full: { name: '전체 라운드', about: '테이크와 페이까지 합니다.' },
          },
        },
        card: { linkAbout: '어느 기기에서나 같은 주사위와 벳으로 열립니다.' },
        nudge: {
          guided: { reason: '이렇게 진행됩니다. 이제 코치와 함께 직접 테이블을 맡아 보세요.' },
          practice: { reason: '이제 코치 없이 딜할 수 있습니다.' },
        },
      },
    },
  },
};
