export const dealingCourse = {
  task: {
    'close-bets': '덱이 준비되었습니다. 이어서 진행하세요.',
    generate: '숫자를 내고 콜하세요.',
    'generator-no-more-bets': '숫자를 낼 차례입니다. 이어서 진행하세요.',
    'dead-hands': '핸드가 모두 나갔습니다. 정리하세요.',
    'offer-bank': '베팅이 끝났습니다. 누가 뱅킹할지 정하세요.',
  },
  teach: {
    'count_generator-counter-clockwise':
      '생성기의 숫자만큼 빈자리와 딜러 자리까지 셉니다. 하우스가 뱅킹하면 딜러가 뱅커입니다. 딜러가 1이고 맨 오른쪽 자리가 2입니다.',
    'count_generator-clockwise':
      '생성기의 숫자만큼 빈자리와 딜러 자리까지 셉니다. 하우스가 뱅킹하면 딜러가 뱅커입니다. 딜러가 1이고 맨 왼쪽 자리가 2입니다.',
    shoe: '슈는 덱을 담아 두고 한 번에 한 장씩 내보내는 상자입니다.',
    wholeDeal_varied: '이제 베팅부터 마지막 카드까지 한 번에 해 봅니다.',
    floor_generator:
      '카드가 앞면으로 놓이거나, 남은 카드가 4장이 아니거나, 머신이 걸리거나 53장으로 세지 않으면 멈추고 플로어를 부릅니다. 그다음은 플로어가 정합니다.',
    lateBet_called: '베팅을 마감한 뒤에는 벳을 더하거나 빼거나 새로 놓을 수 없습니다. 바로 거절해 원래대로 되돌립니다.',
  },
  idea: {
    shoe: '슈',
    betsStand: '놓친 벳',
    offerBank: '뱅크 권하기',
    closeBets: '먼저 베팅 마감',
    stubSearch: '원인 찾기',
    generator: '숫자 생성기',
    twoDecks: '두 덱',
    cardByCard: '한 장씩 딜',
    generated: {
      title: '숫자가 첫 자리를 정합니다',
      text: '딜러 옆의 작은 상자인 생성기가 1~7 중 숫자를 고릅니다. 그 숫자가 누가 먼저 카드를 받을지 정합니다.',
    },
    dice: {
      text_card: '주사위 3개가 첫 카드를 받을 사람을 정합니다. 세 주사위 윗면의 눈을 더하세요.',
    },
    deliver: {
      text_card:
        '센 자리에 첫 카드를 줍니다. 나머지는 {{delivery, word(in: paiGow.direction)}}으로 빈자리까지 모든 자리에 한 장씩 줍니다. 일곱 바퀴를 돕니다.',
    },
    wrongStub: {
      text_search: '3장이나 5장이 남으면 스택이나 덱이 잘못된 것입니다. 고치려 하지 말고 멈춘 뒤 플로어를 부르세요.',
    },
  },
  question: {
    betsStand: {
      ask: '리밋을 넘는 벳을 받았는데 그 벳이 이겼습니다. 얼마를 기준으로 페이하나요?',
      right: '벳 전액',
      wrong: '리밋까지만',
      other: '페이하지 않음',
      why: '한번 받은 벳은 전액 이기거나 집니다. 그러니 딜하기 전에 모든 벳을 확인하세요.',
    },
    offerBank: {
      ask: '뱅크를 권했는데 첫 플레이어가 거절했습니다. 다음은 무엇인가요?',
      right: '다음 플레이어에게 권한다',
      wrong: '딜을 시작한다',
      other: '같은 플레이어에게 다시 묻는다',
      why: '모든 플레이어에게 차례가 갑니다. 모두 거절하면 하우스가 뱅킹합니다.',
    },
    closeFirst: {
      ask: '베팅은 언제 마감하나요?',
      right: '첫 카드 전에',
      wrong: '스택을 딜한 뒤에',
      other: '핸드를 배분한 뒤에',
      why: '이 하우스에서는 카드가 나온 뒤에는 벳을 바꿀 수 없습니다.',
    },
    stubSearch: {
      ask: '5장이 남았고 모든 핸드가 7장입니다. 무엇이 잘못되었나요?',
      right: '덱',
      wrong: '핸드 하나',
      other: '없음',
      why: '49장과 5장을 더하면 53장이 아니라 54장입니다. 그 덱은 다시 쓰면 안 됩니다.',
    },
    generated: {
      ask: '생성기의 숫자는 왜 1~7인가요?',
      right: '자리가 일곱이라서',
      wrong: '핸드가 7장이라서',
      other: '7이 행운의 숫자라서',
      why: '좌석 여섯과 딜러 자리가 있고, 자리마다 숫자가 하나씩입니다.',
    },
    twoDecks: {
      ask: '지난 라운드에 빨간 덱을 딜했습니다. 이번에는 어느 덱인가요?',
      right: '파란 덱',
      wrong: '다시 빨간 덱',
      why: '파란 덱을 딜하는 동안 머신이 빨간 덱을 셔플합니다.',
    },
    shuffler: {
      ask: '머신이 덱을 셔플했습니다. 그 덱을 어떻게 하나요?',
      right: '손으로 딜한다',
      wrong: '먼저 컷한다',
      other: '다시 리플한다',
      why: '머신에서 나온 덱은 컷하거나 다시 셔플하지 않습니다. 나머지는 핸드 셔플 라운드와 같습니다.',
    },
  },
  book: {
    ours: {
      shuffler: '머신에 넣기 전의 리플 한 번.',
      twoDecks: '쓴 덱을 먼저 넣고 다른 덱을 꺼내는 순서.',
      offerBank: '매 라운드 오른쪽부터 권한다는 점.',
      stubSearch: '세기 전에 플로어를 부르는 것과, 틀린 핸드가 나오면 멈추는 것.',
      betsStand: '딜을 시작하면 벳을 받은 것으로 본다는 점.',
      cards: '7장씩 딜하고 4장을 남기는 방식. 출처는 자매 게임인 아시아 포커의 규정입니다.',
    },
  },
  phrasebook: {
    when: {
      offerBank: '베팅이 끝나 다음 플레이어에게 뱅크를 권할 때.',
      passesBank: '뱅크를 권했는데 플레이어가 원하지 않을 때.',
      closeFirst: '첫 카드 전에 베팅을 마감할 때.',
      closeForGenerator: '숫자가 보이기 전에 베팅을 마감할 때.',
      generated: '생성기나 머신의 숫자를 콜할 때.',
      search: '남은 카드가 4장이 아니어서 플로어를 불렀을 때.',
      voidHand: '6장이나 8장인 핸드를 찾았을 때.',
      voidDeck: '모든 핸드가 7장이어서 덱을 플로어에게 넘겼을 때.',
    },
    response: {
      offerBankOn: '다음 플레이어에게 뱅크를 권합니다.',
      search: '핸드를 뒤집지 않고 하나씩 셉니다.',
    },
  },
  sheet: {
    count: {
      ask_generator: '생성기의 숫자는 {{number}}입니다. 누가 먼저 카드를 받나요?',
    },
  },
  exam: {
    criterion: {
      shoe: '슈 사용',
      'machine-deck': '머신에서 나온 덱',
      'stub-search': '장수 오류 뒤의 확인',
      'bank-offer': '뱅크 권하기',
    },
  },
};
