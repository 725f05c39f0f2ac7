import type { PaiGowMove } from '../../../../src/games/pai-gow/procedure/phases';
import { CHIP_SLIPS } from './chip-slips';
import { DEALING_SLIPS } from './dealing-slips';
import { mainResults } from '../../../../src/games/pai-gow/procedure/results';
import type { PaiGowState } from '../../../../src/games/pai-gow/procedure/state';
import { FOUR_BETS, THREE_BETS } from './side-bet-houses';
import { also, hand, machine, riffle, shake, type Case } from './slips';
import { calls, opensOwn, opensSeat, Trainee } from './trainee';

export const BANKED = { bank: 'player', players: 4 } as const;
export const banked = (scenario = {}, house = {}) => hand({ ...BANKED, ...scenario }, house);
export const banker = (trainee: Trainee) => trainee.state.bank!.place;
export const is = (type: string) => (move: PaiGowMove) => move.type === type;
export const onSide = (type: string, bet: string) => (move: PaiGowMove) =>
  move.type === type && 'bet' in move && move.bet === bet;
export const atSeat = (type: string) => (move: PaiGowMove) =>
  move.type === type && 'place' in move && move.place > 0 && !('bet' in move);
export const barred = (bar: string) =>
  Trainee.find(
    (move, state) => move.type === 'refuse-bank' && state.plan.players.some((player) => player.request?.bar === bar),
    {
      incidents: ['bank-ineligible'],
    },
    bar === 'off' ? { variant: 'face-up' } : {},
  );
const incident = (name: string) => hand({ incidents: [name] });
const settling =
  (reason: string) =>
  (move: PaiGowMove, { places }: PaiGowState) =>
    move.type === 'take' &&
    (reason === 'fold' ? places[move.place]!.hand!.folded : places[move.place]!.hand!.setting!.low.length === 3);
const dragon = (players = 3) => hand({ players }, { dragonHand: true }).until('offer');
const fortunes = { sideBets: true, incidents: ['fortune-hand'] } as const;
const wrongLow = (trainee: Trainee, place: number) => {
  const { low } = trainee.next as { low: readonly number[] };
  const others = trainee.state.places[place]!.hand!.cards.filter((card) =>
    low.every((each) => each >> 2 !== card >> 2),
  );
  return trainee.do({ type: 'set', low: others.slice(0, 2) });
};

