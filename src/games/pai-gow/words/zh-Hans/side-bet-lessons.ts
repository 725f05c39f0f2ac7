export const sideBetLessons = {
  side: {
    teach: {
      reads_player: '{{name}} 是押玩家七张牌的边注，与怎么摆、谁输谁赢无关。',
      reads_dealer: '{{name}} 是押荷官七张牌的边注，与怎么摆、谁输谁赢无关。',
      reads_playerSet: '{{name}} 是押玩家牌的边注。写明后手或前手的行，按摆好的牌来看。',
      reads_dealerSet: '{{name}} 是押荷官牌的边注。写明后手或前手的行，按摆好的牌来看。',
      lines: '从上往下查表，用第一个符合的行。都不符合就杀注。',
      lines_progressive: '对每个亮灯的座位，用第一个符合的行。都不符合就不用处理。',
      whose: '结算 {{name}} 时先看谁的牌？',
      owner: {
        player: '玩家的',
        dealer: '荷官的',
      },
      display: '感应器可能漏记。显示屏的数目少了，就把筹码留在原处，呼叫主任。',
      limits: '边注可能有自己的限红，写在赔率表顶端。发牌前，拒收不在限红内的注码。',
    },
    title: {
      lockIn: '锁定累积奖注',
      display: '显示屏不对时',
      meter: '奖池分成',
      limits: '边注的限红',
      sideEnvy: '边注的分红',
      envyWaits: '大牌要等候',
      nineHigh: '9 高和局',
      bankedGame: '改回普通玩法',
    },
    sheet: {
      how: '按第一个符合的行结算每笔边注。写下赔付金额、杀注或和局。带星的牌是鬼牌。',
      how_progressive: '这些座位都亮着灯。写下赔付金额，或写“主任”。带星的牌是鬼牌。',
      ask: '{{name}} 注是 {{bet, money}}。',
      answer: {
        pay: '赔 {{win, money}}',
        take: '杀注',
        tie: '和局',
        call: '主任',
      },
    },
  },
  task: {
    'side-bet': '结算这个座位的边注。',
    'lock-in': '发牌前处理累积奖注。',
    'side-limits': '发牌前检查注码。',
    'settle-banked': '按桌布上印的玩法结算已开的牌。',
  },
  lesson: {
    'side-rules': {
      about: '你的赌场对边注的附加规定。',
    },
    'nine-high': {
      about: '一种前手让全桌和局。',
    },
    'banked-game': {
      about: '这一局的玩法会改变。',
    },
    'fortune-table': {
      about: '看懂赔率表，结算注码。',
    },
    'emperors-challenge': {
      about: '看懂赔率表，结算注码。',
    },
    insurance: {
      about: '看懂赔率表，结算注码。',
    },
    'queens-dragon': {
      about: '看懂赔率表，结算注码。',
    },
    'ace-high': {
      about: '看懂赔率表，结算注码。',
    },
    'tiger-9': {
      about: '看懂赔率表，结算注码。',
    },
    progressive: {
      about: '感应器、灯和奖池。',
    },
    'own-bet': {
      about: '看懂赔率表，结算注码。',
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
