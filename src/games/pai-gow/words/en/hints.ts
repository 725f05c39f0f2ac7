import { addWords, type WordFile } from '../../../../i18n';
import { DIRECTION, RATE, RUN, SEAT, STACK } from '../placeholders';

/** The hints, the dealers' methods and the likely mistakes. Only an `answer` and its working may give the answer. */
export const hints = {
  hint: {
    joker: 'The joker is an ace, unless it completes a straight or a flush.',
    cell: {
      T: 'keep them together',
      K: 'keep them together if a single card is a king, an ace or the joker. If not, split them',
      A: 'keep them together if a single card is an ace or the joker. If not, split them',
      S: 'always split them',
      low: 'keep them together if the two highest singles are {{least}} or better. If not, split them',
    },
    mix: {
      'low-low': 'two low pairs',
      'middle-low': 'a middle pair and a low pair',
      'middle-middle': 'two middle pairs',
      'high-low': 'a high pair and a low pair',
      'high-middle': 'a high pair and a middle pair',
      'high-high': 'two high pairs',
      aces: 'aces and any other pair',
    },
    set: {
      askPairs: 'How many pairs do you have?',
      askAlike: 'How many cards of the same rank do you have? Is there a pair beside them?',
      askRanks: 'How high is each? What is your best single card?',
      askMade: 'Can five of the cards make a straight or a flush?',
      made_straight: 'These cards can make a straight.',
      made_flush: 'These cards can make a flush.',
      made_both: 'These cards can make a straight, and also a flush.',
      classes:
        'Low pairs are 2 to {{lowTo}}. Middle pairs are {{middleFrom}} to {{middleTo}}. High pairs are {{highFrom}} to K.',
      mix: 'With {{mix, word(in: paiGow.hint.mix)}}, {{cell, word(in: paiGow.hint.cell)}}.',
      square: 'You have two pairs. For these two, the house says: {{cell, word(in: paiGow.hint.cell)}}.',
      quads: 'You have four of a kind. For this rank, the house says: {{cell, word(in: paiGow.hint.cell)}}.',
      together: 'When they stay together, the two highest singles go to Low.',
      splitPairs: 'In a split, the lower pair goes to Low.',
      splitQuads: 'In a split, two of the four go to Low.',
      jokerAs: 'The joker stands for the {{rank}}.',
      madeFirst:
        'But if they would stay together and no single is an ace or the joker, play the straight or flush that leaves the best Low.',
      answer: 'Put {{low, cards}} in Low. That leaves {{high, cards}} in High.',
    },
    limits: {
      ask: 'Which bet is the smallest, and which is the largest? What does the table’s sign allow?',
      rule: 'A main bet must be from {{min, money}} to {{max, money}}. Refuse any other before you deal.',
      answer_under: `The {{bet, money}} bet at ${SEAT} is too small. Refuse it.`,
      answer_over: `The {{bet, money}} bet at ${SEAT} is too large. Refuse it.`,
    },
    request: {
      ask: `Look at ${SEAT}. Does it show a last bet? Who banked the last round? How much has this player got?`,
      rule: 'A player may bank only if they played the last hand that the house banked. Nobody banks twice in a row.',
      cover: 'Their chips must also cover all the bets: {{cover, money}}.',
      cover_shared: 'To co-bank, their chips must also cover half of the bets: {{cover, money}}.',
    },
    noBanking: {
      ask: 'Does this game let a player bank?',
      rule: 'In this game, the house banks every hand.',
    },
    houseBet: {
      ask: 'What did the banker bet last time?',
      rule: 'The house bets the same as the banker’s last bet. It is shown at their seat.',
    },
    stub: {
      ask: 'How many cards are left? Count them one by one.',
      rule: 'The deck has 53 cards, and seven hands of seven use 49. If the rest is right, discard it. If not, call the floor.',
    },
    head: {
      ask: 'Which stack goes out first?',
      rule: `In this house, the stacks go out from ${RUN}. The first is the Dragon Head. Push it forward.`,
      rule_named: 'A player who banks may choose the Dragon Head. Push forward the stack that they named.',
      answer: `The Dragon Head is ${STACK}.`,
    },
    tail: {
      ask: 'Which stack goes out last?',
      rule: `In this house, the stacks go out from ${RUN}. The last is the Dragon Tail. Turn it sideways.`,
      rule_named: `From the Head, the stacks go out from ${RUN}, then on from the other end. The last is the Dragon Tail. Turn it sideways.`,
      answer: `The Dragon Tail is ${STACK}.`,
    },
    dice: {
      ask: 'Does each of the three dice lie flat? If so, what do they add up to?',
      rule: 'If a die leans, or lies on another, the throw does not count. If all are flat, add their tops and call the total. Start with the largest.',
    },
    count: {
      ask: 'The number is {{number}}. Who is 1, and which way do you count?',
      rule: `Count {{from, word(in: paiGow.countFrom)}} as 1, and go ${DIRECTION}. Every place counts: empty seats, and your own.`,
      landmarks:
        'There are seven places, so 1, 8 and 15 are all the same place. Count on from the highest of these that is not over your number.',
      answer: `Count {{from, word(in: paiGow.countFrom)}} as {{landmark}}, and go on ${DIRECTION}: {{onward, list}}. The first hand goes to ${SEAT}.`,
      answer_there: `{{number}} is the place where the count starts. The first hand goes to ${SEAT}.`,
    },
    next: {
      ask: `The last hand went to ${SEAT}. Which place is next?`,
      rule: `The hands go round ${DIRECTION}, one to every place. Empty seats get one, and so do you.`,
      answer: `The next hand goes to ${SEAT}.`,
    },
    dragon: {
      ask: 'Which empty seat got a hand first? Who has not been offered it yet?',
      rule: 'The first hand on an empty seat is the Dragon Hand. Offer it to each player in turn, counter-clockwise.',
      answer: `Offer the cards at {{from, word(in: paiGow.place)}} to ${SEAT}.`,
    },
    bankerFoul: {
      ask: 'Is the banker’s High stronger than the banker’s own Low?',
      rule: 'A hand whose Low beats its High is a foul. If the banker fouls, settle nothing and call the floor.',
    },
    result: {
      askPushHand: 'First look at the house’s seven cards. Do they push every bet?',
      askSet: 'Is the player’s hand set properly?',
      asPlayer: 'Here you are the player, against the banker.',
      ask: 'Whose High is stronger? Whose Low is stronger?',
      rule: 'The player must win both hands to be paid. Winning one is a push. Winning neither is a loss.',
      copy: 'Two hands with the same ranks are a copy, and the player loses a copy.',
      foul: 'High must have five cards and Low two, and Low must not beat High. Any other hand is a foul, and a foul loses.',
      pushHand:
        'Every main bet pushes if the house has {{variant, word(in: paiGow.pushHand)}}, with no pair, straight or flush.',
      kinds: 'From stronger to weaker: {{kinds, word(in: paiGow.category)}}.',
      sameKind: 'Between hands of the same kind, compare matched cards first, then the others from the highest down.',
      wheel_second: 'Here A-2-3-4-5 is the second highest straight.',
      wheel_lowest: 'Here A-2-3-4-5 is the lowest straight.',
      hands:
        'In High, the player has {{playerHigh, cards}} against {{bankHigh, cards}}. In Low, {{playerLow, cards}} against {{bankLow, cards}}.',
      answer: '{{reason, word(in: paiGow.reason)}}. {{due, word(in: paiGow.settlement)}}.',
    },
    pay: {
      ask: 'The {{win, money}} bet wins. Is there commission, and how much is left to pay?',
      even: 'This game takes no commission. Pay as much as the bet.',
      even_house: 'The house pays itself no commission. It wins as much as its bet.',
      less: 'Pay the win less that commission.',
      answer: 'Pay {{net, money}}.',
    },
    commission: {
      ask: 'The player won {{win, money}}. What part of that does the house keep?',
      method: 'Commission is 5%. Take a tenth of the win, then half of that.',
      plain: 'Commission is {{percent}}%. Take a hundredth of the win, and multiply it by {{percent}}.',
      round_up: 'Round it up to a multiple of {{step, money}}.',
      round_down: 'Round it down to a multiple of {{step, money}}.',
      round_nearest: 'Round it to the nearest {{step, money}}. Half-way goes up.',
      most: 'It is never more than the win.',
      halved: 'A tenth of {{win, money}} is {{tenth}}, and half of that is {{exact}}.',
      share: '{{percent}}% of {{win, money}} is {{exact}}.',
      answer: 'So the commission is {{commission, money}}.',
      answer_rounded: 'After rounding, the commission is {{commission, money}}.',
    },
    net: {
      ask: 'The pool holds {{pool, money}}, and the bank has put in {{paidIn, money}}. What has the banker really won?',
      rule: 'The banker’s win is the pool, less what was put in. They pay commission once, and only if they have won.',
      shared: 'In a shared bank, their win is half of that. An odd chip goes to the house.',
      answer: 'The banker has won {{win, money}}.',
      none: 'The banker has won nothing, so there is no commission. Pass them the pool.',
    },
    fortune: {
      ask: 'Forget High and Low. What is the best hand in all seven of this player’s cards?',
      rule: 'Find that hand in the Pay table, and multiply the {{bet, money}} bet by its odds. There is no commission. A hand that is not listed loses.',
    },
    envy: {
      ask: 'Which other players have a hand with an Envy sum in the Pay table?',
      rule: 'Add up the Envy sums for the other players’ hands. This player’s own hand does not count, and nor does yours or the Dragon Hand.',
      hand: `The hand at ${SEAT} is {{hand, word(in: paiGow.fortuneHand)}}: {{sum, money}}.`,
    },
  },
  method: {
    tenth:
      'To find 5%, first take a tenth: move the point one place to the left. A tenth of {{win, money}} is {{tenth}}.',
    half: 'Then take half. Half of {{tenth}} is {{exact}}, and that is 5% of {{win, money}}.',
    round: `Round last. For {{win, money}}, a tenth is {{tenth}} and half is {{exact}}. This house takes ${RATE}, so the commission is {{commission, money}}.`,
    pay: 'Take the commission away from the win, and pay the rest. {{win, money}} less {{commission, money}} is {{net, money}}.',
    landmarks:
      'There are seven places, so the count comes back to its start after every seven. If you are 1, you are also 8 and 15.',
    countOn: `Start at 1, 8 or 15, and count on ${DIRECTION}. For {{number}}, you are {{landmark}}. Then say {{onward, list}}: that is ${SEAT}.`,
    countBack: `Just under 8 or 15, it is quicker to step back. You are 15, so {{number}} is the place before you: ${SEAT}.`,
    classes:
      'You need not learn every mix of two pairs. Low pairs are 2 to {{lowTo}}. Middle pairs are {{middleFrom}} to {{middleTo}}. High pairs are {{highFrom}} to K. Aces are a class of their own.',
    mixes: 'With {{mixes, word(in: paiGow.hint.mix)}}: {{cell, word(in: paiGow.hint.cell)}}.',
    odd: 'This house makes an exception for {{higher, word(in: paiGow.rankPlural)}} and {{lower, word(in: paiGow.rankPlural)}}: {{cell, word(in: paiGow.hint.cell)}}.',
    made: 'Before you keep two pairs together, look for a straight or a flush. This house plays that instead, unless a single card is an ace or the joker.',
  },
  likely: {
    fromYourself: 'You may have counted from yourself. When a player banks, the banker is 1.',
    fromZero: 'You may have counted from 0. The place where you start is 1.',
    wrongWay: 'You may have counted the wrong way round.',
    skippedEmpty: 'You may have skipped an empty seat. Empty seats count too.',
    skippedYourself: 'You may have skipped your own place on the way round. It counts too.',
    deliveredBackwards: 'You may have gone the wrong way round.',
    skippedPlace: 'You may have skipped a place with no player. It gets a hand too.',
    swappedEnds: 'You may have swapped the Head and the Tail. Left and right are your own, not the players’.',
    exception: 'You may have used the usual rule. This house has an exception for this hand.',
    missedFlush: 'You may have missed the flush.',
    missedStraight: 'You may have missed the straight.',
    bestHigh: 'You may have looked for the best High. Choose the straight or flush that leaves the best Low.',
    missedSingle: 'You may have missed the high single card that keeps these pairs together.',
    splitPairs: 'You may think that two pairs are always split. These two stay together.',
    keptPairs: 'You may have taken these for pairs that stay together. This house splits them here.',
    wrongPair: 'You may have mixed up two rules. Low gets the lower of two pairs, but the highest of three.',
    madeFirst: 'You may think that a straight or flush always comes first. With these cards it does not.',
    wildJoker:
      'You may have read the joker as wild. Here it is an ace, which is the highest card and pairs only with an ace.',
    topTwo: 'You may have put the best two cards in Low. The highest card must stay in High.',
    copy: 'You may have forgotten that the player loses a copy.',
    foul: 'You may have missed the foul. Check each player’s Low against their own High first.',
    fourThree: 'You may have missed the foul. Count the cards in High and Low first.',
    pushHand: 'You may have compared the hands, and missed that the house’s cards push every bet.',
    wheel: 'You may have misplaced A-2-3-4-5 among this house’s straights.',
    wildResult: 'You may have read the joker as wild. Outside a straight or flush, it is only an ace.',
    onlyHigh: 'You may have compared only the High hands.',
    asSet: 'You may have looked only at High. Fortune uses all seven cards.',
    misrounded: 'You may have rounded the commission the wrong way.',
    notHalved: 'You may have taken a tenth, and forgotten to halve it.',
    wholeDollars: 'You may have rounded the commission to whole dollars.',
    added: 'You may have added the commission instead of taking it away.',
    paidCommission: 'You may have paid the commission instead of the win.',
    wholePool: 'You may have used the whole pool. First take away what the banker put in.',
    forgotCommission: 'You may have forgotten the commission.',
    withStake: 'You may have added the bet to the pay. The bet is already on the table.',
    noCommission: 'You may have taken commission. There is none on this bet.',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/hints': WordFile<'paiGow', typeof hints>;
  }
}
addWords('games/pai-gow/hints', 'paiGow', hints);
