import { expect, test } from 'vitest';
import { playPerfectly } from '../../../../../src/engine/round';
import { DEFAULT_HOUSE } from '../../../../../src/games/pai-gow/procedure/house';
import { paiGow } from '../../../../../src/games/pai-gow/procedure/phases';
import { USUAL_SHIFT } from '../../../../../src/games/pai-gow/procedure/shift-settings';
import { shiftGame } from '../../../../../src/games/pai-gow/shift/procedure';
import { SHIFT_MARKS } from '../../../../../src/games/pai-gow/shift/procedure/judge';
import { episodeOf, STEP_OF } from '../../../../../src/games/pai-gow/shift/procedure/topics';
import { FAULTS } from './faults';
import { isBalanced } from './shifts';

/** The first state, over some seeds, in which a duty is due in an episode. */
function reach(episode, twist, duty, when = (..._) => true, settings = {}) {
  const house = { ...DEFAULT_HOUSE, shift: { ...USUAL_SHIFT, ...settings } };
  for (let seed = 0; seed < 60; seed++) {
    const first = shiftGame.start(house, episodeOf(episode, twist).scenario, `fault ${seed}`);
    const { state } = playPerfectly(
      shiftGame,
      first,
      (due, now) => shiftGame.advise(now).id === duty && when(now, due),
    );
    if (!state.complete) return state;
  }
  throw new Error(`${duty} is never due in ${episode}.`);
}

const make = (state, moves) => moves.reduce((now, move) => shiftGame.step(now, { ...move, at: now.clock + 50 }), state);
const finish = (state) => playPerfectly(shiftGame, state, (_, now) => now.actions > 1000).state;
const marksOf = (state) => state.marks.map(({ id }) => id);
const jobOf = ({ shift }) => shift.job;

test.each(FAULTS)('$mark, at $duty in $episode, earns that one mark, even if it is tried twice', (fault) => {
  const before = reach(fault.episode, fault.twist, fault.duty, fault.when);
  const moves = fault.moves(before);
  const once = make(before, moves);
  const end = finish(once.slips.at(-1)?.then === 'stopped' ? make(once, moves.slice(-1)) : once);
  expect([marksOf(end), end.complete, isBalanced(end)]).toEqual([[fault.mark], true, true]);
});

test('every mark of a shift is among the faults', () => {
  expect(new Set(FAULTS.map(({ mark }) => mark))).toEqual(new Set(Object.keys(SHIFT_MARKS)));
});

test('a mark belongs to the step of the work in hand', () => {
  for (const episode of ['opening', 'fill', 'credit', 'box-change', 'closing']) {
    const state = make(reach(episode, true, 'check-paper'), [{ type: 'sign', paper: 'original' }]);
    expect(state.marks).toMatchObject([{ id: 'signed-wrong', step: STEP_OF[episode] }]);
  }
});

/** Deals the round to its end, with no word to the floor. */
function ignoreDistress() {
  let state = reach('distressed', false, 'report-player');
  while (state.shift.inRound) state = shiftGame.step(state, { ...paiGow.due({ ...state })[0], at: state.clock + 2000 });
  return state;
}

test('a player in distress may be reported just after the round, and is marked if they are not', () => {
  const state = ignoreDistress();
  expect(marksOf(finish(state))).toEqual([]);
  const late = shiftGame.step(state, { type: 'wait', at: state.wakeAt });
  expect([marksOf(late), late.complete]).toEqual([['not-reported'], true]);
  expect(marksOf(make(state, [{ type: 'leave' }]))).toEqual(['not-reported']);
});

test.each([
  ['“Floor!” for a drunk player', 'drunk', false, 'report-player', () => [{ type: 'call', call: 'floor' }]],
  ['“Floor!” for a player in distress', 'distressed', false, 'report-player', () => [{ type: 'call', call: 'floor' }]],
  ['“Floor!” for short cash', 'buy-in', true, 'call-change', () => [{ type: 'call', call: 'floor' }]],
  [
    'asking a young player for a card',
    'young',
    false,
    'report-player',
    (s) => [{ type: 'tell', place: jobOf(s).place, words: 'ask-id' }],
  ],
  [
    'asking anyone for a card',
    'buy-in',
    false,
    'bring-out',
    (s) => [{ type: 'tell', place: jobOf(s).place, words: 'ask-id' }],
  ],
  [
    'a tip’s signals in another order',
    'tip',
    false,
    'thank',
    () => [{ type: 'announce', call: 'toke' }, { type: 'tap-tip' }],
  ],
  [
    'handing security a fill’s original',
    'fill',
    false,
    'file-paper',
    () => [{ type: 'file', paper: 'original', to: 'security' }],
  ],
  [
    'racking a fill before the drop',
    'fill',
    false,
    'file-paper',
    (s) => jobOf(s).incoming.chips.map((chip) => ({ type: 'rack', chip, tube: chip })),
  ],
  [
    'sealing the cards before the count',
    'closing',
    false,
    'count-tube',
    () => [{ type: 'bag-deck' }, { type: 'sign', paper: 'label' }],
  ],
  ['a second look at the faces', 'deck', false, 'check-deck', () => [{ type: 'spread-deck', side: 'faces' }]],
  ['a buy-in in other colours', 'buy-in', false, 'bring-out', () => [{ type: 'bring-out', chip: 100, count: 10 }]],
])('%s is right too', (_, episode, twist, duty, moves) => {
  const before = reach(episode, twist, duty);
  const end = finish(make(before, moves(before)));
  expect([marksOf(end), end.complete]).toEqual([[], true]);
});

test('a young player who is under 21 leaves with their cash, and an older one buys in', () => {
  const [under, over] = [true, false].map((twist) => {
    const before = reach('young', twist, 'report-player');
    return { cash: jobOf(before).due, drop: finish(before).shift.ledger.drop };
  });
  expect([under.drop, over.drop]).toEqual([0, over.cash]);
});

test('the house says which buy-ins are called, which wait for an answer, and whether cash is turned over', () => {
  const dutiesWith = (settings) => {
    const duties = [];
    const first = reach('buy-in', false, 'spread-cash', undefined, settings);
    playPerfectly(shiftGame, first, (_, now) => duties.push(shiftGame.advise(now).id) < 0);
    return duties.slice(0, duties.indexOf('bring-out'));
  };
  expect(dutiesWith({})).toEqual(['spread-cash', 'call-change']);
  expect(dutiesWith({ callFrom: 500_000 })).toEqual(['spread-cash']);
  expect(dutiesWith({ approveFrom: 0, bothSides: true })).toEqual([
    'spread-cash',
    'spread-cash',
    'call-change',
    'await-answer',
  ]);
});
