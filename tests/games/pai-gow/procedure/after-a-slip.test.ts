import { describe, expect, test } from 'vitest';
import type { PaiGowMove } from '../../../../src/games/pai-gow/procedure/phases';
import { also, floor, hand, noDice, riffle, shake, SLIPS, strip } from './slips';
import { opensOwn, opensSeat, Trainee } from './trainee';
import { banked, banker, is, UNUSUAL_SLIPS } from './unusual-slips';

const after = (slip: string) => [...SLIPS, ...UNUSUAL_SLIPS].find(([name]) => name === slip)![4]();
const cover = { type: 'cover' } as const;
const gather = { type: 'gather' } as const;
const firstOfThree = (move: PaiGowMove, { places }: Trainee['state']) =>
  move.type === 'pay' && places.every(({ player }) => !player?.result);
const takesFirstWinner = () => also(Trainee.find(firstOfThree), (it) => it.do({ type: 'take', place: it.place }));

describe('carrying on from a slip earns no second mark', () => {
  // prettier-ignore
  test.each<[string, string, () => Trainee]>([
    ['shuffling afresh after starting too soon', 'bets-not-down', () => hand().do(riffle).wait().do(riffle, riffle, strip, riffle).dealTo(0)],
    ['making up the missed strip', 'shuffle-order', () => after('a missed strip').do(strip)],
    ['calling the floor once the deal is void', 'stub-ignored', () => after('discarding three').do(floor)],
    ['shaking afresh after dice before the deal', 'head-tail', () =>
      hand({}, { shakes: { min: 3, max: 5 } }).until('deal').do(shake, shake, shake).through('turn').do(shake, shake, shake)],
    ['covering the dice after “No dice” on a good throw', 'good-throw-voided', () => hand().until('call-number').do(noDice, cover)],
    ['leaving out a dead hand that was to be opened', 'dead-hand', () =>
      also(hand({ players: 5 }).until('collect'), (it) => it.do({ type: 'open', place: it.empty[0]! }).skipThrough(opensOwn))],
    ['going to a player after a wrong setting', 'house-way', () => after('another setting').skipThrough(opensSeat)],
    ['going on after a helped hand set wrongly', 'house-way', () => after('a helped hand set wrongly').skipThrough(opensOwn)],
    ['going on after the banker’s hand set wrongly', 'house-way', () => after('the banker’s foul set again wrongly').do({ type: 'tie', place: 0 })],
    ['going round the seats and gathering after a wrong result', 'wrong-result', () => takesFirstWinner().skipThrough(is('gather'))],
    ['going round the seats and gathering after a wrong sum', 'wrong-pay', () =>
      also(Trainee.find(firstOfThree), (it) => it.do({ type: 'pay', place: it.place, sum: 25 })).skipThrough(is('gather'))],
    ['moving the banker’s hand after a wrong pay to the house', 'wrong-result', () =>
      Trainee.find((move) => move.type === 'tie' && move.place === 0, { bank: 'player' }).do({ type: 'pay', place: 0, sum: 25 }, { type: 'move-bank' })],
    ['closing the bank after a loser was taken to the rack', 'wrong-result', () => after('a loser taken to the rack').skipThrough(is('gather'))],
    ['betting for the house and dealing after giving the bank', 'bank-allowed', () =>
      after('the bank given though barred (twice)').do({ type: 'house-bet', sum: 2500 }).skipThrough(is('deal'))],
    ['lifting the lid after handing the cup to another player', 'cup-handover', () =>
      also(banked().until('hand-cup'), (it) => it.do({ type: 'hand-cup', place: it.seated.find((place) => place !== banker(it))! }, { type: 'lift-lid' }))],
    ['stopping the banker too late', 'lid-reach', () => also(after('the banker not stopped at the lid'), (it) => it.do({ type: 'stop', place: banker(it) }))],
    ['asking the banker to wait too late', 'banker-early', () => also(after('the banker left to set early'), (it) => it.do({ type: 'ask-wait', place: banker(it) }))],
  ])('%s', (_how, id, make) => expect(make().finish()).toEqual([id]));
});

describe('a slip does not excuse another', () => {
  test('the floor still stops the gather for the bet that was settled wrongly', () => {
    const { state } = takesFirstWinner().skipThrough(is('gather'));
    expect([state.complete, state.slips.map(({ then }) => then)]).toEqual([false, ['stopped']]);
  });

  // prettier-ignore
  test.each<[string, string[], () => Trainee]>([
    ['other bets left unsettled', ['wrong-result', 'wrong-result'], () => takesFirstWinner().do(gather)],
    ['another seat skipped', ['wrong-result', 'settle-order'], () => also(takesFirstWinner(), (it) => it.do({ type: 'open', place: it.seated[2]! }))],
    ['a wrong shuffle, begun too soon', ['bets-not-down', 'shuffle-order'], () => hand().do(strip).wait().do(riffle, riffle, strip, riffle).dealTo(0)],
    ['the dice covered in mid-delivery', ['good-throw-voided', 'cup-closed-early'], () => hand().until('call-number').do(noDice).through('deliver').do(cover)],
    ['the floor called in the new deal', ['stub-ignored', 'needless-call'], () => after('discarding three').do(riffle, floor)],
  ])('%s', (_how, ids, make) => expect(make().finish()).toEqual(ids));
});
