import { SEAT } from '../placeholders';

export const chipRules = {
  speech: {
    inAction: '{{colour, word(in: chipRules.colour)}} 칩 인 액션.',
    convert: '좋습니다. 다른 색으로 페이해도 됩니다.',
  },
  table: {
    move: {
      'in-action': '칩 콜하기',
    },
  },
  advice: {
    restack: `${SEAT}의 벳은 큰 칩이 작은 칩 위에 있습니다. 그 벳을 위로 튕겨 다시 쌓으세요.`,
    restackWatch: `딜러가 ${SEAT}의 벳을 가장 큰 칩이 맨 아래에 오도록 다시 쌓습니다.`,
    inAction: `${SEAT}의 벳에 이 플레이어가 처음 베팅한 색의 고액 칩이 있습니다. 그 벳을 탭하고 “칩 콜하기”를 고르세요.`,
    inActionWatch: `딜러가 ${SEAT}의 고액 칩을 콜해 플로어에 알립니다.`,
    follows: {
      'not-restacked': '이제 벳이 정리되었습니다. 계속 진행하세요.',
      'high-chip-call': '플로어가 이미 칩을 봤으니 콜 없이 진행하세요.',
      'tossed-chips': '금액이 맞으니 그대로 둡니다. 다음에는 칩을 끝까지 가져가세요.',
      conversion: '금액이 맞으니 페이는 그대로 둡니다. 계속 진행하세요.',
      'commission-way': '페이는 그대로 둡니다. 전액을 페이했다면 지금 커미션을 받으세요.',
    },
    lateBet_real: `${SEAT}의 벳이 마감 후에 바뀌었습니다. 그 벳을 탭하고 “이 벳 거절”을 고르세요.`,
    sideLimits_real: `${SEAT}의 {{name}} 벳이 한도({{min, money}}~{{max, money}})를 벗어났습니다. 그 벳을 탭하고 “이 벳 거절”을 고르세요.`,
  },
  mark: {
    'not-restacked': {
      title: '섞인 벳을 다시 쌓지 않음',
      did: `${SEAT}의 벳이 순서대로 쌓이지 않았는데 진행했습니다.`,
      due: '딜하기 전에 가장 큰 칩이 맨 아래에 오도록 다시 쌓으세요.',
      why: '순서대로 쌓인 벳은 읽기 쉽고, 나중에 올린 큰 칩이 바로 보입니다.',
    },
    'high-chip-call': {
      title: '고액 칩 콜 누락',
      did: `${SEAT}의 고액 칩을 콜하지 않고 진행했습니다.`,
      due: '딜하기 전에 {{colour, word(in: chipRules.colour)}} 칩을 콜하세요.',
      why: '이 하우스에서는 플레이어가 고액 칩을 베팅하기 시작하면 플로어가 알아야 합니다.',
    },
    'tossed-chips': {
      title: '칩을 던짐',
      did: `${SEAT}의 벳 쪽으로 칩을 던졌습니다.`,
      due: '칩을 벳까지 가져가 그 옆에 내려놓으세요.',
      why: '던진 칩은 플레이어도 카메라도 셀 수 없고, 다른 벳과 섞일 수 있습니다.',
    },
    conversion: {
      title: '플로어 승인 없이 색 바꿈',
      did: `플로어에 묻지 않고 ${SEAT}의 고액 칩을 다른 색으로 페이했습니다.`,
      due: '같은 색으로 페이하거나 먼저 플로어를 부르세요. 고액 칩은 커미션을 뗄 때만 헐 수 있습니다.',
      why: '플로어는 $100 이상의 칩이 드나드는 것을 모두 파악합니다.',
    },
    'needless-call': {
      'did_in-action': `${SEAT}의 벳에는 고액 칩이 없는데 콜했습니다.`,
    },
    'wrong-pay': {
      didUnread: `${SEAT}의 벳에 {{sum, money}} 페이했습니다. 그 벳을 다시 읽으세요.`,
    },
    'side-limits': {
      didUnread: '한도를 벗어난 사이드 벳이 있는데 딜을 시작했습니다.',
    },
    'commission-way': {
      title: '커미션 받는 방법이 틀림',
      did: `${SEAT}의 페이에서 커미션을 뺐습니다.`,
      did_deducted: `커미션을 빼지 않고 ${SEAT}에 전액을 페이했습니다.`,
      due: '{{case, word(in: paiGow.chipWay)}}',
      why: '카메라가 모든 페이를 확인할 수 있도록 하우스가 커미션 받는 방법을 정해 둡니다.',
    },
  },
  chipWay: {
    deducted: '커미션은 페이에서 뺍니다.',
    collected: '전액을 페이한 뒤 커미션을 받습니다.',
    prepaid: '커미션을 미리 냈습니다. 전액을 페이한 뒤 벳 옆의 칩을 걷습니다.',
  },
  hint: {
    pay: {
      askUnread: '벳이 이겼습니다. 벳은 얼마인가요? 커미션이 있나요? 페이할 금액은 얼마인가요?',
      inFull: '{{win, money}} 전액을 페이한 뒤 커미션을 받으세요.',
      askInFull: '벳이 이겼습니다. 벳은 얼마인가요? 여기서는 커미션을 어떻게 받나요?',
    },
    commission: {
      askUnread: '플레이어가 이긴 금액은 얼마인가요? 그중 하우스의 몫은 얼마인가요?',
      change: '칩으로 {{taken, money}} 걷고, 랙에서 거스름 {{change, money}} 꺼내 주세요.',
    },
    net: {
      askUnread:
        '풀에는 얼마가 있나요? 뱅크가 보탠 금액은 {{paidIn, money}}입니다. 뱅커가 실제로 이긴 금액은 얼마인가요?',
    },
    fortune: {
      ruleUnread: '배당표에서 그 핸드를 찾아 벳에 배당을 곱합니다. 커미션은 없습니다. 배당표에 없는 핸드는 집니다.',
    },
    side: {
      ruleUnread:
        '그 벳의 배당표를 위에서부터 보고 처음 맞는 줄을 찾으세요. 벳에 배당을 곱하거나 그 줄에 적힌 대로 하세요. 맞는 줄이 없으면 집니다.',
    },
  },
};
