import { SPOT } from './terms';

export const chipRules = {
  speech: {
    inAction: '{{colour, word(in: chipRules.colour)}} 칩 인 액션.',
    convert: '좋습니다. 다른 색으로 페이해도 됩니다.',
  },
  table: {
    move: {
      restack: '다시 쌓기',
      'in-action': '칩 콜하기',
      'ask-convert': '플로어에 색 바꾸기 묻기',
    },
    thing: {
      stack: '플레이어 {{player}}: {{chips}}. {{spot}}',
      stack_paid: '플레이어 {{player}}: {{chips}}. 페이한 칩: {{pay}}. {{spot}}',
      stack_afterBell: '플레이어 {{player}}, 아직 손을 대고 있음: {{chips}}. {{spot}}',
    },
  },
  advice: {
    restack: `${SPOT}의 벳은 큰 칩이 작은 칩 위에 있습니다. 그 벳을 탭하고 “다시 쌓기”를 고르세요.`,
    restackWatch: `딜러가 ${SPOT}의 벳을 가장 큰 칩이 맨 아래에 오도록 다시 쌓습니다.`,
    inAction: `${SPOT}의 벳에 이 플레이어가 처음 베팅한 색의 고액 칩이 있습니다. 그 벳을 탭하고 “칩 콜하기”를 고르세요.`,
    inActionWatch: `딜러가 ${SPOT}의 고액 칩을 콜해 플로어에 알립니다.`,
    follows: {
      'not-restacked': '이제 벳이 정리되었습니다. 계속 진행하세요.',
      'high-chip-call': '플로어가 이미 칩을 봤으니 콜 없이 진행하세요.',
      'tossed-chips': '금액이 맞으니 그대로 둡니다. 다음에는 칩을 끝까지 가져가세요.',
      conversion: '금액이 맞으니 페이는 그대로 둡니다. 계속 진행하세요.',
    },
    takeChips: '랙의 튜브를 탭하면 칩 하나, 위로 끌면 여러 개가 나옵니다. 그 칩을 벳으로 끌어다 놓으세요.',
    payUnread: `${SPOT}의 벳이 이겼습니다. 벳을 세어 배당을 곱한 금액을 페이합니다. $t(sicBo.advice.takeChips)`,
    payOldUnread: `${SPOT}의 벳은 지난 라운드에 이겼는데 아직 페이하지 않았습니다. 벳을 세어 배당을 곱한 금액을 페이합니다. $t(sicBo.advice.takeChips)`,
  },
  mark: {
    'not-restacked': {
      title: '섞인 벳을 다시 쌓지 않음',
      did: `${SPOT}의 벳이 순서대로 쌓이지 않았는데 진행했습니다.`,
      due: '뚜껑을 열기 전에 가장 큰 칩이 맨 아래에 오도록 다시 쌓으세요.',
      why: '순서대로 쌓인 벳은 읽기 쉽고, 나중에 올린 큰 칩이 바로 보입니다.',
    },
    'high-chip-call': {
      title: '고액 칩 콜 누락',
      did: `${SPOT}의 고액 칩을 콜하지 않고 진행했습니다.`,
      due: '뚜껑을 열기 전에 {{colour, word(in: chipRules.colour)}} 칩을 콜하세요.',
      why: '이 하우스에서는 플레이어가 고액 칩을 베팅하기 시작하면 플로어가 알아야 합니다.',
    },
    'tossed-chips': {
      title: '칩을 던짐',
      did: `${SPOT}의 벳 쪽으로 칩을 던졌습니다.`,
      due: '칩을 벳까지 가져가 그 옆에 내려놓으세요.',
      why: '던진 칩은 플레이어도 카메라도 셀 수 없고, 다른 벳과 섞일 수 있습니다.',
    },
    conversion: {
      title: '플로어 승인 없이 색 바꿈',
      did: `플로어에 묻지 않고 ${SPOT}의 고액 칩을 다른 색으로 페이했습니다.`,
      due: '같은 색으로 페이하거나, 먼저 벳을 탭하고 “플로어에 색 바꾸기 묻기”를 고르세요.',
      why: '플로어는 $100 이상의 칩이 드나드는 것을 모두 파악합니다.',
    },
    'needless-call': {
      'did_in-action': `${SPOT}의 벳에는 고액 칩이 없는데 콜했습니다.`,
      did_convert: `${SPOT}의 벳에는 고액 칩이 없는데 색 바꾸기를 물었습니다.`,
    },
    'wrong-pay': {
      didUnread: `${SPOT}의 벳에 {{sum, money}} 페이했습니다. 그 벳을 다시 읽으세요.`,
    },
  },
  hint: {
    pay: {
      askUnread: `${SPOT}에 걸린 벳은 얼마인가요? 그 칸에 적힌 배당은 얼마인가요?`,
    },
  },
  screens: {
    gestures: {
      read: {
        name: '벳 읽기',
        how: '벳을 옆으로 튕기면 나눠 놓은 모습이 크게 보입니다. 한 번 더 튕기면 다시 쌓습니다. 둘 다 벳의 메뉴에도 있습니다.',
      },
      payChips: {
        name: '페이',
        how: '$t(sicBo.advice.takeChips) 높이를 맞추려면 튜브에서 같은 색의 벳으로 바로 끄세요.',
      },
    },
  },
};
