const FLOOR = { type: 'call', call: 'floor' };
const say = (call) => ({ type: 'announce', call });
const seat = ({ shift }) => shift.job?.place ?? shift.guests[0].place;
const tell = (words) => (state) => [{ type: 'tell', place: seat(state), words }];
const rack = (tube?) => (state) => {
  const [chip] = state.shift.job.incoming.chips;
  return [{ type: 'rack', chip, tube: tube ?? chip }];
};
const file = (paper, to) => ({ type: 'file', paper, to });
const SIGN = { type: 'sign', paper: 'original' };
const PROVE_OUT = { type: 'prove', pile: 'outgoing' };
const HAND_OVER = { type: 'hand-over' };
const out = (chip, count) => ({ type: 'bring-out', chip, count });
const ofJob = (state) => state.shift.job;

/**
 * Each fault: the mark that it earns, the episode and whether something is wrong in it, the duty at which it is made,
 * and the moves. `when` narrows the moment. They follow the "Faults" of the rules, section by section.
 */
export const FAULTS = [
  ['hand-to-hand', 'tip', true, 'on-the-felt', [{ type: 'take-from-hand' }]],
  ['hand-to-hand', 'buy-in', false, 'hand-over', [{ type: 'hand-over', intoHand: true }]],
  ['unproved', 'buy-in', false, 'prove-chips', [HAND_OVER]],
  ['unproved', 'colour-up', false, 'prove-chips', [out(100, 1), HAND_OVER], (s) => !ofJob(s).outgoing],
  ['hands-not-cleared', 'opening', false, 'clear-hands', [{ type: 'count-tube', chip: 500 }]],
  ['hands-not-cleared', 'closing', false, 'clear-hands', [{ type: 'leave' }]],
  ['hands-not-cleared', 'relief', false, 'clear-hands', [say('introduce'), { type: 'leave' }]],
  ['mixed-tube', 'fill', false, 'rack-chips', (s) => rack(ofJob(s).incoming.chips[0] === 25 ? 100 : 25)(s)],

  [
    'silence',
    'buy-in',
    false,
    'call-change',
    (s) => [out(500, ofJob(s).due / 500), PROVE_OUT, HAND_OVER],
    (s) => s.shift.tubes[500] * 500 >= ofJob(s).due,
  ],
  ['cash-dropped-first', 'buy-in', false, 'bring-out', [{ type: 'drop-cash' }]],
  ['cash-not-shown', 'buy-in', false, 'spread-cash', [out(500, 1), HAND_OVER]],
  ['wrong-amount', 'buy-in', true, 'call-change', (s) => [{ type: 'call-change', sum: ofJob(s).due + 2000 }]],
  ['unequal', 'buy-in', false, 'hand-over', [out(500, 1), PROVE_OUT, HAND_OVER]],

  ['unequal', 'cheque-change', false, 'hand-over', [out(100, 1), PROVE_OUT, HAND_OVER]],
  ['wrong-colours', 'cheque-change', false, 'bring-out', (s) => [out(ofJob(s).due, 1), HAND_OVER]],
  ['wrong-call', 'cheque-change', false, 'announce', [say('colour-in')]],
  ['silence', 'colour-up', false, 'announce', [{ type: 'prove', pile: 'incoming' }]],
  ['no-approval', 'colour-up', false, 'await-answer', [{ type: 'prove', pile: 'incoming' }]],
  ['racked-early', 'colour-up', false, 'bring-out', rack()],
  ['cashed-chips', 'cash-out', false, 'send-to-cage', [{ type: 'pay-cash' }]],
  ['cashed-chips', 'cash-out', false, 'send-to-cage', rack()],
  ['foreign-taken', 'foreign', false, 'announce', rack()],
  ['silence', 'foreign', false, 'announce', [{ type: 'give-back' }]],

  ['solicited', 'buy-in', false, 'bring-out', tell('ask-tip')],
  ['tip-kept', 'tip', false, 'thank', [{ type: 'keep-tip' }]],
  ['tip-kept', 'tip', false, 'box-tip', rack()],
  ['tip-kept', 'tip', false, 'box-tip', [{ type: 'shuffle', move: 'riffle' }]],
  ['quiet-tip', 'tip', false, 'thank', [{ type: 'box-tip' }]],
  ['wrong-tip', 'cheque-change', false, 'announce', [{ type: 'box-tip' }]],
  ['wrong-tip', 'dealer-bet', false, 'ask-push', [{ type: 'box-tip' }]],
  ['wrong-tip', 'dealer-bet', false, 'dealer-bet', [{ type: 'pay-dealer-bet', sum: 2500 }]],
  ['dealer-bet-order', 'dealer-bet', false, 'gather', [{ type: 'box-tip' }], (s) => s.shift.dealerBet?.pay.length > 0],
  [
    'dealer-bet-order',
    'dealer-bet',
    false,
    'settle',
    [{ type: 'take-dealer-bet' }],
    (s, due) => due.type === 'take' && !due.bet && due.place === s.shift.dealerBet?.place,
  ],

  ['signed-uncounted', 'opening', false, 'count-tube', [SIGN]],
  ['signed-wrong', 'opening', true, 'check-paper', [SIGN], (_, due) => due.type === 'call'],
  ['false-alarm', 'opening', false, 'check-paper', [FLOOR]],
  ['unsigned', 'opening', false, 'check-paper', [file('original', 'box')]],
  ['bad-card-missed', 'deck', true, 'check-deck', [{ type: 'wash-deck' }], (_, due) => due.type === 'call'],
  ['deck-unchecked', 'deck', false, 'spread-deck', [{ type: 'wash-deck' }]],

  ['signed-wrong', 'fill', true, 'check-paper', [SIGN], (_, due) => due.type === 'call'],
  ['signed-uncounted', 'fill', false, 'prove-chips', [SIGN]],
  ['racked-early', 'fill', false, 'check-paper', rack()],
  ['wrong-copy', 'fill', false, 'file-paper', [file('original', 'box'), file('duplicate', 'box')]],
  ['signed-wrong', 'credit', true, 'check-paper', [SIGN], (_, due) => due.type === 'call'],
  ['dropped-early', 'credit', false, 'await-answer', [file('duplicate', 'box')]],
  ['unsigned', 'credit', false, 'check-paper', [HAND_OVER]],

  ['left-mid-round', 'relief', false, 'gather', [{ type: 'leave' }]],
  ['not-introduced', 'relief', false, 'announce', [{ type: 'leave' }]],
  ['wrong-copy', 'box-change', false, 'file-paper', [file('duplicate', 'box')]],
  ['wrong-copy', 'closing', false, 'file-paper', [file('duplicate', 'box')]],
  ['wrong-copy', 'closing', false, 'file-paper', [file('original', 'rack')]],
  ['left-undone', 'closing', false, 'bag-deck', [{ type: 'leave' }]],

  ['not-reported', 'young', true, 'report-player', [{ type: 'spread-cash' }]],
  ['not-reported', 'young', true, 'report-player', (s) => [...tell('ask-id')(s), { type: 'spread-cash' }]],
  ['not-reported', 'drunk', false, 'report-player', [{ type: 'spread-cash' }]],
  ['counselled', 'distressed', false, 'report-player', tell('counsel')],
].map(([mark, episode, twist, duty, moves, when = () => true]) => ({
  mark,
  episode,
  twist,
  duty,
  when,
  moves: typeof moves === 'function' ? moves : () => moves,
}));
