import { RESULT, SPOT } from './terms';

function words(title: string, did: string, due: string, why: string): Record<string, string> {
  return { title, did, due, why };
}

/**
 * For each mark: what was done, what was due, and why. `why` also shows on a first miss, so it must not give the
 * answer.
 */
export const mark = {
  'winner-unpaid': {
    ...words(
      'Winner left unpaid',
      'You closed the round with a winner unpaid.',
      `Pay {{win, money}} on ${SPOT} first.`,
      'Once the dice are covered or the lights are out, nothing shows that the bet won.',
    ),
    did_old: 'You moved on with a winner of the last round unpaid.',
  },
  'clasp-open': words(
    'Clasp left open',
    'You shook with a clasp undone.',
    'Fasten both clasps first.',
    'A loose lid can lift and show the dice.',
  ),
  'shaken-uncovered': words(
    'Shaken uncovered',
    'You went to shake with the lid off.',
    'Shake only with the lid on and clasped.',
    'Bets are made after the shake, so nobody may see the dice land.',
  ),
  'too-few-presses': {
    title: 'Too few presses',
    did_one: 'You pressed the handle once.',
    did_other: 'You pressed the handle {{count}} times.',
    due: 'Press it three times running.',
    why: 'Dice that have hardly moved can be guessed from the last result.',
  },
  'opened-early': words(
    'Betting opened early',
    'You called for bets before the shake.',
    'Cover and shake first.',
    'The dice are fixed before any money is down, so that no shake can favour a bet.',
  ),
  'over-limit': words(
    'Bet over the limit',
    'You went on with a bet over its spot’s limit.',
    `Refuse the {{sum, money}} on ${SPOT}. Its limit is {{limit, money}}.`,
    'At long odds, a little over the limit is a lot more to pay.',
  ),
  'void-rule': {
    title: 'Wrong ruling after a void round',
    did_allowed: 'You let a player {{asks, word(in: sicBo.asks)}} a bet.',
    did_refused: 'You would not let a player {{asks, word(in: sicBo.asks)}} a bet.',
    did_ignored: 'You went on while a player was asking to change a bet.',
    due: '{{rule, word(in: sicBo.voidRule)}}',
    why: 'This house follows Macau’s {{rule}} rule on what may be done with a bet after a void round.',
  },
  'no-bell': words(
    'No bell',
    'You went on to open without ringing the bell.',
    'Ring the bell, then call “Opening”.',
    'The bell is the moment after which no bet may be made or changed.',
  ),
  'call-missed': {
    title: 'Call missed',
    did_opening: 'You lifted the lid without a call.',
    did_result: 'You keyed the dice in without announcing them.',
    due_opening: 'Call “Opening” first.',
    due_result: `Announce ${RESULT} first.`,
    why: 'The calls let the players and the floor follow the game, and check you.',
  },
  'late-bet': words(
    'Late bet taken',
    'You went on with a bet that came after the bell.',
    `Refuse the {{sum, money}} on ${SPOT}.`,
    'After the bell, someone may have glimpsed the dice.',
  ),
  'shaken-again': words(
    'Shaken with bets down',
    'You went to shake again with bets on the layout.',
    'Leave the dice as they lie. Only a void round is shaken again.',
    'The players have bet on the dice already under the lid.',
  ),
  'lid-early': words(
    'Lid lifted before the betting',
    'You went to lift the lid before any betting.',
    'Open the betting, ring the bell and call the opening first.',
    'Once the dice are seen, nobody can bet on them.',
  ),
  'bad-throw-read': {
    title: 'Bad throw not called',
    did_result: 'You gave a result for this throw.',
    did_settle: 'You began to settle on this throw.',
    did_cover: 'You went to cover this throw without a call.',
    due: 'Call the round void, as {{lie, word(in: sicBo.lie)}}.',
    why: 'A throw counts only when all three dice lie flat, and the table must hear why one does not.',
  },
  'good-throw-voided': words(
    'Good throw voided',
    'You called the round void when all three dice lay flat.',
    `The throw stands: ${RESULT}.`,
    'Voiding a good throw takes their win from every winner.',
  ),
  'wrong-announcement': words(
    'Wrong announcement',
    'You announced {{saidFaces, list}}: {{saidTotal}}, {{saidSize, word(in: sicBo.size)}}.',
    `It is ${RESULT}.`,
    'Small is 4 to 10, and Big is 11 to 17. Three alike are a Triple, and neither.',
  ),
  'wrong-key': words(
    'Wrong dice keyed',
    'You keyed in {{keyed, list}}.',
    'The dice show {{faces, list}}.',
    'The lights follow the keys, and every bet is settled by the lights.',
  ),
  'settled-early': {
    ...words(
      'Result not keyed',
      'You went to settle a bet before the result was keyed in.',
      'Open the dice, announce them and key them in first.',
      'The lights show everyone which bets win before any chip moves.',
    ),
    did_cover: 'You went to cover the dice before the result was keyed in.',
  },
  'winner-taken': words(
    'Winner taken',
    `You took the bet on ${SPOT}.`,
    'It wins on {{faces, list}}. Leave it, and pay it {{win, money}}.',
    'Only bets on unlit spots lose.',
  ),
  'loser-left': words(
    'Loser left',
    'You closed the round with a losing bet on the layout.',
    `Take the {{bet, money}} on ${SPOT}.`,
    'A loser left down goes back to its player, or plays again for nothing.',
  ),
  'paid-early': words(
    'Paid before clearing',
    `You paid a winner with a loser still on ${SPOT}.`,
    'Take every losing bet first.',
    'On a cleared layout, no loser can be slid onto a lit spot or paid by mistake.',
  ),
  'loser-paid': {
    ...words(
      'Loser paid',
      `You paid the bet on ${SPOT}.`,
      'It loses on {{faces, list}}. Take it.',
      'Only bets on lit spots are paid.',
    ),
    due_triple: `A triple beats ${SPOT}, whatever its total. Take the bet.`,
  },
  'wrong-pay': {
    ...words(
      'Wrong pay',
      `You paid {{sum, money}} for {{bet, money}} on ${SPOT}.`,
      'On {{faces, list}} it pays {{odds}} to 1: {{win, money}}.',
      'The pay is the bet times the odds, and the bet itself stays. A single number pays by how many dice show it.',
    ),
    due_fraction: 'On {{faces, list}} it pays {{odds}} to {{per}}: {{win, money}}.',
    why_fraction: 'Divide the bet by the second number of the odds, and multiply by the first. The bet itself stays.',
  },
  'wrong-winners': {
    ...words(
      'Wrong winners',
      'Winners missed: {{missedCount}}. Losers picked: {{extraCount}}.',
      'Winning spots on {{faces, list}}: {{dueCount}}.',
      'Go through every row of the layout in turn, from the top to the bottom. A row may have more than one winner.',
    ),
    due_triple:
      'Winning spots on {{faces, list}}: {{dueCount}}. A triple beats Small, Big, Odd and Even, whatever its total.',
    due_beaten:
      'Winning spots on {{faces, list}}: {{dueCount}}. Whatever its total, a triple beats these bets: {{beaten, word(in: sicBo.spot)}}.',
  },
  'needless-call': {
    title: 'Needless call',
    'did_place-bets': 'You called for bets after they had been stopped.',
    did_opening: 'You called the opening with nothing to open.',
    did_void: 'You called the round void with no throw to judge.',
    did_bell: 'You rang the bell before the betting had opened.',
    did_result: 'You gave a result with no throw to read.',
    did_refuse: `You refused a good bet on ${SPOT}.`,
    due: 'Carry on with the round.',
    why: 'A call with no cause holds up the game and confuses the players.',
  },
};
