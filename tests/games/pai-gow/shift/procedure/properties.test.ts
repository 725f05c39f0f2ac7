import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { perfectAction, replay } from '../../../../../src/engine/round';
import { readHouse } from '../../../../../src/formats/house-file';
import { DEFAULT_HOUSE } from '../../../../../src/games/pai-gow/procedure/house';
import { houseRules } from '../../../../../src/games/pai-gow/procedure/house-rules';
import { gainOf, mainResults } from '../../../../../src/games/pai-gow/procedure/results';
import { EPISODES } from '../../../../../src/games/pai-gow/procedure/shift-settings';
import { sideResults } from '../../../../../src/games/pai-gow/procedure/side-bets';
import { shiftGame, shiftProcedure } from '../../../../../src/games/pai-gow/shift/procedure';
import { balanceOf, paceOf } from '../../../../../src/games/pai-gow/shift/procedure/accounts';
import { ANNOUNCEMENTS, REMARKS, SHIFT_MOVES } from '../../../../../src/games/pai-gow/shift/procedure/moves';
import { PAPER_IDS } from '../../../../../src/games/pai-gow/shift/procedure/state';
import { episodeOf } from '../../../../../src/games/pai-gow/shift/procedure/topics';
import { hasWords, say } from '../../../../../src/i18n';
import '../../../../../src/felt/chips/words/en/chips';
import '../../../../../src/games/pai-gow/shift/words/en/coach';
import '../../../../../src/games/pai-gow/shift/words/en/marks';
import '../../../../../src/games/pai-gow/shift/words/en/talk';
import '../../../../../src/games/pai-gow/words/en';
import { UNFILLED } from '../../../../engine/any-game';
import { houses } from '../../procedure/arbitraries';
import { isBalanced, leaveOutEach, perfectShift, shiftOf } from './shifts';

const settings = fc.record({
  callFrom: fc.constantFrom(0, 10_000),
  approveFrom: fc.constantFrom(null, 0, 20_000),
  bothSides: fc.boolean(),
  approveColourUp: fc.boolean(),
  preshuffled: fc.boolean(),
  countAtChange: fc.boolean(),
  roundsAnHour: fc.constant(36),
});
const chipSet = (...chips) => chips.map(([value, colour]) => ({ value, colour }));
const chipSets = fc.constantFrom(
  {},
  {},
  {
    chips: chipSet(
      [25, 'coin'],
      [100, 'blue'],
      [250, 'pink'],
      [500, 'red'],
      [2000, 'yellow'],
      [2500, 'green'],
      [10_000, 'black'],
    ),
  },
  { chips: chipSet([25, 'coin'], [100, 'white'], [1000, 'blue'], [100_000, 'orange']) },
);
// The way makes no difference to a shift, and each new one would be surveyed over every hand.
const shiftHouses = fc
  .tuple(houses, settings, chipSets)
  .map(([house, shift, chips]) => readHouse({ ...house, way: DEFAULT_HOUSE.way, shift, ...chips }, houseRules));

const MIXED = fc
  .sample(fc.tuple(shiftHouses, fc.constantFrom(10, 10, 20), fc.constantFrom('hand', 'machine')), {
    seed: 17,
    numRuns: 40,
  })
  .map(([house, minutes, shuffle], at) => perfectShift(`mixed ${at}`, shiftOf(minutes, { shuffle }), house));
const USUAL = [10, 10, 10, 10, 20, 20, 40].map((minutes, at) => perfectShift(`usual ${at}`, shiftOf(minutes)));
const ALL = [...USUAL, ...MIXED];

test('a perfect shift earns no mark, and its money balances after every action', () => {
  for (const { states } of ALL) {
    const { complete, marks, shift } = states.at(-1);
    expect([complete, marks, states.findIndex((state) => !isBalanced(state))], shift.seed).toEqual([true, [], -1]);
    expect([balanceOf(states.at(-1)).felt, shift.guests, shift.locked]).toEqual([0, [], true]);
  }
});

test('in each round, a player’s own chips change by just what their bets win and lose', () => {
  for (const { states } of ALL) {
    let first;
    states.forEach((state, at) => {
      if (state.shift.inRound && !states[at - 1].shift.inRound) first = state;
      if (!state.shift.inRound || states[at + 1].shift.inRound) return;
      const results = [...mainResults(state), ...sideResults(state)];
      const due = first.shift.guests.map(({ place, chips }) =>
        results
          .filter((result) => (state.places[result.place].player.owner ?? result.place) === place)
          .reduce((sum, result) => sum + gainOf(result), chips),
      );
      expect(
        state.shift.guests.map(({ chips }) => chips),
        state.seed,
      ).toEqual(due);
    });
  }
});

test('leaving out any one needed move earns a mark', () => {
  const tried = [...USUAL.slice(0, 5), ...MIXED.slice(0, 12)].map(leaveOutEach);
  expect(tried.flatMap(({ unmarked }) => unmarked)).toEqual([]);
  expect(tried.reduce((sum, { needed }) => sum + needed, 0)).toBeGreaterThan(4000);
});

