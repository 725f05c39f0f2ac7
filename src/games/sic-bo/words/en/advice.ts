import { RESULT, SPOT } from './terms';

const PAYS = `{{bet, money}} on ${SPOT} pays {{odds}} to 1: {{win, money}}.`;
const PAYS_FRACTION = `{{bet, money}} on ${SPOT} pays {{odds}} to {{per}}: {{win, money}}.`;
const MAKE_FRACTION =
  'Tap chips in the rack to make {{odds}} for every {{per}} of its {{bet, money}}, then drag those chips to the bet.';

/**
 * The coach's lines. A key that ends in `Watch` narrates the same moment in Watch mode, and includes the answer.
 * `follows` says what happens after a slip that is not corrected.
 */
export const advice = {
  payOld: `The bet on ${SPOT} won the last round, and is still unpaid. Tap chips in the rack to make {{bet, money}} times its odds, then drag those chips to the bet.`,
  payOldWatch: `A winner from the last round is paid first. ${PAYS}`,
  payOld_fraction: `The bet on ${SPOT} won the last round, and is still unpaid. ${MAKE_FRACTION}`,
  payOldWatch_fraction: `A winner from the last round is paid first. ${PAYS_FRACTION}`,
  cover: 'Drag the lid onto the dome, which holds the dice.',
  cover_void: 'The round is void, and the bets stay down. Drag the lid back over the dome.',
  coverWatch: 'The lid goes over the dome.',
  clasps: 'Tap the {{side, word(in: sicBo.advice.side)}} clasp, beside the lid, to fasten it.',
  claspsWatch: 'Both clasps are fastened, so that the lid cannot lift.',
  press_handle: 'Tap the handle three times in all, without a break. Taps so far: {{presses}}.',
  press_electric: 'Tap the red button to start the shaker.',
  pressWatch_handle: 'The handle is pressed three times running.',
  pressWatch_electric: 'The electric shaker throws the dice.',
  openBetting: 'The dice are shaken. Tap “Place your bets”, among the buttons below the table.',
  openBettingWatch: 'Betting opens only after the shake.',
  signLights: 'Wait: the sign lights by itself, and opens the betting.',
  signLightsWatch: 'The sign lights by itself, and the betting is open.',
  waitForBets: 'Wait while the players bet. Check each bet against the “max” printed for its spot.',
  waitForBetsWatch: 'The dealer checks each bet against its spot’s limit.',
  overLimit: `The bet on ${SPOT} is over that spot’s limit of {{limit, money}}. To refuse it, drag it off the top of the layout, towards the players.`,
  overLimitWatch: `The limit on ${SPOT} is {{limit, money}}, so the dealer has that bet cut back.`,
  request: `A player asks to change the bet on ${SPOT}. {{rule, word(in: sicBo.voidRule)}} Tap Allow or Refuse.`,
  requestWatch_allow: '{{rule, word(in: sicBo.voidRule)}} The dealer allows this.',
  requestWatch_refuse: '{{rule, word(in: sicBo.voidRule)}} The dealer refuses this.',
  bell: 'The bets are down. Tap the bell to stop them.',
  bellWatch: 'The bell stops the bets.',
  lateBet: `The bet on ${SPOT} went down after the bell. To refuse it, drag it off the top of the layout, towards the players.`,
  lateBetWatch: `A bet lands on ${SPOT} after the bell, and the dealer hands it back.`,
  callOpening: 'Tell the players that the lid is coming off. Tap “Opening”.',
  callOpeningWatch: 'The dealer calls the opening.',
  liftLid: 'Drag the lid off the dome.',
  liftLidWatch: 'The lid comes off.',
  readDice:
    'If all three dice lie flat, tap Announce. Choose the dice, their total, and Small (4 to 10), Big (11 to 17) or Triple (all alike), then tap Announce beside them. If a die is leaning, or lies on another, tap “Void round”.',
  readDiceWatch: `All three dice lie flat, and the dealer announces ${RESULT}.`,
  readDiceWatch_bad: 'Look closely: {{lie, word(in: sicBo.lie)}}. The round is void.',
  key: 'Tap Key dice, choose the three dice, then tap Light the layout. The winning spots light up.',
  keyWatch: 'The dice are keyed in, and the winning spots light up.',
  take: `The spot for ${SPOT} is not lit, so its bet loses. Drag that bet to the rack. Take every losing bet before you pay anyone.`,
  takeWatch: 'Every bet on an unlit spot is taken before anyone is paid.',
  pay: `The bet on ${SPOT} wins. Tap chips in the rack to make {{bet, money}} times its odds, then drag those chips to the bet.`,
  payWatch: PAYS,
  pay_fraction: `The bet on ${SPOT} wins. ${MAKE_FRACTION}`,
  payWatch_fraction: PAYS_FRACTION,
  finish: 'Every bet is settled. Tap Lights out.',
  finishWatch: 'Every bet is settled, and the lights go out.',
  point: 'The lights are off. Tap every spot that wins on these dice, then tap Confirm.',
  pointWatch: `The dice show ${RESULT}. The dealer points out every spot that wins.`,
  done: 'The round is over.',

  side: {
    '0': 'left',
    '1': 'right',
  },
  follows: {
    'clasp-open': 'The shake still counts. Finish it, and go on with the round.',
    'too-few-presses': 'The betting is open now, so do not shake again.',
    'no-bell': 'The bets are stopped now, so go on without the bell.',
    'call-missed': 'The lid is off, so go on without the call, and read the dice.',
    'call-missed_result': 'The result stands, so go on without announcing it.',
    'paid-early': 'That pay stands. Take every losing bet before you pay another.',
    'needless-call': 'Nothing has changed. Go on from where you were.',
  },
};
