import { DIRECTION, SEAT } from '../placeholders';

export const dealing = {
  advice: {
    offerBank: `오른쪽부터 차례로 뱅크를 권합니다. $t(paiGow.table.print.bank, onTable) 마커를 ${SEAT} 쪽으로 끌어다 놓으세요.`,
    offerBankWatch: '딜러는 받는 사람이 나올 때까지 차례로 뱅크를 권합니다.',
    loadShoe: '덱이 준비되었습니다. 왼쪽의 슈에 끌어 넣으세요.',
    loadShoeWatch: '덱을 슈에 넣습니다. 모든 카드는 슈에서 딜합니다.',
    load_twoDecks: '두 덱을 번갈아 씁니다. 쓴 덱을 머신에 넣으세요. 컷은 없습니다.',
    loadWatch_twoDecks: '쓴 덱을 머신에 넣습니다. 이번 라운드는 다른 덱으로 딜합니다.',
    startShuffler: '$t(paiGow.table.print.start, onTable) 버튼을 탭하세요. 이 머신은 셔플만 합니다.',
    startShufflerWatch: '머신이 덱을 셔플합니다. 딜은 하지 않습니다.',
    unload: '셔플된 덱을 머신에서 딜러 자리로 끌어내세요. 컷하지 마세요.',
    unload_twoDecks: '다른 덱을 머신에서 딜러 자리로 끌어내세요. 컷하지 마세요.',
    unloadWatch: '딜러가 셔플된 덱을 꺼내 컷 없이 손으로 딜합니다.',
    closeBets: '첫 카드 전에 베팅을 마감합니다. $t(paiGow.call.no-more-bets, onTable)을 탭하세요.',
    closeBetsWatch: '첫 카드 전에 베팅을 마감합니다. 이제부터 벳을 바꿀 수 없습니다.',
    generatorNoMoreBets:
      '생성기에 숫자가 나오기 전에 베팅을 마감합니다. $t(paiGow.call.no-more-bets, onTable)을 탭하세요.',
    generatorNoMoreBetsWatch: '생성기에 숫자가 나오기 전에 베팅을 마감합니다.',
    generate: '오른쪽 숫자 생성기의 $t(paiGow.table.print.start, onTable) 버튼을 탭하세요.',
    generateWatch: '생성기가 1~7 중 숫자를 고릅니다.',
    readMachine_generator: '“숫자 콜”을 탭하고 생성기에 나온 숫자를 고르세요.',
    readMachineWatch_generator: '생성기의 숫자는 {{number}}. 딜러가 콜합니다.',
    deliverFirst_card: `{{from, word(in: paiGow.countFrom)}}를 1로, 빈자리와 딜러 포함 ${DIRECTION}으로 {{number}}까지 세세요. 덱의 첫 카드를 카운트가 끝나는 자리로 끌어다 놓거나 그 자리를 탭하세요.`,
    deliverFirstWatch_card: `{{from, word(in: paiGow.banker)}}를 1로 ${DIRECTION}으로 {{number}}까지 세면 ${SEAT}입니다. 첫 카드를 그곳에 줍니다.`,
    deliverNext_card: `7바퀴 중 {{pass}}바퀴째입니다. ${SEAT} 쪽을 탭해 한 장을 딜하세요. 또는 그곳부터 딜러 자리 포함 모든 자리를 ${DIRECTION}으로 훑으세요.`,
    deliverNextWatch_card: `모든 자리가 7장이 될 때까지 ${DIRECTION}으로 한 장씩 딜합니다.`,
    search: '6장이나 8장인 핸드를 찾습니다. 스택을 하나씩 탭해 엎은 채 세고, 찾으면 멈추세요.',
    search_hands: '6장이나 8장인 핸드를 찾습니다. 핸드를 하나씩 탭해 엎은 채 세고, 찾으면 멈추세요.',
    searchWatch: '딜러가 핸드를 엎은 채 세어 6장이나 8장인 것을 찾습니다.',
    endSearch:
      '6장이나 8장인 핸드가 있으면 남은 카드를 디스카드 홀더에 넣으세요. 모두 7장이면 덱이 잘못된 것이니 플로어 트레이로 끌어다 놓으세요.',
    endSearchWatch_hand: '한 핸드가 {{cards}}장이므로 덱은 온전합니다. 라운드는 무효이고 덱은 계속 씁니다.',
    endSearchWatch_deck: '모든 핸드가 7장이므로 덱이 잘못되었습니다. 라운드는 무효이고 덱은 플로어에게 넘깁니다.',
    follows: {
      'bet-outside-limits': '{{bet, money}} 벳은 이미 받은 벳입니다. 전액 페이하거나 전액 테이크하세요.',
    },
  },
  mark: {
    'bank-offer': {
      title: '뱅크를 차례로 권하지 않음',
      title_missed: '뱅크를 권하지 않음',
      title_forced: '원하지 않는 마커 전달',
      did: `${SEAT}에 뱅크를 권했습니다.`,
      did_missed: '모든 플레이어에게 뱅크를 권하기 전에 진행했습니다.',
      did_forced: `원한다고 하지 않은 ${SEAT}에 마커를 주었습니다.`,
      due: '다음은 {{due, word(in: paiGow.place)}}에 권하세요.',
      due_unanswered: '{{due, word(in: paiGow.place)}}에 먼저 답하세요.',
      due_forced: '뱅크를 권하고 대답을 기다리세요.',
      why: '이 하우스에서는 오른쪽부터 차례로 모든 플레이어에게 뱅킹할 기회를 줍니다.',
    },
    'shoe-skipped': {
      title: '슈를 쓰지 않음',
      did: '덱을 슈에 넣지 않고 진행했습니다.',
      due: '셔플을 마친 뒤 덱을 슈에 넣으세요.',
      why: '슈에서는 맨 위 카드만 나오고, 카드가 미리 보이지 않습니다.',
    },
    'machine-deck': {
      title: '머신의 덱 사용 오류',
      title_skipped: '머신을 쓰지 않음',
      title_inside: '덱이 머신에 남아 있음',
      title_same: '같은 덱을 연속 사용',
      title_early: '쓴 덱을 먼저 넣지 않음',
      did: '머신이 셔플한 덱 없이 진행했습니다.',
      did_same: '지난 라운드의 덱으로 진행했습니다.',
      did_early: '머신이 쓴 덱을 받기 전에 새 덱을 꺼내려 했습니다.',
      due: '머신에 덱을 넣고 버튼을 누르세요. 그다음에 셔플된 카드를 꺼냅니다.',
      why: '리플 한 번으로는 카드가 섞이지 않습니다. 머신이 섞습니다.',
      why_same: '두 덱을 번갈아 써야 한 덱을 딜하는 동안 다른 덱이 셔플됩니다.',
      why_early: '카드가 섞이지 않도록 테이블에는 한 덱만 둡니다.',
    },
    'generator-early': {
      title: '스택보다 먼저 숫자 생성',
      did: '스택을 딜하기 전에 생성기를 눌렀습니다.',
      due: '먼저 스택을 딜하고, 4장을 보이고, 헤드와 테일을 표시하세요.',
      why: '딜하는 동안에는 누가 어느 스택을 받을지 아무도 몰라야 합니다.',
    },
    'stub-search': {
      title: '장수 오류의 원인 미확인',
      title_hand: '온전한 덱을 뺌',
      title_deck: '잘못된 덱을 계속 씀',
      did: '원인을 알기 전에 카드를 치우려 했습니다.',
      did_on: '플로어가 멈춘 라운드를 계속 진행했습니다.',
      did_hand: '덱을 플로어에게 넘기려 했습니다.',
      did_deck: '그 덱을 다음 딜에도 쓰려 했습니다.',
      due: '6장이나 8장인 핸드가 나오거나 7개를 다 셀 때까지 엎은 채 세세요.',
      due_hand: '한 핸드가 {{cards}}장이므로 덱은 온전합니다. 남은 카드를 디스카드 홀더에 넣으세요.',
      due_deck: '모든 핸드가 7장이므로 덱이 잘못되었습니다. 남은 카드를 플로어 트레이에 놓으세요.',
      why: '어느 쪽이든 라운드는 무효입니다. 세어 보아야 덱을 다시 쓸 수 있는지 압니다.',
    },
    'bet-outside-limits': {
      why_accepted: '이 하우스에서는 한번 받은 벳은 리밋과 상관없이 전액 페이하거나 테이크합니다.',
    },
    'shuffle-order': {
      did_machine: '머신이 셔플한 덱을 다시 셔플하거나 컷했습니다.',
      due_machine: '머신에서 나온 그대로 딜하세요.',
    },
    misdeal: {
      did_short: '모든 자리가 7장이 되기 전에 멈췄습니다.',
    },
    'head-tail': {
      due_generator:
        '숫자가 나오기 전에 {{head, word(in: paiGow.slot)}}을 앞으로 밀고 {{tail, word(in: paiGow.slot)}}을 옆으로 돌리세요.',
      why_generator: '숫자가 받을 사람을 정하기 전에 표시로 스택의 순서를 고정합니다.',
    },
    'call-missed': {
      did_card: '베팅을 마감하지 않고 첫 카드를 딜했습니다.',
      did_generator: '베팅을 마감하지 않고 생성기의 숫자를 냈습니다.',
    },
    'wrong-total': {
      title_generator: '틀린 숫자',
      due_generator: '생성기의 숫자는 {{number}}입니다.',
    },
    'wrong-seat': {
      title_card: '첫 카드를 틀린 자리에 줌',
      did_card: `첫 카드를 ${SEAT}에 가져갔습니다.`,
      title_noNumber: '숫자보다 먼저 카드 배분',
      did_noNumber: '셀 숫자가 없는데 카드를 주려 했습니다.',
      due_noNumber: '먼저 숫자를 정하고 콜하세요.',
      why_noNumber: '누가 어느 카드를 받을지는 딜러가 아니라 숫자가 정합니다.',
    },
    'delivery-order': {
      title_card: '순서에 맞지 않는 카드',
      did_card: `다음 카드를 ${SEAT}에 가져갔습니다.`,
      why_card: `카드는 ${DIRECTION}으로 모든 자리에 한 장씩 줍니다. 빈자리와 딜러도 건너뛰지 않습니다.`,
    },
    'late-bet': {
      why_frozen: '딜하는 중에 카드가 보일 수 있으므로 벳은 첫 카드 전에 고정됩니다.',
      did_frozenNew: '베팅 마감 뒤에 새 벳이 놓였는데 그대로 진행했습니다.',
      due_frozenNew: `${SEAT}의 {{bet, money}} 벳을 거절하세요.`,
      why_frozenNew: '딜하는 중에 카드가 보일 수 있으므로 벳은 첫 카드 전에 고정됩니다.',
    },
  },
  procedure: {
    betsStand: '리밋을 벗어난 벳을 이미 받았다면 전액 페이하거나 전액 테이크합니다.',
    offerBank: '받는 사람이 나올 때까지 오른쪽부터 차례로 뱅크를 권합니다.',
    whoMayBank_offered:
      '뱅크를 원하는 플레이어가 하우스가 뱅킹한 마지막 판에 참여했고, 직전 라운드에 뱅킹하지 않았고, 모든 벳을 커버할 수 있으면 마커를 줍니다.',
    shoe: '셔플한 덱을 슈에 넣습니다. 모든 카드는 손이 아니라 슈에서 딜합니다.',
    shuffler: '한 번 리플하고 머신에 넣은 뒤 버튼을 누릅니다. 셔플된 덱을 꺼내 손으로 딜합니다. 컷은 하지 않습니다.',
    twoDecks: '뒷면이 다른 두 덱을 번갈아 씁니다. 쓴 덱을 머신에 넣은 뒤에 다른 덱을 꺼냅니다.',
    closeBets: '첫 카드 전에 $t(paiGow.call.no-more-bets, onTable)을 콜합니다. 그때부터 벳을 바꿀 수 없습니다.',
    stubSearch:
      '장수가 틀려 플로어를 부른 뒤에는 핸드를 엎은 채 세어 6장이나 8장인 것을 찾습니다. 어느 쪽이든 라운드는 무효입니다. 모두 7장이면 덱도 플로어에게 넘깁니다.',
    shake_closed: '컵을 {{times, word(in: paiGow.times)}} 흔들어 내려놓습니다.',
    generator: '$t(paiGow.call.no-more-bets, onTable)을 콜합니다. 생성기 버튼을 누르고, 표시된 1~7의 숫자를 콜합니다.',
    generator_closed: '생성기 버튼을 누르고, 표시된 1~7의 숫자를 콜합니다.',
    deliver_generator:
      '빈자리까지 모든 자리를 {{counting, word(in: paiGow.direction)}}으로 셉니다. 뱅커가 1이며, 플레이어가 뱅크하지 않으면 딜러가 뱅커입니다. 센 자리에 헤드를 주고, 나머지 스택은 {{delivery, word(in: paiGow.direction)}}으로 모든 자리에 하나씩, 테일을 마지막에 줍니다.',
    cards:
      '빈자리까지 모든 자리를 {{counting, word(in: paiGow.direction)}}으로 셉니다. 뱅커가 1이며, 플레이어가 뱅크하지 않으면 딜러가 뱅커입니다. 센 자리에 첫 카드를 주고, 일곱 자리가 모두 7장이 될 때까지 {{delivery, word(in: paiGow.direction)}}으로 한 장씩 딜합니다.',
    bankerCounts: '카운트는 뱅커를 1로 시작합니다.',
  },
  speech: {
    offerBank: '뱅킹하시겠습니까?',
    passesBank: '이번에는 안 할게요.',
    search: '핸드를 엎은 채 세어 보세요. 6장이나 8장인 것이 있나요?',
    voidHand: '미스딜이었군요. 이번 라운드는 무효이니 셔플하고 다시 딜하세요.',
    voidDeck: '이 덱은 빼겠습니다. 이번 라운드는 무효이고, 새 덱은 여기 있습니다.',
  },
  table: {
    print: {
      shoe: '슈',
      floor: '플로어 트레이',
    },
    thing: {
      shoe: '슈, 비어 있음',
      deck_shoe: '슈 안의 카드',
      shuffled: '머신 안의 셔플된 덱',
      shuffled_red: '머신 안의 셔플된 빨간 덱',
      shuffled_blue: '머신 안의 셔플된 파란 덱',
      machine_generator: '숫자 생성기',
      generate: '생성기 버튼',
      generator: '생성기 화면: {{number}}',
      generator_dark: '생성기 화면: 꺼짐',
      searched: '{{name}}: 세어 보니 {{cards}}장',
      floor: '잘못된 덱을 놓는 플로어 트레이',
    },
    move: {
      'offer-bank': '뱅크 권하기',
      'load-shoe': '덱을 슈에 넣기',
      unload: '셔플된 덱 꺼내기',
      dealHere: '여기에 한 장 딜',
      search: '엎은 채 세기',
      'remove-deck': '덱을 플로어에게 넘기기',
    },
    missed: {
      shuffled: '덱이 되돌아갔습니다. 머신 밖으로 완전히 끌어내세요.',
      deck_deliver: '카드가 딜되지 않았습니다. 자리를 탭하거나 그 위에서 카드를 놓으세요.',
    },
  },
  showing: {
    first_card: '첫 카드는 여기',
    lastHand_card: '방금 놓은 카드',
    nextHand_card: '다음 카드',
  },
  hint: {
    offerBank: {
      ask: '아직 뱅크를 권하지 않은 사람은 누구인가요?',
      rule: '오른쪽에서 시작해 반시계 방향으로 갑니다. 빈자리는 건너뜁니다.',
    },
    search: {
      ask: '6장이나 8장인 핸드가 있나요?',
      rule: '틀린 핸드가 있으면 그것이 원인이므로 덱은 계속 씁니다. 없으면 덱 자체가 잘못된 것입니다.',
    },
    countCard: {
      answer: `{{from, word(in: paiGow.countFrom)}}를 {{landmark}}(으)로 두고 ${DIRECTION}으로 {{onward, list}} 순서로 셉니다. 첫 카드는 ${SEAT}에 줍니다.`,
      answer_there: `{{number}}은(는) 카운트를 시작하는 자리입니다. 첫 카드는 ${SEAT}에 줍니다.`,
    },
    nextCard: {
      ask: `방금 카드는 ${SEAT}에 갔습니다. 다음 자리는 어디인가요?`,
      rule: `카드는 ${DIRECTION}으로 모든 자리에 한 장씩 갑니다. 빈자리와 딜러도 받습니다.`,
      answer: `다음 카드는 ${SEAT}에 줍니다.`,
    },
  },
  screens: {
    incidents: {
      accepted: {
        when: '그런 벳을 둔 채 딜을 시작함',
        then: '받은 벳입니다. 전액 페이하거나 전액 테이크합니다.',
      },
      stubSearch: {
        when: '3장이나 5장이 남음',
        then: '플로어를 부른 뒤 핸드를 셉니다. 라운드는 무효입니다. 6장이나 8장인 핸드가 없으면 덱을 플로어에게 넘깁니다.',
      },
      lateBet: {
        when_closed: '딜이 시작된 뒤 벳을 놓거나 바꿈',
      },
    },
    gestures: {
      offerBank: {
        name: '뱅크 권하기',
        how: '마커를 플레이어에게 끌어다 놓습니다. 대답하는 동안 마커는 되돌아옵니다.',
      },
      shoe: {
        name: '슈',
        how: '셔플한 덱을 왼쪽의 슈에 끌어 넣습니다.',
      },
      shuffler: {
        name: '머신',
        how: '덱을 머신에 넣고 버튼을 누릅니다. 그다음 셔플된 덱을 끌어냅니다.',
      },
      generator: {
        name: '생성기',
        how: '버튼을 탭한 뒤 바에서 그 숫자를 콜합니다.',
      },
      cards: {
        name: '한 장씩 딜',
        how: '자리를 탭하면 한 장이 딜됩니다. 그 자리부터 테이블을 돌며 훑으면 지나는 자리마다 한 장씩 놓입니다.',
      },
      search: {
        name: '핸드 세어 보기',
        how: '플로어가 요청하면 핸드를 탭해 셉니다. 그다음 남은 카드를 디스카드 홀더나 플로어 트레이로 끌어다 놓습니다.',
      },
    },
  },
  skill: {
    generator: '숫자 생성기',
  },
  lesson: {
    generator: {
      title: '숫자 생성기',
      about: '1~7의 숫자를 내고 콜합니다.',
    },
    'card-by-card': {
      title: '한 장씩 딜',
      about: '테이블을 돌며 49장을 딜하고 확인합니다.',
    },
  },
};
