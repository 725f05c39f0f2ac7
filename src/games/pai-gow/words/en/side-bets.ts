import { addWords, type WordFile } from '../../../../i18n';
import '../bet-lines';

/** The listed side bets and the nine-high push, at the table. Most keys are variants of sentences in other files. */
export const sideBets = {
  paiGow: {
    side: {
      hand: {
        'seven-straight-flush': '7-card straight flush',
        'royal-match': 'Royal flush and suited K-Q',
        'royal-ace-king': 'Royal flush and suited A-K',
        'five-aces': 'Five aces',
        'royal-flush': 'Royal flush',
        'straight-flush': 'Straight flush',
        'four-of-a-kind': 'Four of a kind',
        'full-house': 'Full house',
        flush: 'Flush',
        straight: 'Straight',
        'three-of-a-kind': 'Three of a kind',
        'three-pair': 'Three pairs',
        'two-pair': 'Two pairs',
        pair: 'Pair',
        'pai-gow': 'Pai gow',
        'no-pair': 'Single cards',
      },
      ranks: {
        of: '{{hand}} ({{from}})',
        ofRange: '{{hand}} ({{from}} to {{to}})',
        topped: '{{hand}}, {{from}}-high',
        toppedRange: '{{hand}}, {{from}}-high to {{to}}-high',
      },
      with: {
        high: 'High: {{hand}}',
        low: 'Low: {{hand}}',
        with: '{{hand}}, with joker',
        without: '{{hand}}, no joker',
        sparePair: '{{hand}}, and a spare pair',
        both: '{{hand}}, for dealer and player',
      },
      pays: {
        odds: '{{amount, grouped}} to 1',
        sum: '{{amount, money}}',
        share: '{{amount}}% of meter',
        push: 'Push',
        loses: 'Loses',
      },
      verdict: {
        nothing: 'No line of the pay table pays these cards.',
        odds: 'The line is “{{line, betLine}}”. It pays {{amount, grouped}} to 1: {{win, money}}.',
        sum: 'The line is “{{line, betLine}}”. It pays a fixed {{win, money}}.',
        capped: 'The line is “{{line, betLine}}”. The pay stops at the cap: {{win, money}}.',
        push: 'The line is “{{line, betLine}}”, which is a push.',
        share: 'The line is “{{line, betLine}}”. It wins {{amount}}% of the meter, so call the floor.',
      },
      whose: {
        player: 'the player’s cards',
        dealer: 'the dealer’s cards',
      },
      terms: {
        reads_player: 'It goes by the player’s cards.',
        reads_dealer: 'It goes by the dealer’s cards.',
        stake: 'The bet is {{stake, money}}, and is not returned.',
        limits: 'Bets are from {{min, money}} to {{max, money}}.',
        cap: 'One bet wins {{cap, money}} at most.',
        envyFrom: 'A bet of {{from, money}} or more earns Envy.',
      },
    },
    wager: {
      'side-1': 'a side bet',
      'side-2': 'a side bet',
      'side-3': 'a side bet',
      'side-4': 'a side bet',
    },
    pushHand: {
      'nine-high': 'a nine-high Low',
    },
    reason: {
      'nine-high': 'The dealer’s Low is nine-high, so every main bet pushes',
    },
    showing: {
      'pushesAll_nine-high': 'The dealer’s Low is nine-high',
    },
    screens: {
      settling: {
        'pushAll_nine-high': 'First look at your own Low. If it is a nine and a lower card, every main bet pushes.',
      },
    },
    procedure: {
      'wins_nine-high':
        'A win pays even money, with no commission. When your Low, set the house way, is a nine and a lower card, every main bet pushes.',
      bankedGame:
        'While a player banks, the game is the ordinary one. No hand pushes the table, and winners pay commission: {{rounding, word(in: paiGow.rate)}}.',
      lockIn:
        '{{name}} is a bet of {{stake, money}} on a sensor. Before the deal, lock these bets in, check their number against the display, and rack them. A light shows who is in.',
      sideBets:
        'At each seat, settle the main bet and then its side bets: {{names, list}}. The house banks them, with no commission.',
      sideEnvy:
        'A large enough bet on {{names, list}} gets an Envy button before the deal. After the last seat, pay it the Envy sum for each other player’s hand.',
      meter: 'When a hand wins a share of the meter, call the floor. Never pay it from the rack.',
      envyWaits:
        'When an Envy button is out, a seat with four of a kind or better waits. Open it in turn, settle the other seats, and then come back to it.',
    },
    speech: {
      sensorMended: 'One sensor missed its bet. The count is right now, so carry on.',
      meterPaid: 'I have checked the hand. We will pay the {{sum, money}} from the meter. Carry on.',
      refuseSide: 'Sorry, {{name}} is {{min, money}} to {{max, money}}.',
    },
    advice: {
      preface: {
        envyWaits: 'The hand that you just opened is four of a kind or better, so it waits for the other seats.',
        envyWaitsWatch: 'That hand is four of a kind or better, so it waits.',
      },
      backToSeat_envy:
        'Now settle the big hand that waited, at {{place, word(in: paiGow.place)}}. Flick the cards there, to bring them to the middle.',
      'settle_push-low':
        'Your Low is nine-high, so every main bet pushes. Tap Push for the bet at {{place, word(in: paiGow.place)}}.',
      envyButton_listed:
        'The {{name}} bet at {{place, word(in: paiGow.place)}} is {{from, money}} or more, so it earns Envy. Drag the ENVY button in the blue ring to that seat.',
      envyButton_backListed:
        'No bet at {{place, word(in: paiGow.place)}} is large enough for Envy. Drag the ENVY button there back to the other buttons.',
      envyButtonWatch_listed: 'Each {{name}} bet of {{from, money}} or more gets an Envy button before the deal.',
      envyButtonWatch_backListed: 'An Envy button that was not earned goes back.',
      sideLimits:
        'The {{name}} bet at {{place, word(in: paiGow.place)}} is {{bet, money}}, but its limits are {{min, money}} to {{max, money}}. Tap that bet, and choose “Refuse it as it stands”.',
      sideLimitsWatch:
        'The {{name}} bet of {{bet, money}} at {{place, word(in: paiGow.place)}} is outside its limits, so it is refused.',
      lockIn: 'The bets are down. Tap Lock in on the console, so that the sensors count the progressive bets.',
      lockInWatch: 'The dealer locks the progressive bets in.',
      rackSensors:
        'Count the bets on the sensors. If the console shows that number, drag each to the rack, starting at {{place, word(in: paiGow.place)}}. If not, tap “Floor!”.',
      rackSensors_next:
        'Drag the bet on the sensor at {{place, word(in: paiGow.place)}} to the rack. Its light stays on.',
      rackSensorsWatch:
        'Bets on the sensors: {{bets}}. On the display: {{shown}}. {{display, word(in: paiGow.advice.display)}}',
      rackSensorsWatch_next: 'Each bet goes to the rack, and its light stays on.',
      display: {
        right: 'They agree, so the bets go to the rack.',
        wrong: 'They differ, so the dealer calls the floor.',
      },
      sideBet:
        'At {{place, word(in: paiGow.place)}}, {{name}} goes by {{reads, word(in: paiGow.side.whose)}}. If its Pay table pays, tap chips in the rack and drag them to the bet. If not, drag the bet to the rack.',
      sideBet_pushing:
        'At {{place, word(in: paiGow.place)}}, {{name}} goes by {{reads, word(in: paiGow.side.whose)}}. If its Pay table pays, tap chips in the rack and drag them to the bet. If not, drag the bet to the rack. To push, tap it and tap “Push”.',
      sideBet_fold:
        'The player at {{place, word(in: paiGow.place)}} has folded, so their {{name}} bet loses too. Do not open their cards. Drag that bet to the rack.',
      sideBet_foldDealer:
        'The player at {{place, word(in: paiGow.place)}} has folded. Do not open their cards: {{name}} goes by yours. If its Pay table pays, tap chips in the rack and drag them to the bet. If not, drag the bet to the rack.',
      sideBet_sensor:
        'The light is on at {{place, word(in: paiGow.place)}}, and the hand wins on {{name}}. Find its sum in the Pay table, tap chips in the rack, and drag them onto the light.',
      sideBet_share:
        'The light is on at {{place, word(in: paiGow.place)}}, and the hand wins a share of the meter. Do not pay it yourself. Tap “Floor!”.',
      sideBetWatch: '{{name}}: {{reason, word(in: paiGow.side.verdict)}}',
    },
    hint: {
      result: {
        'askPushHand_nine-high': 'First look at the house’s Low. Does it push every bet?',
        'pushHand_nine-high': 'Every main bet pushes if the house’s Low is a nine and a lower card.',
      },
      side: {
        ask_player: 'Forget High and Low. What do this player’s seven cards hold for {{name}}?',
        ask_dealer: 'Forget High and Low. What do your own seven cards hold for {{name}}?',
        ask_playerSet: 'For {{name}}, look at this player’s hand as it is set. What are High and Low?',
        ask_dealerSet: 'For {{name}}, look at your own hand as it is set. What are High and Low?',
        both: 'One line needs both the dealer’s hand and the player’s.',
        rule: 'Go down the bet’s Pay table to the first line that fits. Multiply the {{bet, money}} bet by its odds, or do what else it says. With no line, the bet loses.',
        rule_progressive:
          'Go down the bet’s Pay table to the first line that fits. Pay a fixed sum from the rack. For a share of the meter, call the floor.',
        cap: 'Never pay more than the cap of {{cap, money}}.',
        envy: 'For {{name}}, the hand at {{place, word(in: paiGow.place)}} is “{{line, betLine}}”: {{sum, money}}.',
        envyRule: 'Use the table of each bet on which this player earned Envy.',
      },
      sensors: {
        ask: 'How many bets lie on the sensors, and how many does the console show?',
        rule: 'Rack the bets only if the two numbers agree. Otherwise call the floor.',
      },
      sideLimits: {
        ask: 'Is each side bet within its own limits?',
        rule: 'A side bet’s limits are at the top of its Pay table. Refuse a bet outside them before you deal.',
      },
    },
    mark: {
      'settle-order': {
        did_listed:
          'You went to {{wager, word(in: paiGow.wager)}} at {{place, word(in: paiGow.place)}} before {{dueWager, word(in: paiGow.wager)}} at {{due, word(in: paiGow.place)}}.',
        due_listed: 'At each seat, settle the main bet and then its side bets. Any Envy comes after the last seat.',
        'due_envy-waits': 'A seat with four of a kind or better waits until the other seats are settled.',
      },
      'wrong-result': {
        did_side: 'You {{did, word(in: paiGow.settled)}} the {{name}} bet at {{place, word(in: paiGow.place)}}.',
        due_side: '{{reason, word(in: paiGow.side.verdict)}} {{due, word(in: paiGow.settlement)}}.',
        why_side:
          '{{name}} goes by {{reads, word(in: paiGow.side.whose)}}, and by the first line of its pay table that fits. The house banks it.',
      },
      'wrong-pay': {
        title_meter: 'Meter win paid from the rack',
        title_noWin: 'Progressive not won',
        did_side: 'You paid {{sum, money}} on a bet of {{bet, money}} on {{name}}.',
        did_meter: 'You paid {{sum, money}} from the rack on {{name}}.',
        did_noWin: 'You paid {{sum, money}} on the progressive at {{place, word(in: paiGow.place)}}.',
        due_side: '{{reason, word(in: paiGow.side.verdict)}}',
        due_meter: '{{reason, word(in: paiGow.side.verdict)}}',
        due_noWin: 'No line of the pay table fits, so nothing is paid.',
        why_side: 'A side bet pays by the first line of its pay table that fits, with no commission.',
        why_meter: 'The floor has to check such a hand, and the money comes from the meter.',
        why_noWin: 'A light shows only that the player is in. The hand must still be on the pay table.',
      },
      'envy-button': {
        did_missingListed: 'You began to deal with an Envy button missing.',
        did_unearnedListed: 'You began to deal with an Envy button that was not earned.',
        due_missingListed: 'Put a button down at {{place, word(in: paiGow.place)}}.',
        due_unearnedListed: 'Take the button back from {{place, word(in: paiGow.place)}}.',
        why_missingListed:
          'A bet of {{from, money}} or more on {{name}} earns Envy. The button shows who has, before any card is seen.',
        why_unearnedListed: 'Envy takes a large enough bet, such as {{from, money}} on {{name}}.',
      },
      'side-limits': {
        title: 'Side bet outside its limits',
        did: 'You began to deal with {{bet, money}} on {{name}} at {{place, word(in: paiGow.place)}}.',
        due: 'Refuse it. That bet is {{min, money}} to {{max, money}}.',
        why: 'A side bet has limits of its own, because its odds are long.',
      },
      'lock-in': {
        title: 'Progressive not locked in and racked',
        title_display: 'Wrong count on the display missed',
        did_early: 'You went to lock in while a player was still betting.',
        did_missed: 'You began to deal without locking in the progressive bets.',
        did_unlocked: 'You took the bet from the sensor at {{place, word(in: paiGow.place)}} before locking in.',
        did_unracked: 'You began to deal with a bet still on the sensor at {{place, word(in: paiGow.place)}}.',
        did_display: 'You went on, though the display had counted {{shown}} of the {{bets}} on the sensors.',
        due: 'When the bets are down, lock in, check the display, and rack each bet. Then deal.',
        due_display: 'Leave the bets where they are, and call the floor.',
        why: 'Once the chips are in the rack, only the lights prove who is in.',
      },
    },
    table: {
      print: {
        'terms_nine-high': 'Dealer’s nine-high Low pushes · No commission',
        sensors: 'Bets: {{bets}}',
        locked: 'Locked',
        byFloor: 'Floor pays',
        sideTied: 'Push',
      },
      aim: {
        side: '{{bet}}, {{name}}',
      },
      board: {
        sideBets: 'SIDE BETS',
        lineName: '{{line, betLine}}',
        line: 'Pays',
        reads_player: 'Player’s cards',
        reads_dealer: 'Dealer’s cards',
        meter: 'Meter {{meter, money}}',
        cap: 'Cap {{cap, money}}',
        envyFrom: 'Envy from {{from, money}}',
      },
      thing: {
        sensor_down: '{{name}}: {{bet, money}} on the sensor, {{light, word(in: paiGow.table.light)}}',
        sensor_racked: '{{name}}: light on',
        sensor_paid: '{{name}}: light on, paid',
      },
      light: {
        on: 'light on',
        off: 'light off',
      },
      move: {
        'lock-in': 'Lock in',
        'rack-sensor': 'Rack the bet',
        pay_side: 'Pay {{sum, money}} on {{name}}',
      },
      missed: {
        side: 'The bet went back. A losing side bet has to be dragged all the way into the rack.',
        sensor: 'The bet went back. Drag it all the way into the rack.',
      },
    },
    exam: {
      incident: {
        'side-win': 'A listed side bet wins',
        'sensor-fault': 'A sensor misses a bet',
        'side-limits': 'Side bet outside its limits',
      },
      criterion: {
        'side-bet': 'Side bets',
        'lock-in': 'Locking in the progressive',
        'side-limits': 'A side bet outside its limits',
      },
    },
    skill: {
      'lock-in': 'Locking in',
      'side-limits': 'Side bet limits',
      'side-envy': 'Envy on side bets',
      'fortune-table': 'Fortune',
      'emperors-challenge': 'Emperor’s Challenge',
      insurance: 'Insurance',
      'queens-dragon': 'Queen’s Dragon',
      'ace-high': 'Ace-High',
      'tiger-9': 'Tiger 9',
      progressive: 'The progressive',
      'own-bet': 'Your house’s own bets',
    },
    lesson: {
      'side-rules': {
        title: 'Rules for your side bets',
      },
      'nine-high': {
        title: 'Nine-high push',
      },
      'banked-game': {
        title: 'Commission while a player banks',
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
      tooFewCards: 'those cards cannot hold this hand.',
      bothPaiGow: '"both" goes only with one plain "pai-gow".',
      paysOfBet: 'a progressive pays only a "sum" or a "share", and no other bet pays a "share".',
      fixedStake: 'a progressive has one stake, and no limits.',
      envyLines: 'Envy needs both "envyFrom" and a line with "envy".',
      envyUnearned: 'Envy needs a bet on the player’s cards that may be this large.',
      sameBetName: 'two bets have the same name.',
      oneProgressive: 'a house has one progressive at most.',
      besideFortune: 'beside "fortune" there may be three more bets, and none called Fortune.',
    },
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/side-bets': WordFile<'', typeof sideBets>;
  }
}
addWords('games/pai-gow/side-bets', '', sideBets);