test('every whole shift has a bet to pay, and one to take', () => {
  for (const { states, actions } of ALL) {
    const mainBets = actions.filter(({ bet }) => !bet).map(({ type }) => type);
    expect(mainBets, states[0].shift.seed).toEqual(expect.arrayContaining(['pay', 'take']));
  }
});

test('a 40-minute shift has every episode', () => {
  const { states } = USUAL.at(-1);
  const met = new Set(states.map((state) => shiftGame.advise(state).facts.episode));
  expect(EPISODES.filter((episode) => !met.has(episode))).toEqual([]);
});

test('the pace counts only the time spent in rounds', () => {
  const { states } = USUAL[0];
  const dealing = states
    .slice(1)
    .reduce((ms, state, at) => ms + (states[at].shift.inRound ? state.clock - states[at].clock : 0), 0);
  expect(paceOf(states.at(-1))).toEqual({ rounds: 3, roundsAnHour: Math.round((3 * 3_600_000) / dealing), aim: 34 });
});

const chip = fc.constantFrom(25, 100, 500, 2500, 10_000, 7);
const FIELDS = {
  call: fc.constantFrom(...ANNOUNCEMENTS),
  sum: fc.constantFrom(0, 100, 475, 500, 10_000, 20_000),
  place: fc.integer({ min: 1, max: 6 }),
  words: fc.constantFrom(...REMARKS),
  chip,
  tube: chip,
  count: fc.integer({ min: 1, max: 30 }),
  pile: fc.constantFrom('incoming', 'outgoing'),
  intoHand: fc.constant(true),
  paper: fc.constantFrom(...PAPER_IDS),
  to: fc.constantFrom('box', 'rack', 'security'),
  side: fc.constantFrom('faces', 'backs'),
};
const moves = fc.oneof(
  fc.constantFrom({ type: 'call', call: 'floor' }, { type: 'gather' }, { type: 'wait' }),
  ...Object.entries(SHIFT_MOVES).map(([type, { fields }]) =>
    fc.record({
      type: fc.constant(type),
      ...Object.fromEntries(Object.keys(fields).map((name) => [name, FIELDS[name]])),
    }),
  ),
);

function phrasesOf(state) {
  const advice = shiftGame.advise(state);
  const watch = { ...advice, key: `${advice.key}Watch` };
  const marks = state.slips.flatMap(({ mark, then }) =>
    [
      ...['title', 'did', 'due', 'why'].map((part) => `mark.${mark.id}.${part}`),
      ...(then === 'stands' ? [`advice.follows.${mark.id}`] : []),
    ].map((key) => ({ key: `paiGow.${key}`, facts: mark.facts })),
  );
  return [
    advice,
    ...(hasWords(watch.key, watch.facts) ? [watch] : []),
    { key: `paiGow.step.${advice.step}` },
    ...marks,
    ...state.said,
  ];
}

test('after any moves a shift can be finished, loses no money, replays alike, and has words for all that it says', () => {
  const scenarios = fc.oneof(
    { weight: 12, arbitrary: fc.constantFrom(...EPISODES).map((topic) => episodeOf(topic).scenario) },
    { weight: 1, arbitrary: fc.constant(shiftOf(10)) },
  );
  const meddling = fc.array(fc.tuple(fc.constantFrom(0, 1, 1, 2, 3, 60), fc.array(moves, { maxLength: 8 })), {
    minLength: 4,
    maxLength: 14,
  });
  const someHouses = fc.constantFrom(...ALL.slice(6, 18).map(({ states }) => states[0].house));
  const phrases = new Map();
  fc.assert(
    fc.property(someHouses, scenarios, fc.string({ maxLength: 6 }), meddling, (house, scenario, seed, bursts) => {
      let state = shiftGame.start(house, scenario, seed);
      const actions = [];
      const take = (action) => {
        if (!action) return;
        actions.push(action);
        state = shiftGame.step(Object.freeze(state), action);
        Object.freeze(state.shift);
        if (!isBalanced(state)) throw new Error(`Unbalanced after ${JSON.stringify(action)}`);
        for (const phrase of phrasesOf(state)) phrases.set(`${phrase.key} ${phrase.facts?.case}`, phrase);
      };
      for (const [right, any] of bursts) {
        for (let i = 0; i < right; i++) take(perfectAction(shiftGame, state));
        for (const move of any) take({ ...move, at: state.clock + 200 });
      }
      for (let i = 0; i < 2000 && !state.complete; i++) take(perfectAction(shiftGame, state));
      expect(state.complete).toBe(true);
      const stored = v.parse(v.array(shiftProcedure.actionSchema), JSON.parse(JSON.stringify(actions)));
      expect(replay(shiftGame, { house, scenario, seed, actions: stored }).shift).toEqual(state.shift);
    }),
    { seed: 17, numRuns: 1000, endOnFailure: true },
  );
  expect([...phrases.values()].map(say).filter((line) => UNFILLED.test(line))).toEqual([]);
  expect(phrases.size).toBeGreaterThan(300);
});
