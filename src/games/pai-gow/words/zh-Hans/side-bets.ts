export const sideBets = {
  paiGow: {
    side: {
      hand: {
        'seven-straight-flush': '七张同花顺',
        'royal-match': '皇家同花顺加同花色 K-Q',
        'royal-ace-king': '皇家同花顺加同花色 A-K',
        'five-aces': '五条 A',
        'royal-flush': '皇家同花顺',
        'straight-flush': '同花顺',
        'four-of-a-kind': '四条',
        'full-house': '葫芦',
        flush: '同花',
        straight: '顺子',
        'three-of-a-kind': '三条',
        'three-pair': '三对',
        'two-pair': '两对',
        pair: '对子',
        'pai-gow': '散牌',
        'no-pair': '单张',
      },
      ranks: {
        of: '{{hand}}（{{from}}）',
        ofRange: '{{hand}}（{{from}} 至 {{to}}）',
        topped: '最大为 {{from}} 的{{hand}}',
        toppedRange: '最大为 {{from}} 至 {{to}} 的{{hand}}',
      },
      with: {
        high: '后手：{{hand}}',
        low: '前手：{{hand}}',
        with: '{{hand}}，带鬼牌',
        without: '{{hand}}，无鬼牌',
        sparePair: '{{hand}}，余下两张成对',
        both: '{{hand}}，荷官与玩家都是',
      },
      pays: {
        odds: '1 赔 {{amount, grouped}}',
        sum: '{{amount, money}}',
        share: '奖池的 {{amount}}%',
        push: '和局',
        loses: '输',
      },
      verdict: {
        nothing: '赔率表上没有哪一行赔这手牌。',
        odds: '对应“{{line, betLine}}”一行，1 赔 {{amount, grouped}}：{{win, money}}。',
        sum: '对应“{{line, betLine}}”一行，赔固定金额 {{win, money}}。',
        capped: '对应“{{line, betLine}}”一行，只赔到封顶金额：{{win, money}}。',
        push: '对应“{{line, betLine}}”一行，是和局。',
        share: '对应“{{line, betLine}}”一行，赢得奖池的 {{amount}}%，应呼叫主任。',
      },
      whose: {
        player: '玩家的牌',
        dealer: '荷官的牌',
      },
      terms: {
        reads_player: '看玩家的牌。',
        reads_dealer: '看荷官的牌。',
        stake: '注额为 {{stake, money}}，不退还。',
        limits: '限红为 {{min, money}} 至 {{max, money}}。',
        cap: '每注最多赢 {{cap, money}}。',
        envyFrom: '注额达到 {{from, money}} 可获分红。',
      },
    },
    wager: {
      'side-1': '边注',
      'side-2': '边注',
      'side-3': '边注',
      'side-4': '边注',
    },
    pushHand: {
      'nine-high': '最大为 9 的前手',
    },
    reason: {
      'nine-high': '荷官的前手最大为 9，所有主注都是和局',
    },
    showing: {
      'pushesAll_nine-high': '荷官前手最大为 9',
    },
    screens: {
      settling: {
        'pushAll_nine-high': '先看自己的前手。如果是一张 9 加一张更小的牌，所有主注都是和局。',
      },
    },
    procedure: {
      'wins_nine-high': '赢注 1 赔 1，免佣。你按规定摆好后，前手是一张 9 加一张更小的牌时，所有主注都是和局。',
      bankedGame: '玩家坐庄时改用普通玩法：没有全桌和局，赢家要付佣金：{{rounding, word(in: paiGow.rate)}}。',
      lockIn:
        '{{name}} 是放在感应器上的 {{stake, money}} 注码。发牌前先锁定，核对注数与显示屏一致，再收入筹码盘。亮灯的座位已参与。',
      sideBets: '每个座位先结算主注，再结算边注：{{names, list}}。边注由赌场坐庄，免佣。',
      sideEnvy: '{{names, list}} 的注额达标时，发牌前放一枚分红标。结算完最后一个座位后，按其他每位玩家的牌赔分红。',
      meter: '有牌赢得奖池分成时，呼叫主任，不可从筹码盘赔付。',
      envyWaits: '桌上有分红标时，持四条或更大牌的座位要等候。按顺序开牌，先结算其他座位，再回来结算它。',
    },
    speech: {
      sensorMended: '有一个感应器漏记了。现在数目对了，请继续。',
      meterPaid: '牌已核对。{{sum, money}} 由我们从奖池支付，请继续。',
      refuseSide: '抱歉，{{name}} 的限红是 {{min, money}} 至 {{max, money}}。',
    },
    advice: {
      preface: {
        envyWaits: '刚开的牌是四条或更大，要等其他座位结算完。',
        envyWaitsWatch: '那手牌是四条或更大，所以要等候。',
      },
      backToSeat_envy: '现在结算{{place, word(in: paiGow.place)}}等候的大牌。轻拨那里的牌，把它移到中间。',
      'settle_push-low':
        '你的前手最大为 9，所有主注都是和局。为{{place, word(in: paiGow.place)}}的注码点按$t(paiGow.table.print.push, onTable)。',
      envyButton_listed:
        '{{place, word(in: paiGow.place)}}的 {{name}} 注达到 {{from, money}}，可获分红。把蓝圈里的$t(paiGow.table.print.envy, onTable)标拖到该座位。',
      envyButton_backListed:
        '{{place, word(in: paiGow.place)}}没有达到分红标准的注码。把那枚$t(paiGow.table.print.envy, onTable)标拖回原来那一叠。',
      envyButtonWatch_listed: '发牌前，每笔达到 {{from, money}} 的 {{name}} 注都放一枚分红标。',
      envyButtonWatch_backListed: '不该放的分红标要收回。',
      sideLimits:
        '{{place, word(in: paiGow.place)}}的 {{name}} 注是 {{bet, money}}，但限红是 {{min, money}} 至 {{max, money}}。点按该注码，再点“拒收当前注码”。',
      sideLimitsWatch: '{{place, word(in: paiGow.place)}}的 {{name}} 注 {{bet, money}} 不在限红内，所以拒收。',
      lockIn: '注码已放好。点按控制台上的“锁定”，让感应器清点累积奖注。',
      lockInWatch: '荷官锁定累积奖注。',
      rackSensors:
        '数一数感应器上的注码。与控制台的数目相同，就从{{place, word(in: paiGow.place)}}起逐个拖到筹码盘。不同就点$t(paiGow.call.floor, onTable)。',
      rackSensors_next: '把{{place, word(in: paiGow.place)}}感应器上的注码拖到筹码盘。灯会一直亮着。',
      rackSensorsWatch: '感应器上：{{bets}} 注。显示屏：{{shown}} 注。{{display, word(in: paiGow.advice.display)}}',
      rackSensorsWatch_next: '注码逐个收入筹码盘，灯继续亮着。',
      display: {
        right: '数目一致，注码收入筹码盘。',
        wrong: '数目不符，荷官呼叫主任。',
      },
      sideBet:
        '{{place, word(in: paiGow.place)}}的 {{name}} 注看{{reads, word(in: paiGow.side.whose)}}。赔率表上有赔，就点按筹码盘里的筹码并拖到该注上。没有就把注码拖到筹码盘。',
      sideBet_pushing:
        '{{place, word(in: paiGow.place)}}的 {{name}} 注看{{reads, word(in: paiGow.side.whose)}}。赔率表上有赔，就点按筹码盘里的筹码并拖到该注上。没有就把注码拖到筹码盘。和局则点按注码，再从菜单中选和局。',
      sideBet_fold:
        '{{place, word(in: paiGow.place)}}的玩家已弃牌，其 {{name}} 注也算输。不要翻其牌，把该注拖到筹码盘。',
      sideBet_foldDealer:
        '{{place, word(in: paiGow.place)}}的玩家已弃牌，不要翻其牌：{{name}} 注看你的牌。赔率表上有赔，就点按筹码盘里的筹码并拖到该注上。没有就把注码拖到筹码盘。',
      sideBet_sensor:
        '{{place, word(in: paiGow.place)}}亮着灯，这手牌赢了 {{name}}。在赔率表上查到金额，数出筹码，拖到灯上。',
      sideBet_share:
        '{{place, word(in: paiGow.place)}}亮着灯，这手牌赢得奖池分成。不要自己赔付，点$t(paiGow.call.floor, onTable)。',
      sideBetWatch: '{{name}}：{{reason, word(in: paiGow.side.verdict)}}',
    },
    hint: {
      result: {
        'askPushHand_nine-high': '先看赌场的前手。它会让所有注码和局吗？',
        'pushHand_nine-high': '赌场的前手是一张 9 加一张更小的牌时，所有主注都是和局。',
      },
      side: {
        ask_player: '先不管前后手。这位玩家的七张牌在 {{name}} 中是什么牌型？',
        ask_dealer: '先不管前后手。你自己的七张牌在 {{name}} 中是什么牌型？',
        ask_playerSet: '{{name}} 看这位玩家摆好的牌。后手和前手各是什么？',
        ask_dealerSet: '{{name}} 看你自己摆好的牌。后手和前手各是什么？',
        both: '有一行要同时看荷官和玩家的牌。',
        rule: '从上往下查该注的赔率表，找到第一个符合的行。用 {{bet, money}} 乘以赔率，或照该行所写处理。没有符合的行就输。',
        rule_progressive: '从上往下查该注的赔率表，找到第一个符合的行。固定金额从筹码盘赔付，奖池分成则呼叫主任。',
        cap: '赔付不得超过封顶的 {{cap, money}}。',
        envy: '在 {{name}} 中，{{place, word(in: paiGow.place)}}的牌是“{{line, betLine}}”：{{sum, money}}。',
        envyRule: '这位玩家哪种注达到了分红标准，就查哪种注的赔率表。',
      },
      sensors: {
        ask: '感应器上有几注？控制台显示几注？',
        rule: '两个数目一致才收注，否则呼叫主任。',
      },
      sideLimits: {
        ask: '每笔边注都在各自的限红内吗？',
        rule: '边注的限红写在其赔率表顶端。发牌前拒收不在限红内的注码。',
      },
    },
    mark: {
      'settle-order': {
        did_listed:
          '你还没结算{{due, word(in: paiGow.place)}}的{{dueWager, word(in: paiGow.wager)}}，就去处理{{place, word(in: paiGow.place)}}的{{wager, word(in: paiGow.wager)}}。',
        due_listed: '每个座位先结算主注，再结算边注。分红在最后一个座位之后。',
        'due_envy-waits': '持四条或更大牌的座位，要等其他座位都结算完。',
      },
      'wrong-result': {
        did_side: '你对{{place, word(in: paiGow.place)}}的 {{name}} 注作了{{did, word(in: paiGow.settled)}}处理。',
        due_side: '{{reason, word(in: paiGow.side.verdict)}}{{due, word(in: paiGow.settlement)}}。',
        why_side: '{{name}} 看{{reads, word(in: paiGow.side.whose)}}，按赔率表上第一个符合的行结算，由赌场坐庄。',
      },
      'wrong-pay': {
        title_meter: '从筹码盘赔付奖池分成',
        title_noWin: '累积奖注未中奖',
        did_side: '{{name}} 注 {{bet, money}}，你赔了 {{sum, money}}。',
        did_meter: '你从筹码盘给 {{name}} 赔了 {{sum, money}}。',
        did_noWin: '你给{{place, word(in: paiGow.place)}}的累积奖注赔了 {{sum, money}}。',
        due_side: '{{reason, word(in: paiGow.side.verdict)}}',
        due_meter: '{{reason, word(in: paiGow.side.verdict)}}',
        due_noWin: '赔率表上没有符合的行，不用赔付。',
        why_side: '边注按赔率表上第一个符合的行赔付，免佣。',
        why_meter: '这样的牌须由主任核对，奖金从奖池支付。',
        why_noWin: '亮灯只表示玩家已参与，牌型还必须在赔率表上。',
      },
      'envy-button': {
        did_missingListed: '你漏放了分红标就开始发牌。',
        did_unearnedListed: '桌上有不该放的分红标，你就开始发牌。',
        due_missingListed: '在{{place, word(in: paiGow.place)}}放一枚分红标。',
        due_unearnedListed: '收回{{place, word(in: paiGow.place)}}的分红标。',
        why_missingListed: '{{name}} 注达到 {{from, money}} 可获分红。分红标在见牌之前标明谁有资格。',
        why_unearnedListed: '注额达标才有分红，例如 {{name}} 注 {{from, money}}。',
      },
      'side-limits': {
        title: '边注不在限红内',
        did: '{{place, word(in: paiGow.place)}}的 {{name}} 注是 {{bet, money}}，你就开始发牌。',
        due: '应拒收。该注的限红是 {{min, money}} 至 {{max, money}}。',
        why: '边注赔率高，所以有自己的限红。',
      },
      'lock-in': {
        title: '累积奖注未正确锁定收取',
        title_display: '未发现显示屏数目不符',
        did_early: '还有玩家在下注，你就要锁定。',
        did_missed: '你没锁定累积奖注就开始发牌。',
        did_unlocked: '你还没锁定就收走了{{place, word(in: paiGow.place)}}感应器上的注码。',
        did_unracked: '{{place, word(in: paiGow.place)}}的感应器上还有注码，你就开始发牌。',
        did_display: '感应器上有 {{bets}} 注，显示屏只记了 {{shown}} 注，你却继续了。',
        due: '注码放好后，先锁定，核对显示屏，逐个收注，然后发牌。',
        due_display: '注码留在原处，呼叫主任。',
        why: '筹码收走后，只有灯能证明谁已参与。',
      },
    },
    table: {
      print: {
        'terms_nine-high': '荷官前手 9 高为和局 · 免佣',
        sensors: '注数：{{bets}}',
        locked: '已锁定',
        byFloor: '主任赔付',
        sideTied: '和局',
      },
      aim: {
        side: '{{bet}}，{{name}}',
      },
      board: {
        sideBets: '边注',
        lineName: '{{line, betLine}}',
        line: '赔付',
        reads_player: '玩家的牌',
        reads_dealer: '荷官的牌',
        meter: '奖池 {{meter, money}}',
        cap: '封顶 {{cap, money}}',
        envyFrom: '{{from, money}} 起有分红',
      },
      thing: {
        sensor_down: '{{name}}：感应器上有 {{bet, money}}，{{light, word(in: paiGow.table.light)}}',
        sensor_racked: '{{name}}：灯亮',
        sensor_paid: '{{name}}：灯亮，已赔付',
      },
      light: {
        on: '灯亮',
        off: '灯灭',
      },
      move: {
        'lock-in': '锁定',
        'rack-sensor': '收入筹码盘',
        pay_side: '给 {{name}} 赔 {{sum, money}}',
      },
      missed: {
        side: '注码退回了。输掉的边注要一直拖进筹码盘。',
        sensor: '注码退回了。要一直拖进筹码盘。',
      },
    },
    exam: {
      incident: {
        'side-win': '所列边注中奖',
        'sensor-fault': '感应器漏记注码',
        'side-limits': '边注不在限红内',
      },
      criterion: {
        'side-bet': '边注',
        'lock-in': '锁定累积奖注',
        'side-limits': '不在限红内的边注',
      },
    },
    skill: {
      'lock-in': '锁定累积奖注',
      'side-limits': '边注限红',
      'side-envy': '边注分红',
      'fortune-table': '富贵注',
      'emperors-challenge': '帝王挑战',
      insurance: '保险注',
      'queens-dragon': '皇后龙',
      'ace-high': 'A 高注',
      'tiger-9': '虎 9',
      progressive: '累积奖注',
      'own-bet': '本赌场自设的边注',
    },
    lesson: {
      'side-rules': {
        title: '边注的规则',
      },
      'nine-high': {
        title: '9 高和局',
      },
      'banked-game': {
        title: '玩家坐庄时的佣金',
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
      tooFewCards: '这些牌组不成该牌型。',
      bothPaiGow: '"both" 只能用于单独一个不带其他条件的 "pai-gow"。',
      paysOfBet: '累积奖注只能赔 "sum" 或 "share"，其他注不能赔 "share"。',
      fixedStake: '累积奖注的注额固定，没有限红。',
      envyLines: '分红需要 "envyFrom"，还需要至少一行带有 "envy"。',
      envyUnearned: '分红只用于看玩家的牌、且可以下到该金额的注。',
      sameBetName: '有两种注同名。',
      oneProgressive: '最多只能有一种累积奖注。',
      besideFortune: '除 "fortune" 外最多再有三种注，且都不能叫 Fortune。',
    },
  },
};
