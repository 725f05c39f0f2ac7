import { DIRECTION, SEAT } from '../placeholders';

export const dealing = {
  advice: {
    offerBank: `从你的右侧起，逐一询问玩家是否坐庄。把$t(paiGow.table.print.bank, onTable)标拖到${SEAT}。`,
    offerBankWatch: '荷官逐一询问玩家是否坐庄，直到有人接受。',
    loadShoe: '牌已备好。把它拖入你左侧的牌靴。',
    loadShoeWatch: '牌放入牌靴。每张牌都从牌靴发出。',
    load_twoDecks: '两副牌轮流使用。把用过的牌拖入洗牌机，不用切牌。',
    loadWatch_twoDecks: '用过的牌放入洗牌机。本局发另一副牌。',
    startShuffler: '点$t(paiGow.table.print.start, onTable)按钮。这台机器只负责洗牌。',
    startShufflerWatch: '洗牌机只洗牌，不发牌。',
    unload: '把洗好的牌从洗牌机拖到你自己的位置。不要切牌。',
    unload_twoDecks: '把另一副牌从洗牌机拖到你自己的位置。不要切牌。',
    unloadWatch: '荷官取出洗好的牌，不切牌，手持发牌。',
    closeBets: '发第一张牌前要先封盘。点$t(paiGow.call.no-more-bets, onTable)。',
    closeBetsWatch: '发第一张牌前先停止下注。此后注码不得改动。',
    generatorNoMoreBets: '选号器显示数字前要先封盘。点$t(paiGow.call.no-more-bets, onTable)。',
    generatorNoMoreBetsWatch: '在选号器显示数字前，先停止下注。',
    generate: '点你右侧选号器上的$t(paiGow.table.print.start, onTable)按钮。',
    generateWatch: '选号器选出 1 至 7 中的一个数。',
    readMachine_generator: '点“报数”，选选号器显示的数字。',
    readMachineWatch_generator: '选号器显示 {{number}}，荷官报数。',
    deliverFirst_card: `以{{from, word(in: paiGow.countFrom)}}为 1，${DIRECTION}数到 {{number}}，空位和你自己都算。把第一张牌拖到数到的位置，或点按该位置。`,
    deliverFirstWatch_card: `以{{from, word(in: paiGow.banker)}}为 1，${DIRECTION}数 {{number}} 到${SEAT}。第一张牌发到那里。`,
    deliverNext_card: `第 {{pass}} 圈，共 7 圈：点按${SEAT}发一张牌。也可以从那里起，手指${DIRECTION}划过每个位置，包括你自己。`,
    deliverNextWatch_card: `${DIRECTION}逐张发牌，直到每个位置都有七张。`,
    search: '查找六张或八张的一手牌。逐叠点按，牌面朝下点数，找到就停。',
    search_hands: '查找六张或八张的一手牌。逐手点按，牌面朝下点数，找到就停。',
    searchWatch: '荷官牌面朝下点数，查找六张或八张的一手牌。',
    endSearch: '若有一手是六张或八张，把余牌拖入废牌盒。若每手都是七张，就是整副牌有误：把余牌拖到主任的托盘。',
    endSearchWatch_hand: '有一手是 {{cards}} 张，所以整副牌没问题。本局作废，牌继续使用。',
    endSearchWatch_deck: '每手都是七张，所以整副牌有误。本局作废，牌交给主任。',
    follows: {
      'bet-outside-limits': '这注 {{bet, money}} 已被接受，须全额赔付或全额杀注。',
    },
  },
  mark: {
    'bank-offer': {
      title: '未依次询问坐庄',
      title_missed: '未询问坐庄',
      title_forced: '未经同意给庄标',
      did: `你询问了${SEAT}是否坐庄。`,
      did_missed: '还没问遍所有玩家是否坐庄，你就继续了。',
      did_forced: `${SEAT}没有要求坐庄，你却给了庄标。`,
      due: '接下来应询问{{due, word(in: paiGow.place)}}。',
      due_unanswered: '先答复{{due, word(in: paiGow.place)}}。',
      due_forced: '先询问是否坐庄，再等对方答复。',
      why: '本场规定，从你的右侧起，每位玩家依次都有坐庄的机会。',
    },
    'shoe-skipped': {
      title: '未使用牌靴',
      did: '牌还没放入牌靴，你就继续了。',
      due: '洗完牌后，把牌放入牌靴。',
      why: '用牌靴只能发出最前面的牌，也没人能提前看到牌。',
    },
    'machine-deck': {
      title: '洗牌机用牌有误',
      title_skipped: '未使用洗牌机',
      title_inside: '牌还在洗牌机里',
      title_same: '同一副牌连用两局',
      title_early: '未先放入用过的牌',
      did: '你没拿到洗牌机洗好的牌就继续了。',
      did_same: '你继续用了上一局的牌。',
      did_early: '洗牌机还没接手用过的牌，你就去取新牌了。',
      due: '先把牌放入洗牌机并按按钮，然后才取洗好的牌。',
      why: '对洗一次洗不匀，要靠洗牌机洗匀。',
      why_same: '两副牌轮流使用，发一副时洗另一副。',
      why_early: '桌面上只能有一副牌，否则两副牌可能混在一起。',
    },
    'generator-early': {
      title: '未分叠就选号',
      did: '七叠牌还没发完，你就按了选号器。',
      due: '先发七叠牌，亮出四张余牌，再标出龙头龙尾。',
      why: '发牌时，谁都不该知道哪叠牌归谁。',
    },
    'stub-search': {
      title: '未查明张数错误的原因',
      title_hand: '撤下了没问题的牌',
      title_deck: '留用了有误的牌',
      did: '还没查明原因，你就去收牌了。',
      did_on: '主任已叫停本局，你却继续了。',
      did_hand: '你要把整副牌交给主任。',
      did_deck: '你要把这副牌留到下一次发牌。',
      due: '牌面朝下逐手点数，直到找到六张或八张的一手，或七手都点完。',
      due_hand: '有一手是 {{cards}} 张，所以整副牌没问题。把余牌放入废牌盒。',
      due_deck: '每手都是七张，所以整副牌有误。把余牌放到主任的托盘上。',
      why: '无论如何本局都作废。点数是为了判断这副牌能否再用。',
    },
    'bet-outside-limits': {
      why_accepted: '本场规定，注码一经接受，不论限红，都全额赔付或全额杀注。',
    },
    'shuffle-order': {
      did_machine: '洗牌机洗过之后，你又洗牌或切牌了。',
      due_machine: '从洗牌机取出后直接发牌。',
    },
    misdeal: {
      did_short: '每个位置还没发满七张，你就停了。',
    },
    'head-tail': {
      due_generator: '选号之前，把{{head, word(in: paiGow.slot)}}向前推，把{{tail, word(in: paiGow.slot)}}横转。',
      why_generator: '先用标记定下各叠的顺序，再由数字决定归谁。',
    },
    'call-missed': {
      did_card: '你没有封盘就发了第一张牌。',
      did_generator: '你没有封盘就让选号器显示了数字。',
    },
    'wrong-total': {
      title_generator: '报错数字',
      due_generator: '选号器显示的是 {{number}}。',
    },
    'wrong-seat': {
      title_card: '第一张牌发错位置',
      did_card: `你把第一张牌发向了${SEAT}。`,
      title_noNumber: '未定数字就派牌',
      did_noNumber: '还没有可数的数字，你就去派牌了。',
      due_noNumber: '先定出数字并报数。',
      why_noNumber: '谁拿哪些牌由数字决定，绝不由荷官决定。',
    },
    'delivery-order': {
      title_card: '发牌顺序错误',
      did_card: `你把下一张牌发向了${SEAT}。`,
      why_card: `牌要${DIRECTION}发，每个位置一张。空位和荷官都不能跳过。`,
    },
    'late-bet': {
      why_frozen: '发牌时可能露牌，所以第一张牌之前注码就已锁定。',
      did_frozenNew: '封盘后有人下了新注，你却继续了。',
      due_frozenNew: `拒收${SEAT}的 {{bet, money}}。`,
      why_frozenNew: '发牌时可能露牌，所以第一张牌之前注码就已锁定。',
    },
  },
  procedure: {
    betsStand: '超出限红的注码一经接受，就全额赔付或全额杀注。',
    offerBank: '从你的右侧起，逐一询问玩家是否坐庄，直到有人接受。',
    whoMayBank_offered: '想坐庄的玩家，须参加过赌场上一次坐庄的那局、上一局没有坐庄，且够赔所有注码，才给庄标。',
    shoe: '把洗好的牌放入牌靴。每张牌都从牌靴发出，不得手持发牌。',
    shuffler: '对洗一次，把牌放入洗牌机并按按钮。取出洗好的牌，手持发牌。不得切牌。',
    twoDecks: '两副牌背不同的牌轮流使用。先把用过的牌放入洗牌机，再取出另一副。',
    closeBets: '发第一张牌前喊$t(paiGow.call.no-more-bets, onTable)。此后注码不得改动。',
    stubSearch:
      '因余牌张数不对叫了主任后，牌面朝下逐手点数，查找六张或八张的一手。无论如何本局都作废。若每手都是七张，还要把整副牌交给主任。',
    shake_closed: '摇骰盅{{times, word(in: paiGow.times)}}，然后放下。',
    generator: '喊$t(paiGow.call.no-more-bets, onTable)。按选号器的按钮，报出它显示的 1 至 7 的数字。',
    generator_closed: '按选号器的按钮，报出它显示的 1 至 7 的数字。',
    deliver_generator:
      '{{counting, word(in: paiGow.direction)}}数过每个位置，空位也算。庄家是 1；没有玩家坐庄时就是你。龙头派给数到的位置，其余各叠{{delivery, word(in: paiGow.direction)}}依次派出，每个位置一叠，龙尾最后。',
    cards:
      '{{counting, word(in: paiGow.direction)}}数过每个位置，空位也算。庄家是 1；没有玩家坐庄时就是你。第一张牌发给数到的位置，再{{delivery, word(in: paiGow.direction)}}逐张发，直到七个位置都有七张。',
    bankerCounts: '数位以庄家为 1。',
  },
  speech: {
    offerBank: '您要坐庄吗？',
    passesBank: '这局不坐。',
    search: '牌面朝下点一下每手牌。有六张或八张的吗？',
    voidHand: '原来是发错了牌。这局作废，洗牌重发。',
    voidDeck: '这副牌我撤下了。这局作废，给你一副新牌。',
  },
  table: {
    print: {
      shoe: '牌靴',
      floor: '交给主任',
    },
    thing: {
      shoe: '牌靴，空的',
      deck_shoe: '牌靴里的牌',
      shuffled: '洗牌机里洗好的牌',
      shuffled_red: '洗牌机里洗好的红背牌',
      shuffled_blue: '洗牌机里洗好的蓝背牌',
      machine_generator: '选号器',
      generate: '选号器按钮',
      generator: '选号器显示：{{number}}',
      generator_dark: '选号器显示：未亮',
      searched: '{{name}}：点得 {{cards}} 张',
      floor: '主任的托盘，放有误的牌',
    },
    move: {
      'offer-bank': '询问是否坐庄',
      'load-shoe': '把牌放入牌靴',
      unload: '取出洗好的牌',
      dealHere: '在此发一张牌',
      search: '牌面朝下点数',
      'remove-deck': '把整副牌交给主任',
    },
    missed: {
      shuffled: '牌退回去了。请把它完全拖出洗牌机。',
      deck_deliver: '没有发出牌。请点按一个位置，或在该位置上松手。',
    },
  },
  showing: {
    first_card: '第一张发这里',
    lastHand_card: '上一张',
    nextHand_card: '下一张',
  },
  hint: {
    offerBank: {
      ask: '还有谁没被问过是否坐庄？',
      rule: '从你的右侧起，按逆时针进行，跳过空位。',
    },
    search: {
      ask: '有没有一手是六张或八张？',
      rule: '有一手张数不对，就说明了余牌的原因，牌可以继续用。没有的话，就是整副牌有误。',
    },
    countCard: {
      answer: `以{{from, word(in: paiGow.countFrom)}}为 {{landmark}}，${DIRECTION}接着数：{{onward, list}}。第一张牌发给${SEAT}。`,
      answer_there: `{{number}} 就是起数的位置。第一张牌发给${SEAT}。`,
    },
    nextCard: {
      ask: `上一张牌发给了${SEAT}。下一个位置是哪里？`,
      rule: `牌${DIRECTION}发，每个位置一张。空位和你自己也有。`,
      answer: `下一张牌发给${SEAT}。`,
    },
  },
  screens: {
    incidents: {
      accepted: {
        when: '有这样的注码，而你已开始发牌',
        then: '视为已接受，全额赔付或全额杀注。',
      },
      stubSearch: {
        when: '余牌是三张或五张',
        then: '叫主任，再逐手点数。本局作废。若没有六张或八张的一手，就把整副牌交给主任。',
      },
      lateBet: {
        when_closed: '开始发牌后有人下注或改注',
      },
    },
    gestures: {
      offerBank: {
        name: '询问坐庄',
        how: '把庄标拖向玩家。对方答复时庄标会退回。',
      },
      shoe: {
        name: '牌靴',
        how: '把洗好的牌拖入你左侧的牌靴。',
      },
      shuffler: {
        name: '洗牌机',
        how: '把牌拖入洗牌机并按按钮，再把洗好的牌拖出来。',
      },
      generator: {
        name: '选号器',
        how: '点它的按钮，再从下方栏报出数字。',
      },
      cards: {
        name: '逐张发到位',
        how: '点按一个位置就发一张牌。也可以从那里起，手指绕桌划动：经过的每个位置各得一张。',
      },
      search: {
        name: '逐手查点',
        how: '主任要求后，点按一手牌来点数。再把余牌拖入废牌盒，或拖到主任的托盘。',
      },
    },
  },
  skill: {
    generator: '选号器',
  },
  lesson: {
    generator: {
      title: '选号器',
      about: '选出 1 至 7 的数字并报数。',
    },
    'card-by-card': {
      title: '逐张发到位',
      about: '绕桌发出 49 张牌，并加以验证。',
    },
  },
};
