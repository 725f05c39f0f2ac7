export const sideBetLessons = {
  side: {
    teach: {
      reads_player: '{{name}} 벳은 세팅이나 승패와 상관없이 플레이어의 7장에 거는 사이드 벳입니다.',
      reads_dealer: '{{name}} 벳은 세팅이나 승패와 상관없이 딜러의 7장에 거는 사이드 벳입니다.',
      reads_playerSet:
        '{{name}} 벳은 플레이어의 카드에 거는 사이드 벳입니다. 하이나 로우가 적힌 줄은 세팅한 그대로 봅니다.',
      reads_dealerSet:
        '{{name}} 벳은 딜러의 카드에 거는 사이드 벳입니다. 하이나 로우가 적힌 줄은 세팅한 그대로 봅니다.',
      lines: '표를 위에서부터 보고 처음 맞는 줄을 씁니다. 맞는 줄이 없으면 벳을 테이크합니다.',
      lines_progressive: '불이 켜진 자리마다 처음 맞는 줄을 씁니다. 맞는 줄이 없으면 할 일이 없습니다.',
      whose: '{{name}} 벳에서는 누구의 카드를 먼저 보나요?',
      owner: {
        player: '플레이어',
        dealer: '딜러',
      },
      display: '센서가 벳을 놓칠 수 있습니다. 디스플레이의 수가 모자라면 칩을 그대로 두고 플로어를 부르세요.',
      limits: '사이드 벳에는 한도가 따로 있을 수 있으며 배당표 맨 위에 나옵니다. 벗어난 벳은 딜 전에 거절하세요.',
    },
    title: {
      lockIn: '프로그레시브 락인',
      display: '디스플레이가 틀릴 때',
      meter: '미터 당첨',
      limits: '사이드 벳 한도',
      sideEnvy: '사이드 벳의 엔비',
      envyWaits: '높은 핸드는 기다립니다',
      nineHigh: '나인 하이 푸시',
      bankedGame: '일반 게임으로 전환',
    },
    sheet: {
      how: '처음 맞는 줄대로 사이드 벳을 정산하세요. 페이 금액, 테이크, 푸시 중 하나를 쓰세요. 별이 있는 카드는 조커입니다.',
      how_progressive: '모두 불이 켜진 자리입니다. 페이 금액이나 “플로어”를 쓰세요. 별이 있는 카드는 조커입니다.',
      ask: '{{name}} 벳은 {{bet, money}}입니다.',
      answer: {
        pay: '{{win, money}} 페이',
        take: '테이크',
        tie: '푸시',
        call: '플로어',
      },
    },
  },
  task: {
    'side-bet': '이 자리의 사이드 벳을 정산하세요.',
    'lock-in': '딜 전에 프로그레시브를 처리하세요.',
    'side-limits': '딜 전에 벳을 확인하세요.',
    'settle-banked': '펠트에 적힌 게임대로 오픈된 핸드를 정산하세요.',
  },
  lesson: {
    'side-rules': {
      about: '하우스가 사이드 벳에 더한 규칙.',
    },
    'nine-high': {
      about: '특정 로우가 나오면 모두 푸시입니다.',
    },
    'banked-game': {
      about: '그 라운드는 게임이 바뀝니다.',
    },
    'fortune-table': {
      about: '배당표를 읽고 벳을 정산합니다.',
    },
    'emperors-challenge': {
      about: '배당표를 읽고 벳을 정산합니다.',
    },
    insurance: {
      about: '배당표를 읽고 벳을 정산합니다.',
    },
    'queens-dragon': {
      about: '배당표를 읽고 벳을 정산합니다.',
    },
    'ace-high': {
      about: '배당표를 읽고 벳을 정산합니다.',
    },
    'tiger-9': {
      about: '배당표를 읽고 벳을 정산합니다.',
    },
    progressive: {
      about: '센서, 불빛, 미터.',
    },
    'own-bet': {
      about: '배당표를 읽고 벳을 정산합니다.',
    },
  },
  drill: {
    'fortune-table': {
      title: '$t(paiGow.skill.fortune-table)',
      task: '$t(paiGow.task.side-bet)',
    },
    'emperors-challenge': {
      title: '$t(paiGow.skill.emperors-challenge)',
      task: '$t(paiGow.task.side-bet)',
    },
    insurance: {
      title: '$t(paiGow.skill.insurance)',
      task: '$t(paiGow.task.side-bet)',
    },
    'queens-dragon': {
      title: '$t(paiGow.skill.queens-dragon)',
      task: '$t(paiGow.task.side-bet)',
    },
    'ace-high': {
      title: '$t(paiGow.skill.ace-high)',
      task: '$t(paiGow.task.side-bet)',
    },
    'tiger-9': {
      title: '$t(paiGow.skill.tiger-9)',
      task: '$t(paiGow.task.side-bet)',
    },
    progressive: {
      title: '$t(paiGow.skill.progressive)',
      task: '$t(paiGow.task.side-bet)',
    },
    'own-bet': {
      title: '$t(paiGow.skill.own-bet)',
      task: '$t(paiGow.task.side-bet)',
    },
  },
};
