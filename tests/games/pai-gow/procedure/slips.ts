import { calls, opensOwn, opensSeat, RIGHTWARDS, Trainee } from './trainee';

export const hand = (scenario = {}, house = {}) => new Trainee(scenario, house);
export const machine = (scenario = {}) => new Trainee({ shuffle: 'machine', ...scenario });
export const riffle = { type: 'shuffle', move: 'riffle' } as const;
export const strip = { type: 'shuffle', move: 'strip' } as const;
export const shake = { type: 'shake' } as const;
export const floor = { type: 'call', call: 'floor' } as const;
export const noDice = { type: 'call', call: 'no-dice' } as const;
const badThrow = (badLie = 'cocked') => hand({ incidents: ['bad-throw'], badLie }).until(calls('no-dice'));
export const also = (trainee: Trainee, more: (trainee: Trainee) => unknown) => (more(trainee), trainee);
export const afterDelivery = (trainee: Trainee) => trainee.until((_, state) => state.delivered === 7);
const waited = (trainee: Trainee) => trainee.wait();

export type Case = [slip: string, id: string, severity: string, then: string, make: () => Trainee];

// prettier-ignore
export const SLIPS: Case[] = [
  ['shuffling while a player bets', 'bets-not-down', 'minor', 'stands', () => hand().do(riffle)],
  ['dealing with a bet outside the limits', 'bet-outside-limits', 'major', 'stopped', () =>
    waited(hand({ incidents: ['bet-outside-limits'] })).do(riffle, riffle, strip, riffle).dealTo(0)],
  ['loading with a bet outside the limits', 'bet-outside-limits', 'major', 'stopped', () =>
    waited(machine({ incidents: ['bet-outside-limits'] })).do(riffle, { type: 'load' })],
  ['a missed strip', 'shuffle-order', 'major', 'stands', () => hand().until('shuffle').do(riffle, riffle, riffle).dealTo(0)],
  ['a riffle added', 'shuffle-order', 'major', 'stands', () => hand().until('deal').do(riffle).dealTo(0)],
  ['moves out of order', 'shuffle-order', 'major', 'stands', () => hand().until('shuffle').do(riffle, strip, riffle, riffle).dealTo(0)],
  ['no cut where one is due', 'shuffle-order', 'major', 'stands', () => hand({}, { cut: 'dealer' }).until('cut').dealTo(0)],
  ['a cut before the machine', 'shuffle-order', 'major', 'stands', () => machine().until('load').do({ type: 'cut' }, { type: 'load' })],
  ['starting on the right', 'deal-direction', 'minor', 'stands', () => hand().until('deal').dealTo(6)],
  ['not turning back', 'deal-direction', 'minor', 'stands', () => hand().until('deal').dealTo(...RIGHTWARDS, 0)],
  ['turning back where the house does not', 'deal-direction', 'minor', 'stands', () =>
    hand({}, { passes: 'left-to-right' }).until('deal').dealTo(...RIGHTWARDS, 6)],
  ['a skipped stack made up later', 'deal-direction', 'minor', 'stands', () => hand().until('deal').dealTo(0, 1, 3, 2).through('discard')],
  ['a stack dealt twice, then the floor called', 'misdeal', 'major', 'void', () => hand().until('spread').dealTo(6).do({ type: 'spread' }, floor)],
  ['uneven stacks with four left', 'misdeal', 'major', 'void', () =>
    hand().until((_, state) => state.deck.strokes.length === 48).dealTo(5).do({ type: 'spread' }, { type: 'discard' })],
  ['six passes', 'misdeal', 'major', 'void', () => hand().until((_, state) => state.deck.strokes.length === 42).do({ type: 'spread' }, { type: 'discard' })],
  ['discarding unspread', 'stub-not-shown', 'major', 'stands', () => hand().until('spread').do({ type: 'discard' })],
  ['leaving the four out', 'stub-not-shown', 'major', 'stands', () => hand().until('discard').do({ type: 'push', slot: 6 })],
  ['leaving the machine’s four out', 'stub-not-shown', 'major', 'stands', () =>
    also(machine().until('spread'), (it) => it.do({ type: 'collect', place: it.empty[0]! }))],
  ['discarding three', 'stub-ignored', 'critical', 'void', () => hand({ incidents: ['three-left'] }).through('spread').do({ type: 'discard' })],
  ['going on past five', 'stub-ignored', 'critical', 'void', () => hand({ incidents: ['five-left'] }).through('spread').do({ type: 'push', slot: 6 })],
  ['discarding the machine’s five', 'stub-ignored', 'critical', 'void', () => machine({ incidents: ['five-left'] }).through('spread').do({ type: 'discard' })],
  ['checking the machine before the seventh packet', 'stub-early', 'major', 'stopped', () => machine().through('deliver-packet').do({ type: 'spread' })],
  ['the wrong Head', 'head-tail', 'major', 'stands', () => hand().until('push').do({ type: 'push', slot: 4 }, { type: 'turn', slot: 0 }, shake)],
  ['Head and Tail swapped', 'head-tail', 'major', 'stands', () => hand().until('push').do({ type: 'push', slot: 0 }, { type: 'turn', slot: 6 }, shake)],
  ['no Tail', 'head-tail', 'major', 'stands', () => hand().until('turn').do(shake)],
  ['dice before the deal', 'head-tail', 'major', 'stands', () => hand().until('deal').do(shake)],
  ['two shakes', 'too-few-shakes', 'major', 'stands', () => hand().until('shake').do(shake, shake, { type: 'call', call: 'no-more-bets' }, { type: 'lift-lid' })],
  ['six shakes where five is the most', 'too-many-shakes', 'minor', 'stands', () =>
    hand({}, { shakes: { min: 3, max: 5 } }).until('set-down').do(shake, shake, shake).through('lift-lid')],
  ['no “No more bets”', 'call-missed', 'minor', 'stands', () => hand().through('set-down').do({ type: 'lift-lid' })],
  ['no “No more bets” before the machine', 'call-missed', 'minor', 'stands', () => machine().through('load').do({ type: 'press' })],
  ['no total', 'call-missed', 'minor', 'stands', () => hand().until('call-number').do(hand().until('deliver').next)],
  ['reading a cocked die', 'bad-throw-read', 'critical', 'stopped', () => badThrow().do({ type: 'call-number', number: 9 })],
  ['delivering on stacked dice', 'bad-throw-read', 'critical', 'stopped', () => badThrow('stacked').do({ type: 'deliver', slot: 6, place: 1 })],
  ['shaking again without the call', 'bad-throw-read', 'critical', 'stopped', () => badThrow().do({ type: 'cover' }, shake)],
  ['“No dice” on a good throw', 'good-throw-voided', 'critical', 'stopped', () => hand().until('call-number').do(noDice)],
  ['covering and shaking a good throw', 'good-throw-voided', 'critical', 'stopped', () => hand().until('call-number').do({ type: 'cover' }, shake)],
  ['the wrong total', 'wrong-total', 'major', 'stopped', () => hand().until('call-number').do({ type: 'call-number', number: 2 })],
  ['the wrong machine number', 'wrong-total', 'major', 'stopped', () => machine().until('call-number').do({ type: 'call-number', number: 8 })],
  ['the Head one place out', 'wrong-seat', 'critical', 'stopped', () =>
    also(hand().until('deliver'), (it) => it.do({ type: 'deliver', slot: 6, place: (it.place + 1) % 7 }))],
  ['the first packet one place out', 'wrong-seat', 'critical', 'stopped', () =>
    also(machine().until('deliver-packet'), (it) => it.do({ type: 'deliver-packet', place: (it.place + 6) % 7 }))],
  ['delivering before the dice', 'wrong-seat', 'critical', 'stopped', () => hand().until('shake').do({ type: 'deliver', slot: 6, place: 1 })],
  ['delivering clockwise', 'delivery-order', 'critical', 'stopped', () =>
    also(hand().through('deliver'), (it) => it.do({ type: 'deliver', slot: 5, place: (it.place + 5) % 7 }))],
  ['skipping a place', 'delivery-order', 'critical', 'stopped', () =>
    also(hand().through('deliver'), (it) => it.do({ type: 'deliver', slot: 5, place: (it.place + 1) % 7 }))],
  ['the Tail first', 'delivery-order', 'critical', 'stopped', () => also(hand().until('deliver'), (it) => it.do({ type: 'deliver', slot: 0, place: it.place }))],
  ['a changed bet let stand', 'late-bet', 'critical', 'stopped', () => hand({ incidents: ['late-bet'] }).until('refuse').skipThrough(opensOwn)],
  ['covering in mid-delivery', 'cup-closed-early', 'major', 'stands', () => hand().through('deliver').do({ type: 'cover' })],
  ['the cup left out', 'cup-not-away', 'minor', 'stands', () =>
    also(afterDelivery(hand()), (it) => waited(it.do(...it.empty.map((place) => ({ type: 'collect', place }) as const))).do({ type: 'open', place: 0 }))],
  ['the cup away unshaken', 'cup-not-away', 'minor', 'stands', () => afterDelivery(hand({ extent: 'deal' })).do({ type: 'cover' }, { type: 'put-away' })],
  ['a dead hand left out', 'dead-hand', 'minor', 'stands', () => waited(hand().through('collect')).do({ type: 'open', place: 0 })],
  ['a dead hand opened', 'dead-hand', 'major', 'stopped', () => also(hand().until('collect'), (it) => it.do({ type: 'open', place: it.empty[0]! }))],
  ['a live hand taken', 'dead-hand', 'major', 'stopped', () => also(hand().until('collect'), (it) => it.do({ type: 'collect', place: it.seated[0]! }))],
  ['opening while players set', 'opened-early', 'critical', 'stopped', () => afterDelivery(hand()).do({ type: 'open', place: 0 })],
  ['opening a player before setting', 'opened-early', 'critical', 'stopped', () => also(hand().until('set'), (it) => it.do({ type: 'open', place: it.seated[0]! }))],
  ['another setting', 'house-way', 'critical', 'stopped', () =>
    also(hand({ dealerRule: 'no-pair' }).until('set'), (it) => {
      const { low } = it.next as { low: readonly number[] };
      it.do({ type: 'set', low: it.state.places[0]!.hand!.cards.filter((card) => !low.includes(card)).slice(0, 2) });
    })],
  ['starting on the left', 'settle-order', 'minor', 'stands', () => also(hand().until(opensSeat), (it) => it.do({ type: 'open', place: it.seated.at(-1)! }))],
  ['opening the next hand before settling', 'settle-order', 'minor', 'stands', () => also(hand().through(opensSeat), (it) => it.do({ type: 'open', place: it.seated[1]! }))],
  ['taking a winner', 'wrong-result', 'critical', 'stopped', () => also(Trainee.find('pay'), (it) => it.do({ type: 'take', place: it.place }))],
  ['paying a push', 'wrong-result', 'critical', 'stopped', () => also(Trainee.find('tie'), (it) => it.do({ type: 'pay', place: it.place, sum: 475 }))],
  ['pushing a loser', 'wrong-result', 'critical', 'stopped', () => also(Trainee.find('take'), (it) => it.do({ type: 'tie', place: it.place }))],
  ['gathering with a bet unsettled', 'wrong-result', 'critical', 'stopped', () => hand().until(opensSeat).do({ type: 'gather' })],
  ['the wrong sum', 'wrong-pay', 'critical', 'stopped', () => also(Trainee.find('pay'), (it) => it.do({ type: 'pay', place: it.place, sum: 25 }))],
  ['commission missed', 'wrong-pay', 'critical', 'stopped', () =>
    also(Trainee.find('pay'), (it) => it.do({ type: 'pay', place: it.place, sum: it.state.places[it.place]!.player!.bet }, { type: 'gather' }))],
  ['calling the floor for nothing', 'needless-call', 'minor', 'stands', () => hand().until('push').do(floor)],
  ['“No dice” with no dice', 'needless-call', 'minor', 'stands', () => hand().until('deal').do(noDice)],
  ['refusing a good bet', 'needless-call', 'minor', 'stands', () => also(hand().until('shuffle'), (it) => it.do({ type: 'refuse', place: it.seated[0]! }))],
];
