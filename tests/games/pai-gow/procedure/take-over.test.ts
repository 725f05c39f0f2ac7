import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replay } from '../../../../src/engine/round';
import { takeOverPointFor } from '../../../../src/engine/take-over';
import { MARKS, paiGow, takeOverPoints } from '../../../../src/games/pai-gow/procedure/phases';
import type { PaiGowState } from '../../../../src/games/pai-gow/procedure/state';
import { PAI_GOW_HABITS } from '../../../certify/dealers/pai-gow';
import { roundOf, runs, testTakeOvers } from '../../../engine/take-over';
import { houses, scenarios } from './arbitraries';
import { floor, hand, machine, noDice, riffle, shake, SLIPS, strip } from './slips';
import { calls, type Trainee } from './trainee';
import { UNUSUAL_SLIPS } from './unusual-slips';

const AFTER_THE_SHAKE = ['read', 'deliver'];

testTakeOvers<PaiGowState>({
  game: paiGow,
  takeOverPoints,
  marks: MARKS,
  slips: [...SLIPS, ...UNUSUAL_SLIPS].map(([name, , , , make]) => [name, make]),
  habits: PAI_GOW_HABITS,
  tables: fc
    .sample(fc.tuple(houses, scenarios), { seed: 1, numRuns: runs(80) })
    .map(([house, scenario], i) => paiGow.start(house, scenario, `careless-${i}`)),
  stepOf: ({ type }, { scenario }) => (type === 'shuffle' && scenario.shuffle === 'machine' ? 'load' : undefined),
  twinOf(fresh, { deal }) {
    let state = fresh;
    // Discarding the whole deck voids a deal and leaves nothing behind.
    while (state.deal < deal) state = paiGow.step(state, { type: 'discard', at: 0 });
    return state;
  },
  traces: ({ deal, deck, dealing, machine: { count }, stacks, cup, delivered }, step) => ({
    deal,
    delivered,
    throws: step === 'read' ? null : cup.throws,
    cards:
      deck.strokes.length > 0 || count !== null || dealing.shuffleEnded || dealing.numberBegun
        ? deck.strokes.length
        : deck.moves,
    marks: delivered < 7 && stacks.map(({ pushed, turned }) => [pushed, turned]),
    shakes: delivered < 7 && !AFTER_THE_SHAKE.includes(step) && cup.shakes,
  }),
});

const wrongHead = () => hand().until('push').do({ type: 'push', slot: 4 }, { type: 'turn', slot: 0 }, shake);
const mispays = (it: Trainee) => it.do({ type: 'pay', place: it.place, sum: 25 });
const at = (trainee: Trainee) => trainee.actions.length;

// prettier-ignore
test.each<[string, string, string[], () => [slipped: Trainee, action: number]]>([
  ['four riffles', 'shuffle', [], () => [hand().until('shuffle').do(riffle, riffle, riffle, riffle).dealTo(0), at(hand().until('shuffle'))]],
  ['a fifth move', 'shuffle', [], () => [hand().until('deal').do(strip).dealTo(0), at(hand().until('shuffle'))]],
  ['a needless call after a wrong shuffle', 'shuffle', [], () => [hand().until('shuffle').do(riffle, riffle, riffle, riffle, floor), at(hand().until('shuffle'))]],
  ['no call before the machine', 'load', [], () => [machine().through('load').do({ type: 'press' }), at(machine().until('shuffle'))]],
  ['a misdeal', 'deal', [], () => [hand().until('deal').dealTo(0, 1, 1, 1).do(floor), at(hand().until('deal'))]],
  ['a wrong Head', 'head-tail', [], () => [wrongHead(), at(hand().until('push'))]],
  ['a wrong stack after a wrong Head', 'head-tail', [], () => {
    const trainee = wrongHead().until('deliver');
    return [trainee.do({ type: 'deliver', slot: 6, place: trainee.place }), at(hand().until('push'))];
  }],
  ['a wrong Head, pushed with the four left out', 'stub', [], () => [hand().until('spread').do({ type: 'push', slot: 4 }, shake), at(hand().until('spread'))]],
  ['too few shakes, one of them before the deal', 'deal', [], () =>
    [hand().until('deal').do(shake).through('turn').do({ type: 'call', call: 'no-more-bets' }, { type: 'lift-lid' }), at(hand().until('deal'))]],
  ['a good throw covered and shaken', 'read', [], () => [hand().until('call-number').do({ type: 'cover' }, shake), at(hand().until('lift-lid'))]],
  ['a slip after an earlier one', 'read', ['shuffle-order'], () => {
    const upToLid = () => hand().until('deal').do(strip).until('lift-lid');
    return [upToLid().through('lift-lid').do(noDice), at(upToLid())];
  }],
  ['too few shakes of a second throw', 'shake', [], () => {
    const refused = () => hand({ incidents: ['bad-throw'] }).through(calls('no-dice'));
    return [refused().do({ type: 'cover' }, shake, { type: 'lift-lid' }), at(refused())];
  }],
  ['going for the four too soon in a second deal', 'deliver', [], () => {
    const dealtAgain = () => machine({ incidents: ['five-left'] }).through(calls('floor')).until('deliver-packet');
    return [dealtAgain().through('deliver-packet').do({ type: 'spread' }), at(dealtAgain())];
  }],
  ['a wrong pay at the last seat', 'settle', [], () =>
    [mispays(hand().until((move, { places }) => move.type !== 'open' && places.every(({ player, hand: cards }) => !player || cards?.open))), at(hand().through('set'))]],
])('%s is taken over at the beginning of %s', (_slip, step, kept, make) => {
  const [trainee, action] = make();
  const round = roundOf(trainee);
  expect(takeOverPointFor(paiGow, takeOverPoints, round, trainee.state.marks.at(-1)!)).toEqual({ action, step });
  expect(replay(paiGow, { ...round, actions: round.actions.slice(0, action) }).marks.map(({ id }) => id)).toEqual(kept);
});
