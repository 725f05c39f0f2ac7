export const sideBets = {
  paiGow: {
    side: {
      hand: {
        'seven-straight-flush': '7장 스트레이트 플러시',
        'royal-match': '로열 플러시와 같은 무늬 K-Q',
        'royal-ace-king': '로열 플러시와 같은 무늬 A-K',
        'five-aces': '파이브 에이스',
        'royal-flush': '로열 플러시',
        'straight-flush': '스트레이트 플러시',
        'four-of-a-kind': '포카드',
        'full-house': '풀하우스',
        flush: '플러시',
        straight: '스트레이트',
        'three-of-a-kind': '트리플',
        'three-pair': '쓰리 페어',
        'two-pair': '투 페어',
        pair: '페어',
        'pai-gow': '파이 고우',
        'no-pair': '싱글 카드',
      },
      ranks: {
        of: '{{hand}}({{from}})',
        ofRange: '{{hand}}({{from}}~{{to}})',
        topped: '{{from}} 하이 {{hand}}',
        toppedRange: '{{from}}~{{to}} 하이 {{hand}}',
      },
      with: {
        high: '하이: {{hand}}',
        low: '로우: {{hand}}',
        with: '{{hand}}, 조커 포함',
        without: '{{hand}}, 노 조커',
        sparePair: '{{hand}}, 남은 2장은 페어',
        both: '{{hand}}, 딜러와 플레이어 모두',
      },
      pays: {
        odds: '{{amount, grouped}} 대 1',
        sum: '{{amount, money}}',
        share: '미터의 {{amount}}%',
        push: '푸시',
        loses: '패',
      },
      verdict: {
        nothing: '배당표에 이 카드에 페이하는 줄이 없습니다.',
        odds: '해당하는 줄은 “{{line, betLine}}”이며 배당은 {{amount, grouped}} 대 1입니다: {{win, money}}.',
        sum: '해당하는 줄은 “{{line, betLine}}”이며 고정 금액 {{win, money}} 페이합니다.',
        capped: '해당하는 줄은 “{{line, betLine}}”이며 상한까지만 페이합니다: {{win, money}}.',
        push: '해당하는 줄은 “{{line, betLine}}”이며 푸시입니다.',
        share: '해당하는 줄은 “{{line, betLine}}”이며 미터의 {{amount}}%를 받으므로 플로어를 부릅니다.',
      },
      whose: {
        player: '플레이어의 카드',
        dealer: '딜러의 카드',
      },
      terms: {
        reads_player: '플레이어의 카드로 정합니다.',
        reads_dealer: '딜러의 카드로 정합니다.',
        stake: '벳은 {{stake, money}}이며 돌려주지 않습니다.',
        limits: '벳 한도는 {{min, money}}~{{max, money}}입니다.',
        cap: '벳 하나의 페이 상한은 {{cap, money}}입니다.',
        envyFrom: '{{from, money}} 이상인 벳은 엔비를 받습니다.',
      },
    },
    wager: {
      'side-1': '사이드 벳',
      'side-2': '사이드 벳',
      'side-3': '사이드 벳',
      'side-4': '사이드 벳',
    },
    pushHand: {
      'nine-high': '나인 하이 로우',
    },
    reason: {
      'nine-high': '딜러의 로우가 나인 하이라 모든 메인 벳이 푸시입니다',
    },
    showing: {
      'pushesAll_nine-high': '딜러 로우가 나인 하이',
    },
    screens: {
      settling: {
        'pushAll_nine-high': '먼저 내 로우를 보세요. 9와 그보다 낮은 카드면 모든 메인 벳이 푸시입니다.',
      },
    },
    procedure: {
      'wins_nine-high':
        '이기면 커미션 없이 1 대 1로 페이합니다. 하우스 웨이로 세팅한 딜러의 로우가 9와 그보다 낮은 카드면 모든 메인 벳이 푸시입니다.',
      bankedGame:
        '플레이어가 뱅킹하는 동안은 일반 게임입니다. 전체 푸시는 없고, 이긴 쪽은 커미션을 냅니다: {{rounding, word(in: paiGow.rate)}}.',
      lockIn:
        '{{name}} 벳은 센서에 놓는 {{stake, money}} 벳입니다. 딜 전에 락인하고, 벳 수를 디스플레이와 대조한 뒤 랙에 넣습니다. 불이 켜진 자리가 참여한 자리입니다.',
      sideBets: '자리마다 메인 벳 다음에 사이드 벳을 정산합니다: {{names, list}}. 하우스가 뱅킹하며 커미션은 없습니다.',
      sideEnvy:
        '{{names, list}} 벳이 기준 이상이면 딜 전에 엔비 버튼을 놓습니다. 마지막 자리 다음에 다른 플레이어의 핸드마다 엔비 금액을 페이합니다.',
      meter: '미터의 일부를 받는 핸드가 나오면 플로어를 부릅니다. 랙에서 페이하지 않습니다.',
      envyWaits:
        '엔비 버튼이 놓여 있으면 포카드 이상인 자리는 기다립니다. 차례에 오픈하고, 다른 자리를 정산한 뒤 돌아옵니다.',
    },
    speech: {
      sensorMended: '센서 하나가 벳을 놓쳤습니다. 이제 수가 맞으니 계속하세요.',
      meterPaid: '핸드를 확인했습니다. {{sum, money}} 미터에서 저희가 페이합니다. 계속하세요.',
      refuseSide: '죄송합니다. {{name}} 한도는 {{min, money}}~{{max, money}}입니다.',
    },
    advice: {
      preface: {
        envyWaits: '방금 오픈한 핸드는 포카드 이상이라 다른 자리가 끝날 때까지 기다립니다.',
        envyWaitsWatch: '그 핸드는 포카드 이상이라 기다립니다.',
      },
      backToSeat_envy:
        '이제 기다리던 {{place, word(in: paiGow.place)}}의 높은 핸드를 정산합니다. 그 카드를 튕겨 가운데로 가져오세요.',
      'settle_push-low':
        '내 로우가 나인 하이라 모든 메인 벳이 푸시입니다. {{place, word(in: paiGow.place)}}의 벳에 $t(paiGow.table.print.push, onTable) 버튼을 탭하세요.',
      envyButton_listed:
        '{{place, word(in: paiGow.place)}}의 {{name}} 벳은 {{from, money}} 이상이라 엔비를 받습니다. 파란 테두리의 $t(paiGow.table.print.envy, onTable) 버튼을 그 자리로 끌어가세요.',
      envyButton_backListed:
        '{{place, word(in: paiGow.place)}}에는 엔비 기준에 맞는 벳이 없습니다. 그 $t(paiGow.table.print.envy, onTable) 버튼을 버튼 더미로 되돌리세요.',
      envyButtonWatch_listed: '{{from, money}} 이상인 {{name}} 벳마다 딜 전에 엔비 버튼을 놓습니다.',
      envyButtonWatch_backListed: '자격이 없는 엔비 버튼은 되돌립니다.',
      sideLimits:
        '{{place, word(in: paiGow.place)}}의 {{name}} 벳은 {{bet, money}}인데 한도는 {{min, money}}~{{max, money}}입니다. 그 벳을 탭한 뒤 “이 벳 거절” 항목을 탭하세요.',
      sideLimitsWatch: '{{place, word(in: paiGow.place)}}의 {{name}} 벳 {{bet, money}} 한도를 벗어나 거절합니다.',
      lockIn: '베팅이 끝났습니다. 콘솔의 “락인”을 탭해 센서가 프로그레시브 벳을 세게 하세요.',
      lockInWatch: '딜러가 프로그레시브 벳을 락인합니다.',
      rackSensors:
        '센서 위의 벳을 세세요. 콘솔의 수와 같으면 {{place, word(in: paiGow.place)}}부터 하나씩 랙으로 끌어오세요. 다르면 $t(paiGow.call.floor, onTable) 버튼을 탭하세요.',
      rackSensors_next:
        '{{place, word(in: paiGow.place)}}의 센서에 있는 벳을 랙으로 끌어오세요. 불은 켜진 채로 남습니다.',
      rackSensorsWatch: '센서 위의 벳: {{bets}}. 디스플레이: {{shown}}. {{display, word(in: paiGow.advice.display)}}',
      rackSensorsWatch_next: '벳은 랙으로 가고 불은 켜진 채로 남습니다.',
      display: {
        right: '수가 같으므로 벳을 랙에 넣습니다.',
        wrong: '수가 다르므로 플로어를 부릅니다.',
      },
      sideBet:
        '{{place, word(in: paiGow.place)}}의 {{name}} 벳은 {{reads, word(in: paiGow.side.whose)}}로 정합니다. 배당표에 있으면 랙의 칩을 탭해 그 벳으로 끌어가고, 없으면 벳을 랙으로 끌어오세요.',
      sideBet_pushing:
        '{{place, word(in: paiGow.place)}}의 {{name}} 벳은 {{reads, word(in: paiGow.side.whose)}}로 정합니다. 배당표에 있으면 랙의 칩을 탭해 그 벳으로 끌어가고, 없으면 벳을 랙으로 끌어오세요. 푸시면 벳을 탭한 뒤 메뉴에서 푸시를 고르세요.',
      sideBet_fold:
        '{{place, word(in: paiGow.place)}}의 플레이어가 폴드해 {{name}} 벳도 집니다. 카드는 오픈하지 말고 그 벳을 랙으로 끌어오세요.',
      sideBet_foldDealer:
        '{{place, word(in: paiGow.place)}}의 플레이어는 폴드했으니 카드를 오픈하지 마세요. {{name}} 벳은 내 카드로 정합니다. 배당표에 있으면 랙의 칩을 탭해 그 벳으로 끌어가고, 없으면 벳을 랙으로 끌어오세요.',
      sideBet_sensor:
        '{{place, word(in: paiGow.place)}}에 불이 켜져 있고 {{name}} 당첨 핸드입니다. 배당표에서 금액을 찾아 칩을 센 뒤 불빛 위로 끌어가세요.',
      sideBet_share:
        '{{place, word(in: paiGow.place)}}에 불이 켜져 있고 미터의 일부를 받는 핸드입니다. 직접 페이하지 말고 $t(paiGow.call.floor, onTable) 버튼을 탭하세요.',
      sideBetWatch: '{{name}}: {{reason, word(in: paiGow.side.verdict)}}',
    },
    hint: {
      result: {
        'askPushHand_nine-high': '먼저 하우스의 로우를 보세요. 모든 벳을 푸시로 만드나요?',
        'pushHand_nine-high': '하우스의 로우가 9와 그보다 낮은 카드면 모든 메인 벳이 푸시입니다.',
      },
      side: {
        ask_player: '하이와 로우는 잊으세요. 이 플레이어의 7장은 {{name}}에서 어떤 핸드인가요?',
        ask_dealer: '하이와 로우는 잊으세요. 내 7장은 {{name}}에서 어떤 핸드인가요?',
        ask_playerSet: '{{name}} 벳은 이 플레이어가 세팅한 그대로 봅니다. 하이와 로우는 무엇인가요?',
        ask_dealerSet: '{{name}} 벳은 내가 세팅한 그대로 봅니다. 하이와 로우는 무엇인가요?',
        both: '딜러와 플레이어의 핸드를 모두 보는 줄이 있습니다.',
        rule: '그 벳의 배당표를 위에서부터 보고 처음 맞는 줄을 찾으세요. {{bet, money}} 벳에 배당을 곱하거나 그 줄에 적힌 대로 하세요. 맞는 줄이 없으면 집니다.',
        rule_progressive:
          '그 벳의 배당표를 위에서부터 보고 처음 맞는 줄을 찾으세요. 고정 금액은 랙에서 페이하고, 미터의 일부면 플로어를 부르세요.',
        cap: '상한인 {{cap, money}}보다 많이 페이하지 마세요.',
        envy: '{{name}}에서 {{place, word(in: paiGow.place)}}의 핸드는 “{{line, betLine}}”입니다: {{sum, money}}.',
        envyRule: '이 플레이어가 엔비 자격을 얻은 벳마다 그 배당표를 쓰세요.',
      },
      sensors: {
        ask: '센서 위의 벳은 몇 개이고 콘솔에는 몇 개로 나오나요?',
        rule: '두 수가 같을 때만 벳을 랙에 넣습니다. 다르면 플로어를 부릅니다.',
      },
      sideLimits: {
        ask: '사이드 벳이 각각의 한도 안에 있나요?',
        rule: '사이드 벳의 한도는 배당표 맨 위에 있습니다. 벗어난 벳은 딜 전에 거절하세요.',
      },
    },
    mark: {
      'settle-order': {
        did_listed:
          '{{due, word(in: paiGow.place)}}의 {{dueWager, word(in: paiGow.wager)}}보다 {{place, word(in: paiGow.place)}}의 {{wager, word(in: paiGow.wager)}}부터 정산했습니다.',
        due_listed: '자리마다 메인 벳 다음에 사이드 벳을 정산하세요. 엔비는 마지막 자리 다음입니다.',
        'due_envy-waits': '포카드 이상인 자리는 다른 자리를 모두 정산할 때까지 기다립니다.',
      },
      'wrong-result': {
        did_side: '{{place, word(in: paiGow.place)}}의 {{name}} 벳을 {{did, word(in: paiGow.settled)}}.',
        due_side: '{{reason, word(in: paiGow.side.verdict)}} {{due, word(in: paiGow.settlement)}}.',
        why_side:
          '{{name}} 벳은 {{reads, word(in: paiGow.side.whose)}}와 배당표에서 처음 맞는 줄로 정합니다. 하우스가 뱅킹합니다.',
      },
      'wrong-pay': {
        title_meter: '미터 당첨금을 랙에서 페이',
        title_noWin: '당첨되지 않은 프로그레시브',
        did_side: '{{bet, money}} {{name}} 벳에 {{sum, money}} 페이했습니다.',
        did_meter: '{{name}} 벳에 랙에서 {{sum, money}} 페이했습니다.',
        did_noWin: '{{place, word(in: paiGow.place)}}의 프로그레시브에 {{sum, money}} 페이했습니다.',
        due_side: '{{reason, word(in: paiGow.side.verdict)}}',
        due_meter: '{{reason, word(in: paiGow.side.verdict)}}',
        due_noWin: '배당표에 맞는 줄이 없어 페이하지 않습니다.',
        why_side: '사이드 벳은 배당표에서 처음 맞는 줄대로 커미션 없이 페이합니다.',
        why_meter: '이런 핸드는 플로어가 확인해야 하고, 돈은 미터에서 나갑니다.',
        why_noWin: '불은 참여했다는 표시일 뿐입니다. 핸드가 배당표에 있어야 합니다.',
      },
      'envy-button': {
        did_missingListed: '엔비 버튼을 빠뜨린 채 딜을 시작했습니다.',
        did_unearnedListed: '자격 없는 엔비 버튼을 둔 채 딜을 시작했습니다.',
        due_missingListed: '{{place, word(in: paiGow.place)}}에 버튼을 놓으세요.',
        due_unearnedListed: '{{place, word(in: paiGow.place)}}의 버튼을 되돌리세요.',
        why_missingListed:
          '{{from, money}} 이상인 {{name}} 벳은 엔비를 받습니다. 버튼은 카드를 보기 전에 그 자격을 표시합니다.',
        why_unearnedListed: '엔비를 받으려면 {{name}}에 {{from, money}}처럼 기준 이상의 벳이 필요합니다.',
      },
      'side-limits': {
        title: '한도를 벗어난 사이드 벳',
        did: '{{place, word(in: paiGow.place)}}의 {{name}} 벳 {{bet, money}} 그대로 두고 딜을 시작했습니다.',
        due: '거절하세요. 그 벳의 한도는 {{min, money}}~{{max, money}}입니다.',
        why: '사이드 벳은 배당이 높아 한도가 따로 있습니다.',
      },
      'lock-in': {
        title: '프로그레시브 락인·수거 오류',
        title_display: '디스플레이 수 불일치를 놓침',
        did_early: '플레이어가 아직 베팅 중인데 락인하려 했습니다.',
        did_missed: '프로그레시브 벳을 락인하지 않고 딜을 시작했습니다.',
        did_unlocked: '락인하기 전에 {{place, word(in: paiGow.place)}}의 센서에서 벳을 가져왔습니다.',
        did_unracked: '{{place, word(in: paiGow.place)}}의 센서에 벳이 남아 있는데 딜을 시작했습니다.',
        did_display: '센서 위의 벳 {{bets}}개 중 디스플레이에는 {{shown}}개만 나왔는데 계속했습니다.',
        due: '베팅이 끝나면 락인하고, 디스플레이를 확인하고, 벳을 랙에 넣은 뒤 딜하세요.',
        due_display: '벳을 그대로 두고 플로어를 부르세요.',
        why: '칩이 랙에 들어가면 누가 참여했는지는 불빛만 증명합니다.',
      },
    },
    table: {
      print: {
        'terms_nine-high': '딜러 나인 하이 로우는 푸시 · 커미션 없음',
        sensors: '벳: {{bets}}',
        locked: '락인됨',
        byFloor: '플로어 페이',
        sideTied: '푸시',
      },
      aim: {
        side: '{{bet}}, {{name}}',
      },
      board: {
        sideBets: '사이드 벳',
        lineName: '{{line, betLine}}',
        line: '페이',
        reads_player: '플레이어 카드',
        reads_dealer: '딜러 카드',
        meter: '미터 {{meter, money}}',
        cap: '상한 {{cap, money}}',
        envyFrom: '엔비 {{from, money}}부터',
      },
      thing: {
        sensor_down: '{{name}}: 센서에 {{bet, money}}, {{light, word(in: paiGow.table.light)}}',
        sensor_racked: '{{name}}: 불 켜짐',
        sensor_paid: '{{name}}: 불 켜짐, 페이함',
      },
      light: {
        on: '불 켜짐',
        off: '불 꺼짐',
      },
      move: {
        'lock-in': '락인',
        'rack-sensor': '벳을 랙에 넣기',
        pay_side: '{{name}}에 {{sum, money}} 페이',
      },
      missed: {
        side: '벳이 되돌아갔습니다. 진 사이드 벳은 랙 안까지 끌어와야 합니다.',
        sensor: '벳이 되돌아갔습니다. 랙 안까지 끌어오세요.',
      },
    },
    exam: {
      incident: {
        'side-win': '목록의 사이드 벳 당첨',
        'sensor-fault': '센서가 벳을 놓침',
        'side-limits': '한도를 벗어난 사이드 벳',
      },
      criterion: {
        'side-bet': '사이드 벳',
        'lock-in': '프로그레시브 락인',
        'side-limits': '한도를 벗어난 사이드 벳',
      },
    },
    skill: {
      'lock-in': '락인',
      'side-limits': '사이드 벳 한도',
      'side-envy': '사이드 벳의 엔비',
      'fortune-table': '포춘',
      'emperors-challenge': '엠퍼러스 챌린지',
      insurance: '인슈어런스',
      'queens-dragon': '퀸스 드래곤',
      'ace-high': '에이스 하이',
      'tiger-9': '타이거 9',
      progressive: '프로그레시브',
      'own-bet': '하우스 자체 사이드 벳',
    },
    lesson: {
      'side-rules': {
        title: '사이드 벳 규칙',
      },
      'nine-high': {
        title: '나인 하이 푸시',
      },
      'banked-game': {
        title: '플레이어 뱅킹 때의 커미션',
      },
      'fortune-table': {
        title: '$t(paiGow.skill.fortune-table)',
      },
      'emperors-challenge': {
        title: '$t(paiGow.skill.emperors-challenge)',
      },
      insurance: {
        title: '$t(paiGow.skill.insurance)',
      },
      'queens-dragon': {
        title: '$t(paiGow.skill.queens-dragon)',
      },
      'ace-high': {
        title: '$t(paiGow.skill.ace-high)',
      },
      'tiger-9': {
        title: '$t(paiGow.skill.tiger-9)',
      },
      progressive: {
        title: '$t(paiGow.skill.progressive)',
      },
      'own-bet': {
        title: '$t(paiGow.skill.own-bet)',
      },
    },
  },
  refusal: {
    rule: {
      tooFewCards: '그 카드로는 이 핸드를 만들 수 없습니다.',
      bothPaiGow: '"both"는 다른 조건 없는 "pai-gow" 하나에만 씁니다.',
      paysOfBet: '프로그레시브는 "sum"이나 "share"만 페이하고, 다른 벳은 "share"를 페이하지 않습니다.',
      fixedStake: '프로그레시브는 금액이 하나이며 한도가 없습니다.',
      envyLines: '엔비에는 "envyFrom"과 "envy"가 있는 줄이 모두 필요합니다.',
      envyUnearned: '엔비는 플레이어 카드에 이만큼 걸 수 있는 벳에만 있습니다.',
      sameBetName: '이름이 같은 벳이 둘 있습니다.',
      oneProgressive: '프로그레시브는 하나만 둘 수 있습니다.',
      besideFortune: '"fortune" 외에는 벳을 셋까지 둘 수 있고 이름이 Fortune이면 안 됩니다.',
    },
  },
};
