export const dealingHouse = {
  house: {
    card: {
      machine_single: '머신 셔플 ({{first}}단계 대신)',
    },
    summary: {
      cardByCard: '한 장씩 딜',
    },
    options: {
      title_zero: '다른 딜 방식',
      title_other: '다른 딜 방식: {{count}}개 사용 중',
      about: '규제 지역의 테이블은 이런 점이 다릅니다. 각 항목의 첫 번째가 일반적인 방식입니다.',
      noBankToOffer: '이 하우스에서는 플레이어가 뱅킹할 수 없어 권할 뱅크가 없습니다.',
      closeBetsFirst: {
        label: '베팅 마감',
        off: '숫자 전에',
        on: '첫 카드 전에',
      },
      shoe: {
        label: '핸드 셔플 뒤의 딜',
        off: '손으로',
        on: '슈에서',
      },
      machineShufflesOnly: {
        label: '머신',
        off: '패킷을 냄',
        on: '셔플만 함',
      },
      cardByCard: {
        label: '딜러의 딜',
        off: '스택 7개',
        on: '자리마다 한 장씩',
      },
      twoDecks: {
        label: '머신에 쓰는 덱',
        off: '하나',
        on: '둘을 번갈아',
      },
      generator: {
        label: '시작 자리를 정하는 것',
        off: '주사위 3개',
        on: '생성기(1~7)',
      },
      stubSearch: {
        label: '4장이 남지 않으면',
        off: '플로어를 부름',
        on: '핸드도 셈',
      },
      acceptedBetsStand: {
        label: '놓친 리밋 밖의 벳',
        off: '바로잡음',
        on: '전액 유효',
      },
      offerBank: {
        label: '뱅크',
        off: '플레이어가 요청',
        on: '차례로 권함',
      },
    },
  },
};
