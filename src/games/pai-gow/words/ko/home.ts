export const home = {
  game: {
    'pai-gow': {
      name: '파이 고우 포커',
      house: {
        default: '표준 하우스',
        'las-vegas-school': '라스베이거스 스쿨식',
        'atlantic-city': '애틀랜틱시티식',
        maryland: '메릴랜드 규정',
      },
      pitch: '파이 고우 포커 딜링을 손으로 익히세요. 모든 실수를 찾아 설명하고 채점합니다.',
      note: '하우스 웨이는 카지노마다 다르니 소속 하우스의 규정표와 대조하세요.',
    },
  },
  choice: {
    extent: {
      deal: { name: '딜만', about: '셔플하고 핸드를 배분합니다.' },
      full: { name: '전체 라운드', about: '핸드 세팅과 정산까지 합니다.' },
    },
    shuffle: {
      label: '셔플',
      hand: { name: '핸드 셔플', about: '직접 셔플하고 딜합니다.' },
      machine: { name: '머신 셔플', about: '머신이 덱을 셔플합니다.' },
    },
    bank: {
      label: '뱅커',
      house: { name: '하우스' },
      player: { name: '플레이어', short: '플레이어 뱅킹' },
      'co-bank': { name: '코뱅크' },
      any: { name: '누구나', short: '누구나 뱅킹' },
    },
    side: {
      label: '사이드 벳 추가',
      none: { name: '없음' },
      fortune: { name: '포춘' },
      dragon: { name: '드래곤 핸드' },
      both: { name: '둘 다', short: '포춘과 드래곤 핸드' },
    },
    variant: {
      label: '게임',
      house: { name: '하우스 설정' },
      standard: { name: '표준', short: '표준 게임' },
      'face-up': { name: '페이스 업' },
      'queen-high': { name: '퀸 하이 푸시' },
      'nine-high': { name: '나인 하이 푸시' },
    },
    way: {
      label: '하우스 웨이',
      house: { name: '하우스 설정' },
      'las-vegas': { name: '라스베이거스', short: '라스베이거스 웨이' },
      'atlantic-city': { name: '애틀랜틱시티', short: '애틀랜틱시티 웨이' },
      connecticut: { name: '코네티컷', short: '코네티컷 웨이' },
      school: { name: '딜러 스쿨', short: '딜러 스쿨 웨이' },
      'las-vegas-strip': { name: '라스베이거스 스트립', short: '라스베이거스 스트립 웨이' },
      'las-vegas-downtown': { name: '라스베이거스 다운타운', short: '라스베이거스 다운타운 웨이' },
      boardwalk: { name: '보드워크', short: '보드워크 웨이' },
    },
  },
};