// prettier-ignore
export const UNUSUAL_SLIPS: Case[] = [
  ...DEALING_SLIPS,
  ...CHIP_SLIPS,
  ['a request to bank ignored', 'bank-request', 'major', 'stopped', () => machine(BANKED).until('allow-bank').do(riffle, { type: 'load' })],
  ['a good request refused', 'bank-request', 'major', 'stopped', () => also(banked().until('allow-bank'), (it) => it.do({ type: 'refuse-bank', place: it.place }))],
  ['the bank offered', 'bank-request', 'major', 'stopped', () => also(hand().until('shuffle'), (it) => it.do({ type: 'allow-bank', place: it.seated[0]! }))],
  ...['sat-out', 'twice', 'short', 'off'].map((bar): Case =>
    [`the bank given though barred (${bar})`, 'bank-allowed', 'critical', 'stopped', () => also(barred(bar), (it) => it.do({ type: 'allow-bank', place: it.place }))]),
  ['the house’s bet left out', 'house-bet', 'major', 'stopped', () => banked().until('house-bet').skipThrough(is('deal'))],
  ['the house’s bet wrong', 'house-bet', 'major', 'stopped', () => banked().until('house-bet').do({ type: 'house-bet', sum: 25 })],
  ['the banker’s cut not offered', 'shuffle-order', 'major', 'stands', () => banked({}, { cut: 'banker-first' }).until('offer-cut').skipThrough(is('deal'))],
  ['a named Head ignored', 'head-tail', 'major', 'stands', () =>
    banked({ incidents: ['named-head'] }).until('push').do({ type: 'push', slot: 6 }, { type: 'turn', slot: 0 }, shake)],
  ['the cup handed over after two shakes', 'too-few-shakes', 'major', 'stands', () =>
    also(banked().until('shake'), (it) => it.do(shake, shake, { type: 'hand-cup', place: banker(it) }))],
  ['the cup never handed over', 'cup-handover', 'major', 'stopped', () => banked().until('hand-cup').do({ type: 'lift-lid' })],
  ['the dealer shaking after No Dice, and not the banker', 'cup-handover', 'major', 'stopped', () =>
    banked({ incidents: ['bad-throw'] }).through('cover').do(shake, shake, shake, { type: 'lift-lid' })],
  ['the count from the dealer, not the banker', 'wrong-seat', 'critical', 'stopped', () =>
    also(banked().until('deliver'), (it) => it.do({ type: 'deliver', slot: 6, place: (it.place - banker(it) + 7) % 7 }))],
  ['the banker not stopped at the lid', 'lid-reach', 'major', 'stands', () => banked({ incidents: ['lid-reach'] }).until('stop').skipThrough(is('lift-lid'))],
  ['the banker left to set early', 'banker-early', 'major', 'stands', () => banked({ incidents: ['banker-early'] }).until('ask-wait').waitOnce()],
  ['opening before the banker has set', 'opened-early', 'critical', 'stopped', () =>
    banked().until((_, { places, bank, delivered }) => delivered === 7 && places.every(({ player, hand: cards }, place) => !player || place === bank!.place || cards!.setting))
      .do({ type: 'open', place: 0 })],
  ['a player opened before the banker', 'banker-first', 'major', 'stopped', () =>
    also(banked().until(opensSeat), (it) => it.do({ type: 'open', place: it.seated.find((place) => place !== banker(it))! }))],
  ['the banker’s foul missed', 'banker-foul', 'critical', 'stopped', () => banked({ incidents: ['banker-foul'] }).until(calls('floor')).do({ type: 'tie', place: 0 })],
  ['the banker’s foul set again wrongly', 'house-way', 'critical', 'stopped', () =>
    also(banked({ incidents: ['banker-foul'] }).through(calls('floor')), (it) => wrongLow(it, banker(it)))],
  ['the banker’s hand not moved', 'bank-hand-left', 'minor', 'stands', () => banked().until('move-bank').skipThrough(opensSeat)],
  ['a loser taken to the rack', 'wrong-result', 'critical', 'stopped', () => also(Trainee.find(atSeat('pool'), BANKED), (it) => it.do({ type: 'take', place: it.place }))],
  ['a winner paid before the losers are pooled', 'settle-order', 'minor', 'stands', () => {
    const pays = Trainee.find((move, state) => atSeat('pay')(move) && state.bank!.pool > 0 && 'place' in move && state.places.some(({ player }, place) => place > move.place && player?.result), BANKED);
    const early = new Trainee(BANKED, {}, pays.state.seed).through((move) => move.type === 'open' && move.place === pays.place);
    return early.do(pays.next);
  }],
  ['the banker’s commission missed', 'wrong-pay', 'critical', 'stopped', () => Trainee.find('commission', BANKED).do({ type: 'clear-pool' })],
  ['the banker’s commission wrong', 'wrong-pay', 'critical', 'stopped', () =>
    also(Trainee.find('commission', BANKED), (it) => it.do({ type: 'commission', place: banker(it), sum: 100_000 }))],
  ['the pool left out', 'wrong-result', 'critical', 'stopped', () => Trainee.find('clear-pool', BANKED).do({ type: 'gather' })],

  ['a new bet let stand', 'late-bet', 'critical', 'stopped', () => incident('new-bet').until('refuse').skipThrough(opensOwn)],
  ['a die out of the cup ignored', 'dice-tampered', 'critical', 'stopped', () => incident('die-out').until(calls('floor')).do(shake, { type: 'lift-lid' })],
  ['a touched die read', 'dice-tampered', 'critical', 'stopped', () => incident('die-touched').until(calls('floor')).do({ type: 'call-number', number: 9 })],
  ['a face-up card dealt past', 'exposed-card', 'critical', 'void', () => {
    const it = incident('card-exposed').until(calls('floor'));
    const strokes = hand().until('spread').state.deck.strokes;
    return it.dealTo(...strokes.slice(it.state.deck.strokes.length)).do({ type: 'spread' }, { type: 'discard' });
  }],
  ['a jam worked round', 'machine-fault', 'critical', 'void', () => machine({ incidents: ['jam'] }).until(calls('floor')).do({ type: 'press' })],
  ['a wrong count run', 'machine-fault', 'critical', 'void', () => machine({ incidents: ['machine-count'] }).until(calls('floor')).do({ type: 'press' })],
  ['a foul pushed', 'wrong-result', 'critical', 'stopped', () =>
    also(incident('foul').until((move, state) => move.type === 'take' && mainResults(state).some(({ place, reason }) => place === move.place && reason === 'foul')), (it) => it.do({ type: 'tie', place: it.place }))],
  ['a four-and-three split pushed', 'wrong-result', 'critical', 'stopped', () => also(incident('four-three').until(settling('split')), (it) => it.do({ type: 'tie', place: it.place }))],
  ['a fold opened', 'fold', 'major', 'stopped', () => also(incident('fold').until(settling('fold')), (it) => it.do({ type: 'open', place: it.place }))],
  ['a fold discarded uncounted', 'fold', 'minor', 'stands', () => incident('fold').until('count').skipThrough(is('collect'))],
  ['a request for help ignored', 'help-ignored', 'major', 'stopped', () => incident('help').until('help').do({ type: 'open', place: 0 })],
  ['a helped hand set wrongly', 'house-way', 'critical', 'stopped', () => also(incident('help').through('help'), (it) => wrongLow(it, it.state.plan.needsHelp!))],

  ['an Envy button missed', 'envy-button', 'major', 'stopped', () => hand({ sideBets: true, players: 1 }).until('envy').skipThrough(is('deal'))],
  ['a winning Fortune bet taken', 'wrong-result', 'critical', 'stopped', () =>
    also(hand(fortunes).until(onSide('pay', 'fortune')), (it) => it.do({ type: 'take', place: it.place, bet: 'fortune' }))],
  ['Fortune paid at the wrong odds', 'wrong-pay', 'critical', 'stopped', () =>
    also(hand(fortunes).until(onSide('pay', 'fortune')), (it) => it.do({ type: 'pay', place: it.place, bet: 'fortune', sum: 25 }))],
  ['Fortune before the main bet', 'settle-order', 'minor', 'stands', () =>
    hand({ ...fortunes, players: 1 }).through(opensSeat).skipThrough(onSide('pay', 'fortune'))],
  ['Envy unpaid', 'wrong-result', 'critical', 'stopped', () => incident('envy').until(onSide('pay', 'envy')).do({ type: 'gather' })],
  ['Envy paid on the holder’s own hand', 'wrong-pay', 'critical', 'stopped', () =>
    also(hand({ fortuneHand: 'four-of-a-kind', players: 1 }).until('gather'), (it) => it.do({ type: 'pay', place: it.seated[0]!, bet: 'envy', sum: 500 }))],
  ['a progressive not locked in', 'lock-in', 'major', 'stopped', () => hand({ shuffle: 'machine', sideBets: true }, THREE_BETS).until('lock-in').do(riffle, { type: 'load' })],
  ['a side bet outside its limits', 'side-limits', 'major', 'stopped', () => hand({ shuffle: 'machine', incidents: ['side-limits'] }, FOUR_BETS).until('refuse-side').do(riffle, { type: 'load' })],
  ['the Dragon Hand discarded', 'dragon-hand', 'major', 'stopped', () => also(dragon(), (it) => it.do({ type: 'collect', place: (it.next as { from: number }).from }))],
  ['the wrong hand offered', 'dragon-hand', 'major', 'stopped', () =>
    also(dragon(), (it) => it.do({ type: 'offer', from: it.empty.find((place) => place !== (it.next as { from: number }).from)!, place: it.place }))],
  ['commission taken in Face Up', 'wrong-pay', 'critical', 'stopped', () =>
    also(Trainee.find('pay', {}, { variant: 'face-up' }), (it) => it.do({ type: 'pay', place: it.place, sum: (it.next as { sum: number }).sum - 25 }))],
  ['a bet paid on a queen-high push', 'wrong-result', 'critical', 'stopped', () =>
    also(hand({ incidents: ['push-hand'] }, { variant: 'queen-high' }).through(opensSeat), (it) => it.do({ type: 'pay', place: it.place, sum: 500 }))],
];
